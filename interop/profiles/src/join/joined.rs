//! Turns the sorted fragments into samples, one dispatch id at a time.

use std::cell::LazyCell;
use std::rc::Rc;

use super::census::Census;
use super::fragment::Fragment;
use super::lanes::Lanes;
use super::pairing::Pairing;
use super::passes::FoundPass;
use super::scan::{LabelSource, MEMORY_BYTES, Scan};
use super::series::AllSeries;
use super::sort::{Sorted, Sorter};
use super::walk::Walker;
use crate::error::{Error, Result, fail};
use crate::listener::{Listener, NoticeKind};
use crate::read::Devices;
use crate::sample::{Destination, Device, Meaning, Pass, Sample, element_at};
use crate::table::Number;

pub struct Joined {
    pub labels: Vec<String>,
    label_sources: Vec<Vec<Option<LabelSource>>>,
    series: AllSeries,
    sorted: Sorted,
    walker: Walker,
    pairing: Pairing,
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
        let devices = lay_out_devices(&scan, devices, input, listener)?;
        let Scan { sorter, mut series, counter_names, labels, label_sources, .. } = scan;
        series.number_works();
        let mut sorted = sorter.finish().map_err(Error::unsortable)?;
        let mut walker = Walker::new(counter_names);

        let mut census = Census::default();
        walker.walk(&sorted, &series, "pairing", listener, |passes, fragments| {
            census.add(passes, fragments, &series.list);
            Ok::<_, Error>(())
        })?;
        if let Some((file, row)) = walker.finder.first_copy {
            let message = format!(
                "{}: this and any other copy of a dispatch, with the same process, starting time \
                 and readings, is left out",
                series.place(file, row)
            );
            NoticeKind::CopiedDispatch.tell(listener, message);
        }
        let strands: Vec<_> = walker.finder.strands.iter().copied().collect();
        let lanes = Lanes::new(&strands, &walker.events_by_pass(), &census, &series);
        let pairing = Pairing::new(lanes, &census);
        pairing.doubts.report(&series, listener);
        if pairing.routes.iter().any(|route| route.is_renumbered) {
            sorted = renumbered(&sorted, &mut walker, &series, &pairing, listener)?;
        }
        Ok(Self { labels, label_sources, series, sorted, walker, pairing, devices })
    }

    pub fn devices(&self) -> Vec<Rc<Device>> {
        self.devices.iter().flatten().cloned().collect()
    }

    pub fn for_each<E: From<Error>>(
        self,
        listener: &mut dyn Listener,
        visit: &mut dyn FnMut(&mut Sample) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { labels, label_sources, series, sorted, mut walker, pairing, devices } = self;
        // This list is asked several times for each pass, and it is a fifth as large as the routes.
        let strands = 0..pairing.lane_of_strand.len();
        let tracks: Vec<_> = strands.map(|strand| pairing.route(strand).track).collect();
        let track_of = |pass: &FoundPass| tracks[pass.strand];
        // These two live outside the loop so that their memory is reused.
        let (mut readings, mut previous) = (Vec::new(), None);
        walker.walk(&sorted, &series, "evaluating", listener, |passes, fragments| {
            // Samples and their passes come in the order of the files.
            passes.sort_by_key(|pass| (track_of(pass), pass.start));
            let mut samples: Vec<_> = passes.chunk_by(|a, b| track_of(a) == track_of(b)).collect();
            samples.sort_by_key(|passes| passes[0].start);
            for passes in samples {
                let first = passes[0].first(fragments);
                let own = &series.list[first.head().series];
                let Some(Some(device)) = devices.get(own.device) else { continue };
                let place = series.place(own.file, first.head().row);
                let sample = Sample::recycle(&mut previous, device, &place);
                sample.run = pairing.route(passes[0].strand).run;
                sample.is_counterpart = !passes.iter().any(|pass| pairing.route(pass.strand).leads);
                let sources = (0..labels.len()).map(|label| *label_sources[own.file].get(label)?);
                fill_labels(sample, sources, &series, first);
                fill_readings(sample, passes, fragments, &mut readings);
                visit(sample)?;
            }
            Ok(())
        })
    }
}

