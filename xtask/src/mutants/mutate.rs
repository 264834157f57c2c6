//! Makes the mutants of a formula: each mistake, at each place that admits it.

use gpu_counters::Unit;
use gpu_counters_codegen::formula::{Expr, Kind, Operator, Reduction, Reference, Select, parse};
use gpu_counters_codegen::model::Symbol;

use super::mistake::Mistake;
use super::place::{self, Place};
use super::site::Site;

const UNITS_PER_SECOND: [Unit; 4] =
    [Unit::BytesPerSecond, Unit::GigabytesPerSecond, Unit::ItemsPerSecond, Unit::CyclesPerSecond];

/// No mutant gets these units. They only rescale others, and a share would change with each such
/// unit that another vendor brings.
const NEVER_SWAPPED_IN: [Unit; 3] = [Unit::Microseconds, Unit::GigabytesPerSecond, Unit::Bits];

/// The units of bytes and of time, in whose formulas a number sets the scale.
const SCALED_UNITS: [Unit; 6] = [
    Unit::Bits,
    Unit::Bytes,
    Unit::Kilobytes,
    Unit::Milliseconds,
    Unit::Microseconds,
    Unit::Nanoseconds,
];

/// Tells one mutant of a subject from the others. It is the same on every site, although the
/// mutant's numbers may differ, as half of a block does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Mutation {
    pub mistake: Mistake,
    place: Place,
    /// Which of the ways to make this mistake at this place it takes.
    way: usize,
}

pub struct Mutant {
    pub mutation: Mutation,
    pub formula: Expr,
    pub unit: Unit,
}

/// Lists the mutants of a formula on one site. Some may have the same value as the formula.
pub fn mutants(formula: &Expr, unit: Unit, site: Site<'_>) -> Vec<Mutant> {
    let mut mutants = with_other_units(formula, unit);
    for (place, part) in place::outside_conditions(formula) {
        let replacements = [
            (Mistake::PercentFactor, wrong_percent_factors(part)),
            (Mistake::ScaleFactor, wrong_scale_factors(part, unit)),
            (Mistake::ZeroDivisor, vec![divided_by_zero(part)]),
            (Mistake::HalfSlice, vec![over_half_of_instances(part, site)]),
            (Mistake::MaxOrAvg, vec![max_and_avg_swapped(part)]),
            (Mistake::SumOrNot, sum_swapped(part)),
            (Mistake::Inverted, vec![inverted(part)]),
            (Mistake::Literal, vec![largest_value(part, site)]),
            (Mistake::OtherConstant, neighbouring_constants(part, site)),
        ];
        let mut add = |mistake, way, formula| {
            let mutation = Mutation { mistake, place: place.clone(), way };
            mutants.push(Mutant { mutation, formula, unit });
        };
        for (mistake, ways) in replacements {
            for (way, replacement) in ways.into_iter().enumerate() {
                if let Some(replacement) = replacement {
                    add(mistake, way, place::replace(formula, &place, replacement));
                }
            }
        }
        if let Some(regrouped) = without_parentheses(formula, &place, part) {
            add(Mistake::Parentheses, 0, regrouped);
        }
    }
    mutants
}

/// What replaces a part, for each way to make one mistake. A way that is not open there is `None`.
type Ways = Vec<Option<Expr>>;

fn with_other_units(formula: &Expr, declared: Unit) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    let others =
        Unit::ALL.iter().filter(|&unit| *unit != declared && !NEVER_SWAPPED_IN.contains(unit));
    for (way, &unit) in others.enumerate() {
        let is_per_second =
            UNITS_PER_SECOND.contains(&unit) || UNITS_PER_SECOND.contains(&declared);
        let mistake = if is_per_second { Mistake::RateUnit } else { Mistake::Unit };
        let mutation = Mutation { mistake, place: Place::new(), way };
        mutants.push(Mutant { mutation, formula: formula.clone(), unit });
    }
    mutants
}

/// Turns `x * 100` into `x`, and into `x * 100 * 100`.
fn wrong_percent_factors(part: &Expr) -> Ways {
    let hundred = Expr::number(100.0);
    let Some([left, right]) = operands_of(part, Operator::Multiply) else { return Ways::new() };
    if *left != hundred && *right != hundred {
        return Ways::new();
    }
    let dropped = if *right == hundred { left } else { right };
    let twice = Expr::apply(Operator::Multiply, [part.clone(), hundred]);
    vec![Some(dropped.clone()), Some(twice)]
}

/// Changes a number that multiplies or divides, in a counter of bytes or time or in a rate.
fn wrong_scale_factors(part: &Expr, unit: Unit) -> Ways {
    let is_scaled = SCALED_UNITS.contains(&unit) || UNITS_PER_SECOND.contains(&unit);
    let is_product = matches!(part.operator(), Some(Operator::Multiply | Operator::Divide));
    if !is_scaled || !is_product {
        return Ways::new();
    }
    let with_wrong_operand = |(position, operand): (usize, &Expr)| {
        let Kind::Number(factor) = operand.kind else { return None };
        Some(place::replace(part, &[position], Expr::number(mistaken_factor(factor))))
    };
    part.operands().iter().enumerate().map(with_wrong_operand).collect()
}

