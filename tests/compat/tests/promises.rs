//! Every release's promises still hold. Those of the command are in `cli/tests/compat.rs`.

use anyhow::Result;
use gpu_counters::Catalog;
use gpu_counters_codegen::Sources;
use gpu_counters_compat::{Release, definitions, rust_api, shipped};

#[test]
#[ignore = "compiles the runtime once for each feature; `cargo xtask ci` runs it"]
fn each_feature_alone_keeps_its_rust_api() -> Result<()> {
    rust_api::check_each_feature()
}

#[test]
fn the_released_catalog_keeps_its_meaning() -> Result<()> {
    Release::check_all("catalog", |release| {
        definitions::catalog(&Sources::new().dir(release.path("catalog")))
    })
}

#[test]
fn every_key_of_the_format_keeps_its_meaning() -> Result<()> {
    Release::check_all("invented", definitions::invented)
}

#[test]
fn released_overlays_keep_their_meaning_over_the_shipped_catalog() -> Result<()> {
    Release::check_all("overlays", |release| definitions::overlays(release, &Sources::shipped()))
}

#[test]
fn faults_keep_their_codes() -> Result<()> {
    Release::check_all("diagnostic-codes", definitions::diagnostic_codes)
}

#[test]
fn counters_keep_their_uuids() -> Result<()> {
    Release::check_all("uuids", |_| shipped::uuids(Catalog::builtin()))
}

#[test]
fn embedded_files_keep_their_paths() -> Result<()> {
    Release::check_all("files", |_| Ok(shipped::paths(gpu_counters_defs::FILES)))
}

#[test]
#[cfg(target_os = "linux")]
fn the_c_library_keeps_its_symbols_and_its_table() -> Result<()> {
    use gpu_counters_compat::c_library;

    let library = c_library::build_library()?;
    Release::check_all("c-symbols", |release| c_library::symbols(release, &library))
}
