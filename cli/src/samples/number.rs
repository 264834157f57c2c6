//! Numbers as tools, people and spreadsheets write them.

use clap::ValueEnum;

/// A cell's number. Whole ones stay exact, so that their sums do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

impl Number {
    pub fn to_f64(self) -> f64 {
        match self {
            // The conversion from 64 bits is one instruction, and that from 128 a call.
            Self::Whole(whole) => i64::try_from(whole).map_or_else(|_| whole as f64, |n| n as f64),
            Self::Real(real) => real,
        }
    }
}

/// What parts a number from its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Decimal {
    /// 1,234.5
    Point,
    /// 1.234,5
    Comma,
}

/// What is known of how a file writes its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The user said it, or other cells show it.
    Known(Decimal),
    /// Commas part the cells, which spreadsheets with a decimal comma avoid.
    LikelyPoint,
    Unknown,
}

/// Which numbers a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Range {
    /// Whole, and not negative.
    Count,
    /// Not negative: a count that may have been averaged.
    Mean,
    /// A signed change, in two's complement of so many bits where they are given.
    Change(Option<u32>),
    /// A tool's result. One that is not finite counts as empty.
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    Ambiguous,
    Fraction,
    Negative,
    TooLarge,
    UnknownWidth,
    TooWide(u32),
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "is not a number",
            Self::Ambiguous => {
                "may have a fraction or a thousands separator: give `--decimal point` or \
                 `--decimal comma`"
            }
            Self::Fraction => "is not a whole number, as a count must be",
            Self::Negative => "is negative, which only a signed change under `--streaming` can be",
            Self::TooLarge => "is beyond 64 bits, which no reading is",
            Self::UnknownWidth => {
                "may be a negative change in two's complement: give `--delta-bits` 16, 32 or 64"
            }
            Self::TooWide(bits) => return write!(f, "does not fit in {bits} bits"),
        })
    }
}

/// The number in a cell, or `None` where the cell is empty.
#[inline]
pub fn parse(cell: &[u8], style: Style, range: Range) -> Result<Option<Number>, Fault> {
    let number = match plain_whole(cell) {
        Some(whole) => Number::Whole(whole.into()),
        None => match spelt(cell, style, range)? {
            Some(number) => number,
            None => return Ok(None),
        },
    };
    check(number, range).map(Some)
}

/// The decimal mark that a cell shows beyond doubt.
pub fn decimal_shown(cell: &[u8]) -> Option<Decimal> {
    let text = std::str::from_utf8(cell).ok()?.trim();
    spelt(cell, Style::Unknown, Range::Any).ok()??;
    let mark = text.chars().rfind(|c| matches!(c, '.' | ','))?;
    let groups_thousands = text.matches(mark).count() > 1;
    Some(if (mark == '.') != groups_thousands { Decimal::Point } else { Decimal::Comma })
}

/// Nearly every cell: digits, and perhaps a fraction of zeros that cannot be a group of thousands.
#[inline]
fn plain_whole(cell: &[u8]) -> Option<u64> {
    let length = cell.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let (digits, rest) = cell.split_at(length);
    let is_whole = match rest {
        [] => true,
        [b'.', zeros @ ..] => zeros.len() != 3 && zeros.iter().all(|&byte| byte == b'0'),
        _ => false,
    };
    (is_whole && (1..=19).contains(&length))
        .then(|| digits.iter().fold(0, |n, digit| n * 10 + u64::from(digit - b'0')))
}

fn spelt(cell: &[u8], style: Style, range: Range) -> Result<Option<Number>, Fault> {
    let text = std::str::from_utf8(super::table::bare(cell)).map_err(|_| Fault::NotANumber)?.trim();
    let (negative, text) = match text.strip_prefix(['-', '\u{2212}']) {
        Some(rest) => (true, rest),
        None if text.is_empty() => return Ok(None),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    if range == Range::Any && ["nan", "inf"].iter().any(|word| word.eq_ignore_ascii_case(text)) {
        return Ok(None);
    }
    let magnitude = match text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")) {
        Some(hex) if hex.starts_with('+') => return Err(Fault::NotANumber),
        Some(hex) => {
            Number::Whole(u64::from_str_radix(hex, 16).map_err(|_| Fault::NotANumber)?.into())
        }
        None => decimal(text, style, range)?,
    };
    Ok(Some(match magnitude {
        Number::Whole(whole) if negative => Number::Whole(-whole),
        Number::Real(real) if negative => Number::Real(-real),
        positive => positive,
    }))
}

