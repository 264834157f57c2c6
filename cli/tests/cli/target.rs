//! TARGET: devices by id, by name and from sysfs, and the overrides.

use serde_json::json;

use crate::run::{Outcome, folder, run, run_args, run_in};

#[test]
fn the_listing_says_how_the_target_matched() {
    for (target, matched, compute_units) in [
        ("--device 1002:744c:c8", "exact", json!(96)),
        ("--device 0x1002:0x744C:0xC8", "exact", json!(96)),
        ("--device 1002:744c:77", "device", json!(null)),
        ("--device 1002:744c", "device", json!(null)),
        ("--generation gfx11", "generation", json!(null)),
        ("--generation gfx11 --set compute_units=4e1", "generation", json!(40)),
    ] {
        let listing = run(&format!("list {target} --api vulkan --format json")).json();
        assert_eq!((&listing["generation"], &listing["match"]), (&json!("gfx11"), &json!(matched)));
        assert_eq!(listing["topology"]["compute_units"], compute_units, "{target}");
    }
}

#[test]
fn a_refusal_has_its_status_and_names_the_cause() {
    for (target, status, cause) in [
        ("--device 1002:dead --api opengl", 1, "unknown device 1002:dead: ask by generation"),
        ("--device 1234:687f --api opengl", 1, "unknown device 1234:687f"),
        (
            "--device 10de:687f --api opengl",
            1,
            "hardware not supported: there are no counters for NVIDIA",
        ),
        ("--device 1002:13fe:00", 1, "hardware not supported: the device 1002:13fe:00 is refused"),
        ("--device BC-250 --api vulkan", 1, "No public source lists this chip's events"),
        ("--generation nvidia --api opengl", 1, "hardware not supported"),
        ("--generation intel --api opengl", 1, "`intel` is a vendor: its generations are"),
        ("--generation no_such_gpu --api opengl", 1, "unknown generation `no_such_gpu`"),
        ("--generation gfx6 --api vulkan", 1, "the API vulkan is not offered on gfx6"),
        ("--generation gfx9 --api metal", 2, "unknown API `metal`"),
        ("--generation gfx9", 2, "add `--api`"),
        ("--api vulkan", 2, "name a target"),
        ("--device 1002:687f:100 --api vulkan", 2, "is no PCI id"),
        ("--device amd:687f --api vulkan", 2, "write its vendor as a number, 1002"),
        ("--generation gfx8 --api vulkan --variant fiji", 1, "gfx8 has default, tonga"),
    ] {
        let message = run(&format!("list {target}")).fails(status);
        assert!(message.contains(cause), "{target}: {message}");
    }
}

#[test]
fn an_impossible_override_is_named() {
    for (setting, cause) in [
        ("shader_engines=0", "`shader_engines` cannot be 0"),
        ("compute_units=-4", "`-4` is no whole number"),
        ("compute_units=1.5", "`1.5` is no whole number"),
        ("compute_units=0xg", "`0xg` is no number"),
        ("compute_units=0x1_0000_0000_0000_0001", "is no number of 64 bits"),
        ("TA.instances=0XF", "a mask is `TA.mask=0XF`"),
        ("compute_unit=4", "did you mean `compute_units`?"),
        ("TA.instances=65", "TA cannot have 65 instances"),
        ("TA.instances=0", "TA cannot have 0 instances"),
        ("TA.instances=0xf", "a mask is `TA.mask=0xf`"),
        ("TA.mask=0x1_0000_0000_0000_0000", "TA cannot have 65 instances"),
        ("TA.mask=15", "a mask is hex or binary"),
        ("TAA.instances=4", "did you mean `TA`?"),
    ] {
        let message = run(&format!("list --generation gfx9 --api vulkan --set {setting}")).fails(1);
        assert!(message.contains(cause), "{setting}: {message}");
    }
}

#[test]
fn a_constant_is_decimal_hex_or_binary() {
    for value in ["18", "0x12", "0b1_0010", "1.8e1"] {
        let set = format!("--set fused_shader_engines={value}");
        let listing = run(&format!("list --generation gfx9 --api vulkan --format json {set}"));
        assert_eq!(listing.json()["topology"]["fused_shader_engines"], 18, "{value}");
    }
}

