//! Parses numbers as tools, people and spreadsheets write them.

use std::fmt;

use super::cell::trimmed;

const TWO_TO_THE_64: f64 = u64::MAX as f64;
/// What may stand between groups of thousands: marks, spaces of three widths, and apostrophes.
const THOUSANDS_SEPARATORS: &str = ",. '_\u{a0}\u{2009}\u{2019}\u{202f}";

/// The number in a cell. Whole numbers stay exact, so that their sums are exact too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Whole(i128),
    Real(f64),
}

impl Number {
    /// Takes a number that was stored as an f64, and makes it whole if it is.
    pub fn of_real(real: f64) -> Self {
        let is_whole = real.fract() == 0.0 && (0.0..TWO_TO_THE_64).contains(&real);
        if is_whole { Self::Whole((real as u64).into()) } else { Self::Real(real) }
    }

    /// Checks that a column can hold this number.
    pub fn within(self, domain: Domain) -> Result<Self, Fault> {
        check_domain(self, domain)
    }

    #[inline]
    pub fn to_f64(self) -> f64 {
        match self {
            // The conversion from 64 bits is one instruction, and that from 128 bits is a call.
            Self::Whole(whole) => match i64::try_from(whole) {
                Ok(small) => small as f64,
                Err(_) => whole as f64,
            },
            Self::Real(real) => real,
        }
    }
}

/// The mark between the whole part of a number and its fraction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decimal {
    /// As in 1,234.5
    Point,
    /// As in 1.234,5
    Comma,
}

/// What is known of a file's decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// The user stated it, or other cells show it.
    Known(Decimal),
    /// Commas separate the cells, which spreadsheets avoid when they write a decimal comma.
    LikelyPoint,
    /// The same, but some readings are plain digits. So the file is not of a tool that writes
    /// three decimals for every number, and `3.000` may be three thousand.
    LikelyPointAmongDigits,
    Unknown,
}

/// The numbers that a column can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Domain {
    /// Whole numbers that are not negative.
    Count,
    /// Numbers that are not negative, since a tool may have averaged the counts.
    Mean,
    /// Signed changes. If a number of bits is given, they are in two's complement of that width.
    Change(Option<u32>),
    /// Lengths of time, which are not negative.
    Duration,
    /// A tool's own results. `nan` and `inf` count as an empty cell.
    Any,
}

/// Why a cell holds no number of its column's [`Domain`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotANumber,
    Ambiguous,
    Fraction,
    Negative,
    NegativeDuration,
    TooLarge,
    UnknownWidth,
    TooWide(u32),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotANumber => "is not a number",
            Self::Ambiguous => {
                "may have a fraction or a thousands separator: give `--decimal point` or \
                 `--decimal comma`"
            }
            Self::Fraction => "is not a whole number, as a count must be",
            Self::Negative => "is negative, which only a signed change under `--streaming` can be",
            Self::NegativeDuration => "is negative, which a length of time cannot be",
            Self::TooLarge => "is beyond 64 bits, which no reading is",
            Self::UnknownWidth => {
                "may be a negative change in two's complement: give `--delta-bits` 16, 32 or 64"
            }
            Self::TooWide(bits) => return write!(f, "does not fit in {bits} bits"),
        })
    }
}

/// Reads the number in a cell. Returns `None` if the cell is empty.
#[inline]
pub fn parse(cell: &[u8], style: Style, domain: Domain) -> Result<Option<Number>, Fault> {
    let number = match parse_plain_digits(cell) {
        Some(whole) => Some(Number::Whole(whole.into())),
        None => parse_any_spelling(cell, style, domain)?,
    };
    number.map(|number| check_domain(number, domain)).transpose()
}

/// Tells whether a cell holds a number, in any spelling.
pub fn is_number(cell: &[u8]) -> bool {
    matches!(parse(cell, Style::Unknown, Domain::Any), Ok(Some(_)) | Err(Fault::Ambiguous))
}

