//! Checks metric sets, and the register lists and report layouts that they name.

mod layouts;
mod members;
mod register_lists;

use indexmap::IndexMap;
use uuid::Uuid;

use super::apis::Apis;
use super::checker::Checker;
use super::{texts, topology};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::{self, Either};
use crate::model::{Block, MetricSet, MetricSets, RegisterChoice};
use crate::resolve::Generation;

pub(super) use members::Members;
pub(super) use register_lists::RegisterLists;

/// Builds the sets of a generation that counts in sets.
pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    apis: &Apis<'_>,
    blocks: &[Block],
    lists: &RegisterLists,
) -> Option<MetricSets> {
    let api = apis.api_of_sets()?.to_owned();
    let (mut sets, mut layouts, mut guids) = (Vec::new(), IndexMap::new(), IndexMap::new());
    for (name, keys) in &source.metric_sets {
        let guid = required(name, "guid", &keys.guid, checker.report);
        let guid = guid.map(|guid| check_guid(guid, &mut guids, checker.report));
        let layout_name = required(name, "report", &keys.report, checker.report);
        let stated_layout = layout_name.and_then(|name| {
            checker.catalog.report_layouts.require("report layout", name, checker.report)
        });
        let layout = stated_layout.map_or(0, |(name, keys)| {
            let entry = layouts.entry(name.span);
            let index = entry.index();
            entry.or_insert_with(|| layouts::check(name, keys, blocks, checker.report));
            index
        });
        let registers = register_choices(checker, keys, lists);
        sets.push(MetricSet { guid: guid.unwrap_or_default(), layout, registers });
    }
    Some(MetricSets { api, sets, layouts: layouts.into_values().collect() })
}

fn required<'a>(
    set: &Text,
    key: &str,
    value: &'a Option<Text>,
    report: &mut Report,
) -> Option<&'a Text> {
    if value.is_none() {
        report.error(
            Code::MissingKey,
            set.span,
            format!("the metric set `{set}` states no `{key}`"),
        );
    }
    value.as_ref()
}

/// Returns a GUID as the kernels spell it. A kernel keeps one configuration for each.
fn check_guid(guid: &Text, earlier: &mut IndexMap<Uuid, Span>, report: &mut Report) -> String {
    let Ok(parsed) = Uuid::parse_str(guid) else {
        let diagnostic =
            Diagnostic::new(Code::InvalidValue, guid.span, format!("`{guid}` is not a GUID"));
        report.add(diagnostic.help("make a new one, for example with `uuidgen`"));
        return String::new();
    };
    if let Some(first) = earlier.insert(parsed, guid.span) {
        let subject = format!("the GUID {parsed}");
        report.add(Diagnostic::twice(Code::DuplicateName, subject, guid.span, first));
    }
    parsed.to_string()
}

fn register_choices(
    checker: &mut Checker<'_>,
    set: &schema::MetricSet,
    lists: &RegisterLists,
) -> Vec<RegisterChoice> {
    let mut choices = Vec::new();
    for (kind, stated_choices) in set.registers.iter().flatten() {
        texts::lower_name(kind, checker.report);
        for stated in stated_choices.iter() {
            let (name, when) = match stated {
                Either::Short(name) => (name, None),
                Either::Long(choice) => (&choice.list, choice.when.as_ref()),
            };
            let condition = when.and_then(|when| topology::formula(checker, &when.0));
            let list = lists.find(name, checker.catalog, checker.report);
            choices.extend(list.map(|list| RegisterChoice {
                kind: kind.to_string(),
                condition,
                list,
            }));
        }
    }
    choices
}
