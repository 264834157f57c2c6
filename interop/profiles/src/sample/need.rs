//! What a formula needs of each event: single instances, or only a reduction over them.

use gpu_counters::__private::program::Op;
use gpu_counters::{Counter, Event, Reduction};

/// What a formula needs of one event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// The event.
    pub event: Event,
    /// The reduction that is enough, or `None` if the formula reads single instances.
    pub by: Option<Reduction>,
}

impl Need {
    /// Lists the needs of a counter's formula, each once.
    pub fn of(counter: Counter) -> Vec<Self> {
        let inputs: Vec<_> = counter.inputs().collect();
        let mut needs = Vec::new();
        for op in counter.program().ops() {
            let (input, by) = match op {
                // A sum gives the average too, and equals the reading of a block's only instance.
                Op::Only { input } | Op::Reduce { by: Reduction::Avg, input } => {
                    (input, Some(Reduction::Sum))
                }
                Op::Reduce { by, input } => (input, Some(by)),
                Op::Element { input } => (input, None),
                _ => continue,
            };
            let input = inputs[usize::from(input)];
            let need = Self { event: input.event(), by: by.filter(|_| input.is_whole()) };
            if !needs.contains(&need) {
                needs.push(need);
            }
        }
        needs
    }
}
