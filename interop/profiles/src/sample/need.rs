//! What a formula needs of each event: single instances, or only a reduction over them.

use gpu_counters::{Counter, Event, Formula, Input, Reduction, Term};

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
        let mut needs = Needs::default();
        needs.add_scalar_parts(counter.formula());
        needs.0
    }
}

/// The needs found so far, in the order in which the evaluator comes to them.
#[derive(Default)]
struct Needs(Vec<Need>);

impl Needs {
    /// Adds the needs of every part that has one value for all instances.
    fn add_scalar_parts(&mut self, formula: Formula) {
        match (formula.term(), formula.operands().next()) {
            // The reading of a block's only instance equals its sum.
            (Term::Event(input), _) if !formula.is_vector() => {
                self.add(input, Some(Reduction::Sum))
            }
            (Term::Reduce(by), Some(vector)) => self.add_reduction(by, vector),
            _ => formula.operands().for_each(|operand| self.add_scalar_parts(operand)),
        }
    }

    fn add_reduction(&mut self, by: Reduction, vector: Formula) {
        match (vector.term(), by) {
            // A sum gives the average too, and is all that a count asks to see.
            (Term::Event(input), Reduction::Avg | Reduction::Count) => {
                self.add(input, Some(Reduction::Sum))
            }
            (Term::Event(input), _) => self.add(input, Some(by)),
            _ => {
                self.add_scalar_parts(vector);
                self.add_single_instances(vector);
            }
        }
    }

    /// Adds the events that a vector reads instance by instance.
    fn add_single_instances(&mut self, vector: Formula) {
        if let Term::Event(input) = vector.term() {
            self.add(input, None);
        }
        for operand in vector.operands().filter(|operand| operand.is_vector()) {
            self.add_single_instances(operand);
        }
    }

    fn add(&mut self, input: Input, by: Option<Reduction>) {
        // A ready-made reduction covers all instances, so it cannot serve a slice.
        let need = Need { event: input.event(), by: by.filter(|_| input.is_whole()) };
        if !self.0.contains(&need) {
            self.0.push(need);
        }
    }
}
