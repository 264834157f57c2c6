//! Turns one of rocprofiler's expressions into a formula.

use gpu_counters::Reduction;

use super::expression::{Expression, Operator};
use super::formula::Formula;
use super::scope::Scope;
use crate::rocprofiler::{Dimension, InDie, Layout};

/// Within the definition format's limits on distinct operations and on nesting.
const MAX_OPERATIONS: usize = 512;
const MAX_DEPTH: usize = 200;

/// What an expression gives in rocprofiler: always a list.
#[derive(Clone)]
pub enum Value {
    /// One element, or one per instance of a block.
    Whole(Formula),
    /// Several instances that `select` picked.
    Picked(Vec<Formula>),
    /// A vector reduced over only some of its dimensions. No formula can hold that, but the same
    /// reduction of the rest makes it whole again.
    Grouped(Reduction, Formula),
}

impl Value {
    fn picked(mut elements: Vec<Formula>) -> Self {
        if elements.len() == 1 { Self::Whole(elements.remove(0)) } else { Self::Picked(elements) }
    }

    pub fn is_list(&self) -> bool {
        !matches!(self, Self::Whole(formula) if formula.block().is_none())
    }

    fn within_limits(self) -> Result<Self, String> {
        let formulas = match &self {
            Self::Whole(formula) | Self::Grouped(_, formula) => std::slice::from_ref(formula),
            Self::Picked(elements) => elements,
        };
        let sizes = formulas.iter().map(Formula::size);
        let operations: usize = sizes.clone().map(|size| size.operations).sum();
        if operations > MAX_OPERATIONS || sizes.clone().any(|size| size.depth > MAX_DEPTH) {
            return Err(format!(
                "written out, it has more than {MAX_OPERATIONS} operations or {MAX_DEPTH} levels"
            ));
        }
        Ok(self)
    }

    /// The one number that rocprofv3's CSV has for it: the sum of the list.
    pub fn total(self) -> Result<Formula, String> {
        let total = self.reduced(Reduction::Sum)?;
        require_elements(&total)?;
        Self::Whole(total.clone()).within_limits().map(|_| total)
    }

    fn reduced(self, by: Reduction) -> Result<Formula, String> {
        match self {
            Self::Whole(formula) => Ok(formula.reduced(by)),
            Self::Grouped(first, formula) if first == by => Ok(formula.reduced(by)),
            Self::Grouped(..) => Err(GROUPED.into()),
            Self::Picked(elements) if matches!(by, Reduction::Max | Reduction::Min) => {
                Ok(Formula::Extreme(by, elements))
            }
            Self::Picked(elements) => {
                let count = Formula::Number(elements.len() as f64);
                let add = |sum, next| Formula::binary(Operator::Add, sum, next);
                let sum = elements.into_iter().reduce(add).ok_or("it selects nothing")?;
                Ok(match by {
                    Reduction::Avg => Formula::binary(Operator::Divide, sum, count),
                    _ => sum,
                })
            }
        }
    }
}

/// Fails where the formula takes single elements of a list that the catalog has only the sum of.
fn require_elements(formula: &Formula) -> Result<(), String> {
    match formula.parts().into_iter().find(|part| matches!(part, Formula::Summed(..))) {
        Some(list) => {
            Err(format!("it needs the elements of {list}, and the catalog has their sum"))
        }
        None => Ok(()),
    }
}

const GROUPED: &str = "it reduces over some dimensions and keeps others, which no formula can";

pub struct Translator<'a> {
    pub scope: &'a Scope,
    /// Where rocprofv3 computes something other than what is written.
    pub cautions: Vec<String>,
}

