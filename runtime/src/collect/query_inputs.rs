//! Takes from a query's results the numbers that a prepared selection starts from.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::results::{self, Times};
use super::strip::{self, Column, Strip, Totals};
use super::{CollectError, Collector};
use crate::batch::schedule::{Action, Schedule, Slot};
use crate::batch::sequence::Sequence;
use crate::commands::layout::Region;
use crate::eval::counts;
use crate::plan::PlannedCounter;
use crate::registers::Readout;
use crate::tables::registers::Timestamp;
use crate::vector::Path;
use crate::{Counter, EvalError, HardwareCounter, Reduction};

const SLOTS_PER_STRIP: usize = size_of::<Totals>() / size_of::<f64>();

/// A number that comes from the results of one pass.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct QueryInput {
    pass: usize,
    source: Source,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Source {
    /// A reduction of the readouts at these positions.
    Readouts(Vec<usize>, Reduction),
    /// A reduction over so many instances, each of which reads this timestamp.
    Timestamp(Timestamp, usize, Reduction),
    /// The pass's length, by a timer with so many ticks in a second.
    Duration { frequency: u64 },
}

impl QueryInput {
    /// Finds what an action of a counter's schedule takes from the results, if it takes anything.
    pub fn of(
        collector: &Collector,
        counter: Counter,
        planned: &PlannedCounter,
        schedule: &Schedule,
        action: Action,
    ) -> Result<Option<Self>, CollectError> {
        match action {
            Action::Duration => {
                let (pass, request) = (results::timed_pass(planned), planned.request());
                let frequency = collector.timer_frequency();
                let frequency =
                    frequency.map_err(|cause| CollectError::NoValue { counter, cause })?;
                let frequency =
                    frequency.filter(|&ticks| ticks > 0 && pass < collector.queries.len());
                let frequency = frequency.ok_or(CollectError::NoDuration { pass, request })?;
                Ok(Some(Self { pass, source: Source::Duration { frequency } }))
            }
            Action::Read(position) => {
                let read = schedule.reads[position as usize];
                let columns = read.columns.of(&schedule.gathered).iter();
                let wanted: Vec<_> =
                    columns.map(|&column| schedule.columns[column as usize]).collect();
                let cause = EvalError::MissingEvent { event: wanted[0].event };
                let input = Self::of_read(collector, planned, &wanted, read.by);
                input.map(Some).ok_or(CollectError::NoValue { counter, cause })
            }
            _ => Ok(None),
        }
    }

    /// Finds some instances of one event, in the pass from which the counter takes it.
    fn of_read(
        collector: &Collector,
        planned: &PlannedCounter,
        wanted: &[HardwareCounter],
        by: Reduction,
    ) -> Option<Self> {
        let planned_source = planned.source(wanted.first()?.event)?;
        let (pass, slot) = (planned_source.pass(), planned_source.slot());
        let registers = &collector.registers.passes()[pass];
        if let Some(position) = registers.supplied().iter().position(|own| own.slot() == slot) {
            let timestamp = collector.queries[pass].timestamps[position]?;
            return Some(Self { pass, source: Source::Timestamp(timestamp, wanted.len(), by) });
        }
        // Both lists are in the order of the instances.
        let mut of_slot =
            registers.readouts().iter().enumerate().filter(|(_, own)| own.slot() == slot);
        let position_of = |counter: &HardwareCounter| {
            let found = of_slot.find(|(_, readout)| readout.counter().instance == counter.instance);
            found.map(|(position, _)| position)
        };
        let positions = wanted.iter().map(position_of).collect::<Option<_>>()?;
        Some(Self { pass, source: Source::Readouts(positions, by) })
    }
}

/// All that a selection takes from the results.
#[derive(Clone)]
pub(super) struct QueryInputs {
    query_size: usize,
    passes: Vec<(Region, Vec<Readout>)>,
    /// Their totals take the first slots.
    strips: Vec<Strip>,
    /// The inputs that the strips give. They are taken one by one only if a strip fails.
    in_strips: Vec<(QueryInput, Slot)>,
    others: Vec<(QueryInput, Slot)>,
}

