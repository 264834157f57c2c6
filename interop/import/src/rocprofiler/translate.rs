//! Turns one of rocprofiler's expressions into a formula.

use gpu_counters::{Operator, Reduction};
use gpu_counters_codegen::formula::Expr;

use super::expression::{Coordinates, Expression};
use super::formula::{self, Formula, is_vector, vector_block};
use super::scope::Scope;
use super::value::{self, PARTLY_REDUCED, Value};
use crate::rocm::{Dimension, InDie, Layout};

/// Translates an expression. Also returns a caution for each place where rocprofv3 computes
/// something other than what is written.
pub fn translate(expression: &Expression, scope: &Scope) -> Result<(Value, Vec<String>), String> {
    let mut translator = Translator { scope, cautions: Vec::new() };
    let value = translator.translate(expression)?;
    Ok((value, translator.cautions))
}

struct Translator<'a> {
    scope: &'a Scope<'a>,
    cautions: Vec<String>,
}

impl Translator<'_> {
    fn translate(&mut self, expression: &Expression) -> Result<Value, String> {
        let value = match expression {
            Expression::Number(value, text) => self.number(*value, text),
            Expression::Name(name) => self.name(name)?,
            Expression::Accumulate(event, mode) => {
                Value::Whole(self.scope.event_formula(self.scope.accumulated(event, mode)?))
            }
            Expression::Binary(operator, left, right) => {
                let (left, right) = (self.translate(left)?, self.translate(right)?);
                self.binary(*operator, left, right)?
            }
            Expression::Reduce(reduction, inner, dimensions) => {
                let inner = self.translate(inner)?;
                self.reduce(*reduction, inner, dimensions)?
            }
            Expression::Select(inner, wanted) => {
                let inner = self.translate(inner)?;
                self.select(inner, wanted)?
            }
        };
        value.check_limits()?;
        Ok(value)
    }

    fn number(&mut self, value: f64, text: &str) -> Value {
        // rocprofv3 reads only the leading digits of a number.
        let leading_digits = text.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let as_read = leading_digits.parse().unwrap_or(0.0);
        if as_read != value {
            self.cautions.push(format!("rocprofv3 reads `{text}` as {as_read}"));
        }
        Value::Whole(Expr::number(value))
    }

    fn name(&mut self, name: &str) -> Result<Value, String> {
        if let Some(value) = self.scope.value(name)? {
            return Ok(value);
        }
        match self.device_property(name) {
            Some(formula) => Ok(Value::Whole(formula)),
            None => Err(format!("`{name}` is no event, counter or device property known here")),
        }
    }

    /// Expresses a property of the kernel driver's topology in the catalog's constants.
    fn device_property(&mut self, name: &str) -> Option<Formula> {
        match name {
            "simd_count" => self.scope.constant("simds"),
            "simd_per_cu" => self.ratio("simds", "compute_units"),
            "array_count" => self.scope.constant("shader_arrays"),
            "simd_arrays_per_engine" => self.ratio("shader_arrays", "shader_engines"),
            "wave_front_size" => self.scope.constant("wave_size"),
            "max_waves_per_simd" => self.scope.constant("waves_per_simd"),
            "num_xcc" => {
                self.cautions.push("rocprofv3 reads `num_xcc` as 0".into());
                self.scope.constant("xccs")
            }
            _ => None,
        }
    }

    fn ratio(&self, dividend: &'static str, divisor: &'static str) -> Option<Formula> {
        let operands = [self.scope.constant(dividend)?, self.scope.constant(divisor)?];
        Some(Expr::apply(Operator::Divide, operands))
    }

    fn binary(&mut self, operator: Operator, left: Value, right: Value) -> Result<Value, String> {
        let order_matters = matches!(operator, Operator::Subtract | Operator::Divide);
        if order_matters && !left.is_list() && right.is_list() {
            let caution = "rocprofv3 swaps the sides of `-` and `/` where only the right is a list";
            self.cautions.push(caution.into());
        }
        let (lefts, rights) = match (left, right) {
            (Value::PartlyReduced(..), _) | (_, Value::PartlyReduced(..)) => {
                return Err(PARTLY_REDUCED.into());
            }
            (Value::Whole(left), Value::Whole(right)) => {
                self.require_pairing(&left, &right)?;
                return Ok(Value::Whole(Expr::apply(operator, [left, right])));
            }
            (Value::Picked(lefts), Value::Picked(rights)) if lefts.len() == rights.len() => {
                (lefts, rights)
            }
            (Value::Picked(lefts), Value::Whole(right)) if !is_vector(&right) => {
                let rights = vec![right; lefts.len()];
                (lefts, rights)
            }
            (Value::Whole(left), Value::Picked(rights)) if !is_vector(&left) => {
                (vec![left; rights.len()], rights)
            }
            _ => return Err("it pairs lists of different lengths".into()),
        };
        let pairs = lefts.into_iter().zip(rights);
        Ok(Value::Picked(pairs.map(|(left, right)| Expr::apply(operator, [left, right])).collect()))
    }

    /// Fails if both formulas are vectors, and their lengths can differ.
    fn require_pairing(&self, left: &Formula, right: &Formula) -> Result<(), String> {
        match (vector_block(left), vector_block(right)) {
            (Some(left), Some(right)) if !self.scope.instances_pair_up(left, right) => {
                Err(format!("it pairs the instances of {left} and {right}, which differ"))
            }
            _ => Ok(()),
        }
    }

    fn reduce(
        &self,
        reduction: Reduction,
        inner: Value,
        over: &[Dimension],
    ) -> Result<Value, String> {
        if over.is_empty() || !inner.is_list() {
            return inner.reduced(reduction).map(Value::Whole);
        }
        let Value::Whole(vector) = inner else { return Err(PARTLY_REDUCED.into()) };
        let dimensions = self.layout(&vector).dimensions();
        let removed = dimensions.iter().filter(|dimension| over.contains(dimension)).count();
        Ok(if removed == 0 {
            Value::Whole(vector)
        } else if removed == dimensions.len() {
            Value::Whole(formula::reduced(&vector, reduction))
        } else {
            Value::PartlyReduced(reduction, vector)
        })
    }

    fn select(&self, inner: Value, wanted: &[Coordinates]) -> Result<Value, String> {
        let Value::Whole(vector) = inner else {
            return Err("it selects from a selection or a reduction".into());
        };
        value::require_elements(&vector)?;
        let instances = selected_instances(self.layout(&vector), wanted)?;
        let elements = instances.into_iter().map(|instance| formula::element(&vector, instance));
        Ok(Value::picked(elements.collect()))
    }

    fn layout(&self, formula: &Formula) -> Layout {
        match vector_block(formula) {
            Some(block) => Layout::of(&self.scope.counters, block),
            None => Layout { several_dies: false, in_die: InDie::Fixed(1) },
        }
    }
}

