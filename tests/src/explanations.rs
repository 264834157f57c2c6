//! The texts of `check --explain`: each code has one, and its examples do what it says.

use std::collections::BTreeSet;

use gpu_counters_codegen::{Diagnostics, Sources, explain_code};

use crate::toy::{all_diagnostics, codes};

/// A fenced block of an explanation.
struct Block<'a> {
    language: &'a str,
    text: &'a str,
}

fn blocks_of(explanation: &str) -> Vec<Block<'_>> {
    let fenced = explanation.split("```").skip(1).step_by(2);
    let parts = fenced.map(|block| block.split_once('\n').unwrap());
    parts.map(|(language, text)| Block { language, text }).collect()
}

/// Tries an example as the explanation tells its reader to.
fn diagnostics_of(example: &Block<'_>, gpu: &Block<'_>) -> Diagnostics {
    let folder = tempfile::tempdir().unwrap();
    let save = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).unwrap();
        path
    };
    let over_gpu = Sources::new().dir(save("gpu.yaml", gpu.text.as_bytes()));
    let sources = match example.language {
        "yaml" => over_gpu.dir(save("mine.yaml", example.text.as_bytes())),
        "yaml latin-1" => {
            let bytes = example.text.chars().map(|letter| u8::try_from(letter).unwrap());
            over_gpu.dir(save("mine.yaml", &Vec::from_iter(bytes)))
        }
        "sh" => {
            let path = example.text.strip_prefix("gpu-counters check --no-builtin --defs ");
            Sources::new().dir(folder.path().join(path.unwrap().trim_end()))
        }
        other => panic!("an example cannot be written in `{other}`"),
    };
    all_diagnostics(&sources)
}

#[test]
fn every_code_is_explained() {
    let mut unexplained = Diagnostics::CODES.to_vec();
    unexplained.retain(|code| explain_code(code).is_none());
    assert!(unexplained.is_empty(), "codegen/explanations lacks {unexplained:?}");
}

#[test]
fn a_wrong_example_gives_its_code_and_a_right_one_gives_nothing() {
    let mut faults = Vec::new();
    for &code in Diagnostics::CODES {
        let Some(explanation) = explain_code(code) else { continue };
        let [wrong, right, gpu] = &blocks_of(&explanation)[..] else {
            panic!("{code}.md needs a wrong example, then a right one, and no other block");
        };
        let (of_wrong, of_right) = (diagnostics_of(wrong, gpu), diagnostics_of(right, gpu));
        if BTreeSet::from_iter(codes(&of_wrong)) != BTreeSet::from([code.to_owned()]) {
            faults.push(format!("The wrong example of `{code}` gives:\n{of_wrong}"));
        }
        if !of_right.is_empty() {
            faults.push(format!("The right example of `{code}` gives:\n{of_right}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
