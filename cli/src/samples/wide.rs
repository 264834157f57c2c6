//! Reads a file that has a row per sample, one row at a time.

use std::collections::HashSet;
use std::rc::Rc;

use anyhow::{Result, anyhow, bail};

use super::Options;
use super::devices::{Device, Devices};
use super::dialect::begins_pass;
use super::layout::{Content, Field, grown};
use super::meaning::{Meaning, ROCM};
use super::messages::note;
use super::number::{Number, Range};
use super::sample::{Blank, Sample};
use super::source::Source;

struct Column {
    index: usize,
    field: Field,
    range: Range,
    pass: usize,
    /// A profiler can collect one event under two names in two passes. Any other repeat must
    /// hold the same number.
    must_agree: bool,
}

/// How one device reads the rows.
struct Reader {
    device: Rc<Device>,
    /// The best spellings first.
    columns: Vec<Column>,
    /// The running sum of each signed change, by slot.
    levels: Vec<i128>,
}

pub struct Wide {
    source: Source,
    /// By device. One that cannot read the file is an error only once a row names it.
    readers: Vec<Result<Reader>>,
    /// 0 where the file does not show its passes.
    passes: usize,
}

impl Wide {
    pub fn new(mut source: Source, devices: &Devices, options: &Options) -> Result<Self> {
        let names = &source.table.names;
        let mut last = 0;
        let pass_of = |name: &String| {
            last += usize::from(source.dialect.is_profile() && begins_pass(name));
            last
        };
        let pass_of: Vec<_> = names.iter().map(pass_of).collect();
        let reader = |device| Reader::new(&source, &pass_of, devices, device, options);
        let mut readers: Vec<_> = (0..devices.len()).map(reader).collect();
        if readers.iter().all(Result::is_err) {
            readers.swap_remove(0)?;
        }
        // A row may stop before the columns of absent instances.
        let read = readers.iter().flatten().flat_map(|reader| &reader.columns).map(|it| it.index);
        let last_read = read.chain(source.labels.iter().map(|(column, _)| *column)).max();
        source.table.least_cells = source.table.least_cells.min(last_read.map_or(0, |at| at + 1));
        Ok(Self { source, readers, passes: if last == 0 { 0 } else { last + 1 } })
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        self.readers.iter().flatten().map(|reader| Rc::clone(&reader.device)).collect()
    }

    pub fn for_each(
        mut self,
        show_progress: bool,
        mut visit: impl FnMut(&mut Sample) -> Result<()>,
    ) -> Result<()> {
        self.source.table.show_progress.set(show_progress);
        let (mut sample, mut above) = (None, RowsAbove::default());
        while self.source.advance()? {
            let reader = self.readers[self.source.device()?].as_mut();
            let reader = reader.map_err(|error| anyhow!("{error:#}"))?;
            let sample = sample.get_or_insert_with(|| Sample::new(&reader.device));
            sample.reset(&reader.device, &self.source.table.place);
            (0..self.passes).for_each(|id| _ = sample.add_pass(id));
            reader.read(&self.source, sample)?;
            if above.are_summed_by(sample) {
                note(format!("{}: skipped, as the total of the rows above", sample.place));
            } else {
                visit(sample)?;
            }
        }
        Ok(())
    }
}

/// Tells a spreadsheet's row of totals, which a roll-up would count again, from a sample that is
/// only called `sum`.
#[derive(Default)]
struct RowsAbove {
    rows: u64,
    sum: f64,
}

impl RowsAbove {
    fn are_summed_by(&mut self, sample: &Sample) -> bool {
        const WORDS: [&[u8]; 5] = [b"total", b"total:", b"totals", b"grand total", b"sum"];
        let sum: f64 = sample.merged.filled().iter().map(|(_, number)| number.to_f64()).sum();
        let is_word = |label: &[u8]| WORDS.iter().any(|word| word.eq_ignore_ascii_case(label));
        let is_total = self.rows > 1
            && (sum - self.sum).abs() < self.sum * 1e-9
            && sample.labels.iter().any(is_word);
        if !is_total {
            (self.rows, self.sum) = (self.rows + 1, self.sum + sum);
        }
        is_total
    }
}

impl Reader {
    fn new(
        source: &Source,
        pass_of: &[usize],
        devices: &Devices,
        device: usize,
        options: &Options,
    ) -> Result<Self> {
        let counters = devices.counters(device)?;
        let named: Vec<_> = (source.counters.iter())
            .map(|&column| source.table.names[column].as_str())
            .map(|name| (name, Some(Meaning::of(name, counters).unwrap_or(Meaning::Given(None)))))
            .collect();
        let device = devices.lay_out(device, &named, &source.table.place.file)?;
        let (mut seen, mut columns) = (HashSet::new(), Vec::new());
        for (at, (&index, &(name, meaning))) in source.counters.iter().zip(&named).enumerate() {
            let range = meaning.and_then(|meaning| meaning.range(counters, options));
            if let Some((field, range)) = device.layout.fields[at].zip(range) {
                let must_agree = counters.api() != ROCM || !seen.insert(name.to_lowercase());
                columns.push(Column { index, field, range, pass: pass_of[index], must_agree });
            }
        }
        columns.sort_by_key(|column| column.field.rank);
        Ok(Self { device, columns, levels: Vec::new() })
    }

    fn read(&mut self, source: &Source, sample: &mut Sample) -> Result<()> {
        let table = &source.table;
        source.labels.iter().for_each(|&(column, _)| sample.labels.push_field(table.cell(column)));
        for column in &self.columns {
            let slot = column.field.slot;
            let is_change = matches!(column.range, Range::Change(_));
            let Some(mut number) = table.number(column.index, column.range)? else {
                if is_change {
                    bail!("{}: the cell is empty, so the level is lost", table.at(column.index));
                }
                sample.blanks.push(Blank { slot, row: table.place.row, column: column.index });
                continue;
            };
            let earlier = sample.merged.get(slot);
            if let Number::Whole(change) = number
                && is_change
            {
                if earlier.is_some() {
                    bail!("{}: this signed change has two columns", table.at(column.index));
                }
                let level = grown(&mut self.levels, slot);
                *level += change;
                number = Number::Whole(*level);
            }
            if let Some(other) = earlier.filter(|&it| column.must_agree && it != number.to_f64()) {
                let slot = &self.device.layout.slots[slot];
                let what =
                    if matches!(slot.content, Content::Given(_)) { "value" } else { "reading" };
                bail!(
                    "{}: another column, {}, gives this {what} as {other}; remove one",
                    table.at(column.index),
                    slot.column.as_deref().unwrap_or_default()
                );
            }
            sample.merged.offer(slot, number);
            if !sample.passes().is_empty() {
                sample.pass_mut(column.pass).offer(slot, number);
            }
        }
        Ok(())
    }
}
