//! Evaluation of many counters over many samples, from a column for each hardware counter.

use alloc::vec::Vec;
use core::fmt;

use super::arithmetic;
use super::compile::{Compiler, SignedDeltas};
use super::error::BatchError;
use super::machine::Machine;
use super::reduce::Word;
use super::schedule::Schedule;
use super::tile::TILE;
use crate::eval::require_set;
use crate::eval::sample::missing;
use crate::vector::Path;
use crate::{
    AnyCounter, Counter, CounterError, Counters, EvalError, HardwareCounter, Input, MetricSet,
};

/// A selection of counters, compiled into one program in which shared work is done once.
///
/// It holds the topology as it was when it was prepared, its scratch memory, and the levels of
/// [signed deltas](crate::Event::is_signed_delta). Clone it for another thread or stream.
///
/// ```
/// use gpu_counters::batch::Batch;
/// use gpu_counters::{Catalog, api, generation, names};
///
/// let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
/// let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
/// let mut batch = Batch::prepare(&counters, [gpu_busy])?;
///
/// let (busy, cycles) = ([250u16, 500, 0], [1000u16; 3]);
/// let columns = batch.columns(|wanted| match wanted.event().name() {
///     "PERF_SEL_CPF_STAT_BUSY" => Some(&busy[..]),
///     "PERF_SEL_ALWAYS_COUNT" => Some(&cycles[..]),
///     _ => None,
/// })?;
/// let mut values = [[0.0; 3]];
/// batch.evaluate(&columns, &mut values)?;
/// assert_eq!(values, [[25.0, 50.0, 0.0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Batch {
    counters: Counters,
    selection: Vec<AnyCounter>,
    inputs: Vec<HardwareCounter>,
    /// For each of `inputs`, the part of a formula that reads it first.
    first_readers: Vec<Option<Input>>,
    /// The first counter that reads the samples' lengths.
    first_rate: Option<Counter>,
    metric_set: Option<MetricSet>,
    machine: Machine,
}

impl Batch {
    /// Prepares public and hardware counters. Absent instances need no column.
    ///
    /// It fails as one sample would where a constant or an instance count is not known, or where
    /// every instance that a part of a formula reads is absent. The error gives only the cause;
    /// [`prepare`](Self::prepare) also says which counter failed.
    pub fn new(
        counters: &Counters,
        selection: impl IntoIterator<Item = impl Into<AnyCounter>>,
    ) -> Result<Self, EvalError> {
        Self::prepare(counters, selection).map_err(|error| error.cause())
    }

    /// Does what [`new`](Self::new) does. Its error names the first counter that fails.
    pub fn prepare(
        counters: &Counters,
        selection: impl IntoIterator<Item = impl Into<AnyCounter>>,
    ) -> Result<Self, CounterError<AnyCounter>> {
        Self::compile(counters, selection.into_iter().map(Into::into).collect())
    }

    fn compile(
        counters: &Counters,
        selection: Vec<AnyCounter>,
    ) -> Result<Self, CounterError<AnyCounter>> {
        let mut compiler = Compiler::new(counters, SignedDeltas::AreChanges);
        let (mut first_rate, mut metric_set) = (None, counters.metric_set());
        for (position, &counter) in selection.iter().enumerate() {
            if let Err(cause) = compiler.add_output(position, counter) {
                return Err(CounterError::new(counter, cause));
            }
            let AnyCounter::Public(public) = counter else { continue };
            // The columns can be of only one set.
            metric_set = metric_set.or(public.metric_set());
            require_set(public, metric_set).map_err(|cause| CounterError::new(counter, cause))?;
            first_rate = first_rate.or(public.needs_duration().then_some(public));
        }
        let Schedule { actions, reads, columns: inputs, first_readers, gathered } =
            compiler.schedule;
        let machine = Machine::new(&actions, reads, gathered);
        Ok(Self {
            counters: counters.clone(),
            selection,
            inputs,
            first_readers,
            first_rate,
            metric_set,
            machine,
        })
    }

    /// Returns the hardware counters that it reads, each once, in the order in which
    /// [`evaluate`](Self::evaluate) takes their columns. Their events are canonical.
    pub fn inputs(&self) -> &[HardwareCounter] {
        &self.inputs
    }

    /// Returns the metric set whose formulas it has. The columns must have been read in that set.
    pub fn metric_set(&self) -> Option<MetricSet> {
        self.metric_set
    }

