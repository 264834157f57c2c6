//! Joins rows into samples by their dispatch: those of a long file, and those of several files.
//!
//! The rows of one dispatch can lie anywhere, so all are read and sorted before the first sample
//! is given. Memory does not grow with them.

mod fragment;
mod passes;
mod scan;
mod sort;

use std::rc::Rc;

use anyhow::{Context, Result, anyhow};

use super::devices::{Device, Devices};
use super::layout::Field;
use super::messages::warn;
use super::number::Number;
use super::progress::Progress;
use super::sample::Sample;
use super::table::Place;
use fragment::Fragment;
use passes::{Matcher, Pass, Repeat};
pub use scan::Scan;
use sort::Sorted;

const TEMPORARY: &str = "cannot sort the rows in a temporary file (TMPDIR says where)";

pub struct Joined {
    sorted: Sorted,
    files: Vec<scan::File>,
    names: Vec<String>,
    pub labels: Vec<String>,
    /// `None` for one that no row names.
    devices: Vec<Option<Rc<Device>>>,
}

impl Joined {
    pub fn new(scan: Scan, devices: &Devices, input: &str) -> Result<Self> {
        let mut laid_out = Vec::new();
        for (device, uses) in scan.uses.iter().enumerate() {
            let meanings = uses.iter().map(|used| used.map(|(meaning, _)| meaning));
            let named: Vec<_> = scan.names.iter().map(String::as_str).zip(meanings).collect();
            let used = (!uses.is_empty()).then(|| devices.lay_out(device, &named, input));
            laid_out.push(used.transpose()?);
        }
        // Without any row, the names that were asked for still need a device to be checked against.
        if laid_out.is_empty() {
            let usable = (0..devices.len()).find(|&device| devices.counters(device).is_ok());
            laid_out.push(usable.map(|device| devices.lay_out(device, &[], input)).transpose()?);
        }
        let Scan { sorter, files, names, labels, .. } = scan;
        let sorted = sorter.finish().context(TEMPORARY)?;
        Ok(Self { sorted, files, names, labels, devices: laid_out })
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        self.devices.iter().flatten().cloned().collect()
    }

    pub fn for_each(
        mut self,
        show_progress: bool,
        mut visit: impl FnMut(&mut Sample) -> Result<()>,
    ) -> Result<()> {
        let mut progress =
            Progress::new("evaluating".into(), self.sorted.bytes, Rc::new(show_progress.into()));
        let (mut matcher, mut bytes, mut sample) = (Matcher::default(), Vec::new(), None);
        let mut entries = Vec::new();
        while let Some(dispatch) = self.sorted.next_key(&mut bytes).context(TEMPORARY)? {
            progress.advance(bytes.len());
            let mut fragments: Vec<_> = Fragment::all(&bytes).collect();
            let samples =
                matcher.samples(&mut fragments).map_err(|Repeat { counter, fragment }| {
                    let (place, name) = (self.place(&fragments[fragment]), &self.names[counter]);
                    anyhow!("{place}: dispatch {dispatch} has two values of {name} in one pass")
                })?;
            for passes in samples {
                let first = &fragments[passes[0].fragments.start];
                let Some(Some(device)) = self.devices.get(first.device) else { continue };
                let sample = sample.get_or_insert_with(|| Sample::new(device));
                sample.reset(device, &self.place(first));
                self.label(sample, first);
                fill(sample, &passes, &fragments, &mut entries);
                visit(sample)?;
            }
        }
        progress.wipe();
        if let Some((file, row)) = matcher.first_copy {
            let place = Place { file: Rc::clone(&self.files[file].name), row };
            warn(format!(
                "{place}: this and any other copy of a dispatch, with the same process, starting \
                 time and readings, is left out"
            ));
        }
        if matcher.found_repeats {
            warn(
                "some dispatches have the same counters more than once, as several processes or \
                 runs give: each repeat is a sample, and their passes are paired in file order",
            );
        }
        Ok(())
    }

    fn place(&self, fragment: &Fragment) -> Place {
        Place { file: Rc::clone(&self.files[fragment.file].name), row: fragment.row }
    }

    fn label(&self, sample: &mut Sample, fragment: &Fragment) {
        let places = &self.files[fragment.file].labels;
        let mut packed = Vec::with_capacity(places.len() + fragment::IDENTITY);
        packed.extend(fragment.labels());
        for label in 0..self.labels.len() {
            let place = places.get(label).copied().flatten();
            sample.labels.push_field(place.map_or(&[], |place| packed[place]));
        }
    }
}

fn fill(
    sample: &mut Sample,
    passes: &[Pass],
    fragments: &[Fragment],
    entries: &mut Vec<(Field, Number)>,
) {
    for pass in passes {
        let fields = &sample.device.layout.fields;
        let read = fragments[pass.fragments.clone()].iter().flat_map(Fragment::entries);
        entries.clear();
        entries.extend(read.filter_map(|(counter, number)| Some((fields[counter]?, number))));
        entries.sort_by_key(|(field, _)| field.rank);
        entries.iter().for_each(|&(field, number)| sample.merged.offer(field.slot, number));
        if passes.len() == 1 {
            sample.merged.id = pass.id;
        } else {
            let own = sample.add_pass(pass.id);
            entries.iter().for_each(|&(field, number)| own.offer(field.slot, number));
        }
    }
}