/// Returns a decimal kilobyte, the next larger unit of time, or twice a request's size.
fn mistaken_factor(factor: f64) -> f64 {
    if factor == 1024.0 {
        1000.0
    } else if factor % 1000.0 == 0.0 {
        factor / 1000.0
    } else {
        factor * 2.0
    }
}

fn divided_by_zero(part: &Expr) -> Option<Expr> {
    let [dividend, _] = operands_of(part, Operator::Divide)?;
    Some(Expr::apply(Operator::Divide, [dividend.clone(), Expr::number(0.0)]))
}

/// Turns `sum(TA.BUSY)` into `sum(TA[..8].BUSY)`, where the largest chip has 16 instances. All the
/// vectors of the reduction get the same slice, because their lengths must agree.
fn over_half_of_instances(part: &Expr, site: Site<'_>) -> Option<Expr> {
    let Kind::Reduce(by, vector) = &part.kind else { return None };
    let mut halved = vector.as_ref().clone();
    let mut slices = Vec::new();
    collect_vectors(&mut halved, site, &mut slices);
    let half = slices.iter().map(|(_, instances)| instances / 2).min()?;
    for (select, _) in slices {
        *select = Select::First(half);
    }
    Some(Expr::reduce(*by, halved))
}

/// Collects the selection of each event that is read on several instances, and their number. What
/// lies under a further reduction is no part of this vector.
fn collect_vectors<'e>(part: &'e mut Expr, site: Site<'_>, found: &mut Vec<(&'e mut Select, u32)>) {
    match &mut part.kind {
        Kind::Leaf(Reference::Event { block, select, .. }) => {
            let Some(most) = site.most_instances(block) else { return };
            let instances = most.min(select.range(most).len() as u32);
            if instances > 1 {
                found.push((select, instances));
            }
        }
        Kind::Apply(_, operands) => {
            for operand in operands {
                collect_vectors(operand, site, found);
            }
        }
        _ => {}
    }
}

fn max_and_avg_swapped(part: &Expr) -> Option<Expr> {
    let Kind::Reduce(by, vector) = &part.kind else { return None };
    let other = match by {
        Reduction::Max => Reduction::Avg,
        Reduction::Avg => Reduction::Max,
        _ => return None,
    };
    Some(Expr::reduce(other, vector.as_ref().clone()))
}

fn sum_swapped(part: &Expr) -> Ways {
    let Kind::Reduce(by, vector) = &part.kind else { return Ways::new() };
    let others: &[Reduction] = match by {
        Reduction::Sum => &[Reduction::Max, Reduction::Avg],
        Reduction::Max | Reduction::Avg => &[Reduction::Sum],
        _ => &[],
    };
    others.iter().map(|&other| Some(Expr::reduce(other, vector.as_ref().clone()))).collect()
}

/// Turns `a / b` into `b / a`, where both are measured. A division by a constant is no ratio.
fn inverted(part: &Expr) -> Option<Expr> {
    let [dividend, divisor] = operands_of(part, Operator::Divide)?;
    let is_ratio = is_measured(dividend) && is_measured(divisor);
    is_ratio.then(|| Expr::apply(Operator::Divide, [divisor.clone(), dividend.clone()]))
}

fn is_measured(part: &Expr) -> bool {
    part.leaves().any(|leaf| match leaf {
        Reference::Event { .. } => true,
        Reference::Name(name) => name == Symbol::DURATION_NAME,
    })
}

fn largest_value(part: &Expr, site: Site<'_>) -> Option<Expr> {
    let value = site.generation.largest_value(as_constant(part, site)?)?;
    Some(Expr::number(value as f64))
}

fn neighbouring_constants(part: &Expr, site: Site<'_>) -> Ways {
    let Some(constant) = as_constant(part, site) else { return Ways::new() };
    let leaf_named = |name: &str| Expr::leaf(Reference::Name(name.to_owned()));
    site.generation.neighbours(constant).map(|name| name.map(leaf_named)).to_vec()
}

/// Returns the whole formula as it reads without the parentheses around one part, if it has any.
/// The text is parsed again, because operators far from that part can group differently too.
fn without_parentheses(formula: &Expr, place: &[usize], part: &Expr) -> Option<Expr> {
    // Only an operation is ever in parentheses.
    part.operator()?;
    // A name is printed as it is, with nothing around it.
    let bare_text = Expr::leaf(Reference::Name(part.to_string()));
    let text = place::replace(formula, place, bare_text).to_string();
    parse(&text).ok().filter(|regrouped| regrouped != formula)
}

fn as_constant(part: &Expr, site: Site<'_>) -> Option<usize> {
    let Reference::Name(name) = part.as_leaf()? else { return None };
    site.constant(name)
}

fn operands_of(part: &Expr, operator: Operator) -> Option<&[Expr; 2]> {
    part.operands().try_into().ok().filter(|_| part.operator() == Some(operator))
}