    /// Asks `find` for the column of each of the [`inputs`](Self::inputs), and lists them.
    ///
    /// A column that is missing gives the error that its reading would give in one sample.
    pub fn columns<'a, W: Word>(
        &self,
        mut find: impl FnMut(HardwareCounter) -> Option<&'a [W]>,
    ) -> Result<Vec<&'a [W]>, EvalError> {
        let mut columns = Vec::with_capacity(self.inputs.len());
        for (&input, &reader) in self.inputs.iter().zip(&self.first_readers) {
            let Some(column) = find(input) else {
                return Err(self.missing_column(input, reader, &mut |other| find(other).is_some()));
            };
            columns.push(column);
        }
        Ok(columns)
    }

    /// Builds the error for a missing column. It covers all the instances that `reader` needs.
    #[cold]
    fn missing_column(
        &self,
        HardwareCounter { event, instance }: HardwareCounter,
        reader: Option<Input>,
        has_column: &mut dyn FnMut(HardwareCounter) -> bool,
    ) -> EvalError {
        match reader.and_then(|reader| self.counters.instances_read(reader).ok()) {
            Some(needed) => {
                missing(event, needed, |instance| has_column(HardwareCounter { event, instance }))
            }
            None => {
                EvalError::MissingInstances { event, first: instance, last: instance, count: 1 }
            }
        }
    }

    /// Fills an output per selected counter, from a column per input. All have one length: the
    /// number of samples.
    ///
    /// A signed delta is sign-extended from the width of `W` and added to its level, which carries
    /// over to the next call, so a stream can be fed in pieces. A wrong count or length changes
    /// nothing. After [`BatchError::NotFinite`] every finite value has still been written.
    pub fn evaluate<W: Word>(
        &mut self,
        columns: &[&[W]],
        outputs: &mut [impl AsMut<[f64]>],
    ) -> Result<(), BatchError> {
        self.evaluate_timed(columns, &[], outputs)
    }

    /// Does what [`evaluate`](Self::evaluate) does, and also takes the length of each sample in
    /// nanoseconds. The lengths are read only if a counter [needs](Counter::needs_duration) them.
    pub fn evaluate_timed<W: Word>(
        &mut self,
        columns: &[&[W]],
        durations_ns: &[u64],
        outputs: &mut [impl AsMut<[f64]>],
    ) -> Result<(), BatchError> {
        let samples = self.sample_count(columns, outputs)?;
        if let Some(counter) = self.first_rate
            && durations_ns.len() != samples
        {
            return Err(BatchError::DurationCount { counter, given: durations_ns.len(), samples });
        }
        let path = self.machine.path;
        // The earliest sample with a value that is not finite, and that counter's position.
        let mut not_finite: Option<(usize, usize)> = None;
        let mut start = 0;
        while start < samples {
            let length = TILE.min(samples - start);
            self.machine.run(columns, durations_ns, start, length, &mut |position, values| {
                let Some(output) = outputs.get_mut(position) else { return };
                let output = output.as_mut().get_mut(start..).unwrap_or_default();
                let Some(offset) = arithmetic::copy_out(path, values, output) else { return };
                let found = (start + offset, position);
                not_finite = Some(found.min(not_finite.unwrap_or(found)));
            });
            start += length;
        }
        if let Some((sample, position)) = not_finite
            && let Some(&counter) = self.selection.get(position)
        {
            return Err(BatchError::NotFinite { counter, sample });
        }
        Ok(())
    }

    /// Returns the number of samples, after checking that all the buffers have that length.
    fn sample_count<W>(
        &self,
        columns: &[&[W]],
        outputs: &mut [impl AsMut<[f64]>],
    ) -> Result<usize, BatchError> {
        if columns.len() != self.inputs.len() {
            return Err(BatchError::ColumnCount {
                given: columns.len(),
                needed: self.inputs.len(),
            });
        }
        if outputs.len() != self.selection.len() {
            let (given, needed) = (outputs.len(), self.selection.len());
            return Err(BatchError::OutputCount { given, needed });
        }
        let samples = outputs.first_mut().map_or(0, |output| output.as_mut().len());
        for (output, &counter) in outputs.iter_mut().zip(&self.selection) {
            let length = output.as_mut().len();
            if length != samples {
                return Err(BatchError::OutputLength { counter, length, samples });
            }
        }
        match columns.iter().zip(&self.inputs).find(|(column, _)| column.len() != samples) {
            Some((column, &input)) => {
                Err(BatchError::ColumnLength { input, length: column.len(), samples })
            }
            None => Ok(samples),
        }
    }

    /// Starts a new stream: the levels of signed deltas are 0 again.
    pub fn reset(&mut self) {
        self.machine.levels.fill(0);
    }

    /// Makes a level that would fall below 0 go on from 0, as suits a stream that began in the
    /// middle of work. Under `sum` and `avg` the floor holds for the total of the instances, and
    /// elsewhere for each instance. It is off at first.
    pub fn set_floor_at_zero(&mut self, on: bool) {
        self.machine.floor_at_zero = on;
    }

    /// Restricts evaluation to the instructions that the build's target guarantees. The results
    /// are the same.
    pub fn set_portable(&mut self, on: bool) {
        self.machine.path = if on { Path::PORTABLE } else { Path::best() };
    }

    /// Names the instructions in use, for a log: `portable`, or an extension such as `avx2`.
    pub fn instruction_set(&self) -> &'static str {
        self.machine.path.name()
    }

    /// Returns the size of the memory that evaluation works in, whatever the number of samples.
    pub fn scratch_bytes(&self) -> usize {
        self.machine.scratch_bytes()
    }

    /// Returns the number of operations that a sample takes.
    #[doc(hidden)]
    pub fn step_count(&self) -> usize {
        self.machine.steps.len()
    }
}

impl fmt::Debug for Batch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Batch").field("selection", &self.selection).finish_non_exhaustive()
    }
}
