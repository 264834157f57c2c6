//! Gathers the facts of a generation's metric sets, their register lists and their report layouts.
//!
//! The functions here take their structs apart without `..`, so a new fact cannot be forgotten.

use super::facts::{Breaks, Facts, Field, Kind, Thing};
use crate::model::{Generation, MetricSet, MetricSets, RegisterChoice, ReportField, ReportLayout};

/// Stands between a register list's kind and its set, as in `mux of RenderBasic`.
const OF_SET: &str = " of ";

/// Adds the sets and the layouts as siblings of their API. Which counters a set has is a fact of
/// each counter, so that a counter that leaves many sets is one change.
pub(super) fn add_all(facts: &mut Facts, generation: &Generation, api_thing: &Thing) {
    let Some(MetricSets { api: _, sets, layouts }) = &generation.sets else { return };
    for (named, MetricSet { guid, layout, registers }) in generation.apis.iter().zip(sets) {
        let choices_by_kind = registers.chunk_by(|choice, next| choice.kind == next.kind);
        let kinds = choices_by_kind.clone().map(|choices| choices[0].kind.clone());
        let fields = vec![
            Field::new("guid", guid, Breaks::Always),
            Field::new("report layout", &layouts[*layout].name, Breaks::Always),
            Field::order("order of register lists", kinds.collect()),
        ];
        facts.add(api_thing.sibling(Kind::MetricSet, &named.name), fields);
        for (position, choice) in choices_by_kind.flat_map(|choices| choices.iter().enumerate()) {
            let (name, fields) = register_list(&named.name, position, choice);
            facts.add(api_thing.sibling(Kind::RegisterList, &name), fields);
        }
    }
    for layout in layouts {
        let fields = layout_fields(generation, layout);
        facts.add(api_thing.sibling(Kind::ReportLayout, &layout.name), fields);
    }
}

/// Returns the set in the name of a register list.
pub(super) fn set_of_register_list(name: &str) -> &str {
    name.rsplit(OF_SET).next().unwrap_or_default()
}

/// Names a list by its place in its set, since a driver never sees the name that its author gave it.
fn register_list(set: &str, position: usize, choice: &RegisterChoice) -> (String, Vec<Field>) {
    let RegisterChoice { kind, condition, list } = choice;
    let name = match position {
        0 => format!("{kind}{OF_SET}{set}"),
        _ => format!("{kind} {}{OF_SET}{set}", position + 1),
    };
    let condition = Field::list("condition", condition.as_ref().map(|formula| formula.resolved()));
    (name, vec![condition, Field::writes(list.clone())])
}

fn layout_fields(generation: &Generation, layout: &ReportLayout) -> Vec<Field> {
    let ReportLayout { name: _, size, block, context_offset, ids, fields } = layout;
    let block = &generation.blocks[*block];
    let mut ids = Vec::from_iter(ids.iter().map(|(interface, id)| format!("{interface}={id}")));
    // An id is looked up by its interface and a field by its event, so their order means nothing.
    ids.sort();
    let mut fields = fields.clone();
    fields.sort_by_key(|field| field.offset);

    let (mut events, mut places) = (Vec::new(), Vec::new());
    for ReportField { event, offset, bits, high_byte } in fields {
        let event = format!("{}.{}", block.name, block.event_name(event));
        let high_byte = high_byte.map_or(String::new(), |offset| format!(" and {offset}"));
        places.push(format!("{event}: {bits} bits at {offset}{high_byte}"));
        events.push(event);
    }
    vec![
        Field::new("size", size, Breaks::Always),
        Field::list("context offset", context_offset),
        Field::unordered("ids", ids.clone(), Breaks::IfAnyGone(ids)),
        Field::unordered("fields", places, Breaks::IfAnyGone(events)),
    ]
}
