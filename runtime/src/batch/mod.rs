//! Evaluation of many counters over many samples, a column per hardware counter.
//!
//! Preparing a [`Batch`] allocates. Evaluating neither allocates nor panics, and gives the same
//! bits as [`Counters::evaluate`] does sample by sample.
//!
//! ```
//! use gpu_counters::batch::Batch;
//! use gpu_counters::{Catalog, api, generation, names};
//!
//! let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
//! let gpu_busy = counters.get(names::GPUBusy).ok_or("no such counter")?;
//! let mut batch = Batch::new(&counters, [gpu_busy])?;
//!
//! let (busy, cycles) = ([250u16, 500, 0], [1000u16; 3]);
//! let columns = batch.columns(|wanted| match wanted.event().name() {
//!     "PERF_SEL_CPF_STAT_BUSY" => Some(&busy[..]),
//!     "PERF_SEL_ALWAYS_COUNT" => Some(&cycles[..]),
//!     _ => None,
//! })?;
//! let mut values = [[0.0; 3]];
//! batch.evaluate(&columns, &mut values)?;
//! assert_eq!(values, [[25.0, 50.0, 0.0]]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arithmetic;
#[cfg(all(feature = "std", target_arch = "x86_64"))]
mod avx2;
mod compile;
mod error;
mod flat;
mod reduce;
mod schedule;
mod tile;
mod vector;

use alloc::vec::Vec;
use core::fmt;

pub use error::BatchError;
#[doc(hidden)]
pub use flat::Flat;
pub use reduce::Word;

use crate::{AnyCounter, Counters, EvalError, HardwareCounter, Input};
use compile::Compiler;
use tile::{Machine, TILE};
use vector::Path;

/// A selection of counters, compiled into one program in which shared work is done once.
///
/// It holds the topology as it was when it was prepared, its scratch memory, and the levels of
/// [signed deltas](crate::Event::is_signed_delta). Clone it for another thread or stream.
#[derive(Clone)]
pub struct Batch {
    counters: Counters,
    selection: Vec<AnyCounter>,
    inputs: Vec<HardwareCounter>,
    /// For each of `inputs`, the part of a formula that reads it first.
    readers: Vec<Option<Input>>,
    machine: Machine,
}

impl Batch {
    /// Prepares public and hardware counters. Absent instances need no column.
    ///
    /// It fails as one sample would where a constant or an instance count is not known, or where
    /// every instance that a part of a formula reads is absent.
    pub fn new(
        counters: &Counters,
        selection: impl IntoIterator<Item = impl Into<AnyCounter>>,
    ) -> Result<Self, EvalError> {
        Self::compile(counters, selection.into_iter().map(Into::into).collect())
    }

    fn compile(counters: &Counters, selection: Vec<AnyCounter>) -> Result<Self, EvalError> {
        let mut compiler = Compiler::new(counters);
        selection.iter().enumerate().try_for_each(|(at, &counter)| compiler.output(at, counter))?;
        let Compiler { steps, gathered, levels, inputs, readers, .. } = compiler;
        let machine = Machine::new(steps, gathered, levels);
        Ok(Self { counters: counters.clone(), selection, inputs, readers, machine })
    }

    /// The hardware counters that it reads, each once, in the order in which
    /// [`evaluate`](Self::evaluate) takes their columns. Their events are canonical.
    pub fn inputs(&self) -> &[HardwareCounter] {
        &self.inputs
    }

    /// Asks `find` for the column of each of the [`inputs`](Self::inputs), and lists them.
    ///
    /// A column that is missing gives the error that its reading would give in one sample.
    pub fn columns<'a, W: Word>(
        &self,
        mut find: impl FnMut(HardwareCounter) -> Option<&'a [W]>,
    ) -> Result<Vec<&'a [W]>, EvalError> {
        let mut columns = Vec::with_capacity(self.inputs.len());
        for (&input, &reader) in self.inputs.iter().zip(&self.readers) {
            match find(input) {
                Some(column) => columns.push(column),
                None => return Err(self.missing(input, reader, &mut |it| find(it).is_some())),
            }
        }
        Ok(columns)
    }

    #[cold]
    fn missing(
        &self,
        HardwareCounter { event, instance }: HardwareCounter,
        reader: Option<Input>,
        has_column: &mut dyn FnMut(HardwareCounter) -> bool,
    ) -> EvalError {
        match reader.and_then(|reader| self.counters.instances_read(reader).ok()) {
            Some(needed) => crate::eval::missing(event, needed, |instance| {
                has_column(HardwareCounter { event, instance })
            }),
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
        let samples = self.sample_count(columns, outputs)?;
        let mut not_finite = None;
        let mut start = 0;
        while start < samples {
            let length = TILE.min(samples - start);
            self.machine.run(columns, start, length, &mut |path, output, values| {
                let place = outputs.get_mut(output).and_then(|all| all.as_mut().get_mut(start..));
                if let Some(at) = arithmetic::copy_out(path, values, place.unwrap_or_default()) {
                    let found = (start + at, output);
                    not_finite = Some(not_finite.map_or(found, |first| found.min(first)));
                }
            });
            start += length;
        }
        match not_finite.and_then(|(sample, output)| Some((sample, *self.selection.get(output)?))) {
            Some((sample, counter)) => Err(BatchError::NotFinite { counter, sample }),
            None => Ok(()),
        }
    }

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
        self.machine.levels.iter_mut().for_each(|level| *level = 0);
    }

    /// Where on, a level that would fall below 0 goes on from 0, as suits a stream that began in
    /// the middle of work. Under `sum` and `avg` that holds for the total of the instances, and
    /// elsewhere for each. It is off at first.
    pub fn set_floor_at_zero(&mut self, on: bool) {
        self.machine.floor_at_zero = on;
    }

    /// Where on, only the instructions that the build's target guarantees are used. The results
    /// are the same.
    pub fn set_portable(&mut self, on: bool) {
        self.machine.path = if on { Path::PORTABLE } else { Path::best() };
    }

    /// The instructions in use, for a log: `portable`, or an extension such as `avx2`.
    pub fn instruction_set(&self) -> &'static str {
        self.machine.path.name()
    }

    /// The memory that evaluation works in, whatever the number of samples.
    pub fn scratch_bytes(&self) -> usize {
        self.machine.scratch_bytes()
    }

    /// How many operations a sample takes.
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
