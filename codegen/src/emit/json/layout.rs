//! Lays JSON out with a line for each event, device and form of a counter. Fully indented, the
//! formulas' trees would make the file several times as large, and a diff of it hard to read.

use serde_json::Value;

/// The depth of events, devices and forms. From here on, a value stays on one line.
const ONE_LINE_DEPTH: usize = 6;
const INDENT: &str = "  ";

pub(super) fn text(value: &Value) -> String {
    laid_out(value, 0) + "\n"
}

fn laid_out(value: &Value, depth: usize) -> String {
    match value {
        _ if depth >= ONE_LINE_DEPTH => value.to_string(),
        Value::Array(items) if items.iter().any(Value::is_object) => {
            let lines = items.iter().map(|item| laid_out(item, depth + 1));
            format!("[{}]", indented(lines, depth))
        }
        Value::Object(entries) if !entries.is_empty() => {
            let lines = entries.iter().map(|(key, entry)| {
                format!("{}: {}", Value::from(key.as_str()), laid_out(entry, depth + 1))
            });
            format!("{{{}}}", indented(lines, depth))
        }
        _ => value.to_string(),
    }
}

/// Returns what stands between the brackets of a value at this depth.
fn indented(lines: impl Iterator<Item = String>, depth: usize) -> String {
    let outer = INDENT.repeat(depth);
    let lines = Vec::from_iter(lines.map(|line| format!("\n{outer}{INDENT}{line}")));
    format!("{}\n{outer}", lines.join(","))
}
