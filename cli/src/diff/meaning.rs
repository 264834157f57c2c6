//! A formula in a normal form, so that two ways to write one thing compare equal.
//!
//! Helpers, the order and grouping of terms and factors, and reductions of a single instance leave
//! no trace. With `x / 0 = 0`, regrouping a quotient changes at most the rounding.

use gpu_counters_codegen::formula::{Binary, Select};
use gpu_counters_codegen::model::{Generation, Instances, Model, Node};

pub struct Meaning<'a> {
    pub model: &'a Model,
    pub generation: &'a Generation,
    pub api: usize,
    /// An event stands as its id, not as its name.
    pub by_id: bool,
}

impl Meaning<'_> {
    pub fn of(&self, node: &Node) -> String {
        match node.unnamed() {
            Node::Event { block, event, select, .. } => {
                let (block, select) =
                    (&self.generation.blocks[*block], self.select(*block, *select));
                match (&block.events[*event], self.by_id) {
                    (it, true) => format!(
                        "{}{select}#{}{:?}",
                        block.name,
                        it.id,
                        it.mode.as_ref().map(|it| &it.0)
                    ),
                    _ => format!("{}{select}.{}", block.name, block.event_name(*event)),
                }
            }
            Node::Reduce(_, operand) if self.is_one_instance(operand) => self.of(operand),
            Node::Reduce(by, operand) => format!("{}({})", by.name(), self.of(operand)),
            Node::If(operands) => {
                format!("if({})", operands.each_ref().map(|it| self.of(it)).join(","))
            }
            Node::Negate(_) | Node::Binary(Binary::Add | Binary::Subtract, ..) => {
                self.chain(node, Binary::Add)
            }
            Node::Binary(Binary::Multiply | Binary::Divide, ..) => {
                self.chain(node, Binary::Multiply)
            }
            Node::Binary(op, ..) => self.chain(node, *op),
            other => other.resolved(self.model, self.generation).to_string(),
        }
    }

    fn count(&self, block: usize) -> Option<u32> {
        match self.generation.blocks[block].limits[self.api].as_ref()?.instances {
            Instances::Fixed(count) => Some(count),
            Instances::Formula(_) => None,
        }
    }

    fn select(&self, block: usize, select: Select) -> Select {
        let select = if select == Select::One(0) { Select::First(1) } else { select };
        if self.count(block).map(Select::First) == Some(select) { Select::All } else { select }
    }

    fn is_one_instance(&self, node: &Node) -> bool {
        matches!(node, Node::Event { select: Select::One(_) | Select::First(1), .. })
            || matches!(node, Node::Event { block, .. } if self.count(*block) == Some(1))
    }

    fn chain(&self, node: &Node, op: Binary) -> String {
        let mut terms = Vec::new();
        self.gather(node, op, false, &mut terms);
        terms.sort();
        format!("{op:?}({})", terms.join(","))
    }

    /// An `inverted` term is subtracted, or divided by.
    fn gather(&self, node: &Node, op: Binary, inverted: bool, terms: &mut Vec<String>) {
        let inverse = match op {
            Binary::Add => Some(Binary::Subtract),
            Binary::Multiply => Some(Binary::Divide),
            _ => None,
        };
        match node.unnamed() {
            Node::Binary(it, left, right) if *it == op || Some(*it) == inverse => {
                self.gather(left, op, inverted, terms);
                self.gather(right, op, inverted != (*it != op), terms);
            }
            Node::Negate(operand) if op == Binary::Add => {
                self.gather(operand, op, !inverted, terms)
            }
            other => terms.push(format!("{}{}", if inverted { "~" } else { "" }, self.of(other))),
        }
    }
}