/// Reads a label as a whole number, if it is one.
pub fn whole_number(cell: &[u8]) -> Option<u64> {
    match parse(cell, Style::Known(Decimal::Point), Domain::Count) {
        Ok(Some(Number::Whole(whole))) => whole.try_into().ok(),
        _ => None,
    }
}

/// Returns the decimal mark that a cell shows beyond doubt, as `0.5` and `1,200,000` do.
pub fn decimal_shown(cell: &[u8]) -> Option<Decimal> {
    let last_mark = *cell.iter().rfind(|byte| matches!(byte, b'.' | b','))?;
    parse_any_spelling(cell, Style::Unknown, Domain::Any).ok()??;
    let groups_thousands = cell.iter().filter(|&&byte| byte == last_mark).count() > 1;
    match (last_mark, groups_thousands) {
        (b'.', false) | (b',', true) => Some(Decimal::Point),
        _ => Some(Decimal::Comma),
    }
}

/// Reads the form that nearly every cell has, fast: digits, and perhaps a fraction of zeros.
#[inline]
fn parse_plain_digits(cell: &[u8]) -> Option<u64> {
    let (mut number, mut unread) = (0u64, cell);
    while let Some((word, after_word)) = unread.split_first_chunk()
        && let Some(digits) = parse_eight_digits(*word)
    {
        number = number.wrapping_mul(100_000_000).wrapping_add(digits);
        unread = after_word;
    }
    while let [digit @ b'0'..=b'9', after_digit @ ..] = unread {
        number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        unread = after_digit;
    }
    let is_whole = match unread {
        [] | b".000000" => true,
        // rocprofv3 writes six decimals, and 0 in this way.
        b".00000000e+00" => number == 0,
        // Exactly three zeros could be a group of thousands.
        [b'.', zeros @ ..] => zeros.len() != 3 && zeros.iter().all(|&byte| byte == b'0'),
        _ => false,
    };
    // Up to 19 digits cannot overflow 64 bits.
    let digit_count = cell.len() - unread.len();
    (is_whole && (1..=19).contains(&digit_count)).then_some(number)
}

/// Reads eight digits at once, which pays because each row of a profile has two long timestamps.
#[inline]
fn parse_eight_digits(text: [u8; 8]) -> Option<u64> {
    let in_each_byte = |byte| u64::from_le_bytes([byte; 8]);
    let digits = u64::from_le_bytes(text) ^ in_each_byte(b'0');
    // A byte above 9 has its top bit set, or gets it from this sum.
    let raised = digits.wrapping_add(in_each_byte(0x80 - 10));
    if (digits | raised) & in_each_byte(0x80) != 0 {
        return None;
    }
    // Each step joins neighbours, of which the earlier is in the lower bits.
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours * 10_000 + (fours >> 32)) & 0xffff_ffff)
}

#[inline(never)]
fn parse_any_spelling(cell: &[u8], style: Style, domain: Domain) -> Result<Option<Number>, Fault> {
    let text = str::from_utf8(trimmed(cell)).map_err(|_| Fault::NotANumber)?.trim();
    if text.is_empty() {
        return Ok(None);
    }
    let (is_negative, unsigned) = match text.strip_prefix(['-', '\u{2212}']) {
        Some(unsigned) => (true, unsigned),
        None => (false, text.strip_prefix('+').unwrap_or(text)),
    };
    let is_not_finite = ["nan", "inf"].iter().any(|word| word.eq_ignore_ascii_case(unsigned));
    if is_not_finite && domain == Domain::Any {
        return Ok(None);
    }
    let magnitude = match unsigned.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => parse_hex(digits)?,
        _ => parse_decimal(unsigned, style, domain)?,
    };
    Ok(Some(match magnitude {
        Number::Whole(whole) if is_negative => Number::Whole(-whole),
        Number::Real(real) if is_negative => Number::Real(-real),
        positive => positive,
    }))
}

fn parse_hex(digits: &str) -> Result<Number, Fault> {
    match u64::from_str_radix(digits, 16) {
        Ok(whole) if !digits.starts_with('+') => Ok(Number::Whole(whole.into())),
        _ => Err(Fault::NotANumber),
    }
}

