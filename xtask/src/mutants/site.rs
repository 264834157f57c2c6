//! A generation and an API, on which the names in a formula get their meaning.

use std::fmt::{self, Display, Formatter};

use gpu_counters::__private::limits;
use gpu_counters::Unit;
use gpu_counters_codegen::formula::{Expr, Kind, Reduction, Reference, Select, Unknown};
use gpu_counters_codegen::model::{EventRead, Formula, Instances, Limits, Symbol};

use super::generation::PreparedGeneration;

#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub generation: &'a PreparedGeneration<'a>,
    pub api: usize,
}

/// The length of a vector. A scalar has none.
type Length = Option<Instances>;

impl Site<'_> {
    /// Tells whether any check of meaning finds something in a formula.
    pub fn has_finding(self, formula: &Formula, unit: Unit) -> bool {
        !self.generation.analyzer.findings(formula, unit, self.api).is_empty()
    }

    /// Makes the checked formula that `check` would make of one that names no helper. Returns
    /// `None` where a name is unknown, where vectors differ in length, or where it is a vector.
    pub fn checked(self, written: &Expr) -> Option<Formula> {
        let (formula, length) = self.checked_part(written)?;
        length.is_none().then_some(formula)
    }

    fn checked_part(self, written: &Expr) -> Option<(Formula, Length)> {
        match &written.kind {
            Kind::Number(number) => Some((Formula::number(*number), None)),
            Kind::Leaf(reference) => self.checked_leaf(reference),
            Kind::Named(_, inner) => self.checked_part(inner),
            Kind::Reduce(by, operand) => {
                let (operand, length) = self.checked_part(operand)?;
                Some((reduced(*by, operand, length), None))
            }
            Kind::Apply(operator, written_operands) => {
                let mut operands = Vec::new();
                let mut lengths = Vec::new();
                for written_operand in written_operands {
                    let (operand, length) = self.checked_part(written_operand)?;
                    operands.push(operand);
                    lengths.extend(length);
                }
                lengths.dedup();
                if lengths.len() > 1 {
                    return None;
                }
                let formula = if operands.len() > operator.arity() {
                    Formula::chain(*operator, operands)?
                } else {
                    Formula::apply(*operator, operands)
                };
                Some((formula, lengths.pop()))
            }
        }
    }

    fn checked_leaf(self, reference: &Reference) -> Option<(Formula, Length)> {
        let (block_name, select, event_name) = match reference {
            Reference::Event { block, select, event } => (block, *select, event),
            Reference::Name(name) => return Some((Formula::leaf(self.symbol_named(name)?), None)),
        };
        let (block, limits) = self.block(block_name)?;
        let length = match select {
            Select::All => limits.instances.clone(),
            Select::One(_) => Instances::Fixed(1),
            Select::First(count) => Instances::Fixed(count),
        };
        let is_vector = length != Instances::Fixed(1);
        let read = EventRead {
            block,
            event: self.generation.model.blocks[block].events.get_index_of(event_name)?,
            select,
            is_vector,
            block_name: block_name.clone(),
            event_name: event_name.clone(),
        };
        Some((Formula::leaf(Symbol::Event(read)), is_vector.then_some(length)))
    }

    fn symbol_named(self, name: &str) -> Option<Symbol> {
        match self.constant(name) {
            Some(index) => Some(Symbol::Constant { index, name: name.to_owned() }),
            None => (name == Symbol::DURATION_NAME).then_some(Symbol::Duration),
        }
    }

    /// Finds a constant's position. The vendor's own hides a global one of the same name.
    pub fn constant(self, name: &str) -> Option<usize> {
        let position_among = |vendor| {
            let mut constants = self.generation.constants.iter();
            constants.position(|constant| constant.vendor == vendor && constant.name == name)
        };
        position_among(Some(self.generation.model.vendor)).or_else(|| position_among(None))
    }

    fn block(&self, name: &str) -> Option<(usize, &Limits)> {
        let blocks = &self.generation.model.blocks;
        let position = blocks.iter().position(|block| block.name == name)?;
        Some((position, blocks[position].limits[self.api].as_ref()?))
    }

    /// Counts the instances that a block has on the largest chip, where that is known.
    pub fn most_instances(self, block: &str) -> Option<u32> {
        let (_, limits) = self.block(block)?;
        let present =
            limits.present.as_ref().and_then(|count| self.generation.largest_count(count));
        present.or_else(|| match &limits.instances {
            Instances::Fixed(count) => Some(*count),
            Instances::Formula(count) => self.generation.largest_count(count),
        })
    }

    /// Returns a formula in the form that the test of equivalence takes. A constant may have any
    /// value in it, because a driver may state any topology.
    pub fn over_unknowns(self, formula: &Expr) -> Expr<Unknown> {
        formula.substitute(&mut |reference| {
            Expr::leaf(match reference {
                Reference::Name(name) => Unknown::scalar(name),
                Reference::Event { block, select, event } => {
                    let instances = match (*select, self.most_instances(block)) {
                        (_, Some(1)) => 0..1,
                        (Select::First(end), Some(most)) if end >= most => 0..limits::INSTANCES,
                        // One length for all whole blocks keeps the vectors of a formula equally long.
                        (select, _) => select.range(limits::INSTANCES),
                    };
                    Unknown { name: format!("{block}.{event}"), instances }
                }
            })
        })
    }
}

/// Reduces an operand as `check` does: an event keeps its reduction even where it has one
/// instance, and any other scalar is its own sum, mean and extreme.
fn reduced(by: Reduction, operand: Formula, length: Length) -> Formula {
    match operand.as_event() {
        Some(read) => {
            let vector = Symbol::Event(EventRead { is_vector: true, ..read.clone() });
            Formula::reduce(by, Formula::leaf(vector))
        }
        None if length.is_some() || by == Reduction::Count => Formula::reduce(by, operand),
        None => operand,
    }
}

impl Display for Site<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let generation = self.generation.model;
        write!(f, "{} with {}", generation.name, generation.apis[self.api].name)
    }
}

impl PartialEq for Site<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.generation, other.generation) && self.api == other.api
    }
}
