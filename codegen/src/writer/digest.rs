//! The digest in a mark. It leaves out what tools change and people do not mean.

use serde_json::Value;

const LENGTH: usize = 16;

/// Computes the digest of a marked text, from which the digest itself has been taken out.
pub(super) fn digest(text: &str) -> String {
    let content = if text.starts_with('#') {
        // In YAML, indentation and commas have a meaning, so only the ends of lines are left out.
        let lines = text.lines().map(str::trim_end).filter(|line| !line.is_empty());
        Vec::from_iter(lines).join("\n").into_bytes()
    } else if let Ok(mut document) = serde_json::from_str::<Value>(text) {
        // `jq` writes 1.0 as 1, and can sort the keys.
        document.sort_all_objects();
        write_numbers_alike(&mut document);
        document.to_string().into_bytes()
    } else {
        // rustfmt and clang-format move spaces and line breaks, and add trailing commas.
        let mut code = text.as_bytes().to_vec();
        code.retain(|byte| !matches!(byte, b' ' | b'\t' | b'\r' | b'\n' | b','));
        code
    };
    sha1_smol::Sha1::from(content).digest().to_string()[..LENGTH].to_owned()
}

fn write_numbers_alike(value: &mut Value) {
    match value {
        Value::Number(number) => *value = number.as_f64().into(),
        Value::Array(items) => items.iter_mut().for_each(write_numbers_alike),
        Value::Object(entries) => entries.values_mut().for_each(write_numbers_alike),
        _ => {}
    }
}