fn lay_out_devices(
    scan: &Scan,
    devices: &Devices,
    input: &str,
    listener: &mut dyn Listener,
) -> Result<Vec<Option<Rc<Device>>>> {
    let mut laid_out = vec![None; scan.usages.len()];
    for (device, usages) in scan.usages.iter().enumerate() {
        let mut columns = Vec::new();
        for (name, usage) in scan.counter_names.iter().zip(usages) {
            columns.push((name.as_str(), usage.map_or(Meaning::Absent, |usage| usage.meaning)));
        }
        if !columns.is_empty() {
            columns.extend(scan.has_durations.then_some(Meaning::DURATION_COLUMN));
            let built = devices.lay_out(device, &columns, input, scan.is_older, listener)?;
            if scan.is_newer && !built.layout.unfoldings.is_empty() {
                fail!(
                    Conflict,
                    "{input} has files of rocprof v1 or v2 and of rocprofv3, whose instances and \
                     maxima mean different things: evaluate them apart"
                );
            }
            laid_out[device] = Some(built);
        }
    }
    // Even without any row, the names that the caller asks for need a device to be checked on.
    let first_usable = (0..devices.len()).find(|&device| devices.counters(device).is_ok());
    if laid_out.is_empty()
        && let Some(device) = first_usable
    {
        laid_out.push(Some(devices.lay_out(device, &[], input, false, listener)?));
    }
    Ok(laid_out)
}

/// Sorts the fragments again, so that the Nth passes of a track's lanes come together. They take
/// the lowest of their ids.
fn renumbered(
    sorted: &Sorted,
    walker: &mut Walker,
    series: &AllSeries,
    pairing: &Pairing,
    listener: &mut dyn Listener,
) -> Result<Sorted> {
    let mut sorter = Sorter::new(MEMORY_BYTES);
    let mut passes_seen = vec![0; pairing.routes.len()];
    let mut ids_by_track = Vec::<Vec<u64>>::new();
    walker.walk(sorted, series, "renumbering", listener, |passes, fragments| {
        for pass in passes {
            let mut id = pass.first(fragments).head().dispatch;
            let route = pairing.route(pass.strand);
            if route.is_renumbered {
                let ids = element_at(&mut ids_by_track, route.track);
                let seen = &mut passes_seen[pairing.lane_of_strand[pass.strand]];
                if *seen == ids.len() {
                    ids.push(id);
                }
                id = ids[*seen];
                *seen += 1;
            }
            for fragment in &fragments[pass.fragments.clone()] {
                sorter.push(id, fragment.packed).map_err(Error::unsortable)?;
            }
        }
        Ok::<_, Error>(())
    })?;
    sorter.finish().map_err(Error::unsortable)
}

fn fill_labels(
    sample: &mut Sample,
    sources: impl Iterator<Item = Option<LabelSource>>,
    series: &AllSeries,
    fragment: &Fragment,
) {
    let own = fragment.head().series;
    // The cells are unpacked only if some label needs them. In most roll-ups none does.
    let of_series = LazyCell::new(|| all_of(series.cells(own)));
    let of_fragment = LazyCell::new(|| all_of(fragment.labels()));
    for source in sources {
        sample.labels.push_field(match source {
            Some(LabelSource::Kernel) => series.text(series.list[own].kernel),
            Some(LabelSource::Series(index)) => of_series[index],
            Some(LabelSource::Fragment(index)) => of_fragment[index],
            None => &[],
        });
    }
}

/// Collects cells. As many as a profile has take one allocation.
fn all_of<'a>(cells: impl Iterator<Item = &'a [u8]>) -> Vec<&'a [u8]> {
    let mut all = Vec::with_capacity(16);
    all.extend(cells);
    all
}

/// Stores the readings of these passes in the sample. `readings` is only space to work in.
fn fill_readings(
    sample: &mut Sample,
    passes: &[FoundPass],
    fragments: &[Fragment],
    readings: &mut Vec<(Destination, Number)>,
) {
    for pass in passes {
        let destinations = &sample.device.layout.destinations;
        readings.clear();
        for fragment in &fragments[pass.fragments.clone()] {
            for (counter, number) in fragment.readings() {
                if let Some(destination) = destinations[counter] {
                    readings.push((destination, number));
                }
            }
        }
        // The first number for a position wins, so the best spellings must come first.
        readings.sort_by_key(|(destination, _)| destination.spelling);
        let duration = sample.device.layout.duration.zip(pass.first(fragments).head().duration_ns);
        let store_in = |target: &mut Pass| {
            for &(destination, number) in readings.iter() {
                target.offer(destination.position, number);
            }
            if let Some((position, length)) = duration {
                target.offer(position, Number::Real(length));
            }
        };
        store_in(&mut sample.merged);
        match passes {
            [_] => sample.merged.id = pass.id,
            _ => store_in(sample.add_pass(pass.id)),
        }
    }
}
