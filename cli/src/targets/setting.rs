//! `--set NAME=VALUE`: sets a constant, or says which instances of a block exist.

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
    /// Returns the block whose instances the setting states, or `None` if it sets a constant.
    pub fn block(&self) -> Option<&str> {
        self.name.split_once('.').map(|(block, _)| block)
    }

    pub fn apply(&self, counters: &mut Counters) -> Result<()> {
        let Self { name, value } = self;
        let outcome = match name.split_once('.') {
            Some((block, key)) => set_instances(counters, block, key, value),
            None => set_constant(counters, name, value),
        };
        outcome.map_err(|error| anyhow!("`--set {name}={value}`: {error:#}"))
    }
}

fn set_constant(counters: &mut Counters, name: &str, value: &str) -> Result<()> {
    match counters.set_constant(name, parse_whole(value)?) {
        Err(TopologyError::UnknownConstant) if name == "duration_ns" => {
            bail!("each sample has its own length: give it in a column `duration_ns` of the file")
        }
        Err(TopologyError::UnknownConstant) => {
            let known = counters.generation().constants();
            bail!("unknown constant `{name}`{}", did_you_mean(name, known))
        }
        outcome => Ok(outcome?),
    }
}

fn set_instances(counters: &mut Counters, name: &str, key: &str, value: &str) -> Result<()> {
    let Some(block) = counters.block(name) else {
        let known = counters.blocks().map(|block| block.name());
        bail!("unknown block `{name}`{}", did_you_mean(name, known));
    };
    match key {
        "instances" if is_hex_or_binary(value) => {
            bail!("a count is decimal; a mask is `{name}.mask={value}`")
        }
        "instances" => {
            let count = parse_whole(value)?.try_into().context("the count is far too large")?;
            Ok(counters.set_instances(block, count)?)
        }
        "mask" => Ok(counters.set_instance_mask(block, &parse_mask(value)?)?),
        _ => bail!("a block has `{name}.instances` and `{name}.mask`"),
    }
}

fn is_hex_or_binary(text: &str) -> bool {
    matches!(text.get(..2), Some("0x" | "0X" | "0b" | "0B"))
}

/// Parses a whole number, also as `1e8` or `100_000_000`. Hex and binary are allowed too, since some
/// constants are sets of bits.
pub fn parse_whole(text: &str) -> Result<u64> {
    const LARGEST_EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if is_hex_or_binary(text) {
        return match parse_mask(text).as_deref() {
            Ok([lowest, higher @ ..]) if higher.iter().all(|&word| word == 0) => Ok(*lowest),
            _ => bail!("`{text}` is no number of 64 bits"),
        };
    }
    let digits = text.replace('_', "");
    if let Ok(whole) = digits.parse() {
        return Ok(whole);
    }
    match digits.parse::<f64>() {
        Ok(real) if real.fract() == 0.0 && (0.0..=LARGEST_EXACT).contains(&real) => Ok(real as u64),
        _ => bail!("`{text}` is no whole number of 0 or more"),
    }
}

/// Parses any number of hex or binary digits into words of 64 bits, with the lowest word first.
fn parse_mask(text: &str) -> Result<Vec<u64>> {
    const EXPECTED: &str =
        "a mask is hex or binary, such as 0xff0f or 0b1101, with instance 0 as its lowest bit";
    let text = text.replace('_', "").to_lowercase();
    let (digits, radix, digits_per_word) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16, 16),
        Some(("0b", digits)) => (digits, 2, 64),
        _ => bail!(EXPECTED),
    };
    if digits.is_empty() || !digits.chars().all(|c| c.is_digit(radix)) {
        bail!(EXPECTED);
    }
    let parse_word = |chunk| Ok(u64::from_str_radix(str::from_utf8(chunk)?, radix)?);
    digits.as_bytes().rchunks(digits_per_word).map(parse_word).collect()
}
