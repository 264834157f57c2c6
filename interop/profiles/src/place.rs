//! Where in the input a sample or a fault lies.

use std::fmt;
use std::sync::Arc;

/// The start of a row in a file, or of a record in a recording.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) file: Arc<str>,
    pub(crate) row: u64,
    pub(crate) offset: Option<u64>,
}

impl Place {
    pub(crate) fn of_row(file: Arc<str>, row: u64) -> Self {
        Self { file, row, offset: None }
    }

    /// Returns the file's path as messages show it, or `standard input`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Returns the line on which the row starts. Lines count from 1, as in an editor. In a
    /// recording this is the number of the record.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// Returns the byte at which a recording's record starts, counted from 0 in the unpacked file.
    pub fn offset(&self) -> Option<u64> {
        self.offset
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.offset {
            Some(offset) => write!(f, "{}, byte {offset}", self.file),
            None => write!(f, "{}, row {}", self.file, self.row),
        }
    }
}
