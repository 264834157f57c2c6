//! Targets under the names that people use.

use gpu_counters::{Catalog, LookupError};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{Outcome, TOY, folder, run, run_args, run_in};

const ALIASES: &str = "
format: 1
generation: toy2
extends: toy1
aliases:
  Big Toy: { generations: toy1, devices: large }
  First Toy: { generations: toy1, device_ids: 0x0100 }
  Toys: { generations: [toy1, toy2] }
  Any Toy: { generations: [toy1, toy2], usual: toy2 }
";

fn list(flag: &str, name: &str, api: &str) -> Outcome {
    run_args(".".as_ref(), &["list", flag, name, "--api", api, "--format", "json"])
}

fn toys(overlay: &str) -> TempDir {
    folder(&[("base/toy.yaml", TOY), ("base/aliases.yaml", ALIASES), ("mine/mine.yaml", overlay)])
}

#[test]
fn both_flags_take_an_alias_in_any_spelling() {
    for (name, api, generation) in [
        ("rdna3", "vulkan", "gfx11"),
        ("RDNA-3.5", "vulkan", "gfx11"),
        ("cdna3", "rocm", "gfx942"),
        ("MI300X", "rocm", "gfx942"),
        ("navi31", "rocm", "gfx1100"),
        ("Steam Deck", "vulkan", "gfx103"),
        ("van_gogh", "vulkan", "gfx103"),
        ("tigerlake", "oa", "tglgt2"),
        ("Adreno 7xx", "perfetto", "a7xx"),
        // Products have these names in theirs, and are not what people mean.
        ("Kaby Lake", "oa", "kblgt2"),
        ("Navi 12", "vulkan", "gfx10"),
    ] {
        for flag in ["--device", "--generation"] {
            assert_eq!(list(flag, name, api).json()["generation"], generation, "{flag} {name}");
        }
    }
    assert_eq!(list("--generation", "Mali-G52", "hwcnt").json()["generation"], "mali_g52");
    assert!(list("--generation", "tigerlak", "oa").fails(1).contains("did you mean `Tiger Lake`?"));
}

#[test]
fn an_alias_knows_only_what_its_chips_agree_on() {
    let topology = |name| list("--device", name, "vulkan").json()["topology"].take();
    assert_eq!(topology("navi31")["shader_engines"], 6);
    assert_eq!(topology("navi31")["compute_units"], Value::Null);
    assert_eq!(topology("rdna3")["shader_engines"], Value::Null);
    assert_eq!(topology("Steam Deck")["compute_units"], 8);

    let assumed = list("--generation", "rdna3.5", "rocm").json();
    assert_eq!([&assumed["generation"], &assumed["match"]], ["gfx1150", "assumed_chip"]);
    assert!(list("--generation", "vangogh", "rocm").fails(1).contains("the chip gfx1033"));
}

#[test]
fn an_alias_of_several_generations_names_them() {
    let usual = list("--device", "Tiger Lake", "oa");
    assert!(usual.stderr.contains("taken as tglgt2") && usual.stderr.contains("tglgt1"));
    let refusal = list("--device", "Meteor Lake", "oa").fails(1);
    assert!(refusal.contains("mtlgt2") && refusal.contains("mtlgt3"), "{refusal}");
}

#[test]
fn every_shipped_alias_gives_counters_or_choices() {
    let catalog = Catalog::builtin();
    for alias in catalog.aliases() {
        let generation = catalog.generation(alias.generations().next().unwrap()).unwrap();
        match alias.counters(generation.apis().next().unwrap()) {
            Ok(counters) => {
                assert_eq!(Some(counters.generation().name()), alias.usual_generation())
            }
            Err(LookupError::AmbiguousAlias { .. }) => assert!(alias.generations().count() > 1),
            Err(error) => panic!("{alias}: {error}"),
        }
    }
}

#[test]
fn a_product_keeps_its_name() {
    let product = list("--device", "Vega 20", "vulkan");
    assert!(product.stderr.contains("`--generation \"Vega 20\"`"), "{}", product.stderr);
    assert_eq!(product.json()["variant"], "vega12");
    assert_eq!(list("--generation", "Vega 20", "vulkan").json()["variant"], "vega20");
}

#[test]
fn androids_name_gives_the_number_of_cores() {
    for (name, cores) in
        [("Mali-G57 MC2", 2), ("Mali-G715-Immortalis MC11", 11), ("Mali-G72 MP3", 3)]
    {
        assert_eq!(list("--device", name, "hwcnt").json()["topology"]["shader_cores"], cores);
    }
    assert!(list("--device", "Mali-G57 MC0", "hwcnt").fails(1).contains("cannot be 0"));
}

#[test]
fn devices_lists_what_an_alias_covers() {
    let listing = run("devices --generation steam-deck --format json").json();
    let devices = listing["devices"].as_array().unwrap();
    assert!(!devices.is_empty());
    for device in devices {
        assert!(device["name"].as_str().unwrap().contains("Steam Deck"), "{device}");
        assert!(device["aliases"].as_array().unwrap().contains(&json!("Van Gogh")), "{device}");
    }
}

#[test]
fn own_aliases_serve_every_command() {
    let folder = toys("format: 1");
    let run = |line: &str| run_in(&folder, &format!("--no-builtin --defs base {line}"));
    let big = run("list --device bigtoy --api draw --format json").json();
    assert_eq!((&big["topology"]["cores"], &big["variant"]), (&json!(4), &json!("late")));
    let first = run("list --device firsttoy --api draw --format json").json();
    assert_eq!(first["topology"], json!({ "hertz": 1000 }));
    assert!(run("diff big-toy any-toy").stderr.contains("taken as toy2"));
    assert!(run("diff toys toy1").fails(1).contains("Toys has several generations"));

    let generate = |name: &str| -> Value {
        run(&format!("generate --lang json --generation {name} --out {name}")).ok();
        let text = std::fs::read(folder.path().join(name).join("gpu-counters.json")).unwrap();
        serde_json::from_slice(&text).unwrap()
    };
    let both = generate("toys");
    assert_eq!(both["generations"].as_array().unwrap().len(), 2);
    assert_eq!(both["aliases"][3]["usual"], "toy2");
    let one = generate("bigtoy");
    let names = one["aliases"].as_array().unwrap().iter().map(|alias| &alias["name"]);
    assert_eq!(Vec::from_iter(names), ["Big Toy", "First Toy"]);
}

#[test]
fn an_overlay_keeps_its_names_and_may_take_the_devices_of_an_alias() {
    let folder = toys(
        "format: 1\ngeneration: bigtoy\nextends: toy1\nreplace: { devices: [0x0100] }\n\
         asics: { mine: { topology: { cores: 3, hertz: 1 }, devices: [{ id: 0x0100, name: Toys }] } }\n\
         aliases: { any-toy: { generations: toy1 } }",
    );
    let run = |line: &str| run_in(&folder, &format!("--no-builtin --defs base --defs mine {line}"));
    run("check --deny-warnings").ok();
    let generation = |target: &str| {
        run(&format!("list {target} --api draw --format json")).json()["generation"].take()
    };
    assert_eq!(generation("--generation bigtoy"), "bigtoy");
    assert_eq!(generation("--device toys"), "bigtoy");
    assert_eq!(generation("--generation anytoy"), "toy1");
    assert!(run("list --generation firsttoy --api draw").fails(1).contains("unknown generation"));
}
