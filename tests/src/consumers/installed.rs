//! The command and the crates, outside the checkout.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{cargo, copy_of_repository, ends, take_turn};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const PUBLISHED: [&str; 4] =
    ["gpu-counters", "gpu-counters-codegen", "gpu-counters-defs", "gpu-counters-text"];
/// In this profile, the generator's dependencies are those that the C library's test builds too.
const PROFILE: &str = "[profile.release]\nlto = \"fat\"\nopt-level = 0\n";

/// Runs a command line that must succeed. It is split at spaces.
fn tool(folder: &Path, line: &str) -> String {
    let mut words = line.split(' ');
    ends(Command::new(words.next().unwrap()).args(words).current_dir(folder), true)
}

#[test]
#[ignore = "builds the command once more; `cargo xtask ci` runs it"]
fn the_installed_command_generates_tables_for_the_packaged_crates() {
    let (_turn, copy, outside) = (take_turn(), copy_of_repository(), tempfile::tempdir().unwrap());
    let (source, outside) = (copy.path(), outside.path());

    // The command is installed from a repository, and the libraries are packaged and unpacked.
    for line in
        ["init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m all"]
    {
        tool(source, &format!("git {line}"));
    }
    let mut install = cargo(outside, "install --debug --locked --root . gpu-counters-cli --git");
    // Crates from a repository are distinct from the checkout's, and share only its dependencies.
    install.env("CARGO_TARGET_DIR", super::own_target_folder());
    ends(install.arg(format!("file://{}", source.display())), true);
    ends(
        &mut cargo(source, "package --workspace --exclude released-api-* --no-verify --locked"),
        true,
    );
    let mut patches = String::from("[patch.crates-io]\n");
    for name in PUBLISHED {
        let archive = super::target_folder().join(format!("package/{name}-{VERSION}.crate"));
        ends(Command::new("tar").arg("xf").arg(archive).current_dir(outside), true);
        assert!(outside.join(format!("{name}-{VERSION}/NOTICE")).is_file());
        patches += &format!("{name} = {{ path = \"../{name}-{VERSION}\" }}\n");
    }

    // The example driver is built on those packages. It gets tables twice: from its build script,
    // and from the installed command.
    let driver = outside.join("driver");
    fs::rename(source.join("examples/private-counters"), &driver).unwrap();
    fs::copy(source.join("Cargo.lock"), driver.join("Cargo.lock")).unwrap();
    drop(copy);
    let manifest = format!(
        "[package]\nname = \"driver\"\nedition = \"2024\"\n\
         [dependencies]\ngpu-counters = {{ version = \"{VERSION}\", default-features = false }}\n\
         [build-dependencies]\ngpu-counters-codegen = \"{VERSION}\"\n{PROFILE}{patches}"
    );
    fs::write(driver.join("Cargo.toml"), manifest).unwrap();
    let command = |line: &str| {
        ends(
            Command::new(outside.join("bin/gpu-counters"))
                .args(line.split(' '))
                .current_dir(&driver),
            true,
        )
    };
    assert!(command("completions bash").contains("--no-builtin"));
    command("generate --defs counters --out src/bin/generated/tables");
    let program = "#![deny(warnings)]\nmod tables;\nfn main() {\n\
        let counters = tables::CATALOG.by_generation(\"gfx11\", tables::api::VULKAN).unwrap();\n\
        print!(\"{:?}\", counters.get(tables::names::AcmeIdle));\n}";
    fs::write(driver.join("src/bin/generated/main.rs"), program).unwrap();
    assert_eq!(
        ends(&mut cargo(&driver, "run --release --quiet --bin generated"), true),
        "Some(AcmeIdle)"
    );
    assert!(
        ends(&mut cargo(&driver, "run --release --quiet --bin driver"), true)
            .contains("AcmeIdle = 75")
    );

    // A fault in the driver's definitions fails its next build, with the place.
    fs::write(
        driver.join("counters/more.yaml"),
        "format: 1\ngeneration: gfx11\ncounters: { AcmeIdle: 1 }",
    )
    .unwrap();
    let printed = ends(&mut cargo(&driver, "build --release --bin driver"), false);
    assert!(
        printed.contains("error[duplicate-counter]") && printed.contains("more.yaml:3:13"),
        "{printed}"
    );
}
