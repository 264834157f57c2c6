//! Gives a number to each series of dispatches, and says what identifies its work.

use std::num::NonZeroU32;
use std::sync::Arc;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashMapExt};
use indexmap::IndexSet;

use super::packing::{pack_text, unpack_texts};
use crate::place::Place;
use crate::rocm::{Dialect, LAUNCH_COLUMNS};
use crate::table::whole_number;

/// Stands for the text of a cell. Equal texts have equal symbols. It is never 0, so that an
/// optional one takes no more room.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(NonZeroU32);

impl Symbol {
    /// Returns how many other texts were seen before this one.
    pub fn index(self) -> u32 {
        self.0.get() - 1
    }
}

pub struct Series {
    pub file: usize,
    pub first_row: u64,
    pub device: usize,
    pub kernel: Symbol,
    /// A column that the file lacks is `None`.
    launch: [Option<Symbol>; LAUNCH_COLUMNS],
    pub process: Symbol,
    pub agent: Symbol,
    pub queue: Symbol,
    pub thread: Option<u64>,
    /// Where its cells start in [`AllSeries::packed_cells`].
    cells_start: usize,
    /// Series of the same work have the same number, once [`AllSeries::number_works`] has run.
    pub work: usize,
}

#[derive(Default)]
pub struct AllSeries {
    pub list: Vec<Series>,
    /// The name of each file.
    pub files: Vec<Arc<str>>,
    texts: IndexSet<Box<[u8]>, RandomState>,
    /// The cells of each series in its [`launch_and_origin_columns`], as the file spells them.
    packed_cells: Vec<u8>,
    /// The series of the last file, by the cells that identify them.
    by_cells: HashMap<Box<[u8]>, usize>,
    /// This is kept only so that its memory is reused.
    key: Vec<u8>,
}

/// Lists the columns whose cells are the same in all rows of a series.
pub fn identifying_columns(dialect: &Dialect) -> impl Iterator<Item = usize> {
    dialect.kernel.into_iter().chain(launch_and_origin_columns(dialect))
}

/// Lists the identifying columns other than the kernel's.
pub fn launch_and_origin_columns(dialect: &Dialect) -> impl Iterator<Item = usize> {
    let origin = [dialect.agent, dialect.process, dialect.queue, dialect.thread];
    origin.into_iter().chain(dialect.launch).flatten()
}

impl AllSeries {
    pub fn begin_file(&mut self, name: &Arc<str>) {
        self.files.push(Arc::clone(name));
        self.by_cells = HashMap::new();
    }

    /// Returns the number of the series that a row of the last file belongs to.
    pub fn number_of<'a>(
        &mut self,
        dialect: &Dialect,
        device: usize,
        row: u64,
        cell: impl Fn(usize) -> &'a [u8],
    ) -> usize {
        self.key.clear();
        for text in identifying_columns(dialect).map(&cell) {
            pack_text(text, &mut self.key);
        }
        if let Some(&number) = self.by_cells.get(self.key.as_slice()) {
            return number;
        }
        let text_of = |column: Option<usize>| column.map_or(&[][..], &cell);
        let series = Series {
            file: self.files.len() - 1,
            first_row: row,
            device,
            kernel: self.symbol(text_of(dialect.kernel)),
            launch: dialect.launch.map(|column| Some(self.symbol_of_number(cell(column?)))),
            process: self.symbol(text_of(dialect.process)),
            agent: self.symbol_of_number(without_word(text_of(dialect.agent))),
            queue: self.symbol_of_number(without_word(text_of(dialect.queue))),
            thread: whole_number(text_of(dialect.thread)),
            cells_start: self.packed_cells.len(),
            work: 0,
        };
        for text in launch_and_origin_columns(dialect).map(&cell) {
            pack_text(text, &mut self.packed_cells);
        }
        self.by_cells.insert(self.key.as_slice().into(), self.list.len());
        self.list.push(series);
        self.list.len() - 1
    }

    /// Settles which series are of the same work. A column counts only if every file has it.
    pub fn number_works(&mut self) {
        self.by_cells = HashMap::new();
        let is_everywhere: [bool; LAUNCH_COLUMNS] = std::array::from_fn(|column| {
            self.list.iter().all(|series| series.launch[column].is_some())
        });
        let mut works = IndexSet::<_, RandomState>::default();
        for series in &mut self.list {
            let launch: [_; LAUNCH_COLUMNS] = std::array::from_fn(|column| {
                series.launch[column].filter(|_| is_everywhere[column])
            });
            (series.work, _) = works.insert_full((series.device, series.kernel, launch));
        }
    }

    pub fn text(&self, symbol: Symbol) -> &[u8] {
        &self.texts[symbol.index() as usize]
    }

    /// Lists the cells of a series in its file's [`launch_and_origin_columns`].
    pub fn cells(&self, series: usize) -> impl Iterator<Item = &[u8]> {
        let end =
            self.list.get(series + 1).map_or(self.packed_cells.len(), |next| next.cells_start);
        unpack_texts(&self.packed_cells[self.list[series].cells_start..end])
    }

    pub fn grid_size(&self, series: &Series) -> Option<&[u8]> {
        series.launch[0].map(|symbol| self.text(symbol))
    }

    pub fn place(&self, file: usize, row: u64) -> Place {
        Place::of_row(Arc::clone(&self.files[file]), row)
    }

    fn symbol(&mut self, text: &[u8]) -> Symbol {
        let known = self.texts.get_index_of(text);
        let index = known.unwrap_or_else(|| self.texts.insert_full(text.into()).0);
        Symbol(NonZeroU32::MIN.saturating_add(index as u32))
    }

    /// A spreadsheet may have respelt the numbers of one file.
    fn symbol_of_number(&mut self, text: &[u8]) -> Symbol {
        match whole_number(text) {
            Some(number) => self.symbol(number.to_string().as_bytes()),
            None => self.symbol(text),
        }
    }
}

/// Returns the `4` of `Agent 4`, since releases differ in the word.
fn without_word(text: &[u8]) -> &[u8] {
    text.rsplit(|&byte| byte == b' ').next().unwrap_or(text)
}
