//! The first half of a join: reads every file into the sorter, and learns the counters' names.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, bail};

use super::TEMPORARY;
use super::fragment::{IDENTITY, Writer};
use super::sort::Sorter;
use crate::samples::Options;
use crate::samples::devices::Devices;
use crate::samples::dialect::folded;
use crate::samples::layout::grown;
use crate::samples::meaning::Meaning;
use crate::samples::number::{Number, Range};
use crate::samples::source::Source;

/// Fragments beyond so many bytes go to a temporary file.
const MEMORY_BYTES: usize = 32 << 20;

pub struct File {
    pub name: Rc<str>,
    /// For each label of the join, its place among those of this file's fragments.
    pub labels: Vec<Option<usize>>,
}

/// What a counter's name is on a device, and the numbers that it takes.
type Use = Option<(Meaning, Option<Range>)>;

pub struct Scan {
    pub files: Vec<File>,
    pub labels: Vec<String>,
    pub names: Vec<String>,
    numbers: HashMap<Vec<u8>, usize>,
    /// By device and name; `None` where no row of the device had the name.
    pub uses: Vec<Vec<Use>>,
    pub sorter: Sorter,
    /// The fragment that had each name last, counted from 1.
    last_seen: Vec<u64>,
    fragments: u64,
}

impl Scan {
    pub fn new() -> Self {
        Self {
            files: Vec::new(),
            labels: Vec::new(),
            names: Vec::new(),
            numbers: HashMap::new(),
            uses: Vec::new(),
            sorter: Sorter::new(MEMORY_BYTES),
            last_seen: Vec::new(),
            fragments: 0,
        }
    }

    pub fn read(&mut self, mut source: Source, devices: &Devices, options: &Options) -> Result<()> {
        let (dialect, file) = (source.dialect, self.files.len());
        let dispatch = dialect.dispatch.ok_or_else(|| {
            anyhow!("{}: there is no `Dispatch_Id` column to join by", source.table.place.file)
        })?;
        let identity: [_; IDENTITY] =
            [dialect.kernel, dialect.agent, dialect.process, dialect.start];
        let packed = self.add_file(&source, identity);
        let names = source.counters.iter().map(|&at| (source.table.names[at].as_bytes(), at));
        let wide: Vec<_> = names.map(|(name, at)| (self.number_of(name), at)).collect();
        let keys: Vec<_> = identity.into_iter().flatten().chain([dispatch]).collect();
        let mut previous = vec![Vec::new(); keys.len()];
        let (mut writer, mut open) = (Writer::default(), None);
        source.table.show_progress.set(true);
        while source.advance()? {
            let table = &source.table;
            let continues = keys.iter().zip(&previous).all(|(&at, cell)| table.cell(at) == cell);
            let device = match open {
                Some((_, device)) if continues && dialect.long.is_some() => device,
                _ => {
                    self.close(open, &mut writer)?;
                    keys.iter()
                        .zip(&mut previous)
                        .for_each(|(&at, to)| table.cell(at).clone_into(to));
                    let Some(Number::Whole(id)) = table.number(dispatch, Range::Count)? else {
                        bail!("{}: the cell is empty", table.at(dispatch));
                    };
                    let device = source.device()?;
                    let labels = packed.iter().map(|at| at.map_or(&[][..], |at| table.cell(at)));
                    writer.begin([file, device], table.place.row, labels);
                    open = Some((id as u64, device));
                    self.fragments += 1;
                    device
                }
            };
            let long = match dialect.long {
                Some((name, _)) if table.cell(name).is_empty() => {
                    bail!("{}: the cell is empty", table.at(name))
                }
                long => long.map(|(name, value)| (self.number_of(table.cell(name)), value)),
            };
            for &(counter, column) in long.iter().chain(&wide) {
                let Some(range) = self.range(counter, device, devices, options)? else { continue };
                if std::mem::replace(&mut self.last_seen[counter], self.fragments) == self.fragments
                {
                    let name = &self.names[counter];
                    bail!("{}: a second value of {name} for one dispatch", table.at(column));
                }
                match table.number(column, range)? {
                    Some(number) => writer.add(counter, number),
                    None if long.is_none() || options.allow_missing || range == Range::Any => {}
                    None => bail!("{}: the cell is empty", table.at(column)),
                }
            }
        }
        self.close(open, &mut writer)
    }

    fn close(&mut self, open: Option<(u64, usize)>, writer: &mut Writer) -> Result<()> {
        open.map_or(Ok(()), |(id, _)| self.sorter.push(id, writer.finish()).context(TEMPORARY))
    }

    /// Gives the columns that the file's fragments hold as labels.
    fn add_file(
        &mut self,
        source: &Source,
        identity: [Option<usize>; IDENTITY],
    ) -> Vec<Option<usize>> {
        let (mut packed, mut labels) = (identity.to_vec(), Vec::new());
        for (column, name) in &source.labels {
            let place = packed.iter().position(|at| *at == Some(*column)).unwrap_or_else(|| {
                packed.push(Some(*column));
                packed.len() - 1
            });
            let is_free = |at: usize| labels.get(at).is_none_or(Option::is_none);
            let mut known = self.labels.iter().enumerate();
            let same = known.position(|(at, label)| folded(label) == folded(name) && is_free(at));
            let label = same.unwrap_or_else(|| {
                self.labels.push(name.clone());
                self.labels.len() - 1
            });
            *grown(&mut labels, label) = Some(place);
        }
        self.files.push(File { name: Rc::clone(&source.table.place.file), labels });
        packed
    }

    #[inline]
    fn number_of(&mut self, name: &[u8]) -> usize {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        self.numbers.insert(name.to_vec(), self.names.len());
        self.names.push(String::from_utf8_lossy(name).into_owned());
        self.last_seen.push(0);
        self.names.len() - 1
    }

    #[inline]
    fn range(
        &mut self,
        counter: usize,
        device: usize,
        devices: &Devices,
        options: &Options,
    ) -> Result<Option<Range>> {
        let known = grown(grown(&mut self.uses, device), counter);
        if known.is_none() {
            let counters = devices.counters(device)?;
            let meaning = Meaning::of(&self.names[counter], counters);
            let meaning = meaning.unwrap_or(Meaning::Given(None));
            *known = Some((meaning, meaning.range(counters, options)));
        }
        Ok(known.and_then(|(_, range)| range))
    }
}
