//! Turns schedules into a [`Sequence`] for one sample at a time.
//!
//! In one sample an operation costs less than the jump that chooses it. So equal operations are
//! merged, those on constants are done at once, and the rest are ordered in runs of one kind.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::run::{Kind, Run};
use super::schedule::{Action, Slot};
use super::sequence::Sequence;
use crate::eval::value::Value;
use crate::tables::operator::MAX_ARITY;
use crate::{Checked, Operator};

/// The position of a node in a [`Graph`].
pub(crate) type NodeId = usize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Node {
    /// A number that comes with each sample. The caller numbers these from 0.
    Input(usize),
    /// The bits of an f64.
    Number(u64),
    Apply(Operator, [NodeId; MAX_ARITY]),
}

/// The work that gives a node its value.
#[derive(Clone, Copy)]
struct Step {
    node: NodeId,
    kind: Kind,
    operands: [NodeId; MAX_ARITY],
}

/// The operations of a selection, each once. A node comes after its operands.
#[derive(Default)]
pub(crate) struct Graph {
    nodes: Vec<Node>,
    ids: BTreeMap<Node, NodeId>,
}

impl Graph {
    /// Adds the actions of a schedule, and returns the node of each. `input_of` numbers the reads
    /// and the sample's length. Those that get the same number are one.
    pub fn add_actions(
        &mut self,
        actions: &[Action],
        mut input_of: impl FnMut(Action) -> usize,
    ) -> Vec<NodeId> {
        let mut ids: Vec<NodeId> = Vec::with_capacity(actions.len());
        for &action in actions {
            ids.push(match action {
                Action::Number(bits) => self.add(Node::Number(bits)),
                Action::Duration | Action::Read(_) => self.add(Node::Input(input_of(action))),
                Action::Apply(operator, slots) => {
                    self.add_operation(operator, slots.map(|slot| ids[slot as usize]))
                }
                Action::Output { result, .. } => ids[result as usize],
            });
        }
        ids
    }

    /// Returns the node of a number.
    pub fn add_number(&mut self, number: f64) -> NodeId {
        self.add(Node::Number(number.to_bits()))
    }

    fn add_operation(&mut self, operator: Operator, operands: [NodeId; MAX_ARITY]) -> NodeId {
        if let [Node::Number(a), Node::Number(b), Node::Number(c)] =
            operands.map(|id| self.nodes[id])
        {
            let numbers = [a, b, c].map(|bits| Checked::exact(f64::from_bits(bits)));
            let result = Checked::apply(operator, numbers);
            // A number has no mark, so a division by zero has to stay an operation.
            if !result.divided_by_zero() {
                return self.add_number(result.value());
            }
        }
        self.add(Node::Apply(operator, operands))
    }

    fn add(&mut self, node: Node) -> NodeId {
        *self.ids.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() - 1
        })
    }

    /// Orders the operations. The caller has the first `reserved` slots to itself, and says where
    /// among them it puts each input. The numbers come next, and then the results.
    pub fn finish(&self, input_slots: &[Slot], reserved: usize, outputs: &[NodeId]) -> Sequence {
        let mut values = vec![0.0; reserved];
        let mut slots: Vec<Option<Slot>> = vec![None; self.nodes.len()];
        for (slot, &node) in slots.iter_mut().zip(&self.nodes) {
            match node {
                Node::Input(input) => *slot = Some(input_slots[input]),
                Node::Number(bits) => {
                    *slot = Some(values.len() as Slot);
                    values.push(f64::from_bits(bits));
                }
                Node::Apply(..) => {}
            }
        }

        // The step with the longest chain after it has all its operands. Its kind goes next, and
        // takes along every other step of that kind that is ready.
        let mut waiting = self.steps(outputs);
        let chain_lengths = self.chain_lengths(&waiting);
        let mut runs = Vec::new();
        while let Some(&Step { kind, .. }) =
            waiting.iter().max_by_key(|step| chain_lengths[step.node])
        {
            let mut run = Run { kind, first_target: values.len(), operands: Vec::new() };
            waiting.retain(|step| match step.operands.map(|operand| slots[operand]) {
                [Some(a), Some(b), Some(c)] if step.kind == kind => {
                    slots[step.node] = Some(values.len() as Slot);
                    values.push(0.0);
                    run.operands.push([a, b, c]);
                    false
                }
                _ => true,
            });
            runs.push(run);
        }
        Sequence::new(values, runs, outputs.iter().filter_map(|&id| slots[id]).collect())
    }

    /// Makes a step of each operation, or of two where the second is the only reader of the first.
    fn steps(&self, outputs: &[NodeId]) -> Vec<Step> {
        let mut reader_counts = vec![0; self.nodes.len()];
        for &node in &self.nodes {
            let Node::Apply(operator, operands) = node else { continue };
            operands.iter().take(operator.arity()).for_each(|&operand| reader_counts[operand] += 1);
        }
        outputs.iter().for_each(|&output| reader_counts[output] += 1);

        let mut steps: Vec<Option<Step>> = Vec::with_capacity(self.nodes.len());
        for (node, &content) in self.nodes.iter().enumerate() {
            let Node::Apply(outer, operands @ [first, second, _]) = content else {
                steps.push(None);
                continue;
            };
            let mut step = Step { node, kind: Kind::Single(outer), operands };
            if let Some(Step { kind: Kind::Single(inner), operands: [a, b, _], .. }) = steps[first]
                && let Some(kind) = Kind::of_pair(inner, outer)
                && reader_counts[first] == 1
            {
                steps[first] = None;
                step = Step {
                    node,
                    kind,
                    operands: [a, b, if outer.arity() == 1 { a } else { second }],
                };
            }
            steps.push(Some(step));
        }
        steps.into_iter().flatten().collect()
    }

    /// Returns for each node the length of the longest chain of steps that depend on it.
    fn chain_lengths(&self, steps: &[Step]) -> Vec<usize> {
        let mut lengths = vec![0; self.nodes.len()];
        for step in steps.iter().rev() {
            for operand in step.operands {
                lengths[operand] = lengths[operand].max(lengths[step.node] + 1);
            }
        }
        lengths
    }
}
