//! Checks the errata of a counter or an event.

use super::apis::Apis;
use super::checker::Checker;
use super::{texts, topology};
use crate::diagnostic::{Code, Diagnostic, Text};
use crate::load::schema::{self, items};
use crate::model::Erratum;
use crate::resolve::Generation;

/// Returns the errata that hold somewhere on this generation. An heir inherits the list, but not
/// the ASICs, so an erratum for some ASICs ends with their generation.
pub(super) fn check(
    checker: &mut Checker<'_>,
    stated: &[schema::Erratum],
    source: &Generation,
    apis: &Apis<'_>,
) -> Vec<Erratum> {
    let mut errata = Vec::new();
    for erratum in stated {
        let description = texts::description(&erratum.description, checker.report);
        for (key, list) in
            [("apis", &erratum.apis), ("sets", &erratum.sets), ("asics", &erratum.asics)]
        {
            if list.as_ref().is_some_and(|list| list.is_empty()) {
                let message = format!("this erratum holds nowhere, since its `{key}` is empty");
                let warning = Diagnostic::new(Code::NoEffect, erratum.description.span, message);
                checker.report.add(warning.help(format!("without `{key}`, it holds on all")));
            }
        }
        let apis = apis.within(erratum.apis.as_ref(), erratum.sets.as_ref(), checker.report);
        let asics = find_asics(checker, items(&erratum.asics), source);
        let condition = erratum.when.as_ref().and_then(|when| topology::formula(checker, &when.0));
        if !apis.is_empty() && (erratum.asics.is_none() || !asics.is_empty()) {
            let kind = erratum.kind.map(|word| word.value).unwrap_or_default();
            errata.push(Erratum { kind, description, apis, asics, condition });
        }
    }
    errata
}

/// Returns the indices of those named ASICs that this generation has, and reports the names that
/// no generation has.
fn find_asics(checker: &mut Checker<'_>, names: &[Text], source: &Generation) -> Vec<usize> {
    for name in names.iter().filter(|name| !checker.asic_names.contains(name)) {
        checker.report.unknown(Code::UnknownName, "ASIC", name, source.asics.keys());
    }
    let named = source.all_asics().enumerate().filter(|(_, (name, _))| names.contains(name));
    named.map(|(index, _)| index).collect()
}
