//! Where in the input a sample or a fault lies.

use std::fmt;
use std::sync::Arc;

/// The start of a row in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    pub(crate) file: Arc<str>,
    pub(crate) row: u64,
}

impl Place {
    /// Returns the file's path as messages show it, or `standard input`.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// Returns the line on which the row starts. Lines count from 1, as in an editor.
    pub fn row(&self) -> u64 {
        self.row
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, row {}", self.file, self.row)
    }
}
