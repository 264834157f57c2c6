//! The tables of doubts in the manual's pages on each family of GPUs.

use std::path::PathBuf;

use anyhow::Result;
use gpu_counters_codegen::model::{Doubt, Generation, Model};
use indexmap::{IndexMap, IndexSet};

use super::markdown::{heading, row, with_table};
use crate::files;

const AMD: u32 = 0x1002;
const ARM: u32 = 0x13b5;
const INTEL: u32 = 0x8086;
const QUALCOMM: u32 = 0x5143;

/// Returns the path and the text of each page that lists doubts.
pub fn pages(model: &Model) -> Result<Vec<(PathBuf, String)>> {
    let of_amd = model.generations.iter().filter(|generation| generation.vendor == AMD);
    let (rocm, graphics): (Vec<_>, Vec<_>) =
        of_amd.partition(|generation| generation.api("rocm").is_some());
    let (radeon, cdna) = rocm.into_iter().partition(|generation| generation.chip_of.is_some());
    let mut intel = Vec::from_iter(model.generations.iter().filter(|own| own.vendor == INTEL));
    intel.sort_by_key(|generation| &generation.name);
    let adreno = Vec::from_iter(model.generations.iter().filter(|own| own.vendor == QUALCOMM));
    let mali = Vec::from_iter(model.generations.iter().filter(|own| own.vendor == ARM));
    let mut pages = Vec::new();
    for (path, generations) in [
        ("docs/adreno.md", adreno),
        ("docs/amd-data.md", graphics),
        ("docs/cdna.md", cdna),
        ("docs/radeon.md", radeon),
        ("docs/intel-data.md", intel),
        ("docs/mali.md", mali),
    ] {
        pages.push((path.into(), with_table(path, &files::read(path)?, &table(&generations))?));
    }
    Ok(pages)
}

/// What a doubt says, apart from the counters that it is about.
#[derive(PartialEq, Eq, Hash)]
struct Claim<'a> {
    reason: &'a str,
    misleads: bool,
}

/// A counter that a claim is about, and the check that finds the doubt in it.
#[derive(PartialEq, Eq, Hash)]
struct Subject<'a> {
    counter: &'a str,
    check: Option<&'static str>,
}

/// For each generation, by its position on the page, the APIs on which a doubt holds.
type Places = IndexMap<usize, IndexSet<usize>>;

/// Returns a table in which each reason stands once, and the errata come first. Counters share a
/// row where they have a doubt in the same places, and the same check finds it.
fn table(generations: &[&Generation]) -> String {
    let mut table = heading(&["Counters", "Where", "Check", "Erratum", "Doubt"], &[]);
    for (claim, subjects) in gather(generations) {
        let mut rows: IndexMap<_, Vec<String>> = IndexMap::new();
        for (Subject { counter, check }, places) in subjects {
            let places = describe_places(generations, counter, &places);
            rows.entry((places, check)).or_default().push(format!("`{counter}`"));
        }
        for (position, ((places, check), counters)) in rows.into_iter().enumerate() {
            let check = check.map_or(String::new(), |check| format!("`{check}`"));
            let is_erratum = if claim.misleads { "yes" } else { "no" };
            let reason = if position == 0 { claim.reason } else { "The same." };
            table += &row(&[counters.join(", "), places, check, is_erratum.into(), reason.into()]);
        }
    }
    table
}

/// Merges the doubts of all generations by what they say.
fn gather<'a>(
    generations: &[&'a Generation],
) -> IndexMap<Claim<'a>, IndexMap<Subject<'a>, Places>> {
    let mut claims: IndexMap<_, IndexMap<_, Places>> = IndexMap::new();
    for (position, generation) in generations.iter().enumerate() {
        for Doubt { counter, apis, check, reason, misleads, .. } in &generation.doubts {
            let subjects = claims.entry(Claim { reason, misleads: *misleads }).or_default();
            let places = subjects.entry(Subject { counter, check: *check }).or_default();
            places.entry(position).or_default().extend(apis);
        }
    }
    claims.sort_by_key(|claim, _| !claim.misleads);
    claims
}

/// Words places as "`a` to `c`; `e` (draw)".
fn describe_places(generations: &[&Generation], counter: &str, places: &Places) -> String {
    let with_note = |(&position, apis): (&usize, _)| {
        (position, note_of_apis(generations[position], counter, apis))
    };
    let noted: Vec<_> = places.iter().map(with_note).collect();
    let name = |position: usize| &generations[position].name;

    // Platforms with metric sets form no series, so a range would not tell which of them are meant.
    if generations.iter().any(|generation| generation.sets.is_some()) {
        let texts = noted.iter().map(|(position, note)| format!("`{}`{note}", name(*position)));
        return Vec::from_iter(texts).join(", ");
    }
    let mut texts = Vec::new();
    for run in
        noted.chunk_by(|(one, note), (next, next_note)| one + 1 == *next && note == next_note)
    {
        let (first, note) = &run[0];
        let (last, _) = run[run.len() - 1];
        texts.push(match run.len() {
            1 => format!("`{}`{note}", name(*first)),
            2 => format!("`{}` and `{}`{note}", name(*first), name(last)),
            _ => format!("`{}` to `{}`{note}", name(*first), name(last)),
        });
    }
    texts.join("; ")
}

