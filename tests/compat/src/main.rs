//! Records what the tree promises, as a new release. See `docs/compatibility.md`.

use std::fs;

use anyhow::{Context, Result, ensure};
use gpu_counters::Catalog;
use gpu_counters_codegen::Sources;
use gpu_counters_compat::{
    Release, build, c_library, command, definitions, repository, rust_api, shipped,
};
use gpu_counters_defs::FILES;

fn main() -> Result<()> {
    let version = std::env::args().nth(1).context("usage: record-release VERSION")?;
    let release = Release::named(&version);
    ensure!(
        release.path("inputs").is_dir(),
        "`{}` is missing: start from a copy of the last release's",
        release.path("inputs").display()
    );
    ensure!(!release.path("records").exists(), "{version} is recorded already");

    let schema = serde_json::from_str(&gpu_counters_codegen::json_schema())?;
    let unused = definitions::unused_keys(&schema, &release.path("inputs/invented"))?;
    ensure!(unused.is_empty(), "`inputs/invented` must use every key, and lacks {unused:?}");

    freeze_files(&release)?;
    record_facts(&release)?;
    for (name, content) in rust_api::consumer(&version)? {
        release.create(&format!("rust-api/{name}"), content)?;
    }
    Ok(())
}

/// Copies the files that later releases will change: the catalog, the header and the faults.
fn freeze_files(release: &Release) -> Result<()> {
    for (path, text) in FILES {
        release.create(&format!("catalog/{path}"), text)?;
    }
    let header = fs::read(repository().join("capi/include").join(c_library::HEADER))?;
    release.create(&format!("include/{}", c_library::HEADER), header)?;

    release.create("faults/base.yaml", fs::read(repository().join("tests/data/toy.yaml"))?)?;
    for entry in fs::read_dir(repository().join("tests/diagnostics"))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.ends_with(".yaml") {
            release.create(&format!("faults/{name}"), fs::read(entry.path())?)?;
        }
    }
    Ok(())
}

fn record_facts(release: &Release) -> Result<()> {
    let program = build("gpu-counters-cli", "gpu-counters")?;
    let records = [
        ("c-symbols", c_library::symbols(release, &c_library::build_library()?)?),
        ("catalog", definitions::catalog(&Sources::new().dir(release.path("catalog")))?),
        ("diagnostic-codes", definitions::diagnostic_codes(release)?),
        ("files", shipped::paths(FILES)),
        ("flags", command::flags(&program)?),
        ("invented", definitions::invented(release)?),
        ("outputs", command::outputs(release, &program)?),
        ("overlays", definitions::overlays(release, &Sources::shipped())?),
        ("uuids", shipped::uuids(Catalog::builtin())?),
    ];
    for (name, facts) in records {
        release.create(&format!("records/{name}.txt"), facts.to_string())?;
    }
    Ok(())
}
