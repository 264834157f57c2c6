//! Runs a postfix equation on a stack of terms, as GPUPerfAPI's evaluator runs it on numbers.

use gpu_counters::Operator::{self, Add, Divide, If, Max, Min, Multiply, Negate, Subtract};
use gpu_counters::Reduction;
use gpu_counters_codegen::formula::{Expr, Kind};

use super::hardware::HardwareList;
use super::term::{self, Operand, Term};

/// These bound an equation that is written out for each instance, so that no file can exhaust the
/// memory or the stack.
const MAX_TERMS: usize = 200_000;
const MAX_DEPTH: usize = 200;
/// This bounds the finished formula, where a sum is a chain that is as deep as it is long.
const MAX_RESULT_TERMS: usize = 2_000;

/// GPUPerfAPI's name of each constant, and ours.
const CONSTANTS: [(&str, &str); 8] = [
    ("num_shader_engines", "shader_engines"),
    ("num_shader_arrays", "shader_arrays"),
    ("num_simds", "simds"),
    ("num_cus", "compute_units"),
    ("num_prim_pipes", "primitive_pipes"),
    ("su_clocks_prim", "clocks_per_primitive"),
    ("max_waves", "wave_slots"),
    ("ts_freq", "timestamp_frequency"),
];

pub fn translate(equation: &str, hardware: &HardwareList) -> Result<Term, String> {
    let mut stack = Stack::default();
    for word in equation.split([',', ' ', '\t']).filter(|word| !word.is_empty()) {
        let readings = hardware.named_by(word)?;
        if readings.is_empty() {
            stack.run(word)?;
        }
        for reading in readings {
            stack.push(Value::leaf(Expr::leaf(reading)))?;
        }
    }
    let [result] = stack.values.as_slice() else {
        return Err(format!("the equation leaves {} values, not one", stack.values.len()));
    };
    let term = term::with_reductions(&result.term);
    // A negative number is one term, though its sign is a node of its own.
    let size = term.parts().filter(|part| !matches!(part.kind, Kind::Apply(Negate, _))).count();
    if size > MAX_RESULT_TERMS {
        return Err(format!(
            "even with reductions, the equation has over {MAX_RESULT_TERMS} terms"
        ));
    }
    Ok(term::with_chains(&term))
}

/// A term, with running measures that spare a walk over it after every word.
#[derive(Clone)]
struct Value {
    term: Term,
    size: usize,
    depth: usize,
}

impl Value {
    fn leaf(term: Term) -> Self {
        Self { term, size: 1, depth: 1 }
    }

    fn number(value: f64) -> Self {
        Self::leaf(Expr::number(value))
    }

    fn apply(operator: Operator, operands: impl IntoIterator<Item = Self>) -> Self {
        let (mut size, mut depth, mut terms) = (1, 1, Vec::new());
        for operand in operands {
            let added_level = usize::from(!term::merges_into(&operand.term, operator));
            size += operand.size;
            depth = depth.max(operand.depth + added_level);
            terms.push(operand.term);
        }
        Self { term: term::merged(operator, terms), size, depth }
    }

    /// Takes the mean. A sum among the operands counts as one, so it must not be merged.
    fn mean(operands: Vec<Self>) -> Self {
        let size = 1 + operands.iter().map(|operand| operand.size).sum::<usize>();
        let depth = 1 + operands.iter().map(|operand| operand.depth).max().unwrap_or(0);
        let terms: Vec<_> = operands.into_iter().map(|operand| operand.term).collect();
        Self { term: Expr::reduce(Reduction::Avg, Expr::apply(Add, terms)), size, depth }
    }
}

#[derive(Default)]
struct Stack {
    values: Vec<Value>,
    total_size: usize,
}

impl Stack {
    fn push(&mut self, value: Value) -> Result<(), String> {
        self.total_size += value.size;
        if self.total_size > MAX_TERMS || value.depth > MAX_DEPTH {
            return Err(too_large());
        }
        self.values.push(value);
        Ok(())
    }

    /// Takes the operands of a word, in the order in which they were pushed.
    fn pop(&mut self, word: &str, count: usize) -> Result<Vec<Value>, String> {
        let Some(start) = self.values.len().checked_sub(count) else {
            return Err(format!("`{word}` needs more values than come before it"));
        };
        let values = self.values.split_off(start);
        self.total_size -= values.iter().map(|value| value.size).sum::<usize>();
        Ok(values)
    }

