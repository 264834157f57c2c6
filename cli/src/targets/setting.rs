//! `--set NAME=VALUE`: a constant, or which instances of a block exist.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail};
use gpu_counters::{Counters, TopologyError};
use gpu_counters_text::suggest::did_you_mean;

#[derive(Clone, Debug)]
pub struct Setting {
    name: String,
    value: String,
}

impl FromStr for Setting {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("expected NAME=VALUE")?;
        Ok(Self { name: name.trim().to_owned(), value: value.trim().to_owned() })
    }
}

impl Setting {
    /// The block whose instances it states.
    pub fn block(&self) -> Option<&str> {
        Some(self.name.split_once('.')?.0)
    }

    pub fn apply(&self, counters: &mut Counters) -> Result<()> {
        let Self { name, value } = self;
        self.set(counters).with_context(|| format!("`--set {name}={value}`"))
    }

    fn set(&self, counters: &mut Counters) -> Result<()> {
        let Some((block, key)) = self.name.split_once('.') else {
            return counters.set_constant(&self.name, whole(&self.value)?).map_err(|error| {
                match error {
                    TopologyError::UnknownConstant => {
                        let known = counters.generation().catalog().constants();
                        anyhow!(
                            "unknown constant `{}`{}",
                            self.name,
                            did_you_mean(&self.name, known)
                        )
                    }
                    _ => error.into(),
                }
            });
        };
        let Some(found) = counters.block(block) else {
            bail!(
                "unknown block `{block}`{}",
                did_you_mean(block, counters.blocks().map(|it| it.name()))
            );
        };
        match key {
            "instances" if has_radix(&self.value) => {
                bail!("a count is decimal; a mask is `{block}.mask={}`", self.value)
            }
            "instances" => counters.set_instances(
                found,
                whole(&self.value)?.try_into().context("the count is far too large")?,
            )?,
            "mask" => counters.set_instance_mask(found, &mask(&self.value)?)?,
            _ => bail!("a block has `{block}.instances` and `{block}.mask`"),
        }
        Ok(())
    }
}

/// Also as `1e8` or `100_000_000`, and in hex or binary, since some constants are sets of bits.
fn whole(text: &str) -> Result<u64> {
    const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    let digits = text.replace('_', "");
    if has_radix(text) {
        let words = mask(text).ok().filter(|words| words[1..].iter().all(|&word| word == 0));
        return words
            .map(|words| words[0])
            .with_context(|| format!("`{text}` is no number of 64 bits"));
    }
    let exact = |number: &f64| number.fract() == 0.0 && (0.0..=EXACT).contains(number);
    let number = digits.parse().ok().or(digits.parse().ok().filter(exact).map(|it| it as u64));
    number.with_context(|| format!("`{text}` is no whole number of 0 or more"))
}

fn has_radix(text: &str) -> bool {
    matches!(text.get(..2), Some("0x" | "0X" | "0b" | "0B"))
}

/// Words of 64 instances, lowest first, from hex or binary digits of any length.
fn mask(text: &str) -> Result<Vec<u64>> {
    let digits = text.replace('_', "").to_lowercase();
    let (digits, radix, per_word) = match digits.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16, 16),
        Some(("0b", digits)) => (digits, 2, 64),
        _ => ("", 2, 1),
    };
    if digits.is_empty() || !digits.chars().all(|c| c.is_digit(radix)) {
        bail!(
            "a mask is hex or binary, such as 0xff0f or 0b1101, with instance 0 as its lowest bit"
        );
    }
    let word = |chunk| Ok(u64::from_str_radix(str::from_utf8(chunk)?, radix)?);
    digits.as_bytes().rchunks(per_word).map(word).collect()
}
