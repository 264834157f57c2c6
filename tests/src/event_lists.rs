//! The full lists of events: what is taken from them, and how heirs and overlays meet them.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counters, DeviceId, Event};
use gpu_counters_codegen::{Definitions, GenerateOptions, Sources};

const LISTED: &str = include_str!("../data/listed.yaml");
const BIG: DeviceId = DeviceId::new(0xac3e, 1);
const SMALL: DeviceId = DeviceId::new(0xac3e, 2);

fn with_overlay(overlay: &str) -> Definitions {
    let sources = Sources::new().text("listed.yaml", LISTED);
    sources.text("overlay.yaml", format!("format: 1\n{overlay}")).check().unwrap()
}

/// Returns the keys of a file that defines one counter.
fn counter(name: &str, formula: &str) -> String {
    format!(
        "counters: {{ {name}: {{ formula: {formula}, group: Work, unit: items, description: A. }} }}\n"
    )
}

fn with_all_events(definitions: &Definitions) -> Catalog {
    definitions.leak_catalog().with_all_events().unwrap()
}

/// Lists the events that the chip has, with their ids. Stage filters are left out.
fn ids(counters: &Counters) -> String {
    let blocks = counters.blocks().filter(|&block| block == block.unfiltered());
    let events = blocks.flat_map(|block| block.events()).filter(|&event| counters.has_event(event));
    let with_id = |event: Event| format!("{event}={}", counters.event_id(event).unwrap());
    Vec::from_iter(events.map(with_id)).join(" ")
}

fn ids_on(catalog: Catalog, device: DeviceId) -> String {
    ids(&catalog.by_device(device, "draw").unwrap())
}

fn ids_of_heir(catalog: Catalog) -> String {
    let mut counters = catalog.by_generation("list2", "draw").unwrap();
    counters.set_variant("default").unwrap();
    ids(&counters)
}

const USED: &str = "CORE.SEL_CYCLES=0 CORE.SEL_BUSY=1 CORE.SEL_WAVES=2";

#[test]
fn the_plain_catalog_has_only_the_events_that_are_declared_or_read() {
    let definitions = with_overlay("");
    assert_eq!(definitions.warnings().to_string(), "");
    assert_eq!(ids_on(definitions.leak_catalog(), BIG), USED);

    let full = with_all_events(&definitions);
    let bus = "BUS.READS=4 BUS.WRITES=5";
    assert_eq!(ids_on(full, BIG), format!("{USED} CORE.SEL_STALLS=7 CORE.SEL_SPILLS=8 {bus}"));
    assert_eq!(ids_on(full, SMALL), format!("{USED} CORE.SEL_STALLS=8 CORE.SEL_NAPS=20 {bus}"));
}

#[test]
fn a_generation_needs_no_variant_where_only_the_list_differs() {
    let variants = |catalog: Catalog| {
        let lookups = [catalog.by_device(SMALL, "draw"), catalog.by_generation("list1", "draw")];
        lookups.map(|counters| counters.unwrap().variant())
    };
    let definitions = with_overlay("");
    assert_eq!(variants(definitions.leak_catalog()), [Some("small"), Some("default")]);
    assert_eq!(variants(with_all_events(&definitions)), [Some("small"), None]);
}

#[test]
fn lookup_finds_listed_events_beside_aliases_and_under_stage_filters() {
    let counters = with_all_events(&with_overlay("")).by_device(BIG, "draw").unwrap();
    let found = |name| counters.find(name).map(|counter| counter.to_string());
    assert_eq!(found("core_ps1_sel_stalls").unwrap(), "CORE_PS1_SEL_STALLS");
    assert_eq!(found("CORE1_TICKS").unwrap(), "CORE1_SEL_CYCLES");
    assert_eq!(found("BUS_WRITES").unwrap(), "BUS_WRITES");
    assert_eq!(found("CORE2_SEL_STALLS"), None);
}

