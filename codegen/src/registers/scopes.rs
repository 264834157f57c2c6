//! Checks the scopes: every instance must get a steering value of its own.

use std::collections::HashMap;

use gpu_counters::__private::limits;
use gpu_counters::__private::registers::{NOBODY, ScopeRow};

use super::Rows;
use super::check::field_mask;
use super::schema::{Registers, Scope};
use crate::check::{Checker, texts, within_limit};
use crate::diagnostic::{Code, Diagnostic, Report};
use crate::load::schema::{Map, Text, integer};
use crate::lower::Entry;

const MAX_SCOPES: usize = 128;

impl Checker<'_> {
    pub(super) fn register_scopes(&mut self, facts: &Registers, rows: &mut Rows) {
        let scopes = &facts.scopes;
        let Some((last, _)) = scopes.last() else { return };
        if !within_limit(scopes.len(), MAX_SCOPES, "scopes", last.span, self.report) {
            return;
        }
        let masks: Vec<_> = scopes.iter().map(|(name, it)| mask(name, it, self.report)).collect();
        for (index, (name, scope)) in scopes.iter().enumerate() {
            texts::name(name, self.report);
            check_nesting(scopes, index, &masks, self.report);
            if let Some(mask) = masks[index] {
                check_codes(scope, mask.count_ones(), self.report);
            }
            let [[_, a, b], [_, c, d]] = [&scope.count, &scope.at_least].map(|formula| {
                let formula = formula.as_ref().and_then(|it| self.topology_formula(&it.0));
                formula.map(|it| crate::lower::Program::compile(&it).encode()).unwrap_or_default()
            });
            let row = ScopeRow {
                within: find(scopes, scope.within.as_ref(), self.report),
                field: (scope.shift.map_or(0, |it| *it), scope.bits.map_or(0, |it| *it)),
                with: scope.with.map_or(0, |it| *it),
                skip: scope.skip.as_ref().and_then(|name| self.constant(name)).map(|at| at as u16),
            };
            rows.scopes.push(Entry::new([name.as_bytes(), &a, &b, &c, &d], row));
            rows.codes.extend(scope.codes.iter().flatten().map(|code| (index as u16, **code)));
            rows.repeats.extend(scope.parts.iter().flatten().map(|part| (index as u16, **part)));
        }
    }
}

/// The row of the scope that a key names.
pub(super) fn find(scopes: &Map<Scope>, name: Option<&Text>, report: &mut Report) -> u16 {
    let Some(name) = name else { return NOBODY };
    if !scopes.contains_key(name) {
        report.unknown(Code::UnknownName, "scope", name, scopes.keys());
    }
    scopes.get_index_of(name).map_or(NOBODY, |at| at as u16)
}

fn mask(name: &Text, scope: &Scope, report: &mut Report) -> Option<u32> {
    let stated = [
        ("count", scope.count.is_some()),
        ("shift", scope.shift.is_some()),
        ("bits", scope.bits.is_some()),
    ];
    for (key, _) in stated.into_iter().filter(|(_, stated)| !stated) {
        report.error(Code::MissingKey, name.span, format!("the scope `{name}` states no `{key}`"));
    }
    field_mask(*scope.shift?, scope.bits?, report)
}

/// The scopes around one must end, and leave its field and its further bits alone.
fn check_nesting(scopes: &Map<Scope>, index: usize, masks: &[Option<u32>], report: &mut Report) {
    let (name, scope) = (&scopes.keys()[index], &scopes[index]);
    let around = |at: &usize| scopes.get_index_of(scopes[*at].within.as_ref()?);
    let chain: Vec<_> = std::iter::successors(Some(index), around).take(scopes.len() + 1).collect();
    if let Some(within) = scope.within.as_ref().filter(|_| chain[1..].contains(&index)) {
        let message = format!("the scope `{name}` lies within itself");
        return report.error(Code::InvalidValue, within.span, message);
    }
    for &other in &chain {
        let (other_name, field) = (&scopes.keys()[other], masks[other].unwrap_or(0));
        let own = scope
            .shift
            .filter(|_| other != index)
            .map(|it| (it.span, masks[index].unwrap_or(0), "the field"));
        let with = scope.with.map(|it| (it.span, *it, "`with`"));
        let parts = scope.parts.iter().flatten().map(|it| (it.span, **it, "a part"));
        for (span, _, what) in
            own.into_iter().chain(with).chain(parts).filter(|it| it.1 & field != 0)
        {
            let message = format!("{what} of `{name}` overlaps the field of `{other_name}`");
            report.error(Code::InvalidValue, span, message);
        }
    }
}

fn check_codes(scope: &Scope, bits: u32, report: &mut Report) {
    let (codes, room) = (scope.codes.as_deref().unwrap_or_default(), 1_u64 << bits);
    let mut seen = HashMap::new();
    for code in codes {
        if u64::from(**code) >= room {
            report.error(Code::InvalidValue, code.span, format!("{code} does not fit {bits} bits"));
        } else if let Some(first) = seen.insert(**code, code.span) {
            let what = format!("the code {code}");
            report.add(Diagnostic::twice(Code::InvalidValue, what, code.span, first));
        }
    }
    let most = if codes.is_empty() { room } else { codes.len() as u64 };
    let most = most.min(limits::INSTANCES.into());
    if let Some(count) = scope.count.as_ref().map(|count| &count.0)
        && integer(count).is_some_and(|count| !(1..=most).contains(&count))
    {
        report.error(Code::InvalidValue, count.span, format!("this scope has 1 to {most} members"));
    }
}
