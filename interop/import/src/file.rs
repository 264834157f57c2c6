//! Reads the text of another tool's file.

use std::io::Read;

use gpu_counters_text::decode;

use crate::error::ImportError;

pub const MAX_BYTES: usize = 8 << 20;

const XML_REFUSAL: &str = "it is XML, and rocprof v1's XML files are not read: rewrite it for \
    rocprofv3, with definitions as a YAML file of extra counters, or a selection as `pmc:` lines";

/// Returns a file's whole text. Refuses one that is too large, is not UTF-8, or is XML.
pub fn read(file: impl Read) -> Result<String, ImportError> {
    let mut file = file.take(MAX_BYTES as u64 + 1);
    let decoded = decode::whole(&mut file).map_err(ImportError::Read)?;
    if file.limit() == 0 {
        return Err(ImportError::format(format!("it is larger than {} MiB", MAX_BYTES >> 20)));
    }
    if let Some(offset) = decoded.first_invalid {
        let line = decoded.text[..offset].matches('\n').count() + 1;
        return Err(ImportError::format(format!("it is not valid UTF-8 on line {line}")));
    }
    if is_xml(&decoded.text) {
        return Err(ImportError::format(XML_REFUSAL));
    }
    Ok(decoded.text)
}

/// Splits a text at LF, at CR LF, and at a CR alone.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Tells whether a text begins with a tag. rocprof v1's XML may have `#` lines before it.
fn is_xml(text: &str) -> bool {
    let mut content = lines(text).map(str::trim);
    let first_line = content.find(|line| !line.is_empty() && !line.starts_with('#'));
    // `<<` is a merge key of YAML.
    first_line.is_some_and(|line| line.starts_with('<') && !line.starts_with("<<"))
}
