//! Tables of callbacks, and what a callback can see and do.

use core::any::Any;

use super::call::{Call, FUNCTION_COUNT};
use super::{Arguments, Callback, Callbacks, Function, Traced, TracerId};
use crate::collect::{Backend, CollectError, Collector};

impl Callbacks {
    /// Creates a table without callbacks.
    pub const fn new() -> Self {
        Self([None; FUNCTION_COUNT])
    }

    /// Creates a table with the same callback for every function.
    pub const fn all(callback: Callback) -> Self {
        Self([Some(callback); FUNCTION_COUNT])
    }

    /// Sets the callback of one function.
    pub const fn on(mut self, function: Function, callback: Callback) -> Self {
        self.0[function as usize] = Some(callback);
        self
    }
}

impl Traced<'_, '_> {
    /// Returns the function that is called.
    pub fn function(&self) -> Function {
        self.call.function()
    }

    /// Returns the arguments, which a prologue may change.
    pub fn arguments(&mut self) -> Arguments<'_> {
        match self.call {
            Call::SetConfiguration { offsets, values } => {
                Arguments::SetConfiguration { offsets: offsets.to_mut(), values: values.to_mut() }
            }
            Call::BeginPass { pass } => Arguments::BeginPass { pass },
            Call::Value { request } => Arguments::Value { request },
            Call::BeginQuery { pass } | Call::EndQuery { pass } => Arguments::Query { pass },
            Call::ResolveQuery { results } => Arguments::ResolveQuery { results },
            Call::EndPass {} | Call::CancelPass {} | Call::Reset {} => Arguments::None,
        }
    }

    /// Returns the result of the call in an epilogue, and `Ok` in a prologue.
    pub fn result(&self) -> Result<(), CollectError> {
        self.error.map_or(Ok(()), Err)
    }

    /// Returns the tracer whose callback this is.
    pub fn tracer(&self) -> TracerId {
        self.tracer
    }

    /// Returns that tracer's user data, if it is a `T`.
    pub fn user_data<T: Any>(&mut self) -> Option<&mut T> {
        self.collector.tracers.user_data(self.tracer)
    }

    /// Returns a word that belongs to this tracer for this call. It starts at 0, and the epilogue
    /// finds what the prologue left in it.
    pub fn slot(&mut self) -> &mut usize {
        self.slot
    }

    /// Returns the collector. The calls that a callback makes of it are not traced.
    pub fn collector(&mut self) -> &mut Collector {
        self.collector
    }

    /// Returns the collector and the backend, if the function takes a backend.
    pub fn collector_and_backend(&mut self) -> Option<(&mut Collector, &mut dyn Backend)> {
        Some((self.collector, self.backend.as_deref_mut()?))
    }
}
