//! One sample: its labels, and its readings pass by pass.

use std::rc::Rc;

use csv::ByteRecord;
use gpu_counters::{Event, Reading};

use super::devices::Device;
use super::layout::Layout;
use super::number::Number;
use super::table::Place;

/// Numbers by the slots of a [`Layout`].
#[derive(Clone, Default)]
pub struct Pass {
    /// Passes of different samples that collected the same have one id.
    pub id: usize,
    /// NaN where nothing was read.
    values: Vec<f64>,
    filled: Vec<(usize, Number)>,
}

impl Pass {
    fn reset(&mut self, id: usize, width: usize) {
        self.id = id;
        self.filled.drain(..).for_each(|(slot, _)| self.values[slot] = f64::NAN);
        self.values.resize(width, f64::NAN);
    }

    /// The first number for a slot stands.
    #[inline]
    pub fn offer(&mut self, slot: usize, number: Number) {
        if self.values[slot].is_nan() {
            self.values[slot] = number.to_f64();
            self.filled.push((slot, number));
        }
    }

    #[inline]
    pub fn get(&self, slot: usize) -> Option<f64> {
        Some(self.values[slot]).filter(|value| !value.is_nan())
    }

    pub fn filled(&self) -> &[(usize, Number)] {
        &self.filled
    }

    #[inline]
    pub fn reading(&self, layout: &Layout, event: Event) -> Reading<'_> {
        let Some(slots) = layout.event(event) else { return Reading::MISSING };
        let instances = &self.values[slots.instances.clone()];
        let is_read = instances.iter().any(|value| !value.is_nan());
        let reading = if is_read { Reading::values(instances) } else { Reading::MISSING };
        slots.reduced.iter().fold(reading, |reading, &(by, slot)| {
            self.get(slot).map_or(reading, |value| reading.with(by, value))
        })
    }
}

/// A cell that should hold a reading and is empty.
#[derive(Clone, Copy, Debug)]
pub struct Blank {
    pub slot: usize,
    pub row: u64,
    pub column: usize,
}

pub struct Sample {
    pub device: Rc<Device>,
    /// In the order of [`Samples::labels`](super::Samples::labels).
    pub labels: ByteRecord,
    pub place: Place,
    /// Every reading, from the first pass that has it.
    pub merged: Pass,
    /// Only the first `pass_count` are in use: the others keep their memory.
    passes: Vec<Pass>,
    pass_count: usize,
    pub blanks: Vec<Blank>,
    /// How many samples were rolled up into this one.
    pub count: u64,
    /// The slots that only some of those had, and how many did.
    pub partial: Vec<(usize, u64)>,
}

impl Sample {
    pub fn new(device: &Rc<Device>) -> Self {
        let mut sample = Self {
            device: Rc::clone(device),
            labels: ByteRecord::new(),
            place: Place::default(),
            merged: Pass::default(),
            passes: Vec::new(),
            pass_count: 0,
            blanks: Vec::new(),
            count: 1,
            partial: Vec::new(),
        };
        sample.reset(device, &Place::default());
        sample
    }

    pub fn reset(&mut self, device: &Rc<Device>, place: &Place) {
        self.device = Rc::clone(device);
        self.place.clone_from(place);
        self.merged.reset(0, device.layout.slots.len());
        self.labels.clear();
        self.blanks.clear();
        self.partial.clear();
        (self.pass_count, self.count) = (0, 1);
    }

    /// The passes that [`merged`](Self::merged) was made from; none where it is the only one.
    pub fn passes(&self) -> &[Pass] {
        &self.passes[..self.pass_count]
    }

    pub fn pass_mut(&mut self, index: usize) -> &mut Pass {
        &mut self.passes[index]
    }

    pub fn add_pass(&mut self, id: usize) -> &mut Pass {
        self.pass_count += 1;
        let pass = super::layout::grown(&mut self.passes, self.pass_count - 1);
        pass.reset(id, self.device.layout.slots.len());
        pass
    }
}
