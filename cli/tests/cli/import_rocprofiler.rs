//! `import rocprofiler`, on small files in both of rocprofiler's schemas.

use gpu_counters::Event;
use gpu_counters_codegen::Sources;
use serde_json::json;
use serde_yaml::Value;

use crate::run::{Outcome, folder, run_in};

/// A file in the schema of 2025. A body is an expression, or `BLOCK#ID`.
fn listed(architectures: &[&str], entries: &[(&str, &str)]) -> String {
    let entries = entries.iter().map(|(name, body)| {
        let mut definition = match body.split_once('#') {
            Some((block, id)) => json!({ "block": block, "event": id.parse::<u64>().unwrap() }),
            None => json!({ "expression": body }),
        };
        definition["architectures"] = json!(architectures);
        json!({ "name": name, "description": "Mine.", "properties": [], "definitions": [definition] })
    });
    let root = json!({
        "counters-schema-version": 1,
        "firmware_restrictions": [{ "unknown": true }],
        "counters": entries.collect::<Vec<_>>(),
    });
    serde_yaml::to_string(&json!({ "rocprofiler-sdk": root })).unwrap()
}

fn import(file: &str, options: &str) -> Outcome {
    run_in(&folder(&[("in.yaml", file)]), &format!("import rocprofiler in.yaml {options}"))
}

/// The definitions, and the messages.
fn imported(file: &str, options: &str) -> (Value, String) {
    let outcome = import(file, options);
    let messages = outcome.stderr.clone();
    (serde_yaml::from_str(&outcome.ok()).unwrap(), messages)
}

#[track_caller]
fn assert_said(messages: &str, name: &str, words: &str) {
    let about = |line: &&str| line.starts_with(&format!("warning: {name} "));
    assert!(messages.lines().filter(about).any(|it| it.contains(words)), "{name}: {messages}");
}

#[test]
fn expressions_become_formulas_with_sums_moved_down_to_the_events() {
    let cases = [
        ("Early", "Late * 2 // uses a later one", "Late * 2"),
        (
            "Late",
            "100 * TCC_HIT_sum / (CU_NUM - (1 - 2))",
            "100 * TCC_HIT_sum / (CU_NUM - (1 - 2))",
        ),
        ("List", "(SQ_WAVES + SQ_ITEMS) * 4", "(sum(SQ.SQ_WAVES) + sum(SQ.SQ_ITEMS)) * 4"),
        ("Peak", "reduce(List, max)", "max((SQ.SQ_WAVES + SQ.SQ_ITEMS) * 4)"),
        ("Ratios", "TCC_HIT / TCC_REQ", "sum(TCC.TCC_HIT / TCC.TCC_REQ)"),
        ("Offset", "SQ_WAVES + 1", "sum(SQ.SQ_WAVES + 1)"),
        ("Mean", "reduce(TA_TA_BUSY, avr) / simd_count", "avg(TA.TA_TA_BUSY) / simds"),
        ("Halved", "MfmaFlops / 2", "MfmaFlops / 2"),
        ("Level", "accumulate(SQ_LEVEL_WAVES, HIGH_RES)", "sum(SQ.SQ_LEVEL_WAVES_ACCUM)"),
        ("Plain", "accumulate(SQ_LEVEL_WAVES, NONE)", "sum(SQ.SQ_LEVEL_WAVES)"),
        ("Twice", "reduce(reduce(TCC_HIT, min, [DIMENSION_XCC]), min)", "min(TCC.TCC_HIT)"),
        ("Dies", "reduce(GRBM_COUNT, max, [DIMENSION_XCC])", "max(GRBM.GRBM_COUNT)"),
        (
            "Channel",
            "select(TCC_HIT, [DIMENSION_XCC=[6], DIMENSION_INSTANCE=[4]])",
            "TCC[100].TCC_HIT",
        ),
        (
            "Pair",
            "reduce(select(GRBM_COUNT, [DIMENSION_XCC=[0,2]]), max)",
            "max(GRBM[0].GRBM_COUNT, GRBM[2].GRBM_COUNT)",
        ),
    ];
    let entries = cases.map(|(name, expression, _)| (name, expression));
    let (written, messages) = imported(&listed(&["gfx942", "gfx950"], &entries), "");
    assert!(!messages.contains("warning"), "{messages}");
    assert_eq!(written["generation"][1], "gfx950");
    for (name, _, formula) in cases {
        assert_eq!(written["counters"][name]["formula"], formula, "{name}");
    }
    assert_eq!(written["counters"]["Late"]["unit"], "percentage");
}

