//! `import gpuperfapi`, on an invented GPU.

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Outcome, folder, run_in};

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
const NEXT: &str = "{ format: 1, generation: r2, extends: r1, asics: { r200: { topology: \
                    { compute_units: 8 }, devices: [{ id: 0x0200, name: R 200 }] } } }";

/// Places 0 to 3 are `A`, 4 to 7 are `B`, and 8 is the clock.
const REGISTERS: &str = "CORE*_A[0..3]\nCORE*_B[0,1..3]\nclock_cycles";

fn attempt(text: impl AsRef<[u8]>, flags: &str) -> (TempDir, Outcome) {
    let files = [("defs/r1.yaml", GPU.as_bytes()), ("defs/r2.yaml", NEXT.as_bytes())];
    let folder = folder(&[files[0], files[1], ("in.txt", text.as_ref())]);
    let line = format!("import gpuperfapi in.txt --generation r1 --no-builtin --defs defs {flags}");
    let outcome = run_in(&folder, &line);
    (folder, outcome)
}

/// The overlay and the messages.
fn import(text: impl AsRef<[u8]>, flags: &str) -> (Value, String) {
    let (_, outcome) = attempt(text, flags);
    let messages = outcome.stderr.clone();
    (serde_yaml::from_str(&outcome.ok()).unwrap(), messages)
}

/// Eight lines, where `keys` is one.
fn counter(name: &str, keys: &str, equation: &str) -> String {
    format!("name={name}\ndesc=#Timing#Theirs.\n{keys}\n[VKR1]\n{REGISTERS}\neqn={equation}\n")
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
    let counters = cases.iter().enumerate();
    let text: String =
        counters.map(|(at, it)| counter(&format!("C{at}"), "usage=items", it.0)).collect();
    let (overlay, messages) = import(text, "");
    assert_eq!(messages, "r1: 24 counters written; 0 already in the catalog\n");
    for (at, (equation, formula)) in cases.iter().enumerate() {
        assert_eq!(overlay["counters"][format!("C{at}")]["formula"], *formula, "{equation}");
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
    let (folder, outcome) = attempt(utf16, "--out mine");
    insta::assert_snapshot!("import_gpuperfapi_messages", outcome.stderr);
    let overlay =
        std::fs::read_to_string(folder.path().join("mine/gpuperfapi-in-r1.yaml")).unwrap();
    insta::assert_snapshot!("import_gpuperfapi_overlay", overlay);
    run_in(&folder, "check --no-builtin --defs defs --defs mine").ok();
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
    let (overlay, messages) = import(format!("stray\n{}", text.concat()), "");
    assert_eq!(overlay["counters"].as_object().unwrap().len(), 1);
    assert_eq!(overlay["counters"]["Good"]["formula"], "CLOCK.CYCLES");
    insta::assert_snapshot!("import_gpuperfapi_faults", messages);
}

#[test]
fn a_name_of_the_catalog_is_left_out_and_reported_where_it_differs() {
    let same = counter("Active", "usage=cycles", "(0),0..3,max4,0..3,sum4,ifnotzero");
    let (overlay, messages) = import(same, "");
    assert_eq!(overlay, json!({ "format": 1, "generation": "r1" }));
    assert!(messages.starts_with("r1: 0 counters written; 1 already in the catalog"));

    for (usage, equation, difference) in [
        ("usage=items", "0..3,max4", "another unit on vulkan"),
        ("usage=cycles", "0..2,max3", "other values on vulkan"),
        ("usage=cycles", "(0),0..3,max4,8,ifnotzero", "other values on vulkan"),
    ] {
        let (overlay, messages) = import(counter("Busy", usage, equation), "");
        assert_eq!(overlay["counters"], Value::Null);
        assert!(messages.contains("in.txt:1: `Busy` is left out") && messages.contains(difference));
    }
}

#[test]
fn replace_keeps_the_other_apis_and_prefix_keeps_both() {
    let text = counter("Busy", "usage=items", "0..3,min4");
    let (overlay, _) = import(&text, "--replace");
    assert_eq!(overlay["replace"], json!({ "counters": ["Busy"] }));
    let expected = json!({
        "formula": { "default": "peak", "vulkan": "min(CORE.A)" },
        "group": "Timing",
        "unit": { "default": "cycles", "vulkan": "items" },
        "description": { "default": "Ours.", "vulkan": "Theirs." },
        "apis": ["opengl", "vulkan", "dx12"],
        "discrete": true,
    });
    assert_eq!(overlay["counters"]["Busy"], expected);
    assert_eq!(import(&text, "--prefix My").0["counters"]["MyBusy"]["formula"], "min(CORE.A)");
}

#[test]
fn the_keys_after_a_misspelt_name_leave_the_counter_before_it_alone() {
    let second = counter("B", "usage=bytes", "0").replace("name=", "nmae=").replace("Timing", "X");
    let (overlay, messages) = import(counter("A", "usage=items", "8") + &second, "");
    let first = &overlay["counters"]["A"];
    assert_eq!([&first["unit"], &first["group"]], ["items", "Timing"]);
    assert_eq!(first["formula"], "CLOCK.CYCLES");
    assert!(messages.contains("in.txt:11: this `usage` is ignored: that of line 3 stands"));
}

#[test]
fn a_long_description_is_cut_at_a_word() {
    let text = counter("Long", "usage=items", "0").replace("Theirs.", &"né ".repeat(100));
    let (overlay, messages) = import(text, "");
    assert_eq!(overlay["counters"]["Long"]["description"], ["né"; 63].join(" ") + "...");
    assert!(messages.contains("in.txt:2: the description of `Long` is cut"));
}

#[test]
fn a_file_with_nothing_to_import_fails_and_writes_nothing() {
    let other = counter("C", "usage=items", "0").replace("R1]", "R2]");
    for text in [other.as_bytes(), b"", b"\xff\x00\x1b[2J=\n[\n"] {
        let (folder, outcome) = attempt(text, "--out mine.yaml");
        assert!(outcome.fails(1).contains("no counter that can be imported for r1"));
        assert!(!folder.path().join("mine.yaml").exists());
    }
}
