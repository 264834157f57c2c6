//! The table of values, which has a row for each kernel, group or sample.

use std::collections::BTreeMap;
use std::rc::Rc;

use gpu_counters_profiles::{Column, Sample, Value};

use super::marks::Marks;
use super::{chart, legend, numbers};

const MOST_ROWS: usize = 200;

struct Row {
    /// Its place in the input, from 1 on.
    number: u64,
    name: String,
    count: u64,
    duration_ns: Option<f64>,
    values: Vec<Option<Value>>,
}

impl Row {
    /// Returns the number in a column, as [`Rows::extremes`] counts them.
    fn cell(&self, column: usize) -> Option<f64> {
        match column {
            0 => self.duration_ns,
            1 => Some(self.count as f64),
            _ => self.values[column - 2].map(Value::number),
        }
    }
}

/// The first row that has a column's lowest number and the first that has its highest, with those.
#[derive(Clone, Default)]
struct Extremes {
    lowest: Option<(f64, Rc<Row>)>,
    highest: Option<(f64, Rc<Row>)>,
}

impl Extremes {
    fn offer(&mut self, number: f64, row: &mut impl FnMut() -> Rc<Row>) {
        if self.lowest.as_ref().is_none_or(|&(lowest, _)| number < lowest) {
            self.lowest = Some((number, row()));
        }
        if self.highest.as_ref().is_none_or(|&(highest, _)| number > highest) {
            self.highest = Some((number, row()));
        }
    }
}

/// Keeps a bounded number of rows: those that took longest if they are ranked, or else the first.
/// It also keeps the extremes of each column, so that a sorted table starts with the true one.
pub(super) struct Rows {
    rows: Vec<Rc<Row>>,
    /// Those of the time, of the count, and then of each counter.
    extremes: Vec<Extremes>,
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
    pub fn new(counter_count: usize, is_ranked: bool) -> Self {
        let extremes = vec![Extremes::default(); 2 + counter_count];
        Self { rows: Vec::new(), extremes, is_ranked, offered: 0, total_ns: Some(0.0) }
    }

    /// Offers a row. One that has no name is called by its number.
    pub fn add(
        &mut self,
        sample: &Sample,
        values: &[Option<Value>],
        name: impl Fn() -> Option<String>,
    ) {
        self.offered += 1;
        let duration_ns = sample.duration_ns();
        self.total_ns = self.total_ns.zip(duration_ns).map(|(total, own)| total + own);
        // Most rows of a long input are not kept, so a row is built only once something keeps it.
        let (number, count) = (self.offered, sample.count());
        let build = || {
            let name = name().unwrap_or_else(|| numbers::count(number));
            Rc::new(Row { number, name, count, duration_ns, values: values.to_vec() })
        };
        let mut built = None;
        let mut row = || Rc::clone(built.get_or_insert_with(&build));

        let of_counters = values.iter().map(|value| value.map(Value::number));
        let cells = [duration_ns, Some(count as f64)].into_iter().chain(of_counters);
        for (extremes, cell) in self.extremes.iter_mut().zip(cells) {
            if let Some(cell) = cell {
                extremes.offer(cell, &mut row);
            }
        }
        if self.is_ranked || self.rows.len() < MOST_ROWS {
            self.rows.push(row());
        }
        if self.rows.len() == 2 * MOST_ROWS {
            self.keep_longest();
        }
    }

    /// Ranks the rows by their time, and then by the number of their samples.
    fn rank(&mut self) {
        let time = |row: &Row| row.duration_ns.unwrap_or(-1.0);
        self.rows.sort_by(|first, second| {
            time(second).total_cmp(&time(first)).then(second.count.cmp(&first.count))
        });
    }

    fn keep_longest(&mut self) {
        self.rank();
        self.rows.truncate(MOST_ROWS);
    }

    /// Adds the rows that have an extreme which no kept row has, and returns how many those are.
    fn append_extremes(&mut self) -> usize {
        let mut further = BTreeMap::new();
        for (column, extremes) in std::mem::take(&mut self.extremes).into_iter().enumerate() {
            for (extreme, row) in extremes.lowest.into_iter().chain(extremes.highest) {
                if self.rows.iter().all(|kept| kept.cell(column) != Some(extreme)) {
                    further.insert(row.number, row);
                }
            }
        }
        let count = further.len();
        self.rows.extend(further.into_values());
        if self.is_ranked {
            self.rank();
        }
        count
    }

    /// Says which rows the table has, unless it has all.
    fn omission(&self, extreme_count: usize) -> Option<String> {
        if self.offered == self.rows.len() as u64 {
            return None;
        }
        let all = numbers::count(self.offered);
        let extremes = match extreme_count {
            0 => "which include each column's lowest and highest value".to_owned(),
            _ => format!("and {extreme_count} more with a column's lowest or highest value"),
        };
        Some(format!(
            "These are the first {MOST_ROWS} of {all}, {extremes}. After sorting, the top row is \
             the true extreme, but rows may be missing below it. The formats CSV and JSON have all."
        ))
    }

    pub fn into_table(mut self, columns: &[Column]) -> Table {
        if self.is_ranked {
            self.keep_longest();
        }
        let extreme_count = self.append_extremes();
        let omission = self.omission(extreme_count);
        let order = chart::page_order(columns);
        let heading = |&index: &usize| Heading {
            name: columns[index].name().to_owned(),
            unit: numbers::symbol(columns[index].unit()),
            description: legend::description(&columns[index]),
        };
        let total_ns = self.total_ns.filter(|&total| total > 0.0);
        let line = |row: &Rc<Row>| Line {
            name: row.name.clone(),
            count: Cell::new(Some(row.count as f64), numbers::rounded),
            time: Cell::new(row.duration_ns, numbers::time),
            share: row.duration_ns.zip(total_ns).map(|(own, total)| own / total * 100.0),
            cells: order.iter().map(|&index| Cell::of_value(row.values[index])).collect(),
        };
        let lines = Vec::from_iter(self.rows.iter().map(line));
        let cells = lines.iter().flat_map(|line| &line.cells);
        Table {
            omission,
            has_time: self.rows.iter().any(|row| row.duration_ns.is_some()),
            headings: order.iter().map(heading).collect(),
            marks: cells.fold(Marks::default(), |all, cell| all.union(cell.marks)),
            lines,
        }
    }
}