fn decimal(text: &str, style: Style, range: Range) -> Result<Number, Fault> {
    let (mantissa, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let (grouped, fraction) = split_fraction(mantissa, !exponent.is_empty(), style, range)?;
    let mut digits = ungroup(grouped).ok_or(Fault::NotANumber)?;
    if !all_digits(fraction) || digits.is_empty() && fraction.is_empty() {
        return Err(Fault::NotANumber);
    }
    let is_whole = exponent.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    if let Some(whole) = digits.parse::<u64>().ok().filter(|_| is_whole) {
        return Ok(Number::Whole(whole.into()));
    }
    digits.extend([".", fraction, exponent]);
    match digits.parse::<f64>().map_err(|_| Fault::NotANumber)? {
        real if !real.is_finite() => Err(Fault::TooLarge),
        real if real.fract() == 0.0 && real < BEYOND_64_BITS => {
            Ok(Number::Whole((real as u64).into()))
        }
        real => Ok(Number::Real(real)),
    }
}

const BEYOND_64_BITS: f64 = u64::MAX as f64;

/// What stands before the decimal mark, and after it.
fn split_fraction(
    mantissa: &str,
    has_exponent: bool,
    style: Style,
    range: Range,
) -> Result<(&str, &str), Fault> {
    let Some(at) = mantissa.rfind(['.', ',']) else { return Ok((mantissa, "")) };
    let (before, mark, after) = (&mantissa[..at], &mantissa[at..=at], &mantissa[at + 1..]);
    let reads_both_ways = !has_exponent
        && (1..=3).contains(&before.len())
        && after.len() == 3
        && all_digits(before)
        && all_digits(after)
        && !before.starts_with('0');
    let counts = matches!(range, Range::Count | Range::Change(_));
    let is_decimal = match style {
        _ if !reads_both_ways => !before.contains(mark),
        Style::Known(decimal) => (mark == ".") == (decimal == Decimal::Point),
        Style::LikelyPoint if mark == "," && counts => false,
        Style::LikelyPoint if mark == "." && (!counts || after == "000") => true,
        _ => return Err(Fault::Ambiguous),
    };
    Ok(if is_decimal { (before, after) } else { (mantissa, "") })
}

/// The digits alone, where one kind of separator parts them into thousands, or none does.
fn ungroup(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(text.to_owned());
    };
    let mut groups = text.split(separator);
    let first = groups.next()?;
    let is_grouped = ",. '_\u{a0}\u{2009}\u{2019}\u{202f}".contains(separator)
        && (1..=3).contains(&first.len())
        && groups.all(|group| group.len() == 3 && all_digits(group));
    is_grouped.then(|| text.replace(separator, ""))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[inline]
fn check(number: Number, range: Range) -> Result<Number, Fault> {
    match (number, range) {
        (_, Range::Any) | (Number::Whole(0..), Range::Count | Range::Mean) => Ok(number),
        (Number::Whole(change), Range::Change(bits)) => signed(change, bits).map(Number::Whole),
        (Number::Real(real), _) if real >= BEYOND_64_BITS => Err(Fault::TooLarge),
        (Number::Real(0.0..), Range::Mean) => Ok(number),
        (Number::Real(0.0..), _) | (_, Range::Change(_)) => Err(Fault::Fraction),
        _ => Err(Fault::Negative),
    }
}

fn signed(change: i128, bits: Option<u32>) -> Result<i128, Fault> {
    let Some(bits) = bits else {
        return if change > i16::MAX.into() { Err(Fault::UnknownWidth) } else { Ok(change) };
    };
    let half = 1i128 << (bits - 1);
    match change {
        _ if !(-half..2 * half).contains(&change) => Err(Fault::TooWide(bits)),
        _ if change >= half => Ok(change - 2 * half),
        _ => Ok(change),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cell: &str, style: Style, range: Range) -> Result<Option<f64>, Fault> {
        parse(cell.as_bytes(), style, range).map(|number| number.map(Number::to_f64))
    }

    #[test]
    fn every_spelling_of_a_count_reads_alike() {
        let spellings = "1200000|1200000.0|1.2e6|1,2E+06| 1200000 |+1200000|1,200,000|1.200.000|\
                         1 200 000|1'200'000|1.200.000,00|1,200,000.00|0x124f80| \"1200000\"";
        for cell in spellings.split('|') {
            assert_eq!(read(cell, Style::Unknown, Range::Count), Ok(Some(1.2e6)), "{cell}");
        }
    }

    #[test]
    fn what_is_no_count_says_why() {
        let cases = [
            (Fault::NotANumber, "x|-|.|1e|e5|nan|inf|1 2|1,23,4|1.2.3|--1|0x|0x+1|5%|1e5x|1.-5"),
            (Fault::Negative, "-1|-0.5"),
            (Fault::Fraction, "1.5|0.125|1e-3"),
            (Fault::TooLarge, "18446744073709551616|1e30|1e999"),
            (Fault::Ambiguous, "1.234|1,234|1.000"),
        ];
        for (fault, cells) in cases {
            for cell in cells.split('|') {
                assert_eq!(read(cell, Style::Unknown, Range::Count), Err(fault), "{cell}");
            }
        }
    }

    #[test]
    fn the_style_settles_three_digits_after_a_mark() {
        let comma = Style::Known(Decimal::Comma);
        assert_eq!(read("1.234", comma, Range::Mean), Ok(Some(1234.0)));
        assert_eq!(read("1,234", comma, Range::Mean), Ok(Some(1.234)));
        assert_eq!(read("1,234", Style::LikelyPoint, Range::Count), Ok(Some(1234.0)));
        assert_eq!(read("1,234", Style::LikelyPoint, Range::Any), Err(Fault::Ambiguous));
        assert_eq!(read("1.234", Style::LikelyPoint, Range::Any), Ok(Some(1.234)));
        assert_eq!(read("1.234", Style::LikelyPoint, Range::Count), Err(Fault::Ambiguous));
    }

    #[test]
    fn sixty_four_bits_stay_exact() {
        let parsed = parse(b"18446744073709551615", Style::Unknown, Range::Count);
        assert_eq!(parsed, Ok(Some(Number::Whole(u64::MAX.into()))));
    }

    #[test]
    fn changes_are_twos_complement_only_at_a_stated_width() {
        let change = |cell, bits| read(cell, Style::Unknown, Range::Change(bits));
        assert_eq!(change("-3", None), Ok(Some(-3.0)));
        assert_eq!(change("65533", None), Err(Fault::UnknownWidth));
        assert_eq!(change("65533", Some(16)), Ok(Some(-3.0)));
        assert_eq!(change("65533", Some(32)), Ok(Some(65533.0)));
        assert_eq!(change("0xfffffffd", Some(32)), Ok(Some(-3.0)));
        assert_eq!(change("65536", Some(16)), Err(Fault::TooWide(16)));
    }
}
