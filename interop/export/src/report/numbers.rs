//! Writes numbers and units for people.

use gpu_counters::Unit;

/// Rounds to four significant digits, but keeps every digit before the point: `1,234,567`, `12.35`.
pub(super) fn rounded(number: f64) -> String {
    let magnitude = number.abs();
    if magnitude == 0.0 {
        return "0".to_owned();
    }
    if !(1e-4..1e15).contains(&magnitude) {
        return format!("{number:.3e}");
    }
    let decimals = (3 - magnitude.log10().floor() as i32).max(0) as usize;
    let fixed = format!("{magnitude:.decimals$}");
    let (whole, fraction) = fixed.split_once('.').unwrap_or((&fixed, ""));
    let thousands = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    let sign = if number < 0.0 { "-" } else { "" };
    let fraction = fraction.trim_end_matches('0');
    let point = if fraction.is_empty() { "" } else { "." };
    format!("{sign}{}{point}{fraction}", Vec::from_iter(thousands).join(","))
}

pub(super) fn count(count: u64) -> String {
    rounded(count as f64)
}

/// Writes one number, or `LOW to HIGH` if the two read differently.
pub(super) fn range(low: f64, high: f64) -> String {
    let (low, high) = (rounded(low), rounded(high));
    if low == high { low } else { format!("{low} to {high}") }
}

/// Writes a number for an axis, where room is short: `2.5M`.
pub(super) fn compact(number: f64) -> String {
    let prefixes = [(1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")];
    if number != 0.0 && !(1e-4..1e15).contains(&number.abs()) {
        return format!("{number:.1e}");
    }
    let (size, prefix) =
        prefixes.into_iter().find(|(size, _)| number.abs() >= *size).unwrap_or((1.0, ""));
    rounded(number / size) + prefix
}

/// Returns the largest unit of time that a length fills, and the nanoseconds in that unit.
pub(super) fn time_unit(nanoseconds: f64) -> (&'static str, f64) {
    let units = [("s", 1e9), ("ms", 1e6), ("µs", 1e3)];
    units.into_iter().find(|(_, size)| nanoseconds >= *size).unwrap_or(("ns", 1.0))
}

pub(super) fn time(nanoseconds: f64) -> String {
    let (unit, size) = time_unit(nanoseconds);
    format!("{} {unit}", rounded(nanoseconds / size))
}

/// Returns a unit as it follows a number. A plain number has none.
pub(super) fn symbol(unit: Option<Unit>) -> &'static str {
    match unit {
        None | Some(Unit::Ratio | Unit::Items) => "",
        Some(Unit::Percentage) => "%",
        Some(Unit::Milliseconds) => "ms",
        Some(Unit::Microseconds) => "µs",
        Some(Unit::Nanoseconds) => "ns",
        Some(Unit::Kilobytes) => "KiB",
        Some(Unit::BytesPerSecond) => "bytes/s",
        Some(Unit::GigabytesPerSecond) => "GB/s",
        Some(Unit::ItemsPerSecond) => "/s",
        Some(Unit::CyclesPerSecond) => "Hz",
        Some(unit) => unit.name(),
    }
}

/// Returns a unit in words, for a heading.
pub(super) fn unit_words(unit: Option<Unit>) -> String {
    unit.map_or("no known unit".to_owned(), |unit| unit.name().replace('_', " "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_keep_their_size_and_their_sign() {
        let numbers = [-0.0, 0.012_345_6, -12.345_6, 999.96, 1_234_567.8, 1e-9, 2e20];
        let texts = ["0", "0.01235", "-12.35", "1,000", "1,234,568", "1.000e-9", "2.000e20"];
        assert_eq!(numbers.map(rounded), texts);
        assert_eq!([0.5, -2500.0, 4e9].map(compact), ["0.5", "-2.5k", "4G"]);
    }
}
