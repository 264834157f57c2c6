//! Importing GPUPerfAPI's definition files.

use gpu_counters_codegen::{Diagnostics, Sources};
use gpu_counters_import::gpuperfapi::{self, Options};
use gpu_counters_import::{Import, ImportError};
use serde_json::{Value, json};

const GPU: &str = r#"
format: 1
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { opengl: OpenGL, vulkan: Vulkan, dx12: Direct3D 12, opencl: OpenCL }
groups: [Timing]
constants: { compute_units: { description: Units. } }
generation: r1
vendor: acme
offers: [opengl, vulkan, dx12]
streaming_apis: [dx12]
blocks:
  CLOCK: { instances: 1, slots: 1, events: { CYCLES: 0 } }
  CORE: { instances: 4, slots: 2, streaming_slots: 2, events: { A: 1, B: 2 } }
helpers: { peak: max(CORE.A) }
defaults: { group: Timing, unit: cycles }
counters:
  Busy: { formula: peak, description: Ours., renamed_from: [Active] }
  Twice: { formula: Busy * 2, description: Ours. }
asics: { r100: { topology: { compute_units: 8 }, devices: [{ id: 0x0100, name: R 100 }] } }
"#;
const SUCCESSOR: &str = "{ format: 1, generation: r2, extends: r1, asics: { r200: { topology: \
                    { compute_units: 8 }, devices: [{ id: 0x0200, name: R 200 }] } } }";

/// In an equation, the indices 0 to 3 are `A`, 4 to 7 are `B`, and 8 is the clock.
const HARDWARE: &str = "CORE*_A[0..3]\nCORE*_B[0,1..3]\nclock_cycles";

fn catalog() -> Sources {
    Sources::new().texts([("r1.yaml", GPU), ("r2.yaml", SUCCESSOR)])
}

fn import_with(file: impl AsRef<[u8]>, options: Options) -> Import {
    gpuperfapi::import(file.as_ref(), &catalog(), &options).unwrap()
}

fn import(file: impl AsRef<[u8]>) -> Import {
    import_with(file, Options::new("r1"))
}

/// Returns the import's one document, which must pass `check` without a warning.
fn overlay(import: &Import) -> Value {
    let (overlay, warnings) = overlay_and_warnings(import);
    assert_eq!(warnings.warning_count(), 0, "{warnings}");
    overlay
}

/// Returns the import's one document, which must pass `check`, and the warnings of that check.
fn overlay_and_warnings(import: &Import) -> (Value, Diagnostics) {
    let [document] = import.documents() else { panic!("{import:?}") };
    let definitions = catalog().text("imported.yaml", document.yaml()).check().unwrap();
    (serde_yaml::from_str(document.yaml()).unwrap(), definitions.warnings().clone())
}

/// Returns each warning after the number of its line.
fn warnings(import: &Import) -> Vec<String> {
    let warnings = import.warnings().iter();
    warnings.map(|warning| format!("{}: {warning}", warning.line().unwrap())).collect()
}

/// Writes a counter for Vulkan. It takes eight lines if `keys` is one line.
fn counter(name: &str, keys: &str, equation: &str) -> String {
    format!("name={name}\ndesc=#Timing#Theirs.\n{keys}\n[VKR1]\n{HARDWARE}\neqn={equation}\n")
}

