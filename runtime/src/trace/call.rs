//! The plain data that describes a traced call: its function, its arguments and its tracer.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use crate::plan::Request;

/// Names a tracer among the [`Tracers`](super::Tracers) that created it. An id is never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TracerId(pub(super) u64);

/// A method of the collector that can be traced. `collect` is traced as the calls that it makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Function {
    /// [`set_configuration`](crate::collect::Collector::set_configuration).
    SetConfiguration,
    /// [`begin_pass`](crate::collect::Collector::begin_pass).
    BeginPass,
    /// [`end_pass`](crate::collect::Collector::end_pass).
    EndPass,
    /// [`cancel_pass`](crate::collect::Collector::cancel_pass).
    CancelPass,
    /// [`value`](crate::collect::Collector::value).
    Value,
    /// [`reset`](crate::collect::Collector::reset).
    Reset,
    /// [`begin_query`](crate::collect::Collector::begin_query).
    BeginQuery,
    /// [`end_query`](crate::collect::Collector::end_query).
    EndQuery,
    /// [`resolve_query`](crate::collect::Collector::resolve_query).
    ResolveQuery,
}

pub(crate) const FUNCTION_COUNT: usize = Function::ResolveQuery as usize + 1;

/// A function with its arguments. Callbacks never get it whole, so they cannot swap the function.
pub(crate) enum Call<'a> {
    SetConfiguration { offsets: Cow<'a, [u32]>, values: Cow<'a, [u32]> },
    BeginPass { pass: usize },
    EndPass {},
    CancelPass {},
    Value { request: Request },
    Reset {},
    BeginQuery { pass: usize },
    EndQuery { pass: usize },
    ResolveQuery { results: &'a [u8] },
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
            Self::BeginQuery { .. } => Function::BeginQuery,
            Self::EndQuery { .. } => Function::EndQuery,
            Self::ResolveQuery { .. } => Function::ResolveQuery,
        }
    }
}

/// The arguments of a call. If a prologue changes them, the function sees the change.
#[derive(Debug)]
#[non_exhaustive]
pub enum Arguments<'a> {
    /// The function takes nothing but the backend.
    None,
    /// The arguments of `set_configuration`. They are copies, so the caller's lists do not change.
    #[non_exhaustive]
    SetConfiguration {
        /// The offsets.
        offsets: &'a mut Vec<u32>,
        /// The values.
        values: &'a mut Vec<u32>,
    },
    /// The arguments of `begin_pass`.
    #[non_exhaustive]
    BeginPass {
        /// The pass.
        pass: &'a mut usize,
    },
    /// The arguments of `value`.
    #[non_exhaustive]
    Value {
        /// The counter.
        request: &'a mut Request,
    },
    /// The arguments of `begin_query` and of `end_query`.
    #[non_exhaustive]
    Query {
        /// The pass.
        pass: &'a mut usize,
    },
    /// The arguments of `resolve_query`. They are the GPU's, so a prologue cannot change them.
    #[non_exhaustive]
    ResolveQuery {
        /// The results.
        results: &'a [u8],
    },
}
