//! Everything that the command writes: results on stdout, messages on stderr, and files.

mod file;
mod streams;
mod table;
mod terminal;

pub use file::write_file;
pub use streams::{Format, is_broken_pipe, message, print, print_json, stdout};
pub use table::{Table, cell_of, column_widths, spreadsheet_safe, write_aligned};
pub use terminal::Terminal;