#[test]
fn equations_become_readable_formulas() {
    let cases = [
        ("0..3,sum4,8,/,(100),*", "sum(CORE.A) / CLOCK.CYCLES * 100"),
        ("0,1,+,2,+,3,+", "sum(CORE.A)"),
        ("3,1,max,0,2,max,MAX", "max(CORE.A)"),
        ("0..7,sum8,NUM_CUS,/", "(sum(CORE.A) + sum(CORE.B)) / compute_units"),
        ("CORE*_A,CORE*_A,sum8", "sum(CORE.A) + sum(CORE.A)"),
        ("0..2,min3", "min(CORE[..3].A)"),
        ("0,1,3,sum3", "sum(CORE[..2].A) + CORE[3].A"),
        ("1,CORE2_A,+", "CORE[1].A + CORE[2].A"),
        ("0,4,+", "CORE[0].A + CORE[0].B"),
        ("0..3,avg4", "avg(CORE.A)"),
        ("0..7,avg8", "(sum(CORE.A) + sum(CORE.B)) / 8"),
        ("0..3,sum4,avg1", "sum(CORE.A)"),
        ("0,1,+,8,avg2", "(sum(CORE[..2].A) + CLOCK.CYCLES) / 2"),
        ("8,0,(1.5),-,-,(-2),*", "(CLOCK.CYCLES - (CORE[0].A - 1.5)) * -2"),
        ("(1),(2),8,ifnotzero", "if(CLOCK.CYCLES, 2, 1)"),
        ("(0),0,4,ifnotzero,(0),1,5,ifnotzero,max", "max(if(CORE[..2].B, CORE[..2].A, 0))"),
        ("0,5,/,1,4,/,+", "CORE[0].A / CORE[1].B + CORE[1].A / CORE[0].B"),
        ("0,0,/,1,0,/,+", "CORE[0].A / CORE[0].A + CORE[1].A / CORE[0].A"),
        ("CORE*_A,CORE*_B,comparemax4", "max(if(CORE.B, CORE.A, 0))"),
        (
            "0..7,vecsub4,4..7,comparemax4",
            "if(max(if(CORE.B, 1, 0)), max(if(CORE.B, CORE.A - CORE.B, min(CORE.A - CORE.B))), 0)",
        ),
        ("0..7,vecdiv4,max4,(0),max", "max(max(CORE.A / CORE.B), 0)"),
        ("0..7,vecmul4,sum4", "sum(CORE.A * CORE.B)"),
        ("0..3,(2),4..7,scalarMul4,vecsum4,min4", "min(CORE.A + 2 * CORE.B)"),
        ("0..3,4..7,sum4,scalardiv4,max4", "max(CORE.A / sum(CORE.B))"),
        ("8,0..3,scalarsub4,sum4", "sum(max(CLOCK.CYCLES - CORE.A, 0))"),
    ];
    for (equation, formula) in cases {
        let import = import(counter("Mine", "usage=items", equation));
        assert!(import.warnings().is_empty(), "{import:?}");
        // Some equations read a part of a block or cancel out, of which `check` rightly warns.
        let (overlay, _) = overlay_and_warnings(&import);
        assert_eq!(overlay["counters"]["Mine"]["formula"], formula, "{equation}");
    }
}

#[test]
fn keys_and_sections_carry_over_and_the_result_is_an_overlay() {
    let text = "; an old comment\n# a new one\nName = Mine # why\ndesc=#My things#a=b; #1: \"c\"\n\
        type=gpa_uint64\nusage=Bytes\n[GLR1]\nCORE_A\neqn=0\n[VKR2]\nGONE\neqn=0\n\
        [OGLPR1]\n[vkr1]\nCORE*_B[0..3]\n[DX12R1]\nCORE*_A[0..3]\neqn=0..3,sum4\n\
        name=Streamed\ngroup=Timing\nusage=ratio\nspm=1\ndiscrete=0\n[VKR1]\n[DX12R1]\nCORE0_A\neqn=0\n";
    let utf16 = "\u{feff}".to_owned() + &text.replace('\n', "\r\n");
    let utf16: Vec<u8> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let import = import(utf16);
    assert_eq!(warnings(&import), ["19: `Streamed` has no description: write one"]);
    let notes = [
        "skipped 1 label of generations other than r1",
        "skipped 1 `GL` label in favour of `OGLP`",
    ];
    assert_eq!(import.notes(), notes);
    assert_eq!(overlay(&import)["generation"], "r1");
    insta::assert_snapshot!("overlay", import.documents()[0].yaml());
}