/// Converts ROCm's coordinates to the catalog's numbers of the instances.
fn selected_instances(layout: Layout, wanted: &[Coordinates]) -> Result<Vec<u32>, &'static str> {
    // rocprofiler keeps six bits of a coordinate.
    const MAX_PLACES: u32 = 64;
    const DEPENDS_ON_TOPOLOGY: &str = "which instances it selects depends on the device's topology";
    let stated: Vec<_> = wanted.iter().map(|(dimension, _)| *dimension).collect();
    if layout.several_dies && !stated.contains(&Dimension::Die) {
        return Err(DEPENDS_ON_TOPOLOGY);
    }
    let die_count = if layout.several_dies { MAX_PLACES } else { 1 };
    let dies = places_kept(wanted, Dimension::Die, die_count);
    let (inner_dimension, per_die) = match layout.in_die {
        InDie::Fixed(count) => (Dimension::Instance, count),
        // The first die's engines come first, however many it has.
        InDie::OnePerEngine if dies == [0] && stated.contains(&Dimension::Engine) => {
            (Dimension::Engine, MAX_PLACES)
        }
        _ => return Err(DEPENDS_ON_TOPOLOGY),
    };
    let places_in_die = places_kept(wanted, inner_dimension, per_die);
    // Along any other dimension the block has only the place 0.
    let misses_the_block = wanted.iter().any(|(dimension, places)| {
        ![Dimension::Die, inner_dimension].contains(dimension) && !places.contains(&0)
    });
    if dies.is_empty() || places_in_die.is_empty() || misses_the_block {
        return Err("it selects an instance that the block does not have");
    }
    let mut instances = Vec::new();
    for die in dies {
        instances.extend(places_in_die.iter().map(|place| die * per_die + place));
    }
    Ok(instances)
}

/// Lists the places along a dimension that meet every condition on that dimension.
fn places_kept(wanted: &[Coordinates], dimension: Dimension, extent: u32) -> Vec<u32> {
    let mut kept: Vec<_> = (0..extent).collect();
    for (_, places) in wanted.iter().filter(|(stated, _)| *stated == dimension) {
        kept.retain(|place| places.contains(place));
    }
    kept
}
