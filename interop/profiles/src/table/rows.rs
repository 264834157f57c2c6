//! Reads the rows of a CSV file one at a time, and names the place of any fault in them.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use csv::{ByteRecord, Reader};
use gpu_counters_text::decode;

use super::cell::trimmed;
use super::header::{Header, Weight, parser};
use super::input::{self, InputState, STDIN};
use super::number::{self, Decimal, Domain, Fault, Number, Style};
use super::skipped::{is_blank_from, is_filler};
use crate::error::{Error, ErrorKind, Result, fail};
use crate::place::Place;

/// The header must lie within this many lines and bytes.
const HEAD_LINES: usize = 100;
const HEAD_BYTES: u64 = 16 << 20;
/// An error quotes this many characters of a cell.
const QUOTED_CHARS: usize = 60;

pub struct Table {
    /// A name for each column, which may be empty.
    pub names: Vec<String>,
    /// The first few rows, to learn from before any row is read.
    first_rows: Vec<ByteRecord>,
    /// A row with fewer cells is an error.
    pub least_cells: usize,
    /// Where the current row starts.
    pub place: Place,
    pub input: Rc<InputState>,
    parser: Reader<Text>,
    row: ByteRecord,
    style: Style,
}

/// The file's text. It notes when the parser has asked for more than there is.
struct Text {
    text: Box<dyn Read>,
    has_ended: bool,
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        self.has_ended = length == 0;
        Ok(length)
    }
}

fn read_head(text: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    let mut limited = text.take(HEAD_BYTES);
    for _ in 0..HEAD_LINES {
        limited.read_until(b'\n', &mut head)?;
    }
    Ok(head)
}

impl Table {
    /// Opens a file and reads it up to its header, which is the row whose names weigh most.
    pub fn open(path: &Path, weight: Weight) -> Result<Self> {
        let file: Arc<str> = match path.to_string_lossy().as_ref() {
            STDIN => "standard input".into(),
            name => name.into(),
        };
        let unreadable = |cause| Error::unreadable(&file, cause);
        let (text, input) = input::open(path).map_err(unreadable)?;
        let mut text = BufReader::new(text);
        let head = read_head(&mut text).map_err(unreadable)?;
        if head.iter().take(1024).any(|&byte| byte == 0) {
            let remedy = "save it as UTF-8, or as UTF-16 with a byte-order mark";
            fail!(Format, "{file} is not CSV text, as it has a NUL byte: {remedy}");
        }
        let Some(header) = Header::find(&head, weight) else { fail!(Format, "{file} is empty") };

        // Parsing starts again at the first byte, so that the parser counts every line.
        let whole_text = Text { text: Box::new(Cursor::new(head).chain(text)), has_ended: false };
        let last_named = header.names.iter().rposition(|name| !name.is_empty());
        let mut table = Self {
            names: header.names,
            first_rows: header.first_rows,
            least_cells: last_named.map_or(0, |column| column + 1),
            place: Place { file, row: 0 },
            input,
            parser: parser(header.separator, whole_text),
            row: ByteRecord::new(),
            style: if header.separator == b',' { Style::LikelyPoint } else { Style::Unknown },
        };
        for _ in 0..=header.rows_above {
            table.read_row()?;
        }
        Ok(table)
    }

    /// Takes the decimal mark that the user stated. If there is none, takes the mark that these
    /// columns show in the first rows, provided that they agree.
    pub fn learn_decimal(&mut self, stated: Option<Decimal>, columns: &[usize]) {
        if let Some(decimal) = stated.or_else(|| self.decimal_shown_in(columns)) {
            self.style = Style::Known(decimal);
        }
    }

    fn decimal_shown_in(&self, columns: &[usize]) -> Option<Decimal> {
        let mut shown = Vec::new();
        for row in &self.first_rows {
            let cells = columns.iter().filter_map(|&column| row.get(column));
            shown.extend(cells.filter_map(number::decimal_shown));
        }
        shown.dedup();
        if shown.len() == 1 { shown.pop() } else { None }
    }

    /// Lists the cells of a column that are not empty in the first rows.
    pub fn first_cells(&self, column: usize) -> impl Iterator<Item = &[u8]> {
        let rows = self.first_rows.iter();
        let data = rows.filter(|row| !is_filler(row, &self.names, self.least_cells));
        data.filter_map(move |row| row.get(column)).map(trimmed).filter(|cell| !cell.is_empty())
    }

    /// Tells whether the first rows have some text in a column, and no number.
    pub fn holds_only_text(&self, column: usize) -> bool {
        let is_text = |cell| number::parse(cell, self.style, Domain::Any) == Err(Fault::NotANumber);
        self.first_cells(column).next().is_some() && self.first_cells(column).all(is_text)
    }

    /// Moves to the next row of data. Returns `false` at the end of the file.
    pub fn advance(&mut self) -> Result<bool> {
        while self.read_row()? {
            if is_filler(&self.row, &self.names, self.least_cells) {
                continue;
            }
            let (cells, columns) = (self.row.len(), self.names.len());
            let is_too_long = cells > columns && !is_blank_from(&self.row, columns);
            if cells < self.least_cells || is_too_long {
                let place = &self.place;
                let message =
                    format!("{place}: the header has {columns} columns, and this row {cells}");
                return Err(Error::new(ErrorKind::Format, message).at(place));
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn read_row(&mut self) -> Result<bool> {
        let line_before = self.parser.position().line();
        let outcome = self.parser.read_byte_record(&mut self.row);
        if !outcome.map_err(|cause| Error::unreadable(&self.place.file, cause))? {
            return Ok(false);
        }
        let line_after = self.parser.position().line();
        // Every line has an end, so only an open quote makes a row reach the end of the file.
        let has_open_quote = self.parser.get_ref().has_ended;
        // The parser skips empty lines, so the row's first line is counted back from its last.
        let breaks_in_cells = match line_after - line_before {
            1 if !has_open_quote => 0,
            _ => self.row.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64,
        };
        self.place.row = line_after - breaks_in_cells - u64::from(!has_open_quote);
        if has_open_quote {
            let (place, column) = (&self.place, self.row.len());
            let message = format!("{place}, column {column}: a quote is never closed");
            return Err(Error::new(ErrorKind::Format, message).at(place));
        }
        Ok(true)
    }

    /// Returns a cell of the current row, without the spaces around it.
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        self.row.get(column).map_or(&[], trimmed)
    }

    /// Reads the number in a cell of the current row. Returns `None` if the cell is empty.
    #[inline]
    pub fn number(&self, column: usize, domain: Domain) -> Result<Option<Number>> {
        let cell = self.row.get(column).unwrap_or_default();
        number::parse(cell, self.style, domain).map_err(|fault| self.bad_number(column, fault))
    }

    #[cold]
    fn bad_number(&self, column: usize, fault: Fault) -> Error {
        let cell: String = decode::lossy(self.cell(column)).chars().take(QUOTED_CHARS).collect();
        self.error_in(column, ErrorKind::Format, format!("`{}` {fault}", cell.escape_debug()))
    }

    /// Builds the error for a cell of the current row that must not be empty.
    pub fn empty_cell(&self, column: usize) -> Error {
        self.error_in(column, ErrorKind::Format, "the cell is empty")
    }

    /// Builds an error that names a cell of the current row.
    #[cold]
    pub fn error_in(&self, column: usize, kind: ErrorKind, cause: impl Display) -> Error {
        let (place, name) = (&self.place, self.names[column].escape_debug());
        Error::new(kind, format!("{place}, column {} ({name}): {cause}", column + 1)).at(place)
    }
}