#[test]
fn a_mask_longer_than_a_word_marks_single_instances() {
    let line = "list --generation gfx11 --api vulkan --hardware --format json --set TA.mask=0x20000000000000005";
    let listing = run(line).json();
    let counters = listing["counters"].as_array().unwrap().iter();
    let present = counters
        .filter(|counter| counter["event"] == "PERF_SEL_TA_BUSY" && counter["present"] == true);
    let instances: Vec<_> = present.map(|counter| counter["instance"].clone()).collect();
    assert_eq!(instances, [0, 2, 65]);
}

#[test]
fn the_listing_marks_the_instances_that_the_chip_lacks() {
    let listing = run("list --device 1002:7480:cf --api vulkan --hardware --format json").json();
    let counters = listing["counters"].as_array().unwrap().iter();
    let busy = counters.filter(|counter| counter["event"] == "PERF_SEL_TA_BUSY");
    let present: Vec<_> = busy.map(|counter| counter["present"] == true).collect();
    assert_eq!(present, [[true; 32], [false; 32], [false; 32]].concat());
}

#[test]
fn a_name_finds_its_device_or_lists_the_candidates() {
    let list = |name| {
        run_args(".".as_ref(), &["list", "--device", name, "--api", "opengl", "--format", "json"])
    };
    assert_eq!(list("rx 7900 xtx").json()["topology"]["compute_units"], 96);
    assert_eq!(list("RX7900XT").json()["topology"]["compute_units"], 84);
    assert_eq!(list("RX 9060 XT").json()["topology"]["compute_units"], 32);
    assert_eq!(list("Steam Deck OLED").json()["generation"], "gfx103");
    assert_eq!(list("Hawaii").json()["generation"], "gfx7");
    let several = list("gfx1100").fails(1);
    assert!(several.contains("1002:744c:c8") && several.contains("1002:744c:cc"), "{several}");
    assert!(list("hawai").fails(1).contains("did you mean `hawaii`?"));
}

#[test]
fn refused_devices_are_listed_apart_with_their_reason() {
    let listing = run("devices --generation gfx10 --format json").json();
    let find =
        |key: &str| listing[key].as_array().unwrap().iter().find(|row| row["pci"] == "1002:13fe");
    assert_eq!(find("devices"), None);
    let reason = find("unsupported_devices").unwrap()["reason"].as_str().unwrap();
    assert!(run("devices --generation gfx10").ok().contains(reason));
}

/// Runs `--device auto` on a sysfs whose cards have these vendors, devices and revisions.
fn detect(cards: &[[&str; 3]]) -> Outcome {
    // A connector has no ids.
    let mut files = vec![("class/drm/card0-DP-1/device/device/uevent".to_owned(), "")];
    for (number, ids) in cards.iter().enumerate() {
        for (file, id) in ["vendor", "device", "revision"].into_iter().zip(ids) {
            files.push((format!("class/drm/card{number}/device/{file}"), id));
        }
    }
    let files: Vec<_> = files.iter().map(|(path, text)| (path.as_str(), text)).collect();
    run_in(&folder(&files), "list --device auto --sysfs . --api vulkan --format json")
}

#[test]
fn auto_reads_sysfs() {
    let intel = ["0x8086\n", "0x46a6\n", "0x0c\n"];
    let vega = ["0x1002\n", "0x687f\n", "0xc1\n"];
    let navi = ["0x1002\n", "0x744c\n", "0xc8\n"];

    let listing = detect(&[intel, vega, vega]).json();
    assert_eq!((&listing["generation"], &listing["match"]), (&json!("gfx9"), &json!("exact")));
    let several = detect(&[vega, navi]).fails(1);
    assert!(several.contains("1002:687f:c1") && several.contains("1002:744c:c8"), "{several}");
    assert!(detect(&[intel]).fails(1).contains("the API vulkan is not offered on adl"));
    let geforce = ["0x10de\n", "0x2684\n", "0xa1\n"];
    assert!(detect(&[geforce]).fails(1).contains("hardware not supported"));
    assert!(detect(&[]).fails(1).contains("no GPU"));
    assert!(detect(&[["amd", "0x1", "0x1"]]).fails(1).contains("vendor` holds no hex number"));
}
