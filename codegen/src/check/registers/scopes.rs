//! Checks the scopes: every instance must get a steering value of its own.

use std::collections::HashMap;

use gpu_counters::__private::limits;

use super::values::{field_mask, numbers, or_default};
use crate::check::checker::Checker;
use crate::check::{texts, topology};
use crate::diagnostic::{Code, Diagnostic, Report, Text};
use crate::load::schema::{Map, integer, items, registers as schema};
use crate::model::registers::{Field, Scope};

const MAX_SCOPES: usize = 128;

pub(super) fn check(checker: &mut Checker<'_>, stated: &Map<schema::Scope>) -> Vec<Scope> {
    if let Some((last, _)) = stated.last()
        && !checker.report.within_limit(stated.len(), MAX_SCOPES, "scopes", last.span)
    {
        return Vec::new();
    }
    let masks: Vec<Option<u32>> =
        stated.iter().map(|(name, scope)| steering_mask(name, scope, checker.report)).collect();
    let mut scopes = Vec::new();
    for (index, (name, scope)) in stated.iter().enumerate() {
        texts::name(name, checker.report);
        check_nesting(stated, index, &masks, checker.report);
        if let Some(mask) = masks[index] {
            check_codes(scope, mask.count_ones(), checker.report);
        }
        scopes.push(Scope {
            name: name.to_string(),
            count: scope.count.as_ref().and_then(|text| topology::formula(checker, &text.0)),
            at_least: scope.at_least.as_ref().and_then(|text| topology::formula(checker, &text.0)),
            within: find(stated, scope.within.as_ref(), checker.report),
            field: Field { shift: or_default(scope.shift), bits: or_default(scope.bits) },
            codes: numbers(&scope.codes),
            skip: scope.skip.as_ref().and_then(|constant| checker.constant(constant)),
            room: scope.room.as_ref().and_then(|text| topology::formula(checker, &text.0)),
            misreads_absent: or_default(scope.misreads_absent),
            with: or_default(scope.with),
            parts: numbers(&scope.parts),
        });
    }
    scopes
}

/// Finds the index of the scope that a key names, and reports an unknown name.
pub(super) fn find(
    scopes: &Map<schema::Scope>,
    name: Option<&Text>,
    report: &mut Report,
) -> Option<usize> {
    let name = name?;
    if !scopes.contains_key(name) {
        report.unknown(Code::UnknownName, "scope", name, scopes.keys());
    }
    scopes.get_index_of(name)
}

/// Checks that a scope has its required keys. Returns the bits of its field.
fn steering_mask(name: &Text, scope: &schema::Scope, report: &mut Report) -> Option<u32> {
    let keys = [
        ("count", scope.count.is_some()),
        ("shift", scope.shift.is_some()),
        ("bits", scope.bits.is_some()),
    ];
    for (key, _) in keys.into_iter().filter(|&(_, is_stated)| !is_stated) {
        report.error(Code::MissingKey, name.span, format!("the scope `{name}` states no `{key}`"));
    }
    field_mask(*scope.shift?, scope.bits?, report)
}

/// Checks that a scope does not lie within itself, and that no bit it sets falls into its own
/// field or the field of a scope around it.
fn check_nesting(
    scopes: &Map<schema::Scope>,
    index: usize,
    masks: &[Option<u32>],
    report: &mut Report,
) {
    let (name, scope) = (&scopes.keys()[index], &scopes[index]);
    let outer = |inner: &usize| scopes.get_index_of(scopes[*inner].within.as_ref()?);
    // The limit ends the walk where scopes lie within each other.
    let outwards = std::iter::successors(Some(index), outer).take(scopes.len() + 1);
    if let Some(within) = &scope.within
        && outwards.clone().skip(1).any(|other| other == index)
    {
        let message = format!("the scope `{name}` lies within itself");
        return report.error(Code::InvalidValue, within.span, message);
    }
    for other in outwards {
        let mut bits_set = Vec::new();
        if other != index {
            let own_field = masks[index].unwrap_or(0);
            bits_set.extend(scope.shift.map(|shift| (shift.span, own_field, "the field")));
        }
        bits_set.extend(scope.with.map(|with| (with.span, *with, "`with`")));
        bits_set.extend(items(&scope.parts).iter().map(|part| (part.span, **part, "a part")));
        for (span, bits, subject) in bits_set {
            if bits & masks[other].unwrap_or(0) != 0 {
                let other_name = &scopes.keys()[other];
                let message = format!("{subject} of `{name}` overlaps the field of `{other_name}`");
                report.error(Code::InvalidValue, span, message);
            }
        }
    }
}

/// Checks that each member of a scope has a code of its own that fits a field of `bits`.
fn check_codes(scope: &schema::Scope, bits: u32, report: &mut Report) {
    let (codes, possible_codes) = (items(&scope.codes), 1_u64 << bits);
    let mut seen = HashMap::new();
    for code in codes {
        if u64::from(**code) >= possible_codes {
            report.error(Code::InvalidValue, code.span, format!("{code} does not fit {bits} bits"));
        } else if let Some(first) = seen.insert(**code, code.span) {
            let subject = format!("the code {code}");
            report.add(Diagnostic::twice(Code::InvalidValue, subject, code.span, first));
        }
    }
    let code_count = if codes.is_empty() { possible_codes } else { codes.len() as u64 };
    let max_members = code_count.min(limits::INSTANCES.into());
    if let Some(count) = &scope.count
        && integer(&count.0).is_some_and(|count| !(1..=max_members).contains(&count))
    {
        let message = format!("this scope has 1 to {max_members} members");
        report.error(Code::InvalidValue, count.0.span, message);
    }
}
