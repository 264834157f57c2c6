//! `--find` and `--group`.

use serde_json::{Value, json};

use crate::run::{Outcome, TOY, folder, run, run_in};

const MORE: &str = "
format: 1
generation: toy1
groups: [Search]
defaults: { group: Search, unit: items }
counters:
  Apples: { formula: sum(CORE.WAVES), title: Orchard yield, description: Fruit that is ripe. }
  Pears: { formula: sum(L2.MISS), description: Fruit that is green. }
";

fn on_toy(command: &str, flags: &str) -> Outcome {
    let folder = folder(&[("toy.yaml", TOY), ("more.yaml", MORE)]);
    run_in(
        &folder,
        &format!("{command} --no-builtin --defs . --device ac3e:200 --api draw {flags}"),
    )
}

fn column(rows: &Value, key: &str) -> Vec<String> {
    rows.as_array().unwrap().iter().map(|row| row[key].as_str().unwrap().to_owned()).collect()
}

fn listed(flags: &str) -> Vec<String> {
    column(&on_toy("list", &format!("--format json {flags}")).json()["counters"], "name")
}

#[test]
fn every_word_must_be_in_a_name_title_or_description() {
    assert_eq!(listed("--find FRUIT"), ["Apples", "Pears"]);
    assert_eq!(listed("--find green fruit"), ["Pears"]);
    assert_eq!(listed("--find orchard --find appl"), ["Apples"]);
    assert!(listed("--find orchard green").is_empty());
}

#[test]
fn punctuation_does_not_matter_as_on_the_site() {
    for words in ["ap-ples", "orchard-yield", "ripe, items", "ripe - search"] {
        assert_eq!(listed(&format!("--find {words}")), ["Apples"], "{words}");
    }
    assert!(listed("--find ???").is_empty());
}

#[test]
fn an_event_is_found_in_each_spelling() {
    let names = ["CORE_WAVES", "core.waves", "WAVES", "CORE2_WAVES", "CORE_WARPS", "CORE.WARPS"];
    let columns = ["CORE_WAVES_sum", "CORE_WARPS_MAX", "CORE_WAVES[2]", "CORE[..2].WAVES"];
    for spelling in names.into_iter().chain(columns) {
        assert_eq!(listed(&format!("--group search --find {spelling}")), ["Apples"], "{spelling}");
        let events = on_toy("events", &format!("--format json --find {spelling}")).json();
        assert_eq!(column(&events["events"], "name"), ["CORE_WAVES"], "{spelling}");
    }
}

#[test]
fn an_event_is_found_behind_a_stage_filter() {
    let found = run("list --generation gfx9 --api vulkan --find SQ.PERF_SEL_WAVES --format json");
    assert!(column(&found.json()["counters"], "name").contains(&"CSVALUInsts".to_owned()));
}

#[test]
fn hardware_counters_are_searched_and_grouped_by_block() {
    assert_eq!(listed("--hardware --group core --find core2_waves"), ["CORE2_WAVES"]);
    assert_eq!(listed("--hardware --group CORE --find CORE.WAVES").len(), 4);
    assert_eq!(listed("--hardware --group Search"), ["Apples", "Pears"]);
    assert!(on_toy("list", "--hardware --group CLOCK").ok().starts_with("name          block"));
}

#[test]
fn an_unknown_group_lists_the_groups() {
    let message = on_toy("list", "--group Serch").fails(1);
    assert!(message.contains("Timing") && message.contains("did you mean `Search`?"), "{message}");
}

#[test]
fn no_match_gives_a_note_and_an_empty_result() {
    let search = |command, format| match command {
        "devices" => run(&format!("devices --find no_such_word --format {format}")),
        _ => on_toy(command, &format!("--find no_such_word --format {format}")),
    };
    for (command, key) in [("list", "counters"), ("events", "events"), ("devices", "devices")] {
        let text = search(command, "text");
        assert!(text.stderr.contains("matches `no_such_word`"), "{}", text.stderr);
        assert_eq!(text.ok(), "");
        assert_eq!(search(command, "json").json()[key], json!([]));
        assert_eq!(search(command, "csv").ok().lines().count(), 1);
    }
}

#[test]
fn the_formulas_of_metric_sets_are_searched() {
    let found = run("list --generation tglgt2 --find GPU_CLOCK --format json").json();
    assert!(column(&found["counters"], "name").contains(&"GpuCoreClocks".to_owned()));
    let sets = run("list --generation tglgt2 --sets --find renderbasic --format json").json();
    assert_eq!(column(&sets["metric_sets"], "name"), ["RenderBasic"]);
}

#[test]
fn a_device_is_found_by_each_of_its_names() {
    let ids = |words| {
        column(&run(&format!("devices --format json --find {words}")).json()["devices"], "pci")
    };
    for words in
        ["7900 xtx", "RX7900XTX", "navi31 xtx", "0x744C", "1002:744c:c8", "amd gfx11", "rdna 3"]
    {
        assert!(ids(words).contains(&"1002:744c:c8".to_owned()), "{words}");
    }
    // This is an RX 6800 XT, whose id has a 3 and whose alias has `RDNA`.
    assert!(!ids("rdna 3").contains(&"1002:73bf:c1".to_owned()));
}
