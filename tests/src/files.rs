//! Definition files in the forms that people save them in, and broken or oversized ones.

use gpu_counters_codegen::{GenerateOptions, Sources};
use proptest::prelude::*;

use crate::toy::{TOY, seeded, toy, toy_with};

/// Writes files into a folder, and loads the folder.
fn load(files: &[(&str, &[u8])]) -> Result<gpu_counters::Catalog, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }
    Sources::new()
        .dir(folder.path())
        .check()
        .map(|definitions| definitions.leak_catalog())
        .map_err(|errors| errors.to_string())
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_way_to_save_a_file_gives_the_same_tables() {
    let (clean, marked) = (toy_with(&[]), format!("\u{feff}{}", TOY.replace('\n', "\r\n")));
    let forms = [
        ("bom and crlf.yaml", marked.clone().into_bytes()),
        ("utf16le.yaml", utf16(&marked, u16::to_le_bytes)),
        ("utf16be.yaml", utf16(&marked, u16::to_be_bytes)),
        ("cr.yaml", TOY.replace('\n', "\r").into_bytes()),
        ("trailing.yaml", TOY.replace('\n', "  \n").into_bytes()),
        ("no final break.yaml", TOY.trim_end().into()),
        ("markers.yaml", format!("---\n{TOY}...\n").into_bytes()),
        (
            "decimal.yaml",
            TOY.replace("0x0100", "256").replace("BUSY: 7", "BUSY: 0X07").into_bytes(),
        ),
        ("mes définitions/gpu à moi.YML", TOY.into()),
    ];
    for (name, bytes) in forms {
        let folder: [(&str, &[u8]); 5] = [
            (name, &bytes),
            ("empty.yml", b""),
            ("note.yaml", b"# later\n"),
            ("README.md", b"{"),
            (".#lock.yaml", b"{"),
        ];
        assert!(load(&folder).unwrap().tables() == clean.tables(), "{name}");
    }
}

#[test]
fn a_file_that_defines_nothing_gets_a_warning() {
    for text in ["", "\n\n", "\u{feff}", "---\n", "# later\n"] {
        let definitions = toy().text("devices.yaml", text).check().unwrap();
        let warning = definitions.warnings().to_string();
        assert!(warning.contains("devices.yaml") && warning.contains("format: 1"), "{text:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_broken_link_is_an_error_only_where_it_could_hide_definitions() {
    for (name, is_passed_over) in
        [(".#gpu.yaml", true), ("notes.txt", true), ("more.yaml", false), ("more", false)]
    {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("gpu.yaml"), TOY).unwrap();
        std::os::unix::fs::symlink("me@box.123", folder.path().join(name)).unwrap();
        assert_eq!(Sources::new().dir(&folder).check().is_ok(), is_passed_over, "{name}");
    }
}

/// Returns a formula of many different numbers, in groups so that it is not deeply nested.
fn sum_of_900_numbers() -> String {
    let numbers: Vec<String> = (0..900).map(|number| number.to_string()).collect();
    let groups: Vec<String> = numbers.chunks(30).map(|group| group.join(" + ")).collect();
    format!("({})", groups.join(") + ("))
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let formula = |text: String| TOY.replace("CLOCK.TICKS / hertz", &text).into_bytes();
    // Each anchor doubles the one before it.
    let doubling = |level: u32| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level.max(1) - 1);
    let aliases: String = (0..5000).map(doubling).collect();
    for (bytes, cause) in [
        (utf16(TOY, u16::to_le_bytes), "UTF-16 with a byte-order mark"),
        (vec![b'#'; 9 << 20], "larger than 8 MiB"),
        ("[".repeat(100_000).into_bytes(), "error["),
        ("- ".repeat(100_000).into_bytes(), "nested more than 32 levels"),
        (aliases.into_bytes(), "anchors and aliases"),
        (formula("(".repeat(10_000)), "nested more than 256 levels"),
        (formula(format!("1{}", "-".repeat(10_000))), "nested more than 256 levels"),
        (formula("1+".repeat(1000) + "1"), "nested more than 256 levels"),
        (formula(format!("max({}1)", "1,".repeat(5000))), "more than 256 levels"),
        (formula("1+".repeat(20_000)), "longer than 32 KiB"),
        (formula(sum_of_900_numbers()), "more than 512 distinct operations"),
    ] {
        let message = load(&[("gpu.yaml", &bytes)]).unwrap_err();
        assert!(message.contains(cause) && message.contains("gpu.yaml"), "{cause}: {message}");
    }
}

