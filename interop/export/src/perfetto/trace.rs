//! Writes samples as a binary trace, one at a time.
//!
//! Perfetto takes a GPU counter's value for the time *before* its timestamp, back to the counter's
//! previous value. So a sample's values stand at its end. Where no value stands at its start, a 0 is
//! put there, which keeps the sample from covering the time before it.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};

use gpu_counters::Counters;
use gpu_counters_profiles::__private::Starts;
use gpu_counters_profiles::{Column, Evaluation, Listener, NoticeKind};
use gpu_counters_text::wording::counted;
use indexmap::IndexMap;

use super::entry::Entry;
use super::error::TraceError;
use super::messages::{GpuCounter, GpuCounterDescriptor, GpuCounterGroupSpec, GpuCounterSpec};
use super::packets::Packets;
use super::schedule::{Liberties, Schedule};
use super::spec::{FIRST_NAMED_GROUP, Spec};
use crate::labels::Labels;

/// Writes a trace for Perfetto's viewer, with a track for each counter on each GPU, and a slice for
/// each sample that has its labels and marks. Nothing is written before the first sample is known.
///
/// The listener gets a [`NoticeKind::InexactTrace`] for each way in which the trace departs from the
/// samples, such as a time that had to be made up.
pub fn write_trace(
    evaluation: Evaluation,
    out: impl Write,
    listener: &mut dyn Listener,
) -> Result<(), TraceError> {
    let samples = evaluation.samples();
    let labels = Labels::new(samples);
    let mut starts = Starts::new(samples);
    let devices =
        samples.devices().map(|device| (device.name().to_owned(), device.counters().clone()));
    let mut writer = Writer {
        packets: Packets::new(out),
        columns: evaluation.columns().to_vec(),
        devices: devices.collect(),
        gpus: HashMap::new(),
        gpu_ids: HashSet::new(),
        lane_count: 0,
        incomplete_samples: 0,
        liberties: Liberties::default(),
    };
    // A sample that has a start and no length lasts until the next one, so each waits for the next.
    let mut waiting: Option<Entry> = None;
    let mut last_step = None;
    evaluation.for_each(listener, |sample, values| {
        let entry = Entry::new(sample, starts.read(sample), values, &writer.columns, &labels);
        let next_start = entry.start_ns;
        if let Some(previous) = waiting.replace(entry) {
            let rising = previous.start_ns.zip(next_start).filter(|(start, next)| next > start);
            last_step = rising.map(|(start, next)| next - start);
            writer.add(previous, last_step)?;
        }
        Ok::<_, TraceError>(())
    })?;
    match (waiting, writer.devices.values().next()) {
        (Some(last), _) => writer.add(last, last_step)?,
        (None, Some(counters)) => {
            writer.packets.describe(0, 0, descriptor(&writer.columns, counters, 1, ""))?
        }
        (None, None) => {}
    }
    writer.packets.flush()?;
    starts.report(listener);
    writer.report(listener);
    Ok(())
}

struct Writer<W> {
    packets: Packets<W>,
    columns: Vec<Column>,
    /// The counters of each device, by its name.
    devices: IndexMap<String, Counters>,
    /// The GPUs, by the profiler's name for each and by the name of its device.
    gpus: HashMap<(Option<String>, String), Gpu>,
    gpu_ids: HashSet<i32>,
    /// The lanes of all GPUs together.
    lane_count: u32,
    incomplete_samples: u64,
    liberties: Liberties,
}

struct Gpu {
    id: i32,
    /// Older releases of Perfetto ignore the id, and merge the tracks of one name. So on every GPU
    /// but the first, the names of the counters end with this.
    name_suffix: String,
    schedule: Schedule,
    lanes: Vec<Lane>,
}

struct Lane {
    track_uuid: u64,
    /// The id of the first column's counter. Ids are unique in the whole trace.
    first_counter_id: u32,
    /// For each column, whether the lane's last sample had a value.
    had_value: Vec<bool>,
}

