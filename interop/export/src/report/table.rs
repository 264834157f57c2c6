//! The table of values, which has a row for each kernel, group or sample.

use gpu_counters_profiles::{Column, Sample, Value};

use super::marks::Marks;
use super::{chart, legend, numbers};

const MOST_ROWS: usize = 200;

struct Row {
    name: String,
    count: u64,
    duration_ns: Option<f64>,
    values: Vec<Option<Value>>,
}

/// Keeps a bounded number of rows: those that took longest if they are ranked, or else the first.
pub(super) struct Rows {
    rows: Vec<Row>,
    is_ranked: bool,
    offered: u64,
    /// This is `None` once a row has had no length.
    total_ns: Option<f64>,
}

/// The table as the page shows it.
pub(super) struct Table {
    /// Says which rows are left out, if any are.
    pub omission: Option<String>,
    pub has_time: bool,
    pub headings: Vec<Heading>,
    pub lines: Vec<Line>,
    /// The marks of all cells.
    pub marks: Marks,
}

pub(super) struct Heading {
    pub name: String,
    pub unit: &'static str,
    pub description: String,
}

pub(super) struct Line {
    pub name: String,
    pub count: Cell,
    pub time: Cell,
    /// The percentage of the time of all rows, where that is known.
    pub share: Option<f64>,
    pub cells: Vec<Cell>,
}

pub(super) struct Cell {
    /// The number with all its digits, by which the table sorts. It is empty if there is none.
    pub exact: String,
    pub text: String,
    pub marks: Marks,
}

impl Cell {
    fn new(number: Option<f64>, write: fn(f64) -> String) -> Self {
        let exact = number.map(|number| format!("{number:?}")).unwrap_or_default();
        Self { exact, text: number.map_or("–".to_owned(), write), marks: Marks::default() }
    }

    fn of_value(value: Option<Value>) -> Self {
        let marks = value.map(Marks::of).unwrap_or_default();
        Self { marks, ..Self::new(value.map(Value::number), numbers::rounded) }
    }
}

impl Rows {
    pub fn new(is_ranked: bool) -> Self {
        Self { rows: Vec::new(), is_ranked, offered: 0, total_ns: Some(0.0) }
    }

    /// Offers a row. One that has no name is called by its number.
    pub fn add(
        &mut self,
        sample: &Sample,
        values: &[Option<Value>],
        name: impl FnOnce() -> Option<String>,
    ) {
        self.offered += 1;
        let duration_ns = sample.duration_ns();
        self.total_ns = self.total_ns.zip(duration_ns).map(|(total, own)| total + own);
        if !self.is_ranked && self.rows.len() == MOST_ROWS {
            return;
        }
        let name = name().unwrap_or_else(|| numbers::count(self.offered));
        self.rows.push(Row { name, count: sample.count(), duration_ns, values: values.to_vec() });
        if self.rows.len() == 2 * MOST_ROWS {
            self.keep_longest();
        }
    }

    /// Ranks the rows by their time, and then by the number of their samples.
    fn keep_longest(&mut self) {
        let time = |row: &Row| row.duration_ns.unwrap_or(-1.0);
        self.rows.sort_by(|first, second| {
            time(second).total_cmp(&time(first)).then(second.count.cmp(&first.count))
        });
        self.rows.truncate(MOST_ROWS);
    }

    pub fn into_table(mut self, columns: &[Column]) -> Table {
        if self.is_ranked {
            self.keep_longest();
        }
        let order = chart::page_order(columns);
        let heading = |&index: &usize| Heading {
            name: columns[index].name().to_owned(),
            unit: numbers::symbol(columns[index].unit()),
            description: legend::description(&columns[index]),
        };
        let total_ns = self.total_ns.filter(|&total| total > 0.0);
        let line = |row: &Row| Line {
            name: row.name.clone(),
            count: Cell::new(Some(row.count as f64), numbers::rounded),
            time: Cell::new(row.duration_ns, numbers::time),
            share: row.duration_ns.zip(total_ns).map(|(own, total)| own / total * 100.0),
            cells: order.iter().map(|&index| Cell::of_value(row.values[index])).collect(),
        };
        let lines = Vec::from_iter(self.rows.iter().map(line));
        let cells = lines.iter().flat_map(|line| &line.cells);
        let omission = (self.offered > MOST_ROWS as u64).then(|| {
            let all = numbers::count(self.offered);
            format!("These are the first {MOST_ROWS} of {all}. The formats CSV and JSON have all.")
        });
        Table {
            omission,
            has_time: self.rows.iter().any(|row| row.duration_ns.is_some()),
            headings: order.iter().map(heading).collect(),
            marks: cells.fold(Marks::default(), |all, cell| all.union(cell.marks)),
            lines,
        }
    }
}
