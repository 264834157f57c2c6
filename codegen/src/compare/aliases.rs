//! Gathers what each alias stands for.

use super::facts::{Breaks, Facts, Field, Kind, Thing};
use crate::model::Model;

/// Adds every alias. The order within its lists means nothing, so they are sorted.
pub(super) fn add_all(facts: &mut Facts, model: &Model) {
    for alias in &model.aliases {
        let usual = Vec::from_iter(alias.usual.map(|index| alias.generations[index].clone()));
        let ids = alias.device_ids.iter().map(|id| format!("{id:#06x}"));
        let fields = vec![
            breaking_if_lost("generations", sorted(alias.generations.iter().cloned())),
            breaking_if_lost("usual", usual),
            Field::list("devices", sorted(alias.devices.iter().cloned())),
            Field::list("device ids", sorted(ids)),
        ];
        let name = alias.name.clone();
        facts.add(Thing { generation: None, api: None, kind: Kind::Alias, name }, fields);
    }
}

/// Makes a list whose change is breaking if one of its items is gone.
fn breaking_if_lost(name: &'static str, items: Vec<String>) -> Field {
    let mut field = Field::list(name, &items);
    field.breaks = Breaks::IfAnyGone(items);
    field
}

fn sorted(items: impl Iterator<Item = String>) -> Vec<String> {
    let mut items = Vec::from_iter(items);
    items.sort();
    items
}
