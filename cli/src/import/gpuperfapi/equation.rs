//! Runs a postfix equation on a stack of terms, as GPUPerfAPI's evaluator runs it on numbers.

use gpu_counters::Reduction;

use super::registers::Registers;
use super::term::{Function, Term};

/// Bounds on an equation written out per instance, so that none can exhaust memory or the stack.
const MAX_TERMS: usize = 200_000;
const MAX_DEPTH: usize = 200;
/// A sum is printed as a chain, which is as deep as it is long.
const MAX_RESULT: usize = 2_000;

const SUM: Function = Function::Fold(Reduction::Sum);
const MAX: Function = Function::Fold(Reduction::Max);
const MIN: Function = Function::Fold(Reduction::Min);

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

pub fn translate(equation: &str, registers: &Registers) -> Result<Term, String> {
    let mut machine = Machine { stack: Vec::new(), terms: 0 };
    for word in equation.split([',', ' ', '\t']).filter(|word| !word.is_empty()) {
        match registers.named_by(word) {
            Some(readings) => readings?.into_iter().try_for_each(|term| machine.push_leaf(term))?,
            None => machine.run(word)?,
        }
    }
    let unbalanced = |stack: Vec<_>| format!("the equation leaves {} values, not one", stack.len());
    let [result] = <[_; 1]>::try_from(machine.stack).map_err(unbalanced)?;
    let term = result.term.vectorized();
    if term.size() > MAX_RESULT {
        return Err(format!("even with reductions, the equation has over {MAX_RESULT} terms"));
    }
    Ok(term)
}

#[derive(Clone)]
struct Value {
    term: Term,
    terms: usize,
    depth: usize,
}

impl Value {
    fn leaf(term: Term) -> Self {
        Self { term, terms: 1, depth: 1 }
    }

    fn number(value: f64) -> Self {
        Self::leaf(Term::number(value))
    }

    fn apply(function: Function, operands: impl IntoIterator<Item = Self>) -> Self {
        let (mut terms, mut depth, mut parts) = (1, 1, Vec::new());
        for operand in operands {
            terms += operand.terms;
            depth = depth.max(operand.depth + usize::from(!operand.term.merges_into(function)));
            parts.push(operand.term);
        }
        Self { term: Term::apply(function, parts), terms, depth }
    }
}

struct Machine {
    stack: Vec<Value>,
    /// Of all values on the stack.
    terms: usize,
}

impl Machine {
    fn push_leaf(&mut self, term: Term) -> Result<(), String> {
        self.push(Value::leaf(term))
    }

    fn push(&mut self, value: Value) -> Result<(), String> {
        self.terms += value.terms;
        if self.terms > MAX_TERMS || value.depth > MAX_DEPTH {
            return Err(too_large());
        }
        self.stack.push(value);
        Ok(())
    }

    fn pop(&mut self, word: &str, count: usize) -> Result<Vec<Value>, String> {
        let short = || format!("`{word}` needs more values than come before it");
        let start = self.stack.len().checked_sub(count).ok_or_else(short)?;
        let values = self.stack.split_off(start);
        self.terms -= values.iter().map(|value| value.terms).sum::<usize>();
        Ok(values)
    }

