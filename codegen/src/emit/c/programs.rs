//! Translates the runtime's programs into the operations that `evaluate.c` runs.
//!
//! The two differ in one way: here an operation names a *read*, which is one reduction of one event
//! over a range of instances. The reads are numbered across a generation, so that the evaluator can
//! compute each of them once for all counters.

use std::collections::HashMap;

use gpu_counters::__private::program::{Op, Program};
use gpu_counters::{Input, Operator, Reduction};
use indexmap::IndexSet;

use super::events::Events;
use super::output::{Output, Range, index, raise, row};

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
    /// The row of each read.
    reads: IndexSet<String>,
    /// Counters that differ only in their texts share one program.
    ranges: HashMap<Vec<String>, Range>,
}

impl<'a> Programs<'a> {
    pub fn new(events: &'a Events<'a>) -> Self {
        Self { events, reads: IndexSet::new(), ranges: HashMap::new() }
    }

    /// Adds a program that has these inputs. Returns its operations, and a read of each input.
    pub fn add(
        &mut self,
        out: &mut Output,
        program: Program,
        inputs: &[Input],
    ) -> (Range, Vec<usize>) {
        let mut input_reads = vec![0; inputs.len()];
        let mut read = |position: u16, by: Reduction| {
            let position = usize::from(position);
            let row = read_row(self.events, inputs[position], by);
            input_reads[position] = self.reads.insert_full(row).0;
            input_reads[position]
        };
        let mut operations = Vec::new();
        for op in program.ops() {
            operations.push(match op {
                Op::Integer(value) => format!("INTEGER({value})"),
                Op::Number { index } => {
                    let row = out.tables.numbers.push(exact_literal(program.number(index)));
                    format!("NUMBER({row})")
                }
                Op::Constant { index } => format!("CONSTANT({index})"),
                Op::Duration => "DURATION".to_owned(),
                // Any reduction of one instance is that instance.
                Op::Only { input } => format!("READ({})", read(input, Reduction::Sum)),
                Op::Reduce { by, input } => format!("READ({})", read(input, by)),
                Op::Each { by, body } => format!("EACH({}, {body})", reduction_name(by)),
                // An element ignores its read's reduction.
                Op::Element { input } => format!("ELEMENT({})", read(input, Reduction::Sum)),
                Op::Apply(operator, slots) => application(operator, &slots[..operator.arity()]),
                Op::Unknown(word) => unreachable!("`lower` wrote the unknown operation {word:#x}"),
            });
        }
        raise(&mut out.maxima.operations, operations.len());
        let entry = self.ranges.entry(operations);
        (*entry.or_insert_with_key(|new| out.tables.operations.push_line(new)), input_reads)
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