#[test]
fn a_formula_takes_its_events_and_blocks_from_the_list() {
    let reader = counter("Mine", "sum(CORE_PS.SEL_STALLS) + BUS.WRITES");
    let definitions = with_overlay(&format!("generation: list1\n{reader}"));
    let catalog = definitions.leak_catalog();
    assert_eq!(ids_on(catalog, BIG), format!("{USED} CORE.SEL_STALLS=7 BUS.WRITES=5"));
    assert_eq!(ids_on(catalog, SMALL), format!("{USED} CORE.SEL_STALLS=8 BUS.WRITES=5"));

    let counters = catalog.by_device(BIG, "draw").unwrap();
    let mine = counters.find_public("Mine").unwrap();
    assert_eq!(counters.evaluate(mine, &|_: Event| Some(&[3_u64, 4][..])), Ok(10.0));

    let source = |options| {
        let generated = definitions.generate(&options).unwrap();
        String::from_iter(generated.files().map(|(_, text)| text))
    };
    let plain = source(GenerateOptions::new());
    assert!(
        plain.contains("SEL_STALLS") && plain.contains("select: 0x100") && !plain.contains("READS")
    );
    assert!(source(GenerateOptions::new().all_events()).contains("READS"));
}

#[test]
fn a_counter_is_refused_on_the_chip_that_lacks_its_event() {
    let overlay = format!("generation: list1\n{}", counter("Spills", "sum(CORE.SEL_SPILLS)"));
    let counters = with_overlay(&overlay).leak_catalog().by_device(SMALL, "draw").unwrap();
    let spills = counters.find_public("Spills").unwrap();
    let refusal = "this chip lacks the event CORE.SEL_SPILLS; it exists on big";

    assert_eq!(counters.plan([spills], &PlanOptions::new()).unwrap_err().to_string(), refusal);
    assert!(counters.hardware().unwrap().all(|counter| counter.event().name() != "SEL_SPILLS"));
}

#[test]
fn an_heir_reads_its_own_list_and_not_the_ids_of_its_parent() {
    let parent = format!("generation: list1\n{}", counter("Writes", "BUS.WRITES"));
    let heir = "format: 1\ngeneration: list2\nextends: list1\nevent_lists:
  CORE: { inherit: true, events: absent SEL_SPILLS 11 SEL_BUSY SEL_WAVES }
  BUS: { block: { instances: 1, slots: 3 }, events: 9 WRITES }";
    let sources = Sources::new()
        .text("listed.yaml", LISTED)
        .text("parent.yaml", format!("format: 1\n{parent}"));
    let definitions = sources.text("heir.yaml", heir).check().unwrap();

    let used = "CORE.SEL_CYCLES=0 CORE.SEL_BUSY=11 CORE.SEL_WAVES=12";
    assert_eq!(ids_of_heir(definitions.leak_catalog()), format!("{used} BUS.WRITES=9"));
    assert_eq!(
        ids_of_heir(with_all_events(&definitions)),
        format!("{used} CORE.SEL_STALLS=7 BUS.WRITES=9")
    );
    let counters = definitions.leak_catalog().by_generation("list2", "draw").unwrap();
    assert_eq!(counters.block("BUS").unwrap().slots(), 3);
}

#[test]
fn an_heir_without_lists_inherits_them_less_what_it_removes() {
    let definitions =
        with_overlay("generation: list2\nextends: list1\nremove: { events: [CORE.SEL_CYCLES] }");
    let expected = "CORE.SEL_BUSY=1 CORE.SEL_WAVES=2 CORE.SEL_STALLS=7 CORE.SEL_SPILLS=8 BUS.READS=4 BUS.WRITES=5";
    assert_eq!(ids_of_heir(with_all_events(&definitions)), expected);
}

