//! The formulas that are mutated.

use gpu_counters::Unit;
use gpu_counters_codegen::formula::Expr;
use indexmap::IndexMap;

use super::generation::PreparedGeneration;
use super::site::Site;

/// A pair of formula and unit, however many counters have it.
pub struct Subject<'a> {
    /// Its helpers and counters are written out.
    pub formula: Expr,
    pub unit: Unit,
    /// Each site on which it occurs, with the name of the first counter that has it there.
    pub sites: Vec<(Site<'a>, &'a str)>,
    /// Whether a check finds something in it as it is, on any site, acknowledged or not.
    pub has_finding: bool,
}

/// Lists the distinct pairs of formula and unit, without those that `counter_rules` make.
pub fn all<'a>(generations: &'a [PreparedGeneration<'a>]) -> Vec<Subject<'a>> {
    let mut subjects = IndexMap::new();
    for generation in generations {
        for counter in generation.model.counters.iter().filter(|counter| !counter.is_from_rule) {
            for form in &counter.forms {
                let (formula, unit) = (form.formula.resolved(), form.unit);
                let key = (formula.clone(), unit);
                let new_subject = Subject { formula, unit, sites: Vec::new(), has_finding: false };
                let subject = subjects.entry(key).or_insert(new_subject);
                for &api in &form.apis {
                    let site = Site { generation, api };
                    if !subject.sites.iter().any(|(known, _)| *known == site) {
                        subject.has_finding |= site.has_finding(&form.formula, unit);
                        subject.sites.push((site, &counter.name));
                    }
                }
            }
        }
    }
    subjects.into_values().collect()
}
