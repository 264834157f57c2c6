//! Each guard fails when its promise is broken, and not when an author edits the catalog.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::process::Command;

use anyhow::Result;
use gpu_counters_codegen::Sources;
use gpu_counters_compat::{Facts, Release, definitions, repository, shipped};

fn release() -> Release {
    Release::named("0.1.0")
}

/// The files of the released catalog, to be edited as an author would.
struct EditedCatalog(BTreeMap<String, String>);

impl EditedCatalog {
    fn new() -> Result<Self> {
        let mut files = BTreeMap::new();
        for (_, path) in Facts::parse(&release().read("records/files.txt")?).iter() {
            files.insert(path.to_owned(), release().read(&format!("catalog/{path}"))?);
        }
        Ok(Self(files))
    }

    fn replace(mut self, old: &str, new: &str) -> Self {
        assert!(self.0.values().any(|text| text.contains(old)), "no file has `{old}`");
        for text in self.0.values_mut() {
            *text = text.replace(old, new);
        }
        self
    }

    fn add_file(mut self, yaml: &str) -> Self {
        self.0.insert(format!("new-{}.yaml", self.0.len()), format!("format: 1\n{yaml}"));
        self
    }

    /// Renames `GPUBusy`, which the released overlays read and replace.
    fn rename_gpu_busy(self) -> Self {
        self.replace("GPUBusy", "GPUActive").replace("GPUActiveCycles", "GPUBusyCycles")
    }

    fn sources(&self) -> Sources {
        Sources::new().texts(self.0.clone())
    }

    fn lost_uuids(&self) -> Result<Facts> {
        release().lost("uuids", &shipped::uuids(self.sources().check()?.leak_catalog())?)
    }

    fn lost_by_overlays(&self) -> Result<Facts> {
        release().lost("overlays", &definitions::overlays(&release(), &self.sources())?)
    }
}

/// Returns the first word of each fact, which is the name of the counter in most.
fn subjects(facts: &Facts) -> BTreeSet<&str> {
    facts.iter().filter_map(|(_, fact)| fact.split(' ').next()).collect()
}

#[test]
fn an_authors_additions_lose_nothing() -> Result<()> {
    let additions = "
generation: gfx11
blocks:
  TA: { events: { FRESH: 199 } }
  FRESH: { instances: 2, slots: 1, events: { TICKS: 1 } }
counters:
  Fresh: { formula: sum(FRESH.TICKS), group: Timing, unit: items, description: Ticks. }
asics:
  fresh: { devices: [{ id: 0x0001, name: Fresh }] }
";
    let edited =
        EditedCatalog::new()?.add_file(additions).add_file("generation: fresh\nextends: gfx12");
    assert_eq!(edited.lost_uuids()?, Facts::default());
    assert_eq!(edited.lost_by_overlays()?, Facts::default());
    Ok(())
}

#[test]
fn a_rename_with_the_former_name_loses_nothing() -> Result<()> {
    let glossary_entry = "  GPUActive:\n    group:";
    let with_former_name = "  GPUActive:\n    renamed_from: [GPUBusy]\n    group:";
    let edited = EditedCatalog::new()?.rename_gpu_busy().replace(glossary_entry, with_former_name);
    assert_eq!(edited.lost_uuids()?, Facts::default());
    assert_eq!(edited.lost_by_overlays()?, Facts::default());
    Ok(())
}

#[test]
fn a_rename_without_the_former_name_loses_a_uuid_and_an_overlay() -> Result<()> {
    let edited = EditedCatalog::new()?.rename_gpu_busy();
    assert_eq!(subjects(&edited.lost_uuids()?), ["GPUBusy"].into());
    assert_eq!(edited.lost_by_overlays().unwrap_err().to_string(), "`counters` does not load");
    Ok(())
}

#[test]
fn a_changed_event_changes_what_an_overlay_computes() -> Result<()> {
    let edited = EditedCatalog::new()?.replace("TA_TA_BUSY: 13", "TA_TA_BUSY: 213");
    assert_eq!(subjects(&edited.lost_by_overlays()?), ["Acme_TA_TA_BUSY_peak"].into());
    Ok(())
}

#[test]
fn a_changed_value_register_or_device_is_noticed() -> Result<()> {
    let change = "format: 1
generation: gfx11
replace: { counters: [PcieBytes], settings: [registers] }
counters: { PcieBytes: 7 }
registers: { blocks: { CPF: { with: 0x1000 } } }
asics: { fresh: { devices: [{ id: 0xfffe, name: Fresh }] } }
";
    let changed = EditedCatalog::new()?.sources().text("change.yaml", change);
    let lost = release().lost("catalog", &definitions::catalog(&changed)?)?;
    assert_eq!(subjects(&lost), ["PcieBytes", "block", "gfx11"].into(), "{lost}");
    Ok(())
}

