//! Reads the rows of a CSV file one at a time, and names the place of any fault in them.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use gpu_counters_text::decode;
use gpu_counters_text::wording::counted;

use super::cell::trimmed;
use super::foreign::Foreign;
use super::header::{Header, MOST_COLUMNS, Weight, is_too_wide};
use super::input::{self, Input, InputState};
use super::number::{self, Decimal, Domain, Fault, Number, Style};
use super::row::Row;
use super::shape::{Shape, Shapes, all_begin_with_hash, has_number, is_blank_from};
use super::skipped::{Remark, Remarks};
use super::split::Splitter;
use crate::error::{Error, ErrorKind, Result, fail};
use crate::place::Place;

/// The header must lie within this many lines and bytes.
const HEAD_LINES: usize = 100;
const HEAD_BYTES: u64 = 16 << 20;
/// A longer row is refused, since it is held in memory whole.
const MOST_ROW_BYTES: usize = 16 << 20;
/// An error quotes this many characters of a cell.
const QUOTED_CHARS: usize = 60;

pub struct Table {
    /// A name for each column, which may be empty.
    pub names: Vec<String>,
    /// The first few rows of data, to learn from before any row is read.
    first_rows: Vec<Row>,
    /// A row with fewer cells is an error.
    pub least_cells: usize,
    /// Where the current row starts.
    pub place: Place,
    pub input: Rc<InputState>,
    /// The rows so far that the user must be told of.
    pub remarks: Remarks,
    has_hash_labels: bool,
    splitter: Splitter<Text>,
    row: Row,
    pub style: Style,
}

/// The file's text. It notes when the parser has asked for more than there is.
struct Text {
    text: Box<dyn Read>,
    has_ended: bool,
    /// How much has been read since the parser last finished a row.
    row_bytes: usize,
}

