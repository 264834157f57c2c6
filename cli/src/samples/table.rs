//! A CSV file as a header and rows: it finds the separator and the header, and skips what is no row.

use std::cell::Cell;
use std::fmt;
use std::io::{BufRead, BufReader, Cursor, Read};
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail};
use csv::{ByteRecord, Reader, ReaderBuilder};

use super::number::{self, Decimal, Fault, Number, Range, Style};
use super::progress::Switch;
use super::text;

const SEPARATORS: [u8; 4] = *b",;\t|";
/// The header must lie within so many lines and bytes.
const HEAD_LINES: usize = 100;
const HEAD_BYTES: u64 = 16 << 20;
const BUFFER_BYTES: usize = 256 << 10;

/// Where a row begins. Rows count as an editor's lines do.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub file: Rc<str>,
    pub row: u64,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, row {}", self.file, self.row)
    }
}

/// Notes when the parser has asked for more than there is.
struct Input {
    text: Box<dyn Read>,
    has_ended: bool,
}

impl Read for Input {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.text.read(buffer).inspect(|&length| self.has_ended = length == 0)
    }
}

pub struct Table {
    reader: Reader<Input>,
    /// A name per column, which may be empty.
    pub names: Vec<String>,
    /// The first few rows, to learn from before any is read.
    pub head: Vec<ByteRecord>,
    /// A row has at least so many cells.
    pub least_cells: usize,
    /// The row that was read last.
    pub row: ByteRecord,
    pub place: Place,
    pub show_progress: Switch,
    /// Whether the last line has no line end. It is known once all rows are read.
    pub lacks_end: Rc<Cell<bool>>,
    style: Style,
}

/// A cell without the spaces around it, and without the quotes that a space hid from the parser.
#[inline]
pub fn bare(cell: &[u8]) -> &[u8] {
    match cell.trim_ascii() {
        [b'"', inner @ .., b'"'] if cell[0] != b'"' => inner.trim_ascii(),
        trimmed => trimmed,
    }
}

fn name_in(cell: &[u8]) -> String {
    let blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    String::from_utf8_lossy(bare(cell)).trim_matches(blank).to_owned()
}

fn parser<R: Read>(separator: u8, text: R) -> Reader<R> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(BUFFER_BYTES);
    builder.from_reader(text)
}

impl Table {
    /// The header is the row, under any separator, whose names weigh most. Where all weigh
    /// nothing it is the widest of the first.
    pub fn open(path: &Path, weight: impl Fn(&str) -> usize) -> Result<Self> {
        let file: Rc<str> = match path.to_string_lossy().as_ref() {
            text::STDIN => "standard input".into(),
            name => name.into(),
        };
        let (show_progress, lacks_end) = (Switch::default(), Rc::default());
        let unreadable = || format!("cannot read {file}");
        let text = text::open(path, show_progress.clone(), Rc::clone(&lacks_end));
        let mut text = BufReader::new(text.with_context(unreadable)?);
        let mut head = Vec::new();
        let mut limited = text.by_ref().take(HEAD_BYTES);
        for _ in 0..HEAD_LINES {
            limited.read_until(b'\n', &mut head).with_context(unreadable)?;
        }
        if head.iter().take(1024).any(|&byte| byte == 0) {
            bail!("{file} is not CSV text: save it as UTF-8, or as UTF-16 with a byte-order mark");
        }
        let (separator, skipped, mut rows) =
            find_header(&head, weight).ok_or_else(|| anyhow!("{file} is empty"))?;
        let names: Vec<_> = rows[skipped].iter().map(name_in).collect();
        let mut table = Self {
            reader: parser(
                separator,
                Input { text: Box::new(Cursor::new(head).chain(text)), has_ended: false },
            ),
            least_cells: names.iter().rposition(|name| !name.is_empty()).map_or(0, |at| at + 1),
            names,
            head: rows.split_off(skipped + 1),
            row: ByteRecord::new(),
            place: Place { file, row: 0 },
            show_progress,
            lacks_end,
            style: if separator == b',' { Style::LikelyPoint } else { Style::Unknown },
        };
        for _ in 0..=skipped {
            table.read_record()?;
        }
        Ok(table)
    }

    /// Takes the decimal mark from the user, or from the first rows of these columns where they
    /// all agree.
    pub fn learn_decimal(&mut self, stated: Option<Decimal>, columns: &[usize]) {
        let cells = self.head.iter().flat_map(|row| columns.iter().filter_map(|&at| row.get(at)));
        let marked = cells.filter(|cell| cell.iter().any(|byte| matches!(byte, b'.' | b',')));
        let mut shown = marked.filter_map(number::decimal_shown);
        let agreed = || shown.next().filter(|&first| shown.all(|other| other == first));
        self.style = stated.or_else(agreed).map_or(self.style, Style::Known);
    }

