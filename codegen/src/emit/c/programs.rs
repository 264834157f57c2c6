//! Translates the runtime's programs into the operations that `evaluate.c` runs.
//!
//! Here an operation names a *read*, which is one reduction of one event over a range of instances.
//! The reads are numbered across a generation, and so are the reductions that have a body. The
//! evaluator can then compute each of them once for all counters.

use std::collections::HashMap;

use gpu_counters::__private::program::{Op, Program};
use gpu_counters::{Input, Operator, Reduction};
use indexmap::IndexSet;

use super::events::Events;
use super::output::{Output, Range, index, raise, row};

/// The number of a body has nine bits. The last number goes to all bodies that find no other, and
/// their results are not shared.
const SHARED_BODIES: usize = 511;

/// A prepared selection has room for at most this many steps. Its struct then has about 400 kB.
const MOST_STEPS: usize = 16_384;

/// Returns an operator's name in C, such as `LESS_OR_EQUAL`.
pub(super) fn operator_name(operator: Operator) -> String {
    let mut name = String::new();
    for letter in format!("{operator:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_uppercase());
    }
    name
}

/// Returns a reduction's name in C, such as `SUM`.
pub(super) fn reduction_name(reduction: Reduction) -> String {
    reduction.name().to_uppercase()
}

/// The programs and the reads of one generation.
pub(super) struct Programs<'a> {
    events: &'a Events<'a>,
    /// How many instances of each block a prepared selection has room for.
    block_sizes: Vec<usize>,
    /// The steps that the bodies of all programs take in a prepared selection.
    body_steps: usize,
    /// The row of each read.
    reads: IndexSet<String>,
    /// Each distinct part of a formula. See [`Self::identify`].
    parts: IndexSet<(String, Vec<usize>)>,
    /// The part of each reduction that has a body.
    bodies: IndexSet<usize>,
    /// Counters that differ only in their texts share one program.
    ranges: HashMap<Vec<String>, Range>,
}

impl<'a> Programs<'a> {
    pub fn new(events: &'a Events<'a>, block_sizes: Vec<usize>) -> Self {
        let (reads, parts, bodies, ranges) = Default::default();
        Self { events, block_sizes, body_steps: 0, reads, parts, bodies, ranges }
    }

    /// Adds a program that has these inputs. Returns its operations, and a read of each input.
    pub fn add(
        &mut self,
        out: &mut Output,
        program: Program,
        inputs: &[Input],
    ) -> (Range, Vec<usize>) {
        let ops: Vec<_> = program.ops().collect();
        let mut input_reads = vec![0; inputs.len()];
        let mut read = |position: u16, by: Reduction| {
            let position = usize::from(position);
            let row = read_row(self.events, inputs[position], by);
            input_reads[position] = self.reads.insert_full(row).0;
            input_reads[position]
        };
        let mut operations = Vec::new();
        for &op in &ops {
            operations.push(match op {
                Op::Integer(value) => format!("INTEGER({value})"),
                Op::Number { index } => {
                    format!("NUMBER({})", out.number(exact_literal(program.number(index))))
                }
                Op::Constant { index } => format!("CONSTANT({})", out.constant_row(index)),
                Op::Duration => "DURATION".to_owned(),
                // Any reduction of one instance is that instance.
                Op::Only { input } => format!("READ({})", read(input, Reduction::Sum)),
                Op::Reduce { by, input } => format!("READ({})", read(input, by)),
                // An element ignores its read's reduction.
                Op::Element { input } => format!("ELEMENT({})", read(input, Reduction::Sum)),
                Op::Apply(Operator::Bit, [mask, position, _]) => {
                    let constant = program.constant_in(mask).expect("a mask is a constant");
                    format!("BIT({}, {position})", out.constant_row(constant))
                }
                Op::Apply(operator, slots) => application(operator, &slots[..operator.arity()]),
                // Its number follows from its body, so `number_bodies` fills this in.
                Op::Each { .. } => String::new(),
                Op::Unknown(word) => unreachable!("`lower` wrote the unknown operation {word:#x}"),
            });
        }
        let mut part_of_slot = vec![None; ops.len()];
        self.number_bodies(&ops, inputs, &mut operations, &mut part_of_slot);
        if let Some(&range) = self.ranges.get(&operations) {
            return (range, input_reads);
        }
        for slot in 0..ops.len() {
            self.identify(&ops, &operations, &mut part_of_slot, slot);
        }
        raise(&mut out.maxima.bodies, self.bodies.len().min(SHARED_BODIES));
        raise(&mut out.maxima.operations, operations.len());
        // A selection has a step for each distinct part, and two of its own.
        raise(&mut out.maxima.steps, (self.parts.len() + self.body_steps + 2).min(MOST_STEPS));
        let range = out.tables.operations.push_line(&operations);
        self.ranges.insert(operations, range);
        (range, input_reads)
    }

