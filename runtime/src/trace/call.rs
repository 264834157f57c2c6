//! One traced call, as a callback sees it.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::any::Any;

use super::TracerId;
use crate::collect::{Backend, CollectError, Collector};
use crate::plan::Request;

/// A call of a [`Collector`] that can be traced. [`Collector::collect`] shows as the calls that it
/// makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Function {
    /// [`Collector::set_configuration`].
    SetConfiguration,
    /// [`Collector::begin_pass`].
    BeginPass,
    /// [`Collector::end_pass`].
    EndPass,
    /// [`Collector::cancel_pass`].
    CancelPass,
    /// [`Collector::value`].
    Value,
    /// [`Collector::reset`].
    Reset,
}

const FUNCTIONS: usize = Function::Reset as usize + 1;

/// A prologue or an epilogue.
pub type Callback = fn(&mut Traced);

/// A table of prologues or of epilogues: at most one callback for each function.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Callbacks(pub(super) [Option<Callback>; FUNCTIONS]);

impl Callbacks {
    /// No callback.
    pub const fn new() -> Self {
        Self([None; FUNCTIONS])
    }

    /// The same callback for every function.
    pub const fn all(callback: Callback) -> Self {
        Self([Some(callback); FUNCTIONS])
    }

    /// The table with this callback for that function.
    pub const fn on(mut self, function: Function, callback: Callback) -> Self {
        self.0[function as usize] = Some(callback);
        self
    }
}

/// A function with its arguments. Callbacks never get it whole, so they cannot swap the function.
pub(crate) enum Call<'a> {
    SetConfiguration { offsets: Cow<'a, [u32]>, values: Cow<'a, [u32]> },
    BeginPass { pass: usize },
    EndPass {},
    CancelPass {},
    Value { request: Request },
    Reset {},
}

impl Call<'_> {
    pub(super) fn function(&self) -> Function {
        match self {
            Self::SetConfiguration { .. } => Function::SetConfiguration,
            Self::BeginPass { .. } => Function::BeginPass,
            Self::EndPass {} => Function::EndPass,
            Self::CancelPass {} => Function::CancelPass,
            Self::Value { .. } => Function::Value,
            Self::Reset {} => Function::Reset,
        }
    }
}

/// The arguments of a call. The function sees what a prologue makes of them.
#[derive(Debug)]
#[non_exhaustive]
pub enum Arguments<'a> {
    /// Of a function that takes nothing but the backend.
    None,
    /// Of [`Collector::set_configuration`]: copies, so the caller's own stay as they are.
    #[non_exhaustive]
    SetConfiguration {
        /// The offsets.
        offsets: &'a mut Vec<u32>,
        /// The values.
        values: &'a mut Vec<u32>,
    },
    /// Of [`Collector::begin_pass`].
    #[non_exhaustive]
    BeginPass {
        /// The pass.
        pass: &'a mut usize,
    },
    /// Of [`Collector::value`].
    #[non_exhaustive]
    Value {
        /// The counter.
        request: &'a mut Request,
    },
}

/// What a callback is given.
pub struct Traced<'a, 'call> {
    pub(super) collector: &'a mut Collector,
    pub(super) backend: Option<&'a mut dyn Backend>,
    pub(super) call: &'a mut Call<'call>,
    pub(super) error: Option<CollectError>,
    pub(super) tracer: TracerId,
    pub(super) slot: &'a mut usize,
}

impl Traced<'_, '_> {
    /// The function that is called.
    pub fn function(&self) -> Function {
        self.call.function()
    }

    /// Its arguments.
    pub fn arguments(&mut self) -> Arguments<'_> {
        match self.call {
            Call::SetConfiguration { offsets, values } => {
                Arguments::SetConfiguration { offsets: offsets.to_mut(), values: values.to_mut() }
            }
            Call::BeginPass { pass } => Arguments::BeginPass { pass },
            Call::Value { request } => Arguments::Value { request },
            Call::EndPass {} | Call::CancelPass {} | Call::Reset {} => Arguments::None,
        }
    }

    /// Success in a prologue, and how the call went in an epilogue.
    pub fn result(&self) -> Result<(), CollectError> {
        self.error.map_or(Ok(()), Err)
    }

    /// The tracer whose callback this is.
    pub fn tracer(&self) -> TracerId {
        self.tracer
    }

    /// That tracer's user data, if it is a `T`.
    pub fn user_data<T: Any>(&mut self) -> Option<&mut T> {
        self.collector.tracers.user_data(self.tracer)
    }

    /// A word for this tracer and this call alone. It starts at 0, and the epilogue finds what the
    /// prologue left.
    pub fn slot(&mut self) -> &mut usize {
        self.slot
    }

    /// The collector. What a callback calls on it is not traced.
    pub fn collector(&mut self) -> &mut Collector {
        self.collector
    }

    /// The collector and the backend, in a call that has one.
    pub fn collector_and_backend(&mut self) -> Option<(&mut Collector, &mut dyn Backend)> {
        Some((self.collector, self.backend.as_deref_mut()?))
    }
}
