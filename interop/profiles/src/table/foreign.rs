//! Names a file that is not CSV for what it is, with the way to get one that can be read.

use std::path::Path;

pub const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";

const TRACE: &str = "profile again with `--output-format csv` or `--output-format rocpd`";
const UNPACK: &str = "unpack it first; only gzip is unpacked while it is read";
const SAVE: &str = "save it as CSV";

/// A kind of file that is not read.
#[derive(Clone, Copy)]
pub struct Foreign {
    what: &'static str,
    remedy: &'static str,
}

const fn kind(what: &'static str, remedy: &'static str) -> Foreign {
    Foreign { what, remedy }
}

const ROCPROFV3_JSON: Foreign = kind("rocprofv3's JSON output, which is not read", TRACE);
const OTHER_JSON: Foreign = kind(
    "JSON and not CSV, so no column is a hardware counter",
    "save it as CSV, with a column for each counter",
);

/// The bytes by which a kind is known, and the offset at which they stand.
const BY_MAGIC: [(usize, &[u8], Foreign); 10] = [
    (0, SQLITE_MAGIC, kind("an SQLite database in a pipe or in gzip", "name the database itself")),
    (0, super::gzip::MAGIC, kind("gzipped twice", "unpack it once")),
    (0, b"PK\x03\x04", kind("a ZIP archive or a workbook", "unpack it, or save the sheet as CSV")),
    (0, b"\xd0\xcf\x11\xe0", kind("a workbook of Excel", SAVE)),
    (0, b"PAR1\x15", kind("a Parquet file", SAVE)),
    (0, b"\x28\xb5\x2f\xfd", kind("packed with zstd", UNPACK)),
    (0, b"\xfd7zXZ\0", kind("packed with xz", UNPACK)),
    (4, b"1AY&SY", kind("packed with bzip2", UNPACK)),
    (257, b"ustar\0", kind("a tar archive", "unpack it, and name the folder")),
    (257, b"ustar  \0", kind("a tar archive", "unpack it, and name the folder")),
];

/// These formats begin with no fixed bytes.
const BY_EXTENSION: [(&[&str], Foreign); 2] = [
    (&["pftrace", "perfetto-trace", "proto"], kind("a trace for Perfetto", TRACE)),
    (&["otf2"], kind("a trace in OTF2", TRACE)),
];

impl Foreign {
    /// Tells what a file is from its name and its first bytes. Returns `None` if it may be CSV.
    pub fn of(path: &Path, start: &[u8]) -> Option<Self> {
        let has_magic = |offset, magic| start.get(offset..).is_some_and(|b| b.starts_with(magic));
        let by_magic = BY_MAGIC.iter().find(|&&(offset, magic, _)| has_magic(offset, magic));
        let extension = path.extension().and_then(|text| text.to_str()).unwrap_or_default();
        let by_extension = BY_EXTENSION.iter().find(|(known, _)| known.contains(&extension));
        let known = by_magic.map(|&(.., kind)| kind).or(by_extension.map(|&(_, kind)| kind));
        known.or_else(|| Self::of_json(start))
    }

    fn of_json(start: &[u8]) -> Option<Self> {
        let compact = start.iter().filter(|byte| !byte.is_ascii_whitespace());
        let opening: Vec<u8> = compact.take(32).copied().collect();
        if opening.starts_with(b"{\"rocprofiler-sdk-tool\"") {
            return Some(ROCPROFV3_JSON);
        }
        (opening.starts_with(b"{\"") || opening.starts_with(b"[{\"")).then_some(OTHER_JSON)
    }

    /// Says what the file is, and what to do.
    pub fn describe(self, file: impl std::fmt::Display) -> String {
        format!("{file} is {}: {}", self.what, self.remedy)
    }
}
