//! The second half of a join: turns the sorted fragments into samples, one dispatch id at a time.

use std::rc::Rc;
use std::sync::Arc;

use super::fragment::{Fragment, IDENTITY_LABELS};
use super::matching::{Duplicate, MatchedPass, Matcher};
use super::scan::{Scan, ScannedFile};
use super::sort::Sorted;
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, Meter, NoticeKind};
use crate::place::Place;
use crate::read::Devices;
use crate::sample::{Destination, Device, Meaning, Sample};
use crate::table::Number;

pub struct Joined {
    pub labels: Vec<String>,
    sorted: Sorted,
    files: Vec<ScannedFile>,
    counter_names: Vec<String>,
    /// The devices by index. One that no row names is `None`.
    devices: Vec<Option<Rc<Device>>>,
}

impl Joined {
    /// Finishes a scan. `input` names the file or the folder, for messages.
    pub fn new(
        scan: Scan,
        devices: &Devices,
        input: &str,
        listener: &mut dyn Listener,
    ) -> Result<Self> {
        let mut laid_out = vec![None; scan.usages.len()];
        for (device, usages) in scan.usages.iter().enumerate() {
            let mut columns = Vec::new();
            for (name, usage) in scan.counter_names.iter().zip(usages) {
                columns.push((name.as_str(), usage.map_or(Meaning::Absent, |usage| usage.meaning)));
            }
            if !columns.is_empty() {
                columns.extend(scan.has_durations.then_some(Meaning::DURATION_COLUMN));
                laid_out[device] = Some(devices.lay_out(device, &columns, input, listener)?);
            }
        }
        // Even without any row, the names that the caller asks for need a device to be checked on.
        let first_usable = (0..devices.len()).find(|&device| devices.counters(device).is_ok());
        if laid_out.is_empty()
            && let Some(device) = first_usable
        {
            laid_out.push(Some(devices.lay_out(device, &[], input, listener)?));
        }
        let Scan { sorter, files, counter_names, labels, .. } = scan;
        let sorted = sorter.finish().map_err(Error::unsortable)?;
        Ok(Self { labels, sorted, files, counter_names, devices: laid_out })
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        self.devices.iter().flatten().cloned().collect()
    }

    pub fn for_each<E: From<Error>>(
        mut self,
        listener: &mut dyn Listener,
        visit: &mut dyn FnMut(&mut Sample) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut meter = Meter::new("evaluating".into(), Some(self.sorted.total_bytes));
        let mut bytes_done = 0;
        let mut matcher = Matcher::default();
        // These three live outside the loop so that their memory is reused.
        let (mut packed, mut readings, mut previous) = (Vec::new(), Vec::new(), None);

        while let Some(dispatch) = self.sorted.next_key(&mut packed).map_err(Error::unsortable)? {
            bytes_done += packed.len() as u64;
            meter.update(bytes_done, listener);
            let mut fragments: Vec<_> = Fragment::unpack_all(&packed).collect();
            let samples = matcher
                .samples(&mut fragments)
                .map_err(|duplicate| self.two_values(dispatch, duplicate, &fragments))?;
            for passes in samples {
                let first = passes[0].first(&fragments);
                let Some(Some(device)) = self.devices.get(first.device) else { continue };
                let place = self.place(first.file, first.row);
                let sample = Sample::recycle(&mut previous, device, &place);
                self.fill_labels(sample, first);
                fill_readings(sample, &passes, &fragments, &mut readings);
                visit(sample)?;
            }
        }
        meter.finish(bytes_done, listener);
        self.warn_of_repeats(&matcher, listener);
        Ok(())
    }

    fn place(&self, file: usize, row: u64) -> Place {
        Place { file: Arc::clone(&self.files[file].name), row }
    }

    fn fill_labels(&self, sample: &mut Sample, fragment: &Fragment) {
        let indices = &self.files[fragment.file].label_indices;
        let mut cells = Vec::with_capacity(indices.len() + IDENTITY_LABELS);
        cells.extend(fragment.labels());
        for label in 0..self.labels.len() {
            let index = indices.get(label).copied().flatten();
            sample.labels.push_field(index.map_or(&[], |index| cells[index]));
        }
    }

    fn two_values(&self, dispatch: u64, duplicate: Duplicate, fragments: &[Fragment]) -> Error {
        let Fragment { file, row, .. } = fragments[duplicate.fragment];
        let (place, name) = (self.place(file, row), &self.counter_names[duplicate.counter]);
        let message = format!("{place}: dispatch {dispatch} has two values of {name} in one pass");
        Error::new(ErrorKind::Conflict, message).at(&place)
    }

    fn warn_of_repeats(&self, matcher: &Matcher, listener: &mut dyn Listener) {
        if let Some((file, row)) = matcher.first_copy {
            let message = format!(
                "{}: this and any other copy of a dispatch, with the same process, starting time \
                 and readings, is left out",
                self.place(file, row)
            );
            NoticeKind::CopiedDispatch.tell(listener, message);
        }
        if matcher.found_repeats {
            NoticeKind::RepeatedDispatch.tell(
                listener,
                "some dispatches have the same counters more than once, as several processes or \
                 runs give: each repeat is a sample, and their passes are paired in file order",
            );
        }
    }
}

/// Stores the readings of these passes in the sample. `readings` is only space to work in.
fn fill_readings(
    sample: &mut Sample,
    passes: &[MatchedPass],
    fragments: &[Fragment],
    readings: &mut Vec<(Destination, Number)>,
) {
    for pass in passes {
        let destinations = &sample.device.layout.destinations;
        let unpacked = fragments[pass.fragments.clone()].iter().flat_map(Fragment::readings);
        readings.clear();
        readings.extend(
            unpacked.filter_map(|(counter, number)| destinations[counter].zip(Some(number))),
        );
        // The first number for a position wins, so the best spellings must come first.
        readings.sort_by_key(|(destination, _)| destination.spelling);
        let length = pass.first(fragments).duration_ns.map(Number::Real);
        let duration = sample.device.layout.duration.zip(length);
        let numbers = readings.iter().map(|&(destination, number)| (destination.position, number));
        let numbers = numbers.chain(duration);
        for (position, number) in numbers.clone() {
            sample.merged.offer(position, number);
        }
        if passes.len() == 1 {
            sample.merged.id = pass.id;
            return;
        }
        let own_pass = sample.add_pass(pass.id);
        for (position, number) in numbers {
            own_pass.offer(position, number);
        }
    }
}
