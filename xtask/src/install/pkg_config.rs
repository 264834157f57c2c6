//! The pkg-config file. Its comments record what was installed with it, so that a later run can
//! tell its own files from others, and a package needs no further file for that.

use std::path::Path;

use super::build::NAME;
use super::entry::Entry;
use super::layout::Layout;

const FIRST_LINE: &str =
    "# Written by `cargo xtask install` of gpu-counters, together with these files:";
const BEFORE_FINGERPRINT: &str = "#   ";

/// Returns the text of the file.
pub fn text(layout: &Layout, version: &str, installed: &[Entry]) -> String {
    let mut record = String::new();
    for entry in installed {
        record += &format!("{BEFORE_FINGERPRINT}{}\n", entry.fingerprint());
    }
    let prefix = escaped(&layout.prefix);
    // A folder that is stated through the prefix follows it when the installation is moved.
    let libdir = match layout.libdir.strip_prefix(&layout.prefix) {
        Ok(relative) => format!("${{prefix}}/{}", escaped(relative)),
        Err(_) => escaped(&layout.libdir),
    };
    format!(
        "{FIRST_LINE}
{record}
prefix={prefix}
libdir={libdir}
includedir=${{prefix}}/include

Name: {NAME}
Description: GPU performance counters, with the ABI of GPUPerfAPI 4.3's counter library
Version: {version}
Cflags: -I${{includedir}}
Libs: -L${{libdir}} -l{NAME}
Libs.private: -lpthread -ldl -lm
"
    )
}

/// Returns the fingerprints that a pkg-config file records, or `None` where it is not ours.
pub fn recorded(text: &str) -> Option<Vec<&str>> {
    let record = text.strip_prefix(FIRST_LINE)?;
    Some(record.lines().filter_map(|line| line.strip_prefix(BEFORE_FINGERPRINT)).collect())
}

/// Escapes the characters at which pkg-config would split a path or start a comment.
fn escaped(path: &Path) -> String {
    let mut text = String::new();
    for character in path.to_string_lossy().chars() {
        if matches!(character, ' ' | '#' | '\\' | '"' | '\'') {
            text.push('\\');
        }
        text.push(character);
    }
    text
}
