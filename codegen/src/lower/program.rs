//! Compiles a resolved formula into the runtime's operations.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use gpu_counters::__private::program::{InputRow, Op};

use crate::model::Node;

/// A formula as the runtime runs it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    /// The events that it reads.
    pub inputs: Vec<InputRow>,
    /// Each leaves its result in the slot of its own place.
    pub operations: Vec<Op>,
    /// The numbers that fit no operation.
    pub numbers: Vec<f64>,
}

impl Program {
    /// `None` where it has more operations than the runtime has slots.
    pub(crate) fn compile(root: &Node) -> Option<Self> {
        let mut compiler = Compiler::default();
        compiler.scalar(root)?;
        Some(compiler.program)
    }

    /// The slot that holds each part of a formula. An event right under a reduction has none.
    pub fn slots(root: &Node) -> HashMap<*const Node, usize> {
        let mut compiler = Compiler { slots: Some(HashMap::new()), ..Compiler::default() };
        compiler.scalar(root);
        compiler.slots.unwrap_or_default()
    }

    /// The constants that it reads.
    pub fn constants(&self) -> impl Iterator<Item = usize> {
        self.operations.iter().filter_map(|op| match op {
            Op::Constant { index } => Some(usize::from(*index)),
            _ => None,
        })
    }

    /// Inputs, operations and numbers, as the tables keep them.
    pub(crate) fn encode(&self) -> [Vec<u8>; 3] {
        [
            self.inputs.iter().flat_map(|input| input.encode()).collect(),
            self.operations.iter().flat_map(|op| op.encode()).collect(),
            self.numbers.iter().flat_map(|number| number.to_le_bytes()).collect(),
        ]
    }
}

#[derive(Default)]
struct Compiler<'a> {
    program: Program,
    /// The slot of each operation outside a body.
    scalars: HashMap<Op, u16>,
    /// The slot of each operation in the body that is being compiled.
    body: Option<HashMap<Op, u16>>,
    /// The reductions that have a body, and their slots.
    reductions: Vec<(&'a Node, u16)>,
    /// Kept only where they are asked for.
    slots: Option<HashMap<*const Node, usize>>,
}

fn is_vector(node: &Node) -> bool {
    match node {
        Node::Event { vector, .. } => *vector,
        Node::Reduce(..) => false,
        _ => node.operands().into_iter().any(is_vector),
    }
}

fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> u16 {
    let index = list.iter().position(|other| *other == item).unwrap_or(list.len());
    if index == list.len() {
        list.push(item);
    }
    index as u16
}

impl<'a> Compiler<'a> {
    fn push(&mut self, op: Op) -> Option<u16> {
        let slot = self.program.operations.len();
        self.program.operations.push(op);
        (slot < limits::OPERATIONS).then_some(slot as u16)
    }

    /// The slot of the operation, which is added unless it is there.
    fn slot(&mut self, op: Op) -> Option<u16> {
        let in_body = self.body.as_ref().and_then(|body| body.get(&op));
        if let Some(&slot) = self.scalars.get(&op).or(in_body) {
            return Some(slot);
        }
        let slot = self.push(op)?;
        self.body.as_mut().unwrap_or(&mut self.scalars).insert(op, slot);
        Some(slot)
    }

    fn input(&mut self, event: &Node) -> Option<u16> {
        Some(place_in(&mut self.program.inputs, event.input()?))
    }

    /// In a body, it finds the scalar parts already compiled.
    fn scalar(&mut self, node: &'a Node) -> Option<u16> {
        let slot = self.operation(node)?;
        self.slots.as_mut().map(|slots| slots.insert(node, slot.into()));
        Some(slot)
    }

    fn operation(&mut self, node: &'a Node) -> Option<u16> {
        let op = match *node {
            Node::Named(_, ref inner) => return self.scalar(inner),
            Node::Number(number) if number.fract() == 0.0 && number <= Op::MAX_INTEGER.into() => {
                Op::Integer(number as u32)
            }
            Node::Number(number) => {
                Op::Number { index: place_in(&mut self.program.numbers, number) }
            }
            Node::Constant(index) => Op::Constant { index: index as u16 },
            Node::Event { vector, .. } => {
                let input = self.input(node)?;
                if vector { Op::Element { input } } else { Op::Only { input } }
            }
            Node::Negate(ref a) => Op::Negate(self.scalar(a)?),
            Node::Ceil(ref a) => Op::Ceil(self.scalar(a)?),
            Node::Binary(op, ref a, ref b) => Op::Binary(op, self.scalar(a)?, self.scalar(b)?),
            Node::If([ref c, ref a, ref b]) => {
                Op::If(self.scalar(c)?, self.scalar(a)?, self.scalar(b)?)
            }
            Node::Reduce(by, ref operand) => match **operand {
                Node::Event { .. } => Op::Reduce { by, input: self.input(operand)? },
                _ => return self.with_body(node, by, operand),
            },
        };
        self.slot(op)
    }

    fn with_body(
        &mut self,
        node: &'a Node,
        by: gpu_counters::Reduction,
        operand: &'a Node,
    ) -> Option<u16> {
        if let Some(&(_, slot)) = self.reductions.iter().find(|(other, _)| *other == node) {
            return Some(slot);
        }
        self.hoist(operand)?;
        let slot = self.push(Op::Each { by, body: 0 })?;
        self.body = Some(HashMap::new());
        let last = self.scalar(operand)?;
        self.body = None;
        self.program.operations[usize::from(slot)] = Op::Each { by, body: last - slot };
        self.reductions.push((node, slot));
        Some(slot)
    }

    /// Compiles the scalar parts of a vector, which are the same for every instance.
    fn hoist(&mut self, node: &'a Node) -> Option<()> {
        if !is_vector(node) {
            return self.scalar(node).map(drop);
        }
        node.operands().into_iter().try_for_each(|operand| self.hoist(operand))
    }
}
