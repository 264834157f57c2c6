//! Definition files as people save them, and as nobody should.

use gpu_counters_codegen::{GenerateOptions, Sources};
use proptest::prelude::*;

use crate::toy::{TOY, seeded, toy, toy_with};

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
        .map(|it| it.leak_catalog())
        .map_err(|it| it.to_string())
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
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
        let beside: [(&str, &[u8]); 5] = [
            (name, &bytes),
            ("empty.yml", b""),
            ("note.yaml", b"# later\n"),
            ("README.md", b"{"),
            (".#lock.yaml", b"{"),
        ];
        assert!(load(&beside).unwrap().tables() == clean.tables(), "{name}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let formula = |text: String| TOY.replace("CLOCK.TICKS / hertz", &text).into_bytes();
    let terms = |each: fn(u32) -> String| {
        let groups = (0..30)
            .map(|group| (0..30).map(|at| each(group * 30 + at)).collect::<Vec<_>>().join(" + "));
        format!("({})", groups.collect::<Vec<_>>().join(") + ("))
    };
    let aliases: String =
        (0..5000).map(|at| format!("a{at}: &a{at} [*a{0}, *a{0}]\n", at.max(1) - 1)).collect();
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
        (formula(terms(|at| at.to_string())), "more than 512 distinct operations"),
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
    assert!(source.contains(r#"b"*/ \"]; compile_error!(\"\xC3\xA9 \\""#), "{source}");
    assert!(source.contains(r#"title: "*/ \"]; compile_error!(\"é \\","#));
    assert!(source.contains("pub const r#gen: CounterName"));
}

/// Edits that keep most of a file sound reach the later stages, as random bytes never would.
#[test]
fn no_edit_of_a_file_makes_a_panic() {
    edit_at_random(TOY, &Sources::new());
    edit_at_random(include_str!("../data/toy-overlay.yaml"), &toy());
}

fn edit_at_random(text: &'static str, below: &Sources) {
    below.clone().text("gpu.yaml", text).check().unwrap();
    let tokens: Vec<_> = text.split_inclusive([' ', '\n', '.', '(']).collect();
    let odd = [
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
        prop::sample::select(odd.to_vec()),
        Just("")
    ];
    let edits = prop::collection::vec((0..tokens.len(), piece), 1..4);
    let check = |edits: Vec<(usize, &'static str)>| {
        let mut edited = tokens.clone();
        edits.into_iter().for_each(|(at, piece)| edited[at] = piece);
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