#[test]
fn a_moved_file_is_noticed() -> Result<()> {
    let mut files = gpu_counters_defs::FILES.to_vec();
    files.retain(|(path, _)| *path != "gfx9/registers.yaml");
    files.push(("amd/gfx9/registers.yaml", ""));
    let lost = release().lost("files", &shipped::paths(&files))?;
    assert_eq!(subjects(&lost), ["gfx9/registers.yaml"].into());
    Ok(())
}

#[test]
fn a_renamed_code_is_noticed() -> Result<()> {
    let observed = definitions::diagnostic_codes(&release())?.to_string();
    let renamed = Facts::parse(&observed.replace("[lost-event]", "[missing-event]"));
    let lost = release().lost("diagnostic-codes", &renamed)?;
    assert_eq!(Vec::from_iter(lost.iter()), [("lost-event", "lost-event.yaml")]);
    Ok(())
}

#[test]
fn a_key_that_the_invented_definitions_lack_is_noticed() -> Result<()> {
    let schema = serde_json::from_str(&gpu_counters_codegen::json_schema())?;
    let unused_in = |folder| definitions::unused_keys(&schema, &release().path(folder));
    assert!(unused_in("inputs/invented/1-base")?.contains("File.replace"));
    assert!(!unused_in("inputs/invented")?.contains("File.replace"));
    Ok(())
}

#[test]
#[cfg(target_os = "linux")]
fn a_missing_symbol_and_a_reordered_table_are_noticed() -> Result<()> {
    // The table's first two entries are swapped, and all other functions are missing.
    let source = "
        int GpaCounterLibGetVersion(void) { return 0; }
        int GpaCounterLibGetFuncTable(void *table) {
            void **entries = (void **)((char *)table + 8);
            entries[0] = GpaCounterLibGetFuncTable;
            entries[1] = GpaCounterLibGetVersion;
            return 0;
        }";
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join("wrong.c"), source)?;
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "wrong.c", "-o", "wrong.so"]).current_dir(&folder);
    assert!(compiler.status()?.success());

    let library = folder.path().join("wrong.so");
    let observed = gpu_counters_compat::c_library::symbols(&release(), &library)?;
    let lost = release().lost("c-symbols", &observed)?.to_string();
    assert!(lost.contains("GpaCounterLibGetVersion is entry 0 of the table"), "{lost}");
    assert!(lost.contains("GpaCounterLibGetPassCount is exported"), "{lost}");
    assert!(!lost.contains("GpaCounterLibGetVersion is exported"), "{lost}");
    Ok(())
}

/// Compiles the record against a stand-in for the runtime, which re-exports today's and shadows
/// one item. That way the test does not depend on the file in which the item is defined.
#[test]
fn a_lost_method_variant_or_impl_stops_the_record_from_compiling() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let manifest = format!(
        "[package]\nname = 'stand-in'\nedition = '2024'\n[lib]\npath = 'lib.rs'\n[workspace]\n\
         [dependencies]\ntoday = {{ package = 'gpu-counters', path = {:?}, default-features = false }}",
        repository().join("runtime")
    );
    fs::write(folder.path().join("Cargo.toml"), manifest)?;
    let record = release().path("rust-api/src/gpu_counters.rs");

    for (shadow, expected_error) in [
        ("", None),
        ("pub struct Uuid;", Some("`from_bytes`")),
        ("pub enum Rollup { Sum }", Some("`Max`")),
        ("pub struct Match(*const u8);", Some("cannot be sent between threads")),
        ("pub trait Readings<'a> { fn added(); }", Some("missing: `added`")),
    ] {
        let lib = format!(
            "#![allow(warnings)] extern crate self as gpu_counters; pub use today::*;\n\
             {shadow}\n#[path = {record:?}] mod record;"
        );
        fs::write(folder.path().join("lib.rs"), lib)?;
        let mut check = Command::new(env!("CARGO"));
        check.args(["check", "--offline", "--message-format=short", "--target-dir=target"]);
        let output = check.current_dir(&folder).output()?;
        let messages = String::from_utf8(output.stderr)?;
        assert_eq!(output.status.success(), expected_error.is_none(), "{shadow}\n{messages}");
        assert!(messages.contains(expected_error.unwrap_or_default()), "{shadow}\n{messages}");
    }
    Ok(())
}
