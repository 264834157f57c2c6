//! The catalog's figures in Markdown: the page `docs/coverage.md`, and a summary in the README.

use std::collections::BTreeSet;

use anyhow::Result;
use gpu_counters::{Catalog, Counter, Counters, Generation};
use gpu_counters_text::wording::counted;

use super::markdown::{heading, row, with_table};

const INTRODUCTION: &str = "# Coverage

<!-- `cargo xtask codegen` writes this page. Change the definitions, not this file. -->

To see the counters and the devices behind these figures:

```sh
gpu-counters list --generation gfx11 --api vulkan
gpu-counters devices
```

The column of an API counts the public counters that it offers. *Events* counts each event once,
whatever its instances and shader stages. *Full list* counts those that the feature `all-events`
gives on at least one chip. *Devices* counts each listed revision of each device id.
A generation with no device is one of ROCm's architectures, whose devices another generation lists.
A generation's name is also that of its cargo feature.

Where the hardware counts in metric sets, *Counters* counts each name once, and *In sets* counts it
once for each set that has it. Both include the counters that only some chips have.
";

/// Returns the whole of `docs/coverage.md`, which has a table for each vendor.
pub fn page(catalog: Catalog) -> String {
    let mut page = INTRODUCTION.to_owned();
    for generations in by_vendor(catalog) {
        page += &format!("\n## {}\n\n", generations[0].vendor_name());
        if generations.iter().all(|generation| generation.metric_sets().len() > 0) {
            page += &table_by_set(generations);
        } else {
            page += &table_by_api(catalog, generations);
        }
    }
    page
}

fn table_by_api(catalog: Catalog, generations: Vec<Generation>) -> String {
    let apis = apis_of(catalog, &generations);
    let figures = [&apis[..], &["Events", "Full list", "Devices"]].concat();
    let mut table = heading(&["Generation", "Title"], &figures);
    for generation in generations {
        let mut cells = vec![format!("`{generation}`"), generation.title().to_owned()];
        cells.extend(apis.iter().map(|api| public_counter_cell(generation, api)));
        cells.push(event_count(generation).to_string());
        cells.push(full_list_cell(generation));
        cells.push(generation.devices().count().to_string());
        table += &row(&cells);
    }
    table
}

/// Returns the table of generations that count in sets. The catalog's order follows `extends`, which
/// tells a reader nothing here, so they are sorted by name.
fn table_by_set(mut generations: Vec<Generation>) -> String {
    generations.sort_by_key(|generation| generation.name());
    let figures = ["Metric sets", "Counters", "In sets", "Devices"];
    let mut table = heading(&["Generation", "Title"], &figures);
    let mut totals = [0; 4];
    for &generation in &generations {
        let counters = Vec::from_iter(tables_of(generation).flat_map(all_counters));
        let figures = [
            generation.metric_sets().len(),
            counters.len(),
            counters.iter().flat_map(|counter| counter.metric_sets()).count(),
            generation.devices().count(),
        ];
        totals.iter_mut().zip(figures).for_each(|(total, figure)| *total += figure);
        let names = [format!("`{generation}`"), generation.title().to_owned()];
        table += &row(&[&names[..], &figures.map(|figure| figure.to_string())].concat());
    }
    totals[1] = counter_name_count(&generations);
    let names = ["All".to_owned(), String::new()];
    table + &row(&[&names[..], &totals.map(|total| total.to_string())].concat())
}

/// Returns the README, with a row for each vendor in its marked table.
pub fn with_summary(readme: &str, catalog: Catalog) -> Result<String> {
    let mut table = heading(&["Vendor", "Generations", "APIs"], &["Counter names", "Devices"]);
    for generations in by_vendor(catalog) {
        table += &row(&[
            generations[0].vendor_name().to_owned(),
            generations_cell(&generations),
            apis_of(catalog, &generations).join(", "),
            counter_name_count(&generations).to_string(),
            generations.iter().copied().flat_map(Generation::devices).count().to_string(),
        ]);
    }
    with_table("README.md", readme, &table)
}

/// Counts the generations, and their metric sets if they have any.
fn generations_cell(generations: &[Generation]) -> String {
    let set_count: usize =
        generations.iter().map(|generation| generation.metric_sets().len()).sum();
    if set_count == 0 {
        return generations.len().to_string();
    }
    format!("{}, with {}", generations.len(), counted(set_count, "metric set"))
}

fn counter_name_count(generations: &[Generation]) -> usize {
    let counters = generations.iter().copied().flat_map(tables_of).flat_map(all_counters);
    BTreeSet::from_iter(counters.map(Counter::name)).len()
}

/// Lists the public counters, with those that the generation's own constants rule out.
fn all_counters(counters: Counters) -> impl Iterator<Item = Counter> {
    counters.public().chain(counters.absent_counters())
}