impl Translator<'_> {
    pub fn translate(&mut self, expression: &Expression) -> Result<Value, String> {
        let value = match expression {
            Expression::Number(value, text) => self.number(*value, text),
            Expression::Name(name) => self.name(name)?,
            Expression::Accumulate(event, mode) => {
                Value::Whole(self.scope.formula_of(self.scope.accumulated(event, mode)?))
            }
            Expression::Binary(operator, left, right) => {
                let (left, right) = (self.translate(left)?, self.translate(right)?);
                self.binary(*operator, left, right)?
            }
            Expression::Reduce(by, inner, over) => {
                let inner = self.translate(inner)?;
                self.reduce(*by, inner, over)?
            }
            Expression::Select(inner, wanted) => {
                let inner = self.translate(inner)?;
                self.select(inner, wanted)?
            }
        };
        value.within_limits()
    }

    fn number(&mut self, value: f64, text: &str) -> Value {
        let digits = text.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let read = digits.parse().unwrap_or(0.0);
        if read != value {
            self.cautions.push(format!("rocprofv3 reads `{text}` as {read}"));
        }
        Value::Whole(Formula::Number(value))
    }

    fn name(&mut self, name: &str) -> Result<Value, String> {
        if let Some(value) = self.scope.value(name) {
            return value;
        }
        let constant = |name| self.scope.constant(name);
        let ratio = |a, b| Some(Formula::binary(Operator::Divide, constant(a)?, constant(b)?));
        let property = match name {
            "simd_count" => constant("simds"),
            "simd_per_cu" => ratio("simds", "compute_units"),
            "array_count" => constant("shader_arrays"),
            "simd_arrays_per_engine" => ratio("shader_arrays", "shader_engines"),
            "wave_front_size" => constant("wave_size"),
            "max_waves_per_simd" => constant("waves_per_simd"),
            "num_xcc" => {
                self.cautions.push("rocprofv3 reads `num_xcc` as 0".into());
                constant("xccs")
            }
            _ => None,
        };
        let unknown = || format!("`{name}` is no event, counter or device property known here");
        property.map(Value::Whole).ok_or_else(unknown)
    }

    fn binary(&mut self, operator: Operator, left: Value, right: Value) -> Result<Value, String> {
        let ordered = matches!(operator, Operator::Subtract | Operator::Divide);
        if ordered && !left.is_list() && right.is_list() {
            let caution = "rocprofv3 swaps the sides of `-` and `/` where only the right is a list";
            self.cautions.push(caution.into());
        }
        let join = |left, right| Formula::binary(operator, left, right);
        Ok(match (left, right) {
            (Value::Grouped(..), _) | (_, Value::Grouped(..)) => return Err(GROUPED.into()),
            (Value::Whole(left), Value::Whole(right)) => match (left.block(), right.block()) {
                (Some(a), Some(b)) if !self.scope.pair_up(a, b) => {
                    return Err(format!("it pairs the instances of {a} and {b}, which differ"));
                }
                _ => Value::Whole(join(left, right)),
            },
            (Value::Picked(left), Value::Picked(right)) if left.len() == right.len() => {
                Value::Picked(left.into_iter().zip(right).map(|(a, b)| join(a, b)).collect())
            }
            (Value::Picked(left), Value::Whole(right)) if right.block().is_none() => {
                Value::Picked(left.into_iter().map(|left| join(left, right.clone())).collect())
            }
            (Value::Whole(left), Value::Picked(right)) if left.block().is_none() => {
                Value::Picked(right.into_iter().map(|right| join(left.clone(), right)).collect())
            }
            _ => return Err("it pairs lists of different lengths".into()),
        })
    }

    fn reduce(&self, by: Reduction, inner: Value, over: &[Dimension]) -> Result<Value, String> {
        if over.is_empty() || !inner.is_list() {
            return inner.reduced(by).map(Value::Whole);
        }
        let Value::Whole(formula) = inner else { return Err(GROUPED.into()) };
        let dimensions = formula.block().map(|block| self.scope.layout(block).dimensions());
        let dimensions = dimensions.unwrap_or_default();
        Ok(match dimensions.iter().filter(|dimension| over.contains(dimension)).count() {
            0 => Value::Whole(formula),
            count if count == dimensions.len() => Value::Whole(formula.reduced(by)),
            _ => Value::Grouped(by, formula),
        })
    }

    fn select(&self, inner: Value, wanted: &[(Dimension, Vec<u32>)]) -> Result<Value, String> {
        let Value::Whole(formula) = inner else {
            return Err("it selects from a selection or a reduction".into());
        };
        require_elements(&formula)?;
        let single = Layout { several_dies: false, in_die: InDie::Fixed(1) };
        let layout = formula.block().map_or(single, |block| self.scope.layout(block));
        let instances = selected_instances(layout, wanted)?;
        Ok(Value::picked(instances.into_iter().map(|at| formula.element(at)).collect()))
    }
}

/// The catalog's numbers of the instances at these coordinates.
fn selected_instances(
    layout: Layout,
    wanted: &[(Dimension, Vec<u32>)],
) -> Result<Vec<u32>, String> {
    // rocprofiler keeps six bits of a coordinate.
    const PLACES: u32 = 64;
    const VARIES: &str = "which instances it selects depends on the device's topology";
    let along = |dimension, extent: u32| -> Vec<u32> {
        let conditions = wanted.iter().filter(|(listed, _)| *listed == dimension);
        (0..extent).filter(|at| conditions.clone().all(|(_, places)| places.contains(at))).collect()
    };
    let stated = |dimension| wanted.iter().any(|(listed, _)| *listed == dimension);
    if layout.several_dies && !stated(Dimension::Die) {
        return Err(VARIES.into());
    }
    let dies = along(Dimension::Die, if layout.several_dies { PLACES } else { 1 });
    let (inner, extent) = match layout.in_die {
        InDie::Fixed(count) => (Dimension::Instance, count),
        // The first die's engines come first, however many it has.
        InDie::OnePerEngine if dies == [0] && stated(Dimension::Engine) => {
            (Dimension::Engine, PLACES)
        }
        _ => return Err(VARIES.into()),
    };
    let in_die = along(inner, extent);
    let mut flat = wanted.iter().filter(|(listed, _)| ![Dimension::Die, inner].contains(listed));
    if dies.is_empty() || in_die.is_empty() || flat.any(|(_, places)| !places.contains(&0)) {
        return Err("it selects an instance that the block does not have".into());
    }
    Ok(dies.iter().flat_map(|die| in_die.iter().map(move |at| die * extent + at)).collect())
}
