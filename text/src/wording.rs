//! Small pieces of messages.

/// Puts a number before a noun: "1 error", "2 errors", "3 passes".
pub fn counted(count: usize, noun: &str) -> String {
    let ending = match noun.ends_with('s') {
        _ if count == 1 => "",
        true => "es",
        false => "s",
    };
    format!("{count} {noun}{ending}")
}
