//! One public counter. Its strings and its list of inputs are built on first use.

use std::ffi::c_char;
use std::sync::OnceLock;

use gpu_counters::{Counter, Generation};

use super::hardware::HardwareList;
use super::inputs::Inputs;
use super::texts::Texts;
use crate::descriptions;
use crate::status::Result;

pub struct Public {
    pub counter: Counter,
    generation: Generation,
    name_and_group: OnceLock<Box<Texts>>,
    inputs: OnceLock<Result<Box<Inputs>>>,
}

impl Public {
    pub(super) fn new(counter: Counter, generation: Generation) -> Self {
        Self { counter, generation, name_and_group: OnceLock::new(), inputs: OnceLock::new() }
    }

    pub fn name(&self) -> *const c_char {
        self.name_and_group().get(0)
    }

    pub fn group(&self) -> *const c_char {
        self.name_and_group().get(1)
    }

    pub fn description(&self) -> *const c_char {
        descriptions::of_counter(self.generation, self.counter).unwrap_or(c"".as_ptr())
    }

    fn name_and_group(&self) -> &Texts {
        let build = || Box::new(Texts::from_iter([self.counter.name(), self.counter.group()]));
        self.name_and_group.get_or_init(build)
    }

    /// Returns the hardware counters that it reads. `hardware` must be of its own listing.
    #[inline]
    pub fn inputs(&self, hardware: &HardwareList) -> Result<&Inputs> {
        let inputs = self.inputs.get_or_init(|| Inputs::new(hardware, self.counter).map(Box::new));
        inputs.as_deref().map_err(|&status| status)
    }
}
