//! Builds a generation's hash table of names.

use gpu_counters::__private::name_index::{self, Target, hash, hash_around};

use crate::model::{Generation, Instances, fill};

/// Rows are numbered in the order in which they are lowered.
pub(super) fn index(generation: &Generation) -> Vec<u8> {
    let rows = generation.counters.iter().flat_map(|it| it.forms.iter().map(move |_| it));
    let former_names = rows.clone().flat_map(|counter| &counter.former_names);
    let mut names = Vec::new();
    names.extend(rows.zip(0..).map(|(it, row)| (hash(it.name.as_bytes()), Target::Counter(row))));
    names.extend(
        former_names.zip(0..).map(|(it, row)| (hash(it.as_bytes()), Target::FormerName(row))),
    );
    for (at, block) in generation.blocks.iter().enumerate() {
        let numbered = block.limits.iter().flatten().any(|it| it.instances != Instances::Fixed(1));
        let aliases = block.events.values().flat_map(|event| &event.aliases);
        for (name, event) in block.events.keys().chain(aliases).zip(0..) {
            let [single, multiple] =
                generation.patterns.each_ref().map(|it| fill(it, &block.name, name));
            names.push((hash(single.0.as_bytes()), Target::Event(at as u8, event)));
            if numbered {
                let hash = hash_around(multiple.0.as_bytes(), multiple.1.as_bytes());
                names.push((hash, Target::Numbered(at as u8, event)));
            }
        }
    }
    let mut cells = vec![[0; 4]; name_index::cells_for(names.len())];
    names.into_iter().for_each(|(hash, target)| name_index::insert(&mut cells, hash, target));
    cells.into_flattened()
}