#[test]
fn what_cannot_be_translated_is_reported_by_line_and_the_rest_is_imported() {
    let items = |name, equation| counter(name, "usage=items", equation);
    let nested = format!("0{}", ",(2),*".repeat(500));
    let doubling = format!("0{}", ",0,1,scalarsub2,*".repeat(40));
    let text = [
        items("Good", "8"),
        items("Good", "0"),
        items("Past", "9"),
        items("Short", "0,1,sum99999999999"),
        items("Left", "0,1"),
        items("Word", "0,1,dividesum2"),
        items("Number", "(1e999)"),
        items("Nested", &nested),
        items("Doubling", &doubling),
        items("Constant", "TS_FREQ"),
        items("Two words", "0"),
        items("peak", "0"),
        items("CORE0_A", "0"),
        counter("Usage", "usage=furlongs", "0"),
        counter("NoUsage", "pixonly=1", "0"),
        counter("Whole", "usage=items\ntype=gpa_uint64", "0,1,/"),
        items("Label", "0").replace("[VKR1]", "[VKR13]\n[CLR1]"),
        items("Event", "0").replace("CORE*_B", "CORE*_C"),
        items("Fifth", "0").replace("[0..3]", "[0..4000000000]"),
        items("Bare", "0").replace("CORE*_A[0..3]", "CORE_A"),
        items("Old", "0").replace("[VKR1]", "[GLR1]"),
        items("Slots", "8").replace("[VKR1]", "spm=1\n[DX12R1]"),
        "#include more.txt\nname=Unfinished\n[VKR1]\n".into(),
    ];
    let import = import(format!("stray\n{}", text.concat()));
    let counters = &overlay(&import)["counters"];
    assert_eq!(counters.as_object().unwrap().len(), 1);
    assert_eq!(counters["Good"]["formula"], "CLOCK.CYCLES");
    insta::assert_snapshot!("faults", warnings(&import).join("\n"));
}

#[test]
fn a_counter_that_means_what_the_catalog_means_is_only_counted() {
    // `Active` is a former name of `Busy`.
    let import = import(counter("Active", "usage=cycles", "(0),0..3,max4,0..3,sum4,ifnotzero"));
    assert_eq!(overlay(&import), json!({ "format": 1, "generation": "r1" }));
    assert!(import.warnings().is_empty(), "{import:?}");
    assert_eq!((import.tallies()[0].counters, import.tallies()[0].known), (0, 1));
}

#[test]
fn a_counter_that_differs_from_the_catalogs_is_left_out_with_the_difference() {
    let busy = |keys, equation| counter("Busy", keys, equation);
    let streamed = busy("usage=cycles\nspm=1", "0..3,max4").replace("[VKR1]", "[DX12R1]");
    for (file, difference) in [
        (busy("usage=items", "0..3,max4"), "gives it another unit on vulkan"),
        (busy("usage=cycles", "0..2,max3"), "gives it other values on vulkan"),
        (busy("usage=cycles", "(0),0..3,max4,8,ifnotzero"), "gives it other values on vulkan"),
        (streamed, "samples it in another way on dx12"),
    ] {
        let import = import(file);
        assert_eq!(overlay(&import)["counters"], Value::Null);
        let expected = format!(
            "1: `Busy` is left out: the catalog {difference}; `--replace` takes the file's"
        );
        assert_eq!(warnings(&import), [expected]);
    }
}

#[test]
fn replace_keeps_the_other_apis_and_prefix_keeps_both_counters() {
    let file = counter("Busy", "usage=items", "0..3,min4");
    let replacing = overlay(&import_with(&file, Options::new("r1").replace(true)));
    assert_eq!(replacing["replace"], json!({ "counters": ["Busy"] }));
    let expected = json!({
        "formula": { "default": "peak", "vulkan": "min(CORE.A)" },
        "group": "Timing",
        "unit": { "default": "cycles", "vulkan": "items" },
        "description": { "default": "Ours.", "vulkan": "Theirs." },
        "apis": ["opengl", "vulkan", "dx12"],
        "discrete": true,
    });
    assert_eq!(replacing["counters"]["Busy"], expected);

    let prefixed = overlay(&import_with(&file, Options::new("r1").prefix("My")));
    assert_eq!(prefixed["counters"]["MyBusy"]["formula"], "min(CORE.A)");
}