    /// Prints each reduction that has a body, with the number that all equal ones share.
    fn number_bodies(
        &mut self,
        ops: &[Op],
        inputs: &[Input],
        operations: &mut [String],
        part_of_slot: &mut [Option<usize>],
    ) {
        for (slot, &op) in ops.iter().enumerate() {
            let Op::Each { by, body } = op else { continue };
            let part = self.identify(ops, operations, part_of_slot, slot);
            let (number, is_new) = self.bodies.insert_full(part);
            operations[slot] =
                format!("EACH({}, {body}, {})", reduction_name(by), number.min(SHARED_BODIES));
            if is_new {
                let Op::Element { input } = ops[slot + 1] else {
                    unreachable!("a body begins with an element");
                };
                let block = inputs[usize::from(input)].event().block().unfiltered();
                // Each instance takes the body's steps, and one more that joins it to the others.
                self.body_steps += self.block_sizes[block.index()] * (usize::from(body) + 1);
            }
        }
    }

    /// Returns a number for what a slot computes. It is the same wherever in the generation the
    /// same operation has the same operands, whichever slots they stand in.
    fn identify(
        &mut self,
        ops: &[Op],
        operations: &[String],
        part_of_slot: &mut [Option<usize>],
        slot: usize,
    ) -> usize {
        if let Some(part) = part_of_slot[slot] {
            return part;
        }
        let (name, operand_slots) = match ops[slot] {
            Op::Each { by, body } => {
                (format!("EACH {}", by.name()), vec![slot + usize::from(body)])
            }
            Op::Apply(operator, slots) => {
                (operator_name(operator), slots.map(usize::from)[..operator.arity()].to_vec())
            }
            _ => (operations[slot].clone(), Vec::new()),
        };
        let identify = |operand| self.identify(ops, operations, part_of_slot, operand);
        let operands = operand_slots.into_iter().map(identify).collect();
        *part_of_slot[slot].insert(self.parts.insert_full((name, operands)).0)
    }

    /// Adds the rows of the reads, once every program is added.
    pub fn add_reads(self, out: &mut Output) -> Range {
        out.tables.read_rows.extend(self.reads)
    }
}

fn read_row(events: &Events, input: Input, by: Reduction) -> String {
    let slice = input.slice();
    row! {
        event: events.number(input.event()),
        block: input.event().block().unfiltered().index(),
        start: slice.as_ref().map_or(0, |slice| slice.start),
        end: index(slice.map(|slice| slice.end as u16)),
        reduction: format!("REDUCE_{}", reduction_name(by)),
    }
}

fn application(operator: Operator, operands: &[u16]) -> String {
    let [a, b, c] = [0, 1, 2].map(|position| operands.get(position).unwrap_or(&operands[0]));
    format!("APPLY({}, {a}, {b}, {c})", operator_name(operator))
}

/// Prints a number of a formula, which is finite and not negative, as a hexadecimal literal. A
/// compiler may round a decimal literal to either neighbour.
fn exact_literal(number: f64) -> String {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    const BIAS: i64 = f64::MAX_EXP as i64 - 1;
    let fraction = number.to_bits() % (1 << FRACTION_BITS);
    match (number.to_bits() >> FRACTION_BITS) as i64 {
        0 => format!("0x0.{fraction:013x}p{}", 1 - BIAS),
        exponent => format!("0x1.{fraction:013x}p{}", exponent - BIAS),
    }
}