fn parse_decimal(text: &str, style: Style, domain: Domain) -> Result<Number, Fault> {
    let (mantissa, exponent) = text.split_at(text.find(['e', 'E']).unwrap_or(text.len()));
    let (whole_part, fraction) = split_fraction(mantissa, !exponent.is_empty(), style, domain)?;
    let mut digits = without_separators(whole_part).ok_or(Fault::NotANumber)?;
    if !all_digits(fraction) || (digits.is_empty() && fraction.is_empty()) {
        return Err(Fault::NotANumber);
    }
    let is_whole = exponent.is_empty() && fraction.bytes().all(|byte| byte == b'0');
    if is_whole && let Ok(whole) = digits.parse::<u64>() {
        return Ok(Number::Whole(whole.into()));
    }
    digits.extend([".", fraction, exponent]);
    let real: f64 = digits.parse().map_err(|_| Fault::NotANumber)?;
    if real.is_finite() { Ok(Number::of_real(real)) } else { Err(Fault::TooLarge) }
}

/// Returns what stands before the decimal mark, and what stands after it.
fn split_fraction(
    mantissa: &str,
    has_exponent: bool,
    style: Style,
    domain: Domain,
) -> Result<(&str, &str), Fault> {
    let Some(offset) = mantissa.rfind(['.', ',']) else { return Ok((mantissa, "")) };
    let (before, after) = (&mantissa[..offset], &mantissa[offset + 1..]);
    let mark = &mantissa[offset..=offset];
    // `1.234` and `1,234` can each be a fraction, or a number above a thousand.
    let reads_both_ways = !has_exponent
        && (1..=3).contains(&before.len())
        && after.len() == 3
        && all_digits(before)
        && all_digits(after)
        && !before.starts_with('0');
    // A length may have a fraction, but one of a few nanoseconds is too unlikely to assume.
    let must_be_whole = matches!(domain, Domain::Count | Domain::Change(_) | Domain::Duration);
    let is_decimal_mark = match style {
        _ if !reads_both_ways => !before.contains(mark),
        Style::Known(decimal) => (mark == ".") == (decimal == Decimal::Point),
        Style::LikelyPoint | Style::LikelyPointAmongDigits if mark == "," && must_be_whole => false,
        Style::LikelyPoint if mark == "." && (!must_be_whole || after == "000") => true,
        Style::LikelyPointAmongDigits if mark == "." && domain == Domain::Any => true,
        _ => return Err(Fault::Ambiguous),
    };
    Ok(if is_decimal_mark { (before, after) } else { (mantissa, "") })
}

/// Returns the digits alone. Returns `None` unless one kind of separator, or none, divides them
/// into groups of three.
fn without_separators(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return Some(text.to_owned());
    };
    let mut groups = text.split(separator);
    let first_group = groups.next()?;
    let is_grouped = THOUSANDS_SEPARATORS.contains(separator)
        && (1..=3).contains(&first_group.len())
        && groups.all(|group| group.len() == 3 && all_digits(group));
    is_grouped.then(|| text.replace(separator, ""))
}

fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

#[inline]
fn check_domain(number: Number, domain: Domain) -> Result<Number, Fault> {
    match (number, domain) {
        (_, Domain::Any) | (Number::Whole(0..), Domain::Count | Domain::Mean) => Ok(number),
        (Number::Whole(change), Domain::Change(bits)) => signed(change, bits).map(Number::Whole),
        (Number::Real(real), _) if real >= TWO_TO_THE_64 => Err(Fault::TooLarge),
        (Number::Real(0.0..), Domain::Mean) => Ok(number),
        (Number::Whole(0..) | Number::Real(0.0..), Domain::Duration) => Ok(number),
        (_, Domain::Duration) => Err(Fault::NegativeDuration),
        (Number::Real(0.0..), _) | (_, Domain::Change(_)) => Err(Fault::Fraction),
        _ => Err(Fault::Negative),
    }
}