#[test]
fn an_overlays_own_event_wins_with_a_warning() {
    let definitions = with_overlay(
        "generation: list1\nblocks: { CORE: { events: { SEL_STALLS: 7, MINE: 20 } } }",
    );
    assert_eq!(definitions.warnings().warning_count(), 1);
    let warning =
        "`CORE.SEL_STALLS` has the id 7 on the variant `small` of list1, but the full list has 8";
    assert!(definitions.warnings().to_string().contains(warning));
    let expected =
        format!("{USED} CORE.SEL_STALLS=7 CORE.MINE=20 CORE.SEL_NAPS=20 BUS.READS=4 BUS.WRITES=5");
    assert_eq!(ids_on(with_all_events(&definitions), SMALL), expected);
}

#[test]
fn an_overlays_own_block_takes_nothing_from_the_list() {
    let own_bus = "blocks: { BUS: { instances: 3, slots: 2, events: { READS: 1 } } }";
    let definitions = with_overlay(&format!("generation: list1\n{own_bus}"));
    assert_eq!(definitions.warnings().to_string(), "");
    assert!(ids_on(with_all_events(&definitions), BIG).ends_with("SEL_SPILLS=8 BUS.READS=1"));

    let own_core = "blocks: { CORE: { instances: 3, slots: 2, events: { SEL_WAVES: 9 } } }";
    let reader = counter("Mine", "sum(CORE.SEL_WAVES)");
    let definitions = with_overlay(&format!("generation: list1\n{own_core}\n{reader}"));
    assert_eq!(
        ids_on(with_all_events(&definitions), BIG),
        "CORE.SEL_WAVES=9 BUS.READS=4 BUS.WRITES=5"
    );
}

#[test]
fn an_overlay_keeps_the_registers_that_a_listed_block_has_too() {
    let definitions = with_overlay(
        "generation: list1
blocks: { MY_BUS: { instances: 1, slots: 1, events: { READS: 4 } } }
registers: { blocks: { MY_BUS: { slots: [{ select: 0x100, low: 0x104 }] } } }",
    );
    assert_eq!(definitions.warnings().to_string(), "");
    assert!(ids_on(with_all_events(&definitions), BIG).ends_with("SEL_SPILLS=8 MY_BUS.READS=4"));
}

#[test]
fn an_overlays_own_variant_does_not_capture_the_chips_of_a_list() {
    let own_variant = "generation: list1
variants: { small: { CORE: { SEL_CYCLES: 30 } } }
asics: { mine: { variant: small, devices: [{ id: 3, name: Mine }] } }";
    let definitions = with_overlay(own_variant);
    assert_eq!(definitions.warnings().warning_count(), 2, "{}", definitions.warnings());
    let catalog = with_all_events(&definitions);
    assert!(ids_on(catalog, SMALL).starts_with(&format!("{USED} CORE.SEL_STALLS=8")));

    // The list does not know this chip, so it gives no id on which the chips that it knows differ.
    let expected = "CORE.SEL_CYCLES=30 CORE.SEL_BUSY=1 CORE.SEL_WAVES=2 BUS.READS=4 BUS.WRITES=5";
    assert_eq!(ids_on(catalog, DeviceId::new(0xac3e, 3)), expected);

    let definitions = with_overlay(&format!("{own_variant}\nreplace: {{ settings: [variants] }}"));
    assert!(ids_on(definitions.leak_catalog(), SMALL).starts_with("CORE.SEL_CYCLES=30"));
}

#[test]
fn an_overlays_asic_gets_the_listed_ids_of_the_device_that_it_takes_over() {
    let own_asic = "generation: list1\nasics: { mine: { devices: [{ id: 2, name: Mine }] } }";
    let shipped_ids = ids_on(with_all_events(&with_overlay("")), SMALL);
    assert_eq!(ids_on(with_all_events(&with_overlay(own_asic)), SMALL), shipped_ids);
}

#[test]
fn a_catalog_without_a_list_says_so() {
    let toy = Sources::new().text("toy.yaml", include_str!("../data/toy.yaml")).check().unwrap();
    assert!(toy.leak_catalog().with_all_events().is_none());
}