/// Names the APIs or the metric sets of a doubt in brackets, or returns nothing if they are all that
/// have its counter.
fn note_of_apis(generation: &Generation, counter: &str, apis: &IndexSet<usize>) -> String {
    let forms = generation.counter(counter).into_iter().flat_map(|counter| &counter.forms);
    if forms.flat_map(|form| &form.apis).all(|api| apis.contains(api)) {
        return String::new();
    }
    let names: Vec<_> = apis.iter().map(|&api| generation.apis[api].name.as_str()).collect();
    format!(" ({})", names.join(", "))
}

#[cfg(test)]
mod tests {
    use gpu_counters_codegen::Sources;

    use super::*;

    const GPU: &str = "
format: 1
vendors: { acme: { id: 1, name: Acme } }
apis: { draw: Draw, compute: Compute }
groups: [All]
generation: a
vendor: acme
offers: [draw, compute]
blocks: { CORE: { instances: 4, slots: 2, events: { BUSY: 0, IDLE: 1 } } }
defaults: { group: All, unit: items }
counters:
  Busy: { formula: sum(CORE.BUSY), description: Busy. }
  Idle: { formula: sum(CORE.IDLE), description: Idle., apis: [draw] }
  Never: { formula: sum(CORE.IDLE) - sum(CORE.IDLE), description: Never. }";

    /// Returns the rows for four generations `a` to `d` that have these doubts.
    fn rows(doubts: &str) -> Vec<String> {
        let mut sources = Sources::new().text("a.yaml", GPU);
        for (heir, parent) in [("b", "a"), ("c", "b"), ("d", "c")] {
            let text = format!("format: 1\ngeneration: {heir}\nextends: {parent}");
            sources = sources.text(format!("{heir}.yaml"), text);
        }
        let doubts = format!("format: 1\ngeneration: [a, b, c, d]\ndoubts:{doubts}");
        let definitions = sources.text("doubts.yaml", doubts).check().unwrap();
        let generations = Vec::from_iter(&definitions.model().generations);
        table(&generations).lines().skip(2).map(str::to_owned).collect()
    }

    #[test]
    fn a_reason_stands_once_for_all_its_counters_and_generations() {
        let doubts = "
  - { counters: [Busy, Idle], reason: Resets | flushes count. }
  - { counters: Never, check: self-cancelling, reason: Resets | flushes count. }";
        let expected = [
            "| `Busy`, `Idle` | `a` to `d` |  | yes | Resets \\| flushes count. |",
            "| `Never` | `a` to `d` | `self-cancelling` | yes | The same. |",
        ];
        assert_eq!(rows(doubts), expected);
    }

    #[test]
    fn apis_are_named_only_where_the_counter_has_others() {
        let doubts = "
  - { counters: [Busy, Idle], generations: [a, b], apis: draw, reason: Resets count. }
  - { counters: [Busy, Idle], generations: d, reason: Resets count. }";
        let expected = [
            "| `Busy` | `a` and `b` (draw); `d` |  | yes | Resets count. |",
            "| `Idle` | `a` and `b`; `d` |  | yes | The same. |",
        ];
        assert_eq!(rows(doubts), expected);
    }

    #[test]
    fn platforms_with_metric_sets_are_named_one_by_one() {
        let heir = |name: &str| format!("format: 1\ngeneration: {name}\nextends: oak1");
        let doubts = "format: 1\ngeneration: [oak1, b, c]\ndoubts:
  - { counters: Reads, generations: [oak1, b], reason: Resets count. }
  - { counters: Reads, generations: c, sets: Memory, reason: Resets count. }";
        let sources = Sources::new()
            .text("oak1.yaml", include_str!("../../../tests/data/three-sets.yaml"))
            .texts([("b.yaml", heir("b")), ("c.yaml", heir("c")), ("doubts.yaml", doubts.into())]);
        let definitions = sources.check().unwrap();
        let table = table(&Vec::from_iter(&definitions.model().generations));
        assert!(table.contains("| `Reads` | `oak1`, `b`, `c` (Memory) |"), "{table}");
    }

    #[test]
    fn errata_come_before_the_other_doubts() {
        let doubts = "
  - { counters: Busy, generations: a, reason: The name is odd., misleads: false }
  - { counters: Idle, generations: c, reason: Resets count. }";
        let expected = [
            "| `Idle` | `c` |  | yes | Resets count. |",
            "| `Busy` | `a` |  | no | The name is odd. |",
        ];
        assert_eq!(rows(doubts), expected);
    }
}
