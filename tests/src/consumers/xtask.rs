//! `cargo xtask codegen`, on a copy of the repository.

use std::fs;

use super::{build_xtask, cargo, copy_of_repository, ends, own_target_folder, take_turn, xtask_in};

#[test]
fn codegen_checks_mends_and_extends_the_repository() {
    let (_turn, copy) = (take_turn(), copy_of_repository());
    let path = |name: &str| copy.path().join(name);
    let codegen = |flags: &[&str], should_succeed| {
        ends(xtask_in(copy.path()).arg("codegen").args(flags), should_succeed)
    };
    let tables = || fs::read_to_string(path("runtime/src/generated/gfx9.rs")).unwrap();

    // The program must build while the tables or the definitions are broken. Cargo lists every file
    // that the build has read.
    build_xtask();
    let inputs = fs::read_to_string(own_target_folder().join("debug/xtask.d")).unwrap();
    let inputs = inputs.replace('\\', "/");
    assert!(inputs.contains("runtime/src/lib.rs"), "{inputs}");
    for folder in ["runtime/src/generated", "counter-defs"] {
        assert!(!inputs.contains(folder), "building xtask reads {folder}");
    }

    // The tables that are checked in are up to date.
    codegen(&["--check"], true);

    // The steps below need only AMD, and each is several times quicker without the other vendors.
    for entry in fs::read_dir(path("counter-defs")).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() && entry.file_name() != "amd" {
            fs::remove_dir_all(entry.path()).unwrap();
        }
    }
    codegen(&[], true);
    let sound_tables = tables();

    // Broken tables are reported and mended.
    fs::write(path("runtime/src/generated/mod.rs"), "not Rust {").unwrap();
    fs::rename(path("runtime/src/generated/gfx9.rs"), path("runtime/src/generated/gfx5.rs"))
        .unwrap();
    let printed = codegen(&["--check"], false);
    for fault in ["mod.rs is stale", "-not Rust {", "gfx9.rs is missing", "gfx5.rs is orphaned"] {
        assert!(printed.contains(fault), "{printed}");
    }
    assert!(codegen(&[], false).contains("mod.rs` was not generated"));
    assert!(codegen(&["--force"], true).contains("created runtime/src/generated/gfx9.rs"));
    assert_eq!(tables(), sound_tables);
    // Nothing shows that the generator wrote this one, so it has stayed.
    fs::remove_file(path("runtime/src/generated/gfx5.rs")).unwrap();

    // A fault in the definitions is reported with its place, and changes no table.
    fs::write(
        path("counter-defs/invented.yaml"),
        "format: 1\ngeneration: gfx9\ncounters: { Odd: TA.NONE }",
    )
    .unwrap();
    assert!(codegen(&[], false).contains("--> counter-defs/invented.yaml:3:"));
    assert_eq!(tables(), sound_tables);

    // A new generation gets a feature, with which the runtime builds. The same run mends what a
    // merge has left.
    let conflict = format!("{sound_tables}<<<<<<< ours\n=======\n>>>>>>> theirs\n");
    fs::write(path("runtime/src/generated/gfx9.rs"), conflict).unwrap();
    fs::write(
        path("counter-defs/invented.yaml"),
        "format: 1\ngeneration: invented_heir\nextends: gfx12",
    )
    .unwrap();
    assert!(codegen(&[], true).contains("updated runtime/Cargo.toml"));
    assert_eq!(tables(), sound_tables);
    // The copy's other crates ask for the vendors that are gone, so a driver outside it does the build.
    let driver = tempfile::tempdir().unwrap();
    let runtime = path("runtime");
    let manifest = format!(
        "[package]\nname = \"driver\"\nedition = \"2024\"\n[lib]\npath = \"lib.rs\"\n\
         [dependencies.gpu-counters]\npath = {runtime:?}\n\
         default-features = false\nfeatures = [\"invented_heir\"]\n"
    );
    fs::write(driver.path().join("Cargo.toml"), manifest).unwrap();
    fs::write(driver.path().join("lib.rs"), "pub use gpu_counters::generation::INVENTED_HEIR;")
        .unwrap();
    ends(&mut cargo(driver.path(), "check"), true);
}
