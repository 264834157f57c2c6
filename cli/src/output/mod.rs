//! Results on stdout, and messages on stderr. Files go through the generator's `writer`.

mod force;
mod layout;
mod streams;
mod table;
mod terminal;
mod width;

pub use force::Force;
pub use streams::{Format, is_broken_pipe, message, print, print_json, stdout, stdout_or_sink};
pub use table::{Table, cell_of, column_widths, spreadsheet_safe, write_aligned};
pub use terminal::Terminal;
pub use width::{available_width, print_wrapped, wrap};