    /// Moves to the next row that is neither blank, a comment nor the header again.
    pub fn advance(&mut self) -> Result<bool> {
        while self.read_record()? {
            if self.is_blank_from(0) || self.is_header() || self.is_comment() {
                continue;
            }
            let (cells, columns) = (self.row.len(), self.names.len());
            if cells < self.least_cells || cells > columns && !self.is_blank_from(columns) {
                bail!("{}: the header has {columns} columns, and this row {cells}", self.place);
            }
            return Ok(true);
        }
        Ok(false)
    }

    fn read_record(&mut self) -> Result<bool> {
        let before = self.reader.position().line();
        let read = self.reader.read_byte_record(&mut self.row);
        if !read.with_context(|| format!("cannot read {}", self.place.file))? {
            return Ok(false);
        }
        let (after, has_ended) = (self.reader.position().line(), self.reader.get_ref().has_ended);
        let breaks = match after - before {
            1 if !has_ended => 0,
            _ => self.row.as_slice().iter().filter(|&&byte| byte == b'\n').count() as u64,
        };
        // Every line has an end, so only an open quote runs into the end of the file.
        if has_ended {
            self.place.row = after - breaks;
            bail!("{}, column {}: a quote is never closed", self.place, self.row.len());
        }
        self.place.row = after - breaks - 1;
        Ok(true)
    }

    fn is_blank_from(&self, column: usize) -> bool {
        self.row.iter().skip(column).all(|cell| bare(cell).is_empty())
    }

    fn is_header(&self) -> bool {
        let mut pairs = self.row.iter().zip(&self.names);
        self.row.len() >= self.least_cells
            && pairs.all(|(cell, name)| {
                let cell = cell.strip_prefix("\u{feff}".as_bytes()).unwrap_or(cell);
                bare(cell).eq_ignore_ascii_case(name.as_bytes())
            })
    }

    /// A label may begin with `#` too, so a comment is alone in its row.
    fn is_comment(&self) -> bool {
        self.names.len() > 1 && self.cell(0).starts_with(b"#") && self.is_blank_from(1)
    }

    #[inline]
    pub fn cell(&self, column: usize) -> &[u8] {
        self.row.get(column).map_or(&[], bare)
    }

    #[inline]
    pub fn number(&self, column: usize, range: Range) -> Result<Option<Number>> {
        let cell = self.row.get(column).unwrap_or_default();
        number::parse(cell, self.style, range).map_err(|fault| self.refuse(column, fault))
    }

    #[cold]
    fn refuse(&self, column: usize, fault: Fault) -> anyhow::Error {
        let cell: String = String::from_utf8_lossy(self.cell(column)).chars().take(60).collect();
        anyhow!("{}: `{}` {fault}", self.at(column), cell.escape_debug())
    }

    /// Names a cell of the current row, for a message.
    pub fn at(&self, column: usize) -> String {
        format!("{}, column {} ({})", self.place, column + 1, self.names[column].escape_debug())
    }
}

/// The separator, the number of rows above the header, and the rows of the head.
fn find_header(
    head: &[u8],
    weight: impl Fn(&str) -> usize,
) -> Option<(u8, usize, Vec<ByteRecord>)> {
    let weigh = |row: &ByteRecord| -> usize {
        let is_name = |cell: &&[u8]| bare(cell).first().is_some_and(|byte| !byte.is_ascii_digit());
        row.iter().filter(is_name).map(|cell| weight(&name_in(cell))).sum()
    };
    let used = SEPARATORS.into_iter().filter(|mark| *mark == b',' || head.contains(mark));
    let candidates = used.filter_map(|separator| {
        let rows: Vec<_> = parser(separator, head).into_byte_records().flatten().collect();
        let filled = rows.iter().enumerate().filter(|(_, row)| !row.iter().all(<[u8]>::is_empty));
        // The last of equal maxima wins, so both searches run backwards.
        let ranked = filled.rev().map(|(at, row)| ((weigh(row), row.len()), at));
        let (rank, at) = ranked.max_by_key(|&(rank, _)| (rank.0, rank.0 == 0 && rank.1 > 1))?;
        Some((rank, (separator, at, rows)))
    });
    candidates.rev().max_by_key(|(rank, _)| *rank).map(|(_, found)| found)
}