#[test]
fn the_keys_after_a_misspelt_name_leave_the_counter_before_it_alone() {
    let second = counter("B", "usage=bytes", "0").replace("name=", "nmae=").replace("Timing", "X");
    let import = import(counter("A", "usage=items", "8") + &second);
    let first = &overlay(&import)["counters"]["A"];
    assert_eq!([&first["unit"], &first["group"]], ["items", "Timing"]);
    assert_eq!(first["formula"], "CLOCK.CYCLES");
    let expected = "11: this `usage` is ignored: that of line 3 stands";
    assert!(warnings(&import).contains(&expected.to_owned()), "{import:?}");
}

#[test]
fn a_long_description_is_cut_after_a_word() {
    let file = counter("Long", "usage=items", "0").replace("Theirs.", &"né ".repeat(100));
    let import = import(file);
    assert_eq!(overlay(&import)["counters"]["Long"]["description"], ["né"; 63].join(" ") + "...");
    assert_eq!(warnings(&import), ["2: the description of `Long` is cut to 255 bytes"]);
}

#[test]
fn every_kind_of_line_end_gives_the_same_result() {
    let file = format!("; A comment.\n{}", counter("Mine", "usage=items\nodd=1", "0..3,sum4"));
    for line_end in ["\n", "\r\n", "\r"] {
        let import = import(file.replace('\n', line_end));
        assert_eq!(overlay(&import)["counters"]["Mine"]["formula"], "sum(CORE.A)");
        assert_eq!(warnings(&import), ["5: the key `odd` is not known, and is ignored"]);
    }
}

#[test]
fn a_name_may_repeat_its_block_as_up_to_gpuperfapi_3_3() {
    let file = |names| {
        format!("name=Mine\ndesc=Old.\nusage=items\n[HSAR1]\n[VKR1]\n{names}\neqn=0..4,sum5")
    };
    let old = import(file("CORE*_CORE_A[0..3]\nCLOCK_CLOCK_CYCLES"));
    assert_eq!(
        overlay_and_warnings(&old).0["counters"]["Mine"]["formula"],
        "sum(CORE.A) + CLOCK.CYCLES"
    );
    assert_eq!(warnings(&old), [""; 0]);
    assert!(old.notes()[0].contains("1 `HSA` label"), "{:?}", old.notes());

    let other_word = import(file("CORE*_CLOCK_A[0..3]\nCLOCK_CYCLES"));
    assert!(warnings(&other_word)[0].contains("no hardware counter `CORE0_CLOCK_A`"));
}

#[test]
fn a_description_that_is_not_utf8_gets_a_warning() {
    let import = import(b"name=Mine\ndesc=5 \xb5s\nusage=items\n[VKR1]\nCLOCK_CYCLES\neqn=0");
    assert_eq!(overlay(&import)["counters"]["Mine"]["description"], "5 \u{fffd}s");
    assert_eq!(warnings(&import), ["2: the description of `Mine` has bytes that are not UTF-8"]);
}

#[test]
fn a_file_with_nothing_to_import_gives_no_document() {
    let for_successor = counter("C", "usage=items", "0").replace("R1]", "R2]");
    for file in [for_successor.as_bytes(), b"", b"\xff\x00\x1b[2J=\n[\n"] {
        assert!(import(file).documents().is_empty());
    }
}

#[test]
fn an_unknown_generation_and_a_broken_catalog_are_errors() {
    let error = gpuperfapi::import(&b""[..], &catalog(), &Options::new("r9")).unwrap_err();
    assert!(matches!(error, ImportError::Generation { name, .. } if name == "r9"));
    let broken = catalog().text("broken.yaml", "format: 1\ncountres: {}");
    let error = gpuperfapi::import(&b""[..], &broken, &Options::new("r1")).unwrap_err();
    assert!(matches!(error, ImportError::Catalog(_)));
}
