//! The generated tables, against the definitions that they came from.

use gpu_counters::Catalog;
use gpu_counters_codegen::{GenerateOptions, Sources};

use crate::toy::SHIPPED_DEFINITIONS;

#[test]
fn generated_tables_equal_those_built_in_memory() {
    let definitions = &SHIPPED_DEFINITIONS;
    assert_eq!(definitions.warnings().to_string(), "");
    let equal = definitions.leak_catalog().tables() == Catalog::builtin().tables();
    assert!(equal, "run `cargo xtask codegen`");
}

/// Invents eight generations, each extending the one before. They have a block with these events,
/// and counters that read `E0` to `E39`.
fn family(events: &[String]) -> Sources {
    let mut first = String::from(
        "format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw }
groups: [Work]
generation: family0
vendor: acme
offers: [draw]
blocks:
  CORE:
    instances: 4
    slots: 2
    events:
",
    );
    first.extend(events.iter().map(|event| format!("      {event}\n")));
    first +=
        "  LATER: { instances: 1, slots: 1, events: { TICKS: { id: 0, aliases: [CYCLES] } } }\n";
    first += "counters:\n";
    for number in 0..40 {
        let formula = format!("sum(CORE.E{number}) / LATER.TICKS");
        first += &format!(
            "  C{number}: {{ formula: {formula}, group: Work, unit: ratio, description: Work. }}\n"
        );
    }
    (1..8).fold(Sources::new().text("family0.yaml", first), |sources, number| {
        let heir =
            format!("format: 1\ngeneration: family{number}\nextends: family{}\n", number - 1);
        sources.text(format!("family{number}.yaml"), heir)
    })
}

fn sixty_events() -> Vec<String> {
    (0..60).map(|number| format!("E{number}: {number}")).collect()
}

fn source_files(events: &[String]) -> Vec<String> {
    let generated = family(events).check().unwrap().generate(&GenerateOptions::new()).unwrap();
    generated.files().map(|(_, text)| text.to_owned()).collect()
}

#[test]
fn a_new_event_gives_a_small_diff_wherever_it_is_added() {
    let before = source_files(&sixty_events());
    for place in [0, 30, 60] {
        let mut events = sixty_events();
        events.insert(place, "ADDED: { id: 99, description: A new event. }".to_owned());
        let mut diff = String::new();
        for (old, new) in before.iter().zip(source_files(&events)) {
            diff += &similar::TextDiff::from_lines(old, &new).unified_diff().to_string();
        }
        assert_eq!(diff.matches("\"ADDED\"").count(), 8);
        assert!(diff.len() <= 16_000, "{} bytes:\n{diff}", diff.len());
    }
}

#[test]
fn every_counter_reads_its_own_events_wherever_a_new_one_is_added() {
    for place in [0, 30, 60] {
        let mut events = sixty_events();
        events.insert(place, "ADDED: 99".to_owned());
        let catalog = family(&events).check().unwrap().leak_catalog();
        let counters = catalog.by_generation("family7", "draw").unwrap();
        for number in 0..40 {
            let counter = counters.find_public(&format!("C{number}")).unwrap();
            let read = Vec::from_iter(counter.inputs().map(|input| input.event().to_string()));
            assert_eq!(read, [format!("CORE.E{number}"), "LATER.TICKS".to_owned()]);
        }
        assert_eq!(counters.find_event("LATER_CYCLES").unwrap().name(), "TICKS");
    }
}
