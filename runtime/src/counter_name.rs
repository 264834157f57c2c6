//! Names of public counters that the compiler checks.

use core::fmt;

/// The name of a public counter as a generated constant, so that a misspelt one fails to compile.
///
/// ```compile_fail
/// let name = gpu_counters::names::GPUBussy;
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CounterName(#[doc(hidden)] pub &'static str);

impl CounterName {
    /// Returns the name as text.
    pub const fn as_str(self) -> &'static str {
        self.0
    }
}

impl fmt::Display for CounterName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0)
    }
}