/// Undoes two's complement. Without a width, a change that would be negative in 16 bits is refused.
fn signed(change: i128, bits: Option<u32>) -> Result<i128, Fault> {
    let Some(bits) = bits else {
        return if change > i16::MAX.into() { Err(Fault::UnknownWidth) } else { Ok(change) };
    };
    let sign_bit = 1i128 << (bits - 1);
    if !(-sign_bit..2 * sign_bit).contains(&change) {
        return Err(Fault::TooWide(bits));
    }
    Ok(if change >= sign_bit { change - 2 * sign_bit } else { change })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(cell: &str, style: Style, domain: Domain) -> Result<Option<f64>, Fault> {
        parse(cell.as_bytes(), style, domain).map(|number| number.map(Number::to_f64))
    }

    #[test]
    fn every_spelling_of_a_count_reads_alike() {
        let spellings = "1200000|1200000.0|1.2e6|1,2E+06| 1200000 |+1200000|1,200,000|1.200.000|\
                         1 200 000|1'200'000|1.200.000,00|1,200,000.00|0x124f80| \"1200000\"";
        for cell in spellings.split('|') {
            assert_eq!(read(cell, Style::Unknown, Domain::Count), Ok(Some(1.2e6)), "{cell}");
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
                assert_eq!(read(cell, Style::Unknown, Domain::Count), Err(fault), "{cell}");
            }
        }
    }

    #[test]
    fn the_style_settles_three_digits_after_a_mark() {
        let comma = Style::Known(Decimal::Comma);
        assert_eq!(read("1.234", comma, Domain::Mean), Ok(Some(1234.0)));
        assert_eq!(read("1,234", comma, Domain::Mean), Ok(Some(1.234)));
        assert_eq!(read("1,234", Style::LikelyPoint, Domain::Count), Ok(Some(1234.0)));
        assert_eq!(read("1,234", Style::LikelyPoint, Domain::Any), Err(Fault::Ambiguous));
        assert_eq!(read("1.234", Style::LikelyPoint, Domain::Any), Ok(Some(1.234)));
        assert_eq!(read("1.234", Style::LikelyPoint, Domain::Count), Err(Fault::Ambiguous));
    }

    #[test]
    fn the_fast_way_agrees_with_the_general_one() {
        let general = |cell: &[u8]| parse_any_spelling(cell, Style::Unknown, Domain::Any);
        for digits in ["9876543210123456789", "9999999999999999999", "0000000000000000000"] {
            for length in 1..=digits.len() {
                let whole = &digits[..length];
                assert_eq!(parse_plain_digits(whole.as_bytes()), whole.parse().ok());
                let ends = [".000000", ".00000000e+00", ".000", "90", "/1234567", ":1234567", "°"];
                for cell in ends.map(|end| format!("{whole}{end}")) {
                    let Some(fast) = parse_plain_digits(cell.as_bytes()) else { continue };
                    assert_eq!(general(cell.as_bytes()), Ok(Some(Number::Whole(fast.into()))));
                }
            }
        }
        assert_eq!(parse_plain_digits(b"0.00000000e+00"), Some(0));
    }

    #[test]
    fn sixty_four_bits_stay_exact() {
        let parsed = parse(b"18446744073709551615", Style::Unknown, Domain::Count);
        assert_eq!(parsed, Ok(Some(Number::Whole(u64::MAX.into()))));
    }

    #[test]
    fn changes_are_twos_complement_only_at_a_stated_width() {
        let change = |cell, bits| read(cell, Style::Unknown, Domain::Change(bits));
        assert_eq!(change("-3", None), Ok(Some(-3.0)));
        assert_eq!(change("65533", None), Err(Fault::UnknownWidth));
        assert_eq!(change("65533", Some(16)), Ok(Some(-3.0)));
        assert_eq!(change("65533", Some(32)), Ok(Some(65533.0)));
        assert_eq!(change("0xfffffffd", Some(32)), Ok(Some(-3.0)));
        assert_eq!(change("65536", Some(16)), Err(Fault::TooWide(16)));
    }
}