#[test]
fn the_old_schema_gives_an_overlay_with_the_right_values() {
    let file = format!(
        "\u{feff}tool_version: 3
MY_EVENT: {{ architectures: {{ gfx90a/gfx1100: {{ block: TCC, event: 250 }} }}, note: unknown }}
MY_EVENT_sum: {{ architectures: {{ gfx90a: {{ expression: 'reduce(MY_EVENT,sum)' }} }} }}
MY_HITS: {{ architectures: {{ gfx90a: {{ block: TCC, event: 17 }} }} }}
MY_LEVEL:
  architectures:
    gfx90a: {{ expression: 'reduce(accumulate(SQ_ITEMS, LOW_RES),sum)', description: \"Its\\nown.\" }}
  description: Shared.
MY_SHARE:
  architectures: {{ gfx90a: {{ expression: '100*MY_EVENT_sum/reduce(MY_HITS,max)/SE_NUM' }} }}
  description: {}
RDNA_ONLY: {{ architectures: {{ gfx1100/gfx11: {{ block: GL2C, event: 1 }} }} }}",
        "é".repeat(200)
    );
    let outcome = import(&file, "");
    assert!(outcome.stderr.contains("is called gfx11, gfx1100;"), "{}", outcome.stderr);
    assert!(outcome.stderr.contains("has them: RDNA_ONLY\n"), "{}", outcome.stderr);

    let definitions = Sources::shipped().text("out.yaml", outcome.ok()).check().unwrap();
    let device = gpu_counters::DeviceId::new(0x1002, 0x740f);
    let counters = definitions.leak_catalog().by_device(device, "rocm").unwrap();
    let readings = |event: Event| match (event.name(), event.mode()) {
        ("MY_EVENT", _) => Some(&[3; 32][..]),
        ("TCC_HIT", _) => Some(&[50; 32][..]),
        (_, Some("LOW_RES")) => Some(&[7; 8][..]),
        _ => None,
    };
    let counter = |name| counters.find_public(name).unwrap();
    assert_eq!(counters.evaluate(counter("MY_SHARE"), &readings), Ok(24.0));
    assert_eq!(counters.evaluate(counter("MY_LEVEL"), &readings), Ok(56.0));
    assert_eq!(counter("MY_LEVEL").description(), "Its own.");
    assert!(counter("MY_SHARE").description().ends_with("é..."));
}

#[test]
fn what_cannot_be_translated_is_reported_by_name() {
    let deep = format!("{}1{}", "(".repeat(999), ")".repeat(999));
    let long = format!("1{}", "+1".repeat(999));
    let cases = [
        ("Unknown", "reduce(tcc_hit,sum)", "`tcc_hit` is no event"),
        ("Heir", "Unknown + 1", "uses Unknown"),
        ("Syntax", "1 +* 2", "`*` where"),
        ("Function", "pmax(1,2)", "`pmax`"),
        ("Loop", "Loop + 1", "cycle"),
        ("Shapes", "SQ_WAVES / GRBM_COUNT", "SQ and GRBM"),
        ("Elements", "reduce(MfmaFlops,max)", "elements of MfmaFlops"),
        ("Element", "select(MfmaFlops,[DIMENSION_XCC=0,DIMENSION_SHADER_ENGINE=1])", "elements"),
        ("PerDie", "reduce(TCC_HIT,max,[DIMENSION_INSTANCE])", "keeps others"),
        ("EveryDie", "select(TCC_HIT,[DIMENSION_INSTANCE=[0]])", "topology"),
        ("Past", "select(TCC_HIT,[DIMENSION_XCC=[0],DIMENSION_INSTANCE=[16]])", "does not have"),
        ("NotSq", "accumulate(TCC_HIT,HIGH_RES)", "event of SQ"),
        ("Block", "GL2C#1", "no block GL2C"),
        ("Flags", "SQ#4294967300", "upper 32 bits"),
        ("Odd[1]", "1", "a name is"),
        ("active_cycles", "1", "helper"),
        ("Deep", &deep, "levels"),
        ("Long", &long, "operators"),
    ];
    let mut entries = Vec::from(cases.map(|(name, body, _)| (name, body)));
    entries.extend([("Half", "TCC_HIT_sum * 0.5"), ("Rest", "9 - SQ_WAVES"), ("Half", "1")]);
    let (written, messages) = imported(&listed(&["gfx942"], &entries), "");
    for (name, _, reason) in cases {
        assert_said(&messages, name, reason);
    }
    assert_said(&messages, "Half", "reads `0.5` as 0");
    assert_said(&messages, "Half", "defined twice");
    assert_said(&messages, "Rest", "swaps the sides");
    assert_eq!(written["counters"].as_mapping().unwrap().len(), 2);
    assert_eq!(written["counters"]["Half"]["formula"], "TCC_HIT_sum * 0.5");
}

#[test]
fn names_of_the_catalog_are_compared_by_meaning_and_replaced_on_request() {
    let file = listed(
        &["gfx90a"],
        &[
            ("TCC_HIT", "TCC#19"),
            ("TCC_MISS", "TCC#17"),
            ("TCC_REQ", "TCC#3"),
            ("TCC_REQ[5]", "select(TCC_REQ,[DIMENSION_INSTANCE=[5]])"),
            ("TCC_REQ[6]", "select(TCC_REQ,[DIMENSION_INSTANCE=[5]])"),
            ("SQ_LEVEL_WAVES_ACCUM", "accumulate(SQ_LEVEL_WAVES, HIGH_RES)"),
            ("WRITE_REQ_32B", "reduce(TCC_EA_WRREQ + TCC_EA_WRREQ_64B, sum)"),
            ("EaWrStarveRate", "TCC_TOO_MANY_EA_WRREQS_STALL_sum / TCC_CYCLE_sum"),
        ],
    );
    let (written, messages) = imported(&file, "");
    assert!(written.get("counters").is_none() && written.get("blocks").is_none());
    assert!(messages.contains("4 definitions already in the catalog"), "{messages}");
    for name in ["TCC_HIT", "TCC_MISS", "TCC_REQ[6]", "EaWrStarveRate"] {
        assert_said(&messages, name, "differs");
    }

    let (written, _) = imported(&file, "--replace");
    assert_eq!(written["blocks"]["TCC"]["events"]["TCC_HIT"]["id"], 19);
    assert_eq!(written["blocks"]["TCC"]["events"]["TCC_MISS"]["id"], 17);
    assert_eq!(written["counters"]["EaWrStarveRate"]["description"], "Mine.");
    assert!(written["counters"]["WRITE_REQ_32B"].get("description").is_none());
}

#[test]
fn replacing_the_users_of_a_helper_warns_of_nothing() {
    let file = listed(&["gfx950"], &[("FETCH_SIZE", "TCC_BUBBLE_sum / 8")]);
    let (_, messages) = imported(&file, "--replace");
    assert!(!messages.contains("warning"), "{messages}");
}

#[test]
fn generations_that_differ_need_a_folder() {
    let file = "MINE: { architectures: { gfx908: { expression: 1 }, gfx950: { expression: 2 } } }";
    let folder = folder(&[("in.yaml", file)]);
    assert!(run_in(&folder, "import rocprofiler in.yaml").fails(2).contains("--out FOLDER"));
    run_in(&folder, "import rocprofiler in.yaml --out defs").ok();
    assert!(run_in(&folder, "list --generation gfx950 --defs defs").ok().contains("MINE"));
    assert_eq!(imported(file, "--generation gfx908").0["counters"]["MINE"]["formula"], "1");
}

#[test]
fn a_file_of_another_kind_is_refused_with_the_cause() {
    let level =
        |at: usize| format!("a{}: &a{} [{}]\n", at + 1, at + 1, format!("*a{at},").repeat(9));
    let bomb = "a0: &a0 x\n".to_owned() + &(0..12).map(level).collect::<String>();
    for (file, cause) in [
        ("", "neither `rocprofiler-sdk`"),
        ("a: [", "line"),
        ("rocprofiler-sdk: { counters-schema-version: 2, counters: [] }", "version: 1"),
        (&"[".repeat(99), "levels deep"),
        (&bomb, "aliases"),
        (&listed(&["gfx1100"], &[("MINE", "1")]), "nothing in `in.yaml`"),
    ] {
        let messages = import(file, "").fails(1);
        assert!(messages.contains(cause) && messages.contains("in.yaml"), "{messages}");
    }
}
