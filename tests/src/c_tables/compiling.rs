//! What a driver's build asks of the generated files.

use std::fs;
use std::path::Path;
use std::process::Command;

use gpu_counters_codegen::{GenerateOptions, Sources};
use tempfile::TempDir;

use super::probe::{SHIPPED_DEFINITIONS, STRICT, c_options, output};
use crate::toy::{TOY, file, toy};

fn tool(name: &str, folder: &Path) -> Command {
    let mut command = Command::new(name);
    command.current_dir(folder).env("LC_ALL", "C");
    command
}

/// Compiles one generation with both compilers, and returns the text of the two files.
fn require_freestanding(generation: &str) -> String {
    let temporary = TempDir::new().unwrap();
    let folder = temporary.path();
    SHIPPED_DEFINITIONS
        .generate(&c_options().generations([generation]))
        .unwrap()
        .write(folder)
        .unwrap();
    for (compiler, cpp_compiler) in [("gcc", "g++"), ("clang", "clang++")] {
        let flags = ["-O2", "-fPIC", "-ffreestanding", "-fno-stack-protector", "-c", "gpuc.c"];
        output(tool(compiler, folder).args(STRICT).args(flags));
        let as_cpp = ["-std=c++11", "-fsyntax-only", "-x", "c++", "gpuc.h"];
        output(tool(cpp_compiler, folder).args(&STRICT[1..]).args(as_cpp));

        // Data with a pointer would stand in `.data.rel.ro`, which `nm` shows as `d`.
        for line in output(tool("nm", folder).args(["--portability", "gpuc.o"])).lines() {
            let is_allowed = match line.split(' ').collect::<Vec<_>>()[..] {
                [name, "T", ..] => name.starts_with("gpuc_"),
                // Any compiler may call these two, even in a freestanding build.
                [name, "U", ..] => ["memcpy", "memset", "_GLOBAL_OFFSET_TABLE_"].contains(&name),
                [_, kind, ..] => ["t", "r"].contains(&kind),
                _ => false,
            };
            assert!(is_allowed, "{compiler}: {line}");
        }
    }
    // Freestanding code needs none of a target's headers, so any clang can check it for Arm.
    for target in ["--target=aarch64-linux-android", "--target=armv7a-linux-androideabi"] {
        let flags = [target, "-ffreestanding", "-fsyntax-only", "-Wshorten-64-to-32", "gpuc.c"];
        output(tool("clang", folder).args(STRICT).args(flags));
    }
    ["gpuc.h", "gpuc.c"].map(|name| fs::read_to_string(folder.join(name)).unwrap()).concat()
}

#[test]
fn gfx11_is_freestanding_c99_without_writable_data_pointers_in_tables_or_code_for_sets() {
    let text = require_freestanding("gfx11");
    for word in ["metric_set", "condition_formulas", "gpuc_deltas", "subslice_mask", ".level ="] {
        assert!(!text.contains(word), "{word}");
    }
}

#[test]
fn a_platform_with_sets_is_freestanding_c99_without_writable_data_or_pointers_in_tables() {
    assert!(require_freestanding("pvc").contains("#define GPUC_HAS_METRIC_SETS 1"));
}

#[test]
fn an_optional_vendor_comes_unasked_only_from_an_overlay_or_if_it_is_alone() {
    let generation = |name: &str| {
        let blocks = "blocks: { RAW: { instances: 1, slots: 1, events: { R0: 0 } } }";
        let counter = "formula: RAW.R0, group: Memory, unit: items, description: A count.";
        let counters = format!("counters: {{ Of_{name}: {{ {counter} }} }}");
        format!("generation: {name}\nvendor: shy\noffers: [draw]\n{blocks}\n{counters}")
    };
    let vendor = "vendors: { shy: { id: 0x5555, name: Shy, optional: true } }";
    let header = |sources: Sources| {
        let generated = sources.check().unwrap().generate(&c_options()).unwrap();
        generated.files().find(|(name, _)| name.ends_with("gpuc.h")).unwrap().1.to_owned()
    };
    let shy_base = file(&format!("{vendor}\n{}", generation("base")));
    let alone = format!("{shy_base}\napis: {{ draw: Draw }}\ngroups: [Memory]");
    assert!(header(Sources::new().text("shy.yaml", alone)).contains("COUNTER_Of_base"));

    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("toy.yaml"), TOY).unwrap();
    fs::write(folder.path().join("shy.yaml"), shy_base).unwrap();
    let mixed =
        header(Sources::new().dir(folder.path()).text("mine.yaml", file(&generation("mine"))));
    assert!(mixed.contains("COUNTER_CoreBusy") && mixed.contains("COUNTER_Of_mine"));
    assert!(!mixed.contains("COUNTER_Of_base"));
}

