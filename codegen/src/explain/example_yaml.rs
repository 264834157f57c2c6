//! Writes a worked example as YAML.

use std::fmt::{self, Display, Formatter};

use super::example::WorkedExample;

/// The indentation of an entry under `counters:`, a counter's name and `examples:`.
const MARGIN: &str = "      ";

/// A list with more numbers than this gets a line for each so many.
const NUMBERS_ON_A_LINE: usize = 8;

/// From here on a number is written with an exponent. YAML has no integers beyond 64 bits.
const LARGE: f64 = 1e18;

impl Display for WorkedExample {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{MARGIN}# The value comes from the formula as it stands. Check it yourself.")?;
        for caveat in &self.caveats {
            writeln!(f, "{MARGIN}# {caveat}")?;
        }
        match self.sets {
            Some(set) => writeln!(f, "{MARGIN}- sets: {set}")?,
            None => writeln!(f, "{MARGIN}- api: {}", self.api)?,
        }
        if !self.readings.is_empty() {
            writeln!(f, "{MARGIN}  readings:")?;
        }
        for (event, numbers) in &self.readings {
            write_reading(f, event, numbers)?;
        }
        if !self.topology.is_empty() {
            let constants = self.topology.iter().map(|(name, value)| format!("{name}: {value}"));
            writeln!(f, "{MARGIN}  topology: {{ {} }}", Vec::from_iter(constants).join(", "))?;
        }
        if let Some(duration_ns) = self.duration_ns {
            writeln!(f, "{MARGIN}  duration_ns: {duration_ns}")?;
        }
        write!(f, "{MARGIN}  value: {}", number(self.value))
    }
}

fn write_reading(f: &mut Formatter<'_>, event: &str, numbers: &[f64]) -> fmt::Result {
    write!(f, "{MARGIN}    {event}: ")?;
    if let [only] = numbers {
        return writeln!(f, "{}", number(*only));
    }
    if numbers.len() <= NUMBERS_ON_A_LINE {
        return writeln!(f, "[{}]", with_commas(numbers));
    }
    let lines: Vec<_> = numbers.chunks(NUMBERS_ON_A_LINE).map(with_commas).collect();
    let next_line = format!("\n{MARGIN}      ");
    writeln!(f, "[{next_line}{}]", lines.join(&format!(",{next_line}")))
}

fn with_commas(numbers: &[f64]) -> String {
    let texts: Vec<_> = numbers.iter().copied().map(number).collect();
    texts.join(", ")
}

/// Writes a number with all the digits that it takes to read the same number back.
fn number(value: f64) -> String {
    if value.abs() < LARGE { value.to_string() } else { format!("{value:e}") }
}