impl<W: Write> Writer<W> {
    /// Writes a sample. If it has no length of its own, it gets the `step` between two starts.
    fn add(&mut self, entry: Entry, step: Option<u64>) -> io::Result<()> {
        let Entry { gpu: (agent, device), start_ns, length_ns, name, annotations, values } = entry;
        self.incomplete_samples += u64::from(values.contains(&None));
        let is_first_gpu = self.gpus.is_empty();
        let gpu = self.gpus.entry((agent, device.clone())).or_insert_with_key(|(agent, _)| {
            let id = claim_gpu_id(agent.as_deref(), &mut self.gpu_ids);
            let name_suffix = if is_first_gpu { String::new() } else { format!(" (GPU {id})") };
            Gpu { id, name_suffix, schedule: Schedule::default(), lanes: Vec::new() }
        });
        let slot = gpu.schedule.place(start_ns, length_ns.or(step), &mut self.liberties);
        if slot.lane == gpu.lanes.len() {
            let lane = Lane {
                track_uuid: u64::from(self.lane_count) + 1,
                first_counter_id: self.lane_count * self.columns.len() as u32 + 1,
                had_value: vec![false; self.columns.len()],
            };
            self.lane_count += 1;
            let suffix =
                if slot.lane == 0 { String::new() } else { format!(" #{}", slot.lane + 1) };
            let counters = &self.devices[&device];
            let name_suffix = format!("{}{suffix}", gpu.name_suffix);
            let descriptor =
                descriptor(&self.columns, counters, lane.first_counter_id, &name_suffix);
            self.packets.describe(slot.start, gpu.id, descriptor)?;
            let track_name = format!("GPU {} samples{suffix} ({device})", gpu.id);
            self.packets.track(slot.start, lane.track_uuid, track_name)?;
            gpu.lanes.push(lane);
        }

        let lane = &mut gpu.lanes[slot.lane];
        let (mut at_start, mut at_end) = (Vec::new(), Vec::new());
        let states = values.iter().zip(&mut lane.had_value);
        for (counter_id, (value, had_value)) in (lane.first_counter_id..).zip(states) {
            let follows_value = std::mem::replace(had_value, value.is_some()) && slot.is_adjacent;
            let Some(value) = value else { continue };
            if !follows_value {
                at_start.push(GpuCounter { counter_id, double_value: 0.0 });
            }
            at_end.push(GpuCounter { counter_id, double_value: value.number() });
        }
        self.packets.values(slot.start, gpu.id, at_start)?;
        self.packets.slice(&slot, lane.track_uuid, name, annotations)?;
        self.packets.values(slot.end, gpu.id, at_end)
    }

    /// Tells the listener how the trace departs from the samples.
    fn report(&self, listener: &mut dyn Listener) {
        let Liberties { without_start, without_length, moved } = self.liberties;
        let liberties = [
            (without_start, "with no start time, the trace puts each after the one before"),
            (without_length, "with no length, the trace gives each 1 ms"),
            (moved, "that overlap too many others, the trace gives a later start"),
        ];
        for (count, text) in liberties.into_iter().filter(|&(count, _)| count > 0) {
            let samples = counted(count as usize, "sample");
            NoticeKind::InexactTrace.tell(listener, format!("for {samples} {text}"));
        }
        if self.incomplete_samples > 0 {
            let samples = counted(self.incomplete_samples as usize, "sample");
            let verb = if self.incomplete_samples == 1 { "lacks" } else { "lack" };
            let message = format!("{samples} {verb} values, which Perfetto draws as 0");
            NoticeKind::InexactTrace.tell(listener, message);
        }
    }
}

/// Returns the number in the profiler's name of a GPU, such as `Agent 2`. If there is none, or
/// another GPU has it, this is the next one that is free.
fn claim_gpu_id(agent: Option<&str>, claimed: &mut HashSet<i32>) -> i32 {
    let last_word = agent.and_then(|agent| agent.rsplit(' ').next());
    let mut id = last_word.and_then(|word| word.parse::<u16>().ok()).unwrap_or(0).into();
    while !claimed.insert(id) {
        id += 1;
    }
    id
}

/// Describes the columns on a device. Each track's name ends with the `suffix`.
fn descriptor(
    columns: &[Column],
    counters: &Counters,
    first_counter_id: u32,
    suffix: &str,
) -> GpuCounterDescriptor {
    let mut specs = Vec::new();
    let mut groups = IndexMap::<&str, Vec<u32>>::new();
    for (counter_id, column) in (first_counter_id..).zip(columns) {
        let spec = Spec::of_column(column, counters);
        groups.entry(spec.named_group).or_default().push(counter_id);
        specs.push(GpuCounterSpec {
            counter_id,
            name: spec.name + suffix,
            description: spec.description,
            numerator_units: vec![spec.unit.number],
            denominator_units: spec.per.iter().map(|unit| unit.number).collect(),
            groups: spec.fixed_groups.iter().map(|group| group.number).collect(),
        });
    }
    let mut counter_groups = Vec::new();
    for (group_id, (name, counter_ids)) in (FIRST_NAMED_GROUP as u32..).zip(groups) {
        counter_groups.push(GpuCounterGroupSpec { group_id, name: name.to_owned(), counter_ids });
    }
    GpuCounterDescriptor { specs, counter_groups }
}
