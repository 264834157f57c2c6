//! Importing rocprofiler's definitions, in both of its schemas.

use gpu_counters::Event;
use gpu_counters_codegen::{Definitions, Sources};
use gpu_counters_import::rocprofiler::{self, Options};
use gpu_counters_import::{Import, ImportError};
use serde_json::{Value, json};

/// Writes a file in the schema of 2025. An entry is a name with an expression or a `BLOCK#ID`.
fn file_of(architectures: &[&str], entries: &[(&str, &str)]) -> String {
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

fn catalog() -> Sources {
    Sources::new().text("instinct.yaml", include_str!("instinct.yaml"))
}

fn try_import(file: impl AsRef<[u8]>, options: Options) -> Result<Import, ImportError> {
    rocprofiler::import(file.as_ref(), &catalog().check().unwrap(), &options)
}

fn import(file: &str) -> Import {
    try_import(file, Options::new()).unwrap()
}

/// Lays the import's one document over the catalog. That must give no warning.
fn checked(import: &Import) -> Definitions {
    let [document] = import.documents() else { panic!("{import:?}") };
    let definitions = catalog().text("imported.yaml", document.yaml()).check().unwrap();
    assert_eq!(definitions.warnings().warning_count(), 0, "{}", definitions.warnings());
    definitions
}

fn overlay(import: &Import) -> Value {
    checked(import);
    serde_yaml::from_str(import.documents()[0].yaml()).unwrap()
}

#[track_caller]
fn assert_warns(import: &Import, name: &str, words: &str) {
    let mut warnings = import.warnings().iter().map(ToString::to_string);
    let found = warnings.any(|text| text.starts_with(&format!("{name} ")) && text.contains(words));
    assert!(found, "{name}: {:#?}", import.warnings());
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
        ("Mean", "reduce(TCC_REQ, avr) / simd_count", "avg(TCC.TCC_REQ) / simds"),
        ("Halved", "MfmaFlops / 2", "MfmaFlops / 2"),
        ("Level", "accumulate(SQ_LEVEL, HIGH_RES)", "sum(SQ.SQ_LEVEL_ACCUM)"),
        ("Plain", "accumulate(SQ_LEVEL, NONE)", "sum(SQ.SQ_LEVEL)"),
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
    let import = import(&file_of(&["mi1", "mi2"], &entries));
    assert!(import.warnings().is_empty(), "{import:?}");
    assert_eq!(import.documents()[0].generations(), ["mi1", "mi2"]);
    let written = overlay(&import);
    for (name, _, formula) in cases {
        assert_eq!(written["counters"][name]["formula"], formula, "{name}");
    }
    assert_eq!(written["counters"]["Late"]["unit"], "percentage");
}

#[test]
fn the_old_schema_gives_an_overlay_with_the_right_values() {
    let file = format!(
        "\u{feff}tool_version: 3
MY_EVENT: {{ architectures: {{ mi1/gfx1100: {{ block: TCC, event: 250 }} }}, note: unknown }}
MY_EVENT_sum: {{ architectures: {{ mi1: {{ expression: 'reduce(MY_EVENT,sum)' }} }} }}
MY_HITS: {{ architectures: {{ mi1: {{ block: TCC, event: 17 }} }} }}
MY_LEVEL:
  architectures:
    mi1: {{ expression: 'reduce(accumulate(SQ_ITEMS, LOW_RES),sum)', description: \"Its\\nown.\" }}
  description: Shared.
MY_SHARE:
  architectures: {{ mi1: {{ expression: '100*MY_EVENT_sum/reduce(MY_HITS,max)/CU_NUM' }} }}
  description: {}
RDNA_ONLY: {{ architectures: {{ gfx1100/gfx11: {{ block: GL2C, event: 1 }} }} }}",
        "é".repeat(200)
    );
    let import = import(&file);
    assert_warns(&import, "no generation", "is called gfx11, gfx1100;");
    assert_warns(&import, "left out,", "has them: RDNA_ONLY");

    let mut counters = checked(&import).leak_catalog().by_generation("mi1", "rocm").unwrap();
    for (constant, value) in [("xccs", 2), ("shader_engines", 8), ("compute_units", 8)] {
        counters.set_constant(constant, value).unwrap();
    }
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
        ("misses", "1", "helper"),
        ("Deep", &deep, "levels"),
        ("Long", &long, "operators"),
    ];
    let mut entries = Vec::from(cases.map(|(name, body, _)| (name, body)));
    entries.extend([("Half", "TCC_HIT_sum * 0.5"), ("Rest", "9 - SQ_WAVES"), ("Half", "1")]);
    let import = import(&file_of(&["mi1"], &entries));
    for (name, _, reason) in cases {
        assert_warns(&import, name, reason);
    }
    assert_warns(&import, "Half", "reads `0.5` as 0");
    assert_warns(&import, "Half", "defined twice");
    assert_warns(&import, "Rest", "swaps the sides");
    let written = overlay(&import);
    assert_eq!(written["counters"].as_object().unwrap().len(), 2);
    assert_eq!(written["counters"]["Half"]["formula"], "TCC_HIT_sum * 0.5");
}

#[test]
fn names_of_the_catalog_are_compared_by_meaning_and_replaced_on_request() {
    let file = file_of(
        &["mi1"],
        &[
            ("TCC_HIT", "TCC#19"),
            ("TCC_MISS", "TCC#17"),
            ("TCC_REQ", "TCC#3"),
            ("TCC_REQ[5]", "select(TCC_REQ,[DIMENSION_XCC=0,DIMENSION_INSTANCE=[5]])"),
            ("TCC_REQ[6]", "select(TCC_REQ,[DIMENSION_XCC=0,DIMENSION_INSTANCE=[5]])"),
            ("SQ_LEVEL_ACCUM", "accumulate(SQ_LEVEL, HIGH_RES)"),
            ("Traffic", "reduce(TCC_REQ + TCC_MISS, sum)"),
            ("MissRate", "reduce(TCC_MISS, sum) / reduce(TCC_REQ, sum)"),
        ],
    );
    let kept = import(&file);
    assert_eq!(overlay(&kept), json!({ "format": 1 }));
    assert_eq!(kept.tallies()[0].known, 4);
    for name in ["TCC_HIT", "TCC_MISS", "TCC_REQ[6]", "MissRate"] {
        assert_warns(&kept, name, "differs");
    }

    let written = overlay(&try_import(&file, Options::new().replace(true)).unwrap());
    assert_eq!(written["blocks"]["TCC"]["events"]["TCC_HIT"]["id"], 19);
    assert_eq!(written["blocks"]["TCC"]["events"]["TCC_MISS"]["id"], 17);
    assert_eq!(written["counters"]["MissRate"]["description"], "Mine.");
    // The file swaps two ids, so its `Traffic` counts another event than the catalog's.
    assert_eq!(written["counters"]["Traffic"]["description"], "Mine.");
}

#[test]
fn a_replacement_with_the_same_values_keeps_the_catalogs_description() {
    // These two are the only users of the helper `misses`. That must not make `check` warn.
    let entries = [("Traffic", "TCC_REQ + TCC_MISS"), ("MissRate", "TCC_HIT_sum")];
    let import = try_import(file_of(&["mi1"], &entries), Options::new().replace(true)).unwrap();
    let expected = json!({ "formula": "sum(TCC.TCC_REQ) + sum(TCC.TCC_MISS)" });
    assert_eq!(overlay(&import)["counters"]["Traffic"], expected);
}

#[test]
fn numbers_may_be_quoted() {
    let file = "
rocprofiler-sdk:
  counters-schema-version: '1'
  counters: [{ name: MINE, definitions: [{ architectures: [mi1], block: TCC, event: '250' }] }]";
    assert_eq!(overlay(&import(file))["blocks"]["TCC"]["events"]["MINE"]["id"], 250);
}

#[test]
fn generations_that_differ_get_a_document_each() {
    let file = "MINE: { architectures: { mi1: { expression: 1 }, mi2: { expression: 2 } } }";
    assert_eq!(import(file).documents().len(), 2);
    let chosen = try_import(file, Options::new().generations(["mi2"])).unwrap();
    assert_eq!(overlay(&chosen)["counters"]["MINE"]["formula"], "2");
    let error = try_import(file, Options::new().generations(["mi9"])).unwrap_err();
    assert!(matches!(error, ImportError::Generation { name, .. } if name == "mi9"));
}

#[test]
fn the_xml_of_rocprof_v1_is_named_for_what_it_is() {
    let file =
        "#include \"gfx_metrics.xml\"\n\n<gfx90a>\n  <metric name=A expr=B></metric>\n</gfx90a>";
    let refusal = try_import(file, Options::new()).unwrap_err().to_string();
    assert!(refusal.contains("rocprof v1's XML files are not read"), "{refusal}");
}

#[test]
fn a_file_of_another_kind_is_refused_with_the_cause() {
    // Each anchor holds nine copies of the one before it.
    let mut alias_bomb = "a0: &a0 x\n".to_owned();
    for level in 1..=12 {
        let copies = format!("*a{},", level - 1).repeat(9);
        alias_bomb += &format!("a{level}: &a{level} [{copies}]\n");
    }
    for (file, cause) in [
        (&b""[..], "neither `rocprofiler-sdk`"),
        (b"a: [", "line"),
        (b"a: 1\nb: caf\xe9", "not valid UTF-8 on line 2"),
        (b"rocprofiler-sdk: { counters-schema-version: 2, counters: [] }", "version: 1"),
        (&[b'['; 99], "levels deep"),
        (&vec![b' '; (8 << 20) + 1], "larger than 8 MiB"),
        (alias_bomb.as_bytes(), "aliases"),
    ] {
        let error = try_import(file, Options::new()).unwrap_err();
        assert!(matches!(error, ImportError::Format { .. }), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}