/// Groups the generations by vendor, in the catalog's order. No group is empty.
fn by_vendor(catalog: Catalog) -> Vec<Vec<Generation>> {
    let mut groups: Vec<Vec<Generation>> = Vec::new();
    for generation in catalog.generations() {
        match groups.iter_mut().find(|group| group[0].vendor_id() == generation.vendor_id()) {
            Some(group) => group.push(generation),
            None => groups.push(vec![generation]),
        }
    }
    groups
}

/// Lists the APIs that any of these generations offers, in the catalog's order.
fn apis_of(catalog: Catalog, generations: &[Generation]) -> Vec<&'static str> {
    let offered: BTreeSet<_> = generations.iter().copied().flat_map(Generation::apis).collect();
    catalog.apis().filter(|api| offered.contains(api)).collect()
}

fn table_of(generation: Generation, api: &str) -> Option<Counters> {
    generation.catalog().by_generation(generation.name(), api).ok()
}

fn tables_of(generation: Generation) -> impl Iterator<Item = Counters> {
    generation.apis().filter_map(move |api| table_of(generation, api))
}

/// Returns the number of public counters, or nothing if the generation does not offer the API.
fn public_counter_cell(generation: Generation, api: &str) -> String {
    table_of(generation, api).map_or(String::new(), |table| table.public().count().to_string())
}

fn event_count(generation: Generation) -> usize {
    let blocks = tables_of(generation).flat_map(|counters| counters.blocks());
    let unfiltered: BTreeSet<_> = blocks.map(|block| block.unfiltered()).collect();
    unfiltered.into_iter().map(|block| block.events().len()).sum()
}

/// Returns the number of events with the full list, or nothing if that adds none.
fn full_list_cell(generation: Generation) -> String {
    let catalog = generation.catalog().with_all_events();
    let mut generations = catalog.into_iter().flat_map(Catalog::generations);
    let count = generations.find(|other| other.name() == generation.name()).map(event_count);
    let more = count.filter(|&count| count > event_count(generation));
    more.map_or(String::new(), |count| count.to_string())
}

#[cfg(test)]
mod tests {
    use gpu_counters_codegen::Sources;

    use super::*;
    use crate::codegen::markdown::{BEGIN, END};

    fn catalog() -> Catalog {
        let gpu = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { draw: Draw, compute: Compute, unused: Unused }
groups: [All]
generation: one
title: One | first
vendor: acme
offers: [draw, compute]
blocks: { CORE: { instances: 4, slots: 1, stages: [ps], events: { BUSY: 0, IDLE: 1 } } }
defaults: { group: All, unit: items }
counters:
  Busy: { formula: sum(CORE.BUSY), description: Busy. }
  Idle: { formula: sum(CORE.IDLE), description: Idle., apis: [draw] }
asics: { chip: { devices: [{ id: 1, revisions: [1, 2], name: A }, { id: 2, name: B }] } }";
        let heir = "format: 1\ngeneration: two\ntitle: Two\nextends: one\noffers: [draw]
event_lists: { CORE: { events: 0 BUSY IDLE STALLED } }";
        let sources = Sources::new().texts([("one.yaml", gpu), ("two.yaml", heir)]);
        sources.check().unwrap().leak_catalog()
    }

    #[test]
    fn the_page_counts_counters_events_and_devices() {
        let table = "
## Acme

| Generation | Title | draw | compute | Events | Full list | Devices |
|---|---|--:|--:|--:|--:|--:|
| `one` | One \\| first | 2 | 1 | 2 |  | 3 |
| `two` | Two | 2 |  | 2 | 3 | 0 |
";
        assert_eq!(page(catalog()).strip_prefix(INTRODUCTION), Some(table));
    }

    #[test]
    fn generations_with_metric_sets_are_counted_by_set() {
        let gpu = include_str!("../../../tests/data/three-sets.yaml");
        let heir = "format: 1\ngeneration: ash\ntitle: Ash\nextends: oak1
remove: { metric_sets: [Compute] }";
        let sources = Sources::new().texts([("oak1.yaml", gpu), ("ash.yaml", heir)]);
        let catalog = sources.check().unwrap().leak_catalog();
        let rows = "\
| `ash` | Ash | 2 | 4 | 7 | 0 |
| `oak1` | Oak | 3 | 4 | 9 | 1 |
| All |  | 5 | 4 | 16 | 1 |
";
        assert!(page(catalog).ends_with(rows), "{}", page(catalog));
        let readme = with_summary(&format!("{BEGIN}{END}"), catalog).unwrap();
        assert!(readme.contains("| Acme | 2, with 5 metric sets | stream | 4 | 1 |"));
    }

    #[test]
    fn only_the_marked_table_of_the_readme_is_replaced() {
        let readme = with_summary(&format!("Top\n{BEGIN}stale\n{END}\nBottom"), catalog()).unwrap();
        assert!(readme.starts_with("Top\n") && readme.ends_with("\nBottom"), "{readme}");
        assert!(readme.contains("| Acme | 2 | draw, compute | 2 | 3 |\n"), "{readme}");
        assert!(!readme.contains("stale"));
        assert!(with_summary("No marks", catalog()).is_err());
    }
}