    /// Runs a word that is a number, a constant or an operator.
    fn run(&mut self, word: &str) -> Result<(), String> {
        if word.starts_with('(') {
            let number = parse_number(word).ok_or_else(|| format!("`{word}` is not a number"))?;
            return self.push(Value::number(number));
        }
        let lowercase = word.to_ascii_lowercase();
        if let Some((_, constant)) = CONSTANTS.iter().find(|(theirs, _)| *theirs == lowercase) {
            return self.push(Value::leaf(Expr::leaf(Operand::Constant(constant))));
        }
        // Digits at the end of an operator give its width: `sum16` adds 16 values.
        let name = lowercase.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let has_width = name.len() < lowercase.len();
        let width = if has_width { lowercase[name.len()..].parse().unwrap_or(0) } else { 2 };
        let unknown = || format!("`{word}` is no operator, constant or listed hardware counter");
        match (name, has_width) {
            _ if width == 0 => Err(unknown()),
            ("+", false) | ("sum", _) => self.combine(word, Add, width),
            ("-", false) => self.combine(word, Subtract, 2),
            ("*", false) => self.combine(word, Multiply, 2),
            ("/", false) => self.combine(word, Divide, 2),
            ("max", _) => self.combine(word, Max, width),
            ("min", _) => self.combine(word, Min, width),
            ("avg", _) => {
                let operands = self.pop(word, width)?;
                self.push(Value::mean(operands))
            }
            ("ifnotzero", false) => {
                // The equation has the operands of `if` in reverse: else, then, condition.
                let operands = self.pop(word, 3)?;
                self.push(Value::apply(If, operands.into_iter().rev()))
            }
            ("comparemax", true) => self.compare_max(word, width),
            ("vecsum", _) => self.pairwise(word, Add, width),
            ("vecsub", _) => self.pairwise(word, Subtract, width),
            ("vecmul", _) => self.pairwise(word, Multiply, width),
            ("vecdiv", _) => self.pairwise(word, Divide, width),
            ("scalarsub", _) => self.with_scalar(word, Subtract, width),
            ("scalarmul", _) => self.with_scalar(word, Multiply, width),
            ("scalardiv", _) => self.with_scalar(word, Divide, width),
            _ => Err(unknown()),
        }
    }

    fn combine(&mut self, word: &str, operator: Operator, count: usize) -> Result<(), String> {
        let operands = self.pop(word, count)?;
        self.push(Value::apply(operator, operands))
    }

    /// Takes two vectors, and pairs their elements.
    fn pop_pairs(&mut self, word: &str, width: usize) -> Result<Vec<(Value, Value)>, String> {
        let second = self.pop(word, width)?;
        let first = self.pop(word, width)?;
        Ok(first.into_iter().zip(second).collect())
    }

    fn pairwise(&mut self, word: &str, operator: Operator, width: usize) -> Result<(), String> {
        for (left, right) in self.pop_pairs(word, width)? {
            self.push(Value::apply(operator, [left, right]))?;
        }
        Ok(())
    }

    /// Combines a scalar with each element of a vector. A divisor comes after the vector, and a
    /// factor or a minuend before it. GPUPerfAPI clamps these differences at 0.
    fn with_scalar(&mut self, word: &str, operator: Operator, width: usize) -> Result<(), String> {
        let mut vector = self.pop(word, width.saturating_add(1))?;
        let scalar = vector.remove(if operator == Divide { width } else { 0 });
        for element in vector {
            self.push(match operator {
                Divide => Value::apply(Divide, [element, scalar.clone()]),
                Subtract => {
                    let difference = Value::apply(Subtract, [scalar.clone(), element]);
                    Value::apply(Max, [difference, Value::number(0.0)])
                }
                _ => Value::apply(operator, [scalar.clone(), element]),
            })?;
        }
        Ok(())
    }

    /// Takes the greatest element of the first vector among those where the second is not 0. The
    /// result is 0 if the second is 0 throughout.
    fn compare_max(&mut self, word: &str, width: usize) -> Result<(), String> {
        let pairs = self.pop_pairs(word, width)?;
        let (values, conditions): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
        let zero = Value::number(0.0);
        if !values.iter().any(|value| term::can_be_negative(&value.term)) {
            return self.push(greatest_where(&conditions, values, &zero));
        }
        // A 0 in place of an excluded element could win over negative values. The least value
        // cannot, so it takes that place.
        let least = Value::apply(Min, values.clone());
        if least.size.saturating_mul(width) > MAX_TERMS {
            return Err(too_large());
        }
        let any_included = greatest_where(&conditions, vec![Value::number(1.0); width], &zero);
        let greatest = greatest_where(&conditions, values, &least);
        self.push(Value::apply(If, [any_included, greatest, zero]))
    }
}

/// Builds the maximum of `if(condition, value, otherwise)` over all elements.
fn greatest_where(conditions: &[Value], values: Vec<Value>, otherwise: &Value) -> Value {
    let pairs = conditions.iter().cloned().zip(values);
    let choices =
        pairs.map(|(condition, value)| Value::apply(If, [condition, value, otherwise.clone()]));
    Value::apply(Max, choices)
}

/// Parses a literal, which is written in parentheses to tell it from an index.
fn parse_number(word: &str) -> Option<f64> {
    let number: f64 = word.strip_prefix('(')?.strip_suffix(')')?.parse().ok()?;
    // Adding 0 turns -0 into 0, which is what a formula can express.
    number.is_finite().then_some(number + 0.0)
}

fn too_large() -> String {
    format!("written out, the equation has more than {MAX_TERMS} terms or {MAX_DEPTH} levels")
}
