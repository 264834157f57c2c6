//! Ids in hex, as users type them and as sysfs shows them.

/// Parses hex digits, with or without `0x`. Returns `None` if the number does not fit the type.
pub fn parse_hex<T: TryFrom<u64>>(text: &str) -> Option<T> {
    let text = text.trim().to_lowercase();
    let digits = text.strip_prefix("0x").unwrap_or(&text);
    u64::from_str_radix(digits, 16).ok()?.try_into().ok()
}