impl QueryInputs {
    /// Arranges numbered inputs. Also returns the slot of each number.
    pub fn new(collector: &Collector, inputs: BTreeMap<QueryInput, usize>) -> (Self, Vec<Slot>) {
        let passes = collector.queries.iter().zip(collector.registers.passes());
        let passes = passes.map(|(query, registers)| (query.region, registers.readouts().to_vec()));
        let mut arranged = Self {
            query_size: collector.query_size(),
            passes: passes.collect(),
            strips: Vec::new(),
            in_strips: Vec::new(),
            others: Vec::new(),
        };
        let mut slots = vec![0; inputs.len()];
        let mut left_over = Vec::new();
        // The inputs come in the order of their places, so a strip starts at its leftmost column.
        for (input, number) in inputs {
            match arranged.add_to_strip(&input) {
                Some(slot) => {
                    slots[number] = slot;
                    arranged.in_strips.push((input, slot));
                }
                None => left_over.push((input, number)),
            }
        }
        for (input, number) in left_over {
            slots[number] = arranged.slot_count() as Slot;
            arranged.others.push((input, slots[number]));
        }
        (arranged, slots)
    }

    pub fn slot_count(&self) -> usize {
        self.strips.len() * SLOTS_PER_STRIP + self.others.len()
    }

    /// Lets a strip give the input, if one can, and returns its slot.
    fn add_to_strip(&mut self, input: &QueryInput) -> Option<Slot> {
        let Source::Readouts(positions, by @ (Reduction::Sum | Reduction::Max)) = &input.source
        else {
            return None;
        };
        let column = Column::of(positions)?;
        let (region, readouts) = &self.passes[input.pass];
        let add_to = |(number, strip): (usize, &mut Strip)| {
            let place = strip.add(column, *region, &readouts[positions[0]], *by)?;
            Some((number * SLOTS_PER_STRIP + place) as Slot)
        };
        self.strips.iter_mut().enumerate().find_map(add_to).or_else(|| {
            self.strips.push(Strip::around(column, *region));
            self.strips.iter_mut().enumerate().next_back().and_then(add_to)
        })
    }

    /// Checks the results, and fills the slots from them.
    pub fn take(
        &mut self,
        results: &[u8],
        path: Path,
        sequence: &mut Sequence,
    ) -> Result<(), CollectError> {
        results::require_size(results, self.query_size)?;
        for (pass, (region, _)) in self.passes.iter().enumerate() {
            results::require_written(results, region, pass)?;
        }
        for (pass, (region, _)) in self.passes.iter().enumerate() {
            Times::read(results, region).ok_or(CollectError::BadResults { pass })?;
        }

        let (totals, _) = sequence.slots_mut().as_chunks_mut();
        let have_strips_worked = path.run(
            #[inline(always)]
            || strip::reduce(&mut self.strips, results, totals),
        );
        let again = if have_strips_worked { &[][..] } else { &self.in_strips };
        for (input, slot) in again.iter().chain(&self.others) {
            sequence.store(*slot, self.value_of(input, results)?);
        }
        Ok(())
    }

    fn value_of(&self, input: &QueryInput, results: &[u8]) -> Result<f64, CollectError> {
        let &QueryInput { pass, ref source } = input;
        let bad_results = CollectError::BadResults { pass };
        let (region, readouts) = self.passes.get(pass).ok_or(bad_results)?;
        let times = Times::read(results, region).ok_or(bad_results)?;
        match *source {
            Source::Readouts(ref positions, by) => {
                let count_at = |&position: &usize| {
                    results::count(results, region, position, readouts.get(position)?)
                };
                let counts = positions.iter().map(count_at);
                let is_sound = counts.clone().all(|count| count.is_some());
                is_sound.then(|| counts::fold(by, counts.flatten())).ok_or(bad_results)
            }
            Source::Timestamp(timestamp, instances, by) => {
                Ok(counts::fold(by, core::iter::repeat_n(times.ticks(timestamp), instances)))
            }
            Source::Duration { frequency } => {
                Ok(results::to_nanoseconds(times.length(), frequency).ok_or(bad_results)? as f64)
            }
        }
    }
}