impl Read for Text {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.row_bytes > MOST_ROW_BYTES {
            let limit = MOST_ROW_BYTES >> 20;
            let cause = format!("a row is longer than {limit} MiB, or a quote is never closed");
            return Err(io::Error::other(cause));
        }
        let length = self.text.read(buffer)?;
        self.row_bytes += length;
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
        Self::read(Input::open(path)?, weight)
    }

    /// Does the same with a file that is open already.
    pub fn read(input: Input, weight: Weight) -> Result<Self> {
        let Input { path, name: file, bytes, state: input, .. } = input;
        let mut text = BufReader::new(input::text_of(bytes, &input));
        let head = read_head(&mut text).map_err(|cause| Error::unreadable(&file, cause))?;
        if let Some(foreign) = Foreign::of(&path, &head) {
            fail!(Format, "{}", foreign.describe(&file));
        }
        if is_too_wide(&head) {
            fail!(Format, "{file} has more than {MOST_COLUMNS} columns, which is the limit");
        }
        if head.iter().take(1024).any(|&byte| byte == 0) {
            let remedy = "save it as UTF-8, or as UTF-16 with a byte-order mark";
            fail!(Format, "{file} is not CSV text, as it has a NUL byte: {remedy}");
        }
        let Some(header) = Header::find(&head, weight) else { fail!(Format, "{file} is empty") };

        // Parsing starts again at the first byte, so that the parser counts every line.
        let text = Box::new(Cursor::new(head).chain(text));
        let whole_text = Text { text, has_ended: false, row_bytes: 0 };
        let last_named = header.names.iter().rposition(|name| !name.is_empty());
        let mut table = Self {
            names: header.names,
            has_hash_labels: all_begin_with_hash(&header.first_rows),
            remarks: Remarks::default(),
            first_rows: header.first_rows,
            least_cells: last_named.map_or(0, |column| column + 1),
            place: Place::of_row(file, 0),
            input,
            splitter: Splitter::new(header.separator, whole_text),
            row: Row::default(),
            style: if header.separator == b',' { Style::LikelyPoint } else { Style::Unknown },
        };
        for _ in 0..header.rows_above {
            table.read_row()?;
            if table.row.len() >= table.least_cells && has_number(&table.row) {
                table.remarks.add(Remark::NumbersAboveHeader, table.place.row);
            } else if !is_blank_from(&table.row, 0) {
                table.remarks.add(Remark::Title, table.place.row);
            }
        }
        table.read_row()?;
        let Self { names, least_cells, has_hash_labels, first_rows, .. } = &mut table;
        let shapes = Shapes { names, least_cells: *least_cells, has_hash_labels: *has_hash_labels };
        first_rows.retain(|row| matches!(shapes.of(row), Shape::Data | Shape::DataLikeComment));
        Ok(table)
    }

    /// Takes the decimal mark that the user stated. If there is none, takes the mark that these
    /// columns show in the first rows, provided that they agree.
    pub fn learn_decimal(&mut self, stated: Option<Decimal>, columns: &[usize]) {
        if let Some(decimal) = stated.or_else(|| self.decimal_shown_in(columns)) {
            self.style = Style::Known(decimal);
            return;
        }
        let is_plain = |cell: &[u8]| cell.iter().all(u8::is_ascii_digit);
        let has_plain_digits = columns.iter().any(|&column| self.first_cells(column).any(is_plain));
        if has_plain_digits && self.style == Style::LikelyPoint {
            self.style = Style::LikelyPointAmongDigits;
        }
    }

    fn decimal_shown_in(&self, columns: &[usize]) -> Option<Decimal> {
        let mut shown = Vec::new();
        for row in &self.first_rows {
            let cells = columns.iter().map(|&column| row.get(column));
            shown.extend(cells.filter_map(number::decimal_shown));
        }
        shown.dedup();
        if shown.len() == 1 { shown.pop() } else { None }
    }

    /// Lists the cells of a column that are not empty in the first rows.
    pub fn first_cells(&self, column: usize) -> impl Iterator<Item = &[u8]> {
        let cells = self.first_rows.iter().map(move |row| row.get(column));
        cells.map(trimmed).filter(|cell| !cell.is_empty())
    }

    /// Tells whether the first rows have some number in a column, and no text.
    pub fn holds_only_numbers(&self, column: usize) -> bool {
        let is_text = |cell| number::parse(cell, self.style, Domain::Any) == Err(Fault::NotANumber);
        self.first_cells(column).next().is_some() && !self.first_cells(column).any(is_text)
    }

    /// Moves to the next row of data. Returns `false` at the end of the file.
    pub fn advance(&mut self) -> Result<bool> {
        while self.read_row()? {
            if !self.holds_data()? {
                continue;
            }
            let (cells, columns) = (self.row.len(), self.names.len());
            let is_too_long = cells > columns && !is_blank_from(&self.row, columns);
            if cells < self.least_cells || is_too_long {
                let place = &self.place;
                let columns = counted(columns, "column");
                let message = format!("{place}: the header has {columns}, and this row {cells}");
                return Err(Error::new(ErrorKind::Format, message).at(place));
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Tells whether the current row is one of data, and keeps any remark on it.
    #[inline]
    fn holds_data(&mut self) -> Result<bool> {
        let Self { ref names, least_cells, has_hash_labels, ref place, .. } = *self;
        let remark = match (Shapes { names, least_cells, has_hash_labels }).of(&self.row) {
            Shape::Data => return Ok(true),
            Shape::Blank => return Ok(false),
            Shape::DataLikeComment => Remark::BeginsLikeComment,
            Shape::Comment => Remark::Comment,
            Shape::CommentedData => Remark::CommentedData,
            Shape::HeaderAgain => Remark::HeaderAgain,
            Shape::OtherHeader => {
                let cause = "a second table begins here, with other columns";
                let message = format!("{place}: {cause}; put each table in a file of its own");
                return Err(Error::new(ErrorKind::Format, message).at(place));
            }
        };
        self.remarks.add(remark, place.row);
        Ok(remark == Remark::BeginsLikeComment)
    }

    fn read_row(&mut self) -> Result<bool> {
        self.splitter.source().row_bytes = 0;
        let line_before = self.splitter.line();
        let outcome = self.splitter.read(&mut self.row);
        let unreadable =
            |cause| Error::unreadable(format!("{} from row {line_before}", self.place.file), cause);
        if !outcome.map_err(unreadable)? {
            return Ok(false);
        }
        let line_after = self.splitter.line();
        // Every line has an end, so only an open quote makes a row reach the end of the file.
        let has_open_quote = self.splitter.source().has_ended;
        // The parser skips empty lines, so the row's first line is counted back from its last.
        let breaks_in_cells = match line_after - line_before {
            1 if !has_open_quote => 0,
            _ => self.row.iter().flatten().filter(|&&byte| byte == b'\n').count() as u64,
        };
        self.place.row = line_after - breaks_in_cells - u64::from(!has_open_quote);
        if has_open_quote {
            let (place, column) = (&self.place, self.row.len());
            let message = format!("{place}, column {column}: a quote is never closed");
            return Err(Error::new(ErrorKind::Format, message).at(place));
        }
        Ok(true)
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    /// Returns a cell of the current row, without the spaces around it.
    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        trimmed(self.row.get(column))
    }

    /// Reads the number in a cell of the current row. Returns `None` if the cell is empty.
    #[inline]
    pub fn number(&self, column: usize, domain: Domain) -> Result<Option<Number>> {
        let cell = self.row.get(column);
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