    fn run(&mut self, word: &str) -> Result<(), String> {
        if let Some(number) = word.strip_prefix('(') {
            let number = number.strip_suffix(')').and_then(|digits| digits.parse::<f64>().ok());
            let number = number.filter(|number| number.is_finite());
            return self.push(Value::number(number.ok_or(format!("`{word}` is not a number"))?));
        }
        let lower = word.to_ascii_lowercase();
        if let Some((_, constant)) = CONSTANTS.iter().find(|(theirs, _)| *theirs == lower) {
            return self.push_leaf(Term::Constant(constant));
        }
        let unknown = || format!("`{word}` is no operator, constant or listed hardware counter");
        let name = lower.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let count = Some(&lower[name.len()..]).filter(|digits| !digits.is_empty());
        let width = count.map_or(Ok(2), str::parse::<usize>).ok().filter(|&width| width > 0);
        let width = width.ok_or_else(unknown)?;
        match (name, count) {
            ("+", None) | ("sum", _) => self.combine(word, SUM, width),
            ("-", None) => self.combine(word, Function::Subtract, 2),
            ("*", None) => self.combine(word, Function::Multiply, 2),
            ("/", None) => self.combine(word, Function::Divide, 2),
            ("max", _) => self.combine(word, MAX, width),
            ("min", _) => self.combine(word, MIN, width),
            ("avg", _) => self.combine(word, Function::Fold(Reduction::Avg), width),
            ("ifnotzero", None) => {
                let otherwise_then_condition = self.pop(word, 3)?;
                self.push(Value::apply(Function::If, otherwise_then_condition.into_iter().rev()))
            }
            ("comparemax", Some(_)) => self.compare_max(word, width),
            ("vecsum", _) => self.pairwise(word, SUM, width),
            ("vecsub", _) => self.pairwise(word, Function::Subtract, width),
            ("vecmul", _) => self.pairwise(word, Function::Multiply, width),
            ("vecdiv", _) => self.pairwise(word, Function::Divide, width),
            ("scalarmul" | "scalarsub" | "scalardiv", _) => self.with_scalar(word, name, width),
            _ => Err(unknown()),
        }
    }

    fn combine(&mut self, word: &str, function: Function, count: usize) -> Result<(), String> {
        let operands = self.pop(word, count)?;
        self.push(Value::apply(function, operands))
    }

    fn pop_vectors(&mut self, word: &str, width: usize) -> Result<Vec<(Value, Value)>, String> {
        let second = self.pop(word, width)?;
        Ok(self.pop(word, width)?.into_iter().zip(second).collect())
    }

    fn pairwise(&mut self, word: &str, function: Function, width: usize) -> Result<(), String> {
        let mut pairs = self.pop_vectors(word, width)?.into_iter();
        pairs.try_for_each(|(a, b)| self.push(Value::apply(function, [a, b])))
    }

    /// A divisor comes after its vector, a factor or a minuend before it.
    fn with_scalar(&mut self, word: &str, name: &str, width: usize) -> Result<(), String> {
        let mut vector = self.pop(word, width.saturating_add(1))?;
        let scalar = vector.remove(if name == "scalardiv" { width } else { 0 });
        vector.into_iter().try_for_each(|element| {
            self.push(match name {
                "scalardiv" => Value::apply(Function::Divide, [element, scalar.clone()]),
                "scalarmul" => Value::apply(Function::Multiply, [scalar.clone(), element]),
                _ => {
                    let difference = Value::apply(Function::Subtract, [scalar.clone(), element]);
                    Value::apply(MAX, [difference, Value::number(0.0)])
                }
            })
        })
    }

    /// The greatest of the first vector where the second is not 0; 0 where it is 0 throughout.
    fn compare_max(&mut self, word: &str, width: usize) -> Result<(), String> {
        let pairs = self.pop_vectors(word, width)?;
        let zero = Value::number(0.0);
        let greatest = |pick: &dyn Fn(&Value) -> Value, otherwise: &Value| {
            let choices = pairs.iter().map(|(value, condition)| {
                Value::apply(Function::If, [condition.clone(), pick(value), otherwise.clone()])
            });
            Value::apply(MAX, choices)
        };
        if !pairs.iter().any(|(value, _)| value.term.can_be_negative()) {
            return self.push(greatest(&Value::clone, &zero));
        }
        // Here 0 could win over a negative value, so the least value stands in for it.
        let least = Value::apply(MIN, pairs.iter().map(|(value, _)| value.clone()));
        if least.terms.saturating_mul(width) > MAX_TERMS {
            return Err(too_large());
        }
        let any = greatest(&|_| Value::number(1.0), &zero);
        self.push(Value::apply(Function::If, [any, greatest(&Value::clone, &least), zero]))
    }
}

fn too_large() -> String {
    format!("written out, the equation has more than {MAX_TERMS} terms or {MAX_DEPTH} levels")
}