const TWO_SETS: &str = r#"
#include <cstring>
#include "left.h"
#include "right_2.h"

int main()
{
    left_chip toy;
    right_2_chip none;
    right_2_error error;
    left_counter_info info;
    return left_open_generation(&toy, "toy1", "draw", nullptr) != LEFT_OK ||
           left_describe_counter(&toy, LEFT_COUNTER_ShaderBusy, &info) != LEFT_OK ||
           std::strcmp(info.name, "CoreBusy") != 0 ||
           right_2_open_device(&none, 0xac3e, 0x100, 0, "draw", &error) != RIGHT_2_NOT_COMPILED_IN ||
           std::strcmp(error.text, "toy1") != 0;
}
"#;

/// The second set has no generation, so nearly all of its tables are empty.
#[test]
fn two_sets_with_their_own_prefixes_link_into_one_cpp_program() {
    let temporary = TempDir::new().unwrap();
    let (folder, definitions) = (temporary.path(), toy().check().unwrap());
    let empty = c_options().prefix("right_2").generations(Vec::<String>::new());
    for options in [c_options().prefix("left"), empty] {
        definitions.generate(&options).unwrap().write(folder).unwrap();
    }
    fs::write(folder.join("main.cc"), TWO_SETS).unwrap();
    output(tool("gcc", folder).args(STRICT).args(["-c", "left.c", "right_2.c"]));
    output(tool("g++", folder).args(["main.cc", "left.o", "right_2.o", "-o", "main"]));
    output(&mut Command::new(folder.join("main")));

    let fast_math = tool("gcc", folder).args(["-ffast-math", "-E", "left.c"]).output().unwrap();
    assert!(String::from_utf8_lossy(&fast_math.stderr).contains("-fno-fast-math"));
}

#[test]
fn only_generated_files_are_replaced_and_none_is_removed() {
    let folder = TempDir::new().unwrap();
    let generated = toy().check().unwrap().generate(&c_options()).unwrap();
    for name in ["driver.c", "build.rs"] {
        fs::write(folder.path().join(name), "// Mine.").unwrap();
    }
    assert_eq!(generated.write(&folder).unwrap().len(), 2);
    assert!(generated.compare(&folder).unwrap().is_empty());

    fs::write(folder.path().join("gpuc.h"), "// Mine.").unwrap();
    let refusal = generated.write(&folder).unwrap_err().to_string();
    assert!(refusal.contains("gpuc.h` was not generated"), "{refusal}");
    for name in ["driver.c", "build.rs", "gpuc.h"] {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "// Mine.");
    }
}

#[test]
fn options_that_c_cannot_follow_are_refused() {
    let refusal = |sources: Sources, options: GenerateOptions| {
        sources.check().unwrap().generate(&options).unwrap_err().to_string()
    };
    for prefix in ["", "2d", "Big", "a-b", "../up", "end_"] {
        let message = refusal(toy(), c_options().prefix(prefix));
        assert!(message.starts_with(&format!("`{prefix}` is not a valid prefix")), "{message}");
    }
    assert_eq!(refusal(toy(), GenerateOptions::new().prefix("a")), "only C tables take a prefix");
    assert!(refusal(toy(), c_options().all_events()).contains("full list of events"));
}
