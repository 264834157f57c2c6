//! The rules that a chip's constants have to keep. They all come from the definitions: from the
//! formulas of constants, from the sizes of blocks and scopes, and from `topology_bounds`.
//!
//! The runtime treats a count that breaks one as unknown, or refuses it when it programs registers.
//! A rule that reads an unknown constant holds. Nothing here needs a file or an ASIC.

use std::ops::RangeInclusive;

use gpu_counters::__private::limits::INSTANCES;

use crate::model::registers::Scope;
use crate::model::{Constants, Formula, Instances, Limits, whole};

/// One side of an entry of `topology_bounds`.
pub(super) struct Bound {
    pub constant: usize,
    pub is_max: bool,
    pub formula: Formula,
}

/// The definition that states a rule.
#[derive(Clone, Copy)]
pub(super) enum Rule<'a> {
    Derived { constant: usize },
    Bound(&'a Bound),
    Block { name: &'a str, key: &'static str },
    Scope { name: &'a str },
}

/// A rule that a chip breaks.
pub(super) struct Conflict<'a> {
    pub rule: Rule<'a>,
    pub description: String,
    /// The constants that the rule reads.
    pub constants: Vec<usize>,
}

type Verdict<'a, T = ()> = Result<T, Conflict<'a>>;

/// Finds the first rule that the constants break. One wrong constant tends to break many.
pub(super) fn check<'a>(constants: &Constants<'a>, bounds: &'a [Bound]) -> Verdict<'a> {
    let generation = constants.generation;
    for &(constant, _) in &generation.topology {
        check_derived(constants, constant)?;
    }
    for bound in bounds {
        check_bound(constants, bound)?;
    }
    for block in generation.all_blocks() {
        for limits in block.limits.iter().flatten() {
            check_block(constants, &block.name, limits)?;
        }
    }
    let scopes = generation.registers.as_ref().map_or(&[][..], |registers| &registers.scopes);
    scopes.iter().try_for_each(|scope| check_scope(constants, scope, scopes))
}

/// Computes a formula that has to give a whole number within a range. Gives `None` where it reads an
/// unknown constant.
fn count<'a>(
    constants: &Constants<'_>,
    rule: Rule<'a>,
    subject: impl Fn() -> String,
    formula: &Formula,
    possible: RangeInclusive<u64>,
) -> Verdict<'a, Option<u64>> {
    let Some(value) = constants.evaluate(formula) else { return Ok(None) };
    let (min, max) = possible.into_inner();
    let fault = match whole(value) {
        _ if value < min as f64 => format!("the least possible is {min}"),
        _ if value > max as f64 => format!("the most possible is {max}"),
        None => "that is no whole number".to_owned(),
        Some(count) => return Ok(Some(count)),
    };
    let description = format!("{} would be {}, and {fault}", subject(), shown(formula, value));
    Err(Conflict { rule, description, constants: formula.constants().collect() })
}

/// Shows a formula with its value, as in "`cores * 8` = 32".
fn shown(formula: &Formula, value: f64) -> String {
    let has_constants = formula.constants().next().is_some();
    if has_constants { format!("`{}` = {value}", formula.resolved()) } else { value.to_string() }
}

fn check_derived<'a>(constants: &Constants<'a>, constant: usize) -> Verdict<'a> {
    let Some(formula) = constants.formula_of(constant) else { return Ok(()) };
    let declared = &constants.declared[constant];
    let subject = || format!("`{}`", declared.name);
    count(constants, Rule::Derived { constant }, subject, formula, declared.min..=declared.max)?;
    Ok(())
}