#[test]
fn text_enters_generated_code_only_as_a_literal() {
    let text = r#"*/ "]; compile_error!("é \"#;
    let overlay = format!(
        "format: 1\ngeneration: fn\nextends: toy1\ntitle: '{text}'\ncounters:\n  gen: {{ formula: 1, group: Timing, unit: items, description: '{text}' }}"
    );
    let definitions = toy().text("overlay.yaml", overlay).check().unwrap();
    let counters = definitions.leak_catalog().by_generation("fn", "draw").unwrap();
    assert_eq!(counters.find_public("gen").unwrap().description(), text);
    let generated = definitions.generate(&GenerateOptions::new()).unwrap();
    let source: String = generated.files().map(|(_, text)| text).collect();
    assert!(source.contains(r#"description "*/ \"]; compile_error!(\"é \\""#), "{source}");
    assert!(source.contains(r#"title: "*/ \"]; compile_error!(\"é \\","#));
    assert!(source.contains("pub const r#gen: CounterName"));
}

/// Random bytes would fail in the first stage. Small edits of a sound file reach the later ones.
#[test]
fn no_edit_of_a_file_makes_a_panic() {
    edit_at_random(TOY, &Sources::new());
    let overlay = include_str!("../data/toy-overlay.yaml");
    edit_at_random(overlay, &toy());
    // Without `replace`, the overlay's definitions hide those of the invented GPU.
    edit_at_random(HIDING_OVERLAY, &toy().text("overlay.yaml", overlay));
}

const HIDING_OVERLAY: &str = "format: 1
vendors: { acme: { id: 0xac3e, name: Acme, platform: true } }
constants: { cores: { max: 99 } }
generation: toy1
added_apis: [video]
blocks:
  CORE: { instances: 3, slots: 1, events: { BUSY: 1 } }
  L2: { events: { HIT: 30, LEVEL: { id: 31, errata: [{ description: Late., asics: [small] }] } } }
helpers: { requests: 1 }
counters:
  Time: { formula: requests + sum(CORE.BUSY), group: Timing, unit: items, description: Mine. }
counter_rules:
  sums: { name: '{event}_max', reduce: max, blocks: [L2], group: Timing, unit: items, description: Most. }
asics:
  small: { topology: { cores: 3 }, devices: [{ id: 0x0100, mask: 0xff00, name: Mine }] }
";

fn edit_at_random(text: &'static str, below: &Sources) {
    below.clone().text("gpu.yaml", text).check().unwrap();
    let tokens: Vec<_> = text.split_inclusive([' ', '\n', '.', '(']).collect();
    let odd_tokens = [
        "é",
        "\"",
        "'",
        "\\",
        "? ",
        "- ",
        "|\n",
        ">-",
        "[",
        "{",
        "}",
        ": ",
        "#",
        "\n",
        "\t",
        "0",
        "~ ",
        "日",
        "99999999999 ",
    ];
    let piece = prop_oneof![
        prop::sample::select(tokens.clone()),
        prop::sample::select(odd_tokens.to_vec()),
        Just("")
    ];
    let edits = prop::collection::vec((0..tokens.len(), piece), 1..4);
    let check = |edits: Vec<(usize, &'static str)>| {
        let mut edited = tokens.clone();
        for (index, piece) in edits {
            edited[index] = piece;
        }
        match below.clone().text("gpu.yaml", edited.concat()).check() {
            Ok(definitions) => prop_assert!(definitions.generate(&GenerateOptions::new()).is_ok()),
            Err(errors) => {
                prop_assert!(errors.to_string().contains(".yaml:"), "{errors}");
                prop_assert!(errors.to_json().contains("\"line\""));
            }
        }
        Ok(())
    };
    seeded(300).run(&edits, check).unwrap();
}