fn check_bound<'a>(constants: &Constants<'_>, bound: &'a Bound) -> Verdict<'a> {
    let known = constants.value(bound.constant).zip(constants.evaluate(&bound.formula));
    let Some((value, limit)) = known else { return Ok(()) };
    let extreme = match bound.is_max {
        true if value as f64 > limit => "most",
        false if (value as f64) < limit => "least",
        _ => return Ok(()),
    };
    let (name, limit) = (constants.name(bound.constant), shown(&bound.formula, limit));
    Err(Conflict {
        rule: Rule::Bound(bound),
        description: format!("`{name}` is {value}, and the {extreme} possible is {limit}"),
        constants: [bound.constant].into_iter().chain(bound.formula.constants()).collect(),
    })
}

/// Checks that the working instances are among the present ones, and those among the table's.
fn check_block<'a>(constants: &Constants<'_>, name: &'a str, limits: &Limits) -> Verdict<'a> {
    let (in_table, table_formula) = match &limits.instances {
        Instances::Fixed(count) => (*count, None),
        Instances::Formula(formula) => (INSTANCES, Some(formula)),
    };
    let counts = [
        ("instances", table_formula),
        ("present", limits.present.as_ref()),
        ("working", limits.working.as_ref()),
    ];
    // Each count has to fit the last one before it that is known.
    let (mut room, mut room_key, mut room_formula) = (u64::from(in_table), "instances", None);
    for (key, formula) in counts {
        let Some(formula) = formula else { continue };
        let (rule, subject) = (Rule::Block { name, key }, || format!("`{key}` of {name}"));
        let Some(value) = count(constants, rule, subject, formula, 1..=INSTANCES.into())? else {
            continue;
        };
        if value > room {
            let shown_room =
                room_formula.map_or(room.to_string(), |outer| shown(outer, room as f64));
            let description = format!(
                "{} would be {}, but its `{room_key}` is only {shown_room}",
                subject(),
                shown(formula, value as f64),
            );
            let read = [formula].into_iter().chain(room_formula).flat_map(Formula::constants);
            return Err(Conflict { rule, description, constants: read.collect() });
        }
        (room, room_key, room_formula) = (value, key, Some(formula));
    }
    Ok(())
}

/// Checks that the steering field can pick each member of a scope, and that the scope and those
/// around it have room for `at_least`.
fn check_scope<'a>(constants: &Constants<'_>, scope: &'a Scope, all: &'a [Scope]) -> Verdict<'a> {
    let mut room = Some(1_u64);
    let mut read = Vec::new();
    for level in std::iter::successors(Some(scope), |inner| all.get(inner.within?)) {
        let Some(formula) = &level.count else { return Ok(()) };
        let rule = Rule::Scope { name: &level.name };
        let subject = || format!("`count` of the scope `{}`", level.name);
        let members = count(constants, rule, subject, formula, 1..=usable_codes(constants, level))?;
        room = room.zip(members).map(|(room, members)| room.saturating_mul(members));
        read.extend(formula.constants());
    }
    if let (Some(room), Some(formula)) = (room, &scope.at_least)
        && let Some(needed) = constants.evaluate(formula)
        && room < needed as u64
    {
        let (name, needed) = (&scope.name, shown(formula, needed));
        let description = format!("the scope `{name}` has room for {room}, and must hold {needed}");
        read.extend(formula.constants());
        return Err(Conflict { rule: Rule::Scope { name }, description, constants: read });
    }
    Ok(())
}

/// Counts the values of a scope's steering field that can pick a member.
fn usable_codes(constants: &Constants<'_>, scope: &Scope) -> u64 {
    let skipped = scope.skip.and_then(|constant| constants.value(constant)).unwrap_or(0);
    let is_skipped = |code: u32| skipped.checked_shr(code).unwrap_or(0) & 1 == 1;
    if !scope.codes.is_empty() {
        return scope.codes.iter().filter(|&&code| !is_skipped(code)).count() as u64;
    }
    let in_field = (1_u64 << scope.field.bits).min(INSTANCES.into());
    let within_mask = 0..in_field.min(u64::BITS.into()) as u32;
    in_field - within_mask.filter(|&code| is_skipped(code)).count() as u64
}
