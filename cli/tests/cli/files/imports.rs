//! An import never drops what another import wrote.

use super::workplace::{FIRST, Workplace};

const GPUPERFAPI: &str = "import gpuperfapi counter.txt --generation mi1";

/// Lists the imported counters of a folder, which must load.
fn counters_in(place: &Workplace, folder: &str) -> Vec<String> {
    let line = format!("list --defs {folder} --generation mi1 --api rocm --format json");
    let mut names = Vec::new();
    for api in ["rocm", "vulkan"] {
        let listing = place.run(&line.replace("rocm", api)).json();
        let counters = listing["counters"].as_array().unwrap();
        names.extend(counters.iter().map(|counter| counter["name"].as_str().unwrap().to_owned()));
    }
    names.retain(|name| name != "Hits");
    names.sort();
    names.dedup();
    names
}

#[test]
fn two_imports_share_a_folder_and_each_runs_again() {
    let place = Workplace::new();
    let second = "import rocprofiler second.yaml --defs d --out d";
    place.run("import rocprofiler first.yaml --out d").ok();
    place.run(second).ok();
    assert_eq!(counters_in(&place, "d"), ["MyHitBytes", "MyHits"]);

    // Another path to the same input makes no other import.
    let absolute = place.path("first.yaml");
    let first = format!("import rocprofiler {} --defs d --out d", absolute.display());
    place.edit("first.yaml", "*1", "*2");
    place.run(&first).ok();
    place.run(second).ok();
    assert!(place.read("d/rocprofiler-mi1.yaml").contains("* 2"));
    assert_eq!(place.names_in("d"), ["rocprofiler-mi1-2.yaml", "rocprofiler-mi1.yaml"]);

    place.edit("first.yaml", "MyHits", "Renamed");
    for line in [&first, "import rocprofiler first.yaml --out d"] {
        assert!(place.refuses(line).contains("MyHits"), "{line}");
    }
}

#[test]
fn an_import_does_not_take_its_own_output_for_the_catalog() {
    for out in ["e", "e.yaml"] {
        let place = Workplace::new();
        place.run(&format!("{GPUPERFAPI} --out {out}")).ok();
        let again = place.run(&format!("{GPUPERFAPI} --defs {out} --out {out}"));
        assert!(again.stderr.contains("1 counter written; 0 already"), "{}", again.stderr);
        assert_eq!(counters_in(&place, out), ["MyFirstHits"]);
    }
}

#[test]
fn another_prefix_or_another_file_of_the_same_name_is_another_import() {
    let place = Workplace::new();
    place.write("other/first.yaml", FIRST.replace("MyHits", "TheirHits"));
    place.run(&format!("{GPUPERFAPI} --prefix A --out d")).ok();
    place.run(&format!("{GPUPERFAPI} --prefix B --out d")).ok();
    place.run("import rocprofiler first.yaml --out d").ok();
    place.run("import rocprofiler other/first.yaml --out d --force").ok();
    assert_eq!(counters_in(&place, "d"), ["AMyFirstHits", "BMyFirstHits", "MyHits", "TheirHits"]);

    place.run("import rocprofiler first.yaml --out one.yaml").ok();
    place.refuses("import rocprofiler other/first.yaml --out one.yaml");
    place.write("rival.yaml", FIRST.replace("*1", "*3"));
    assert!(place.refuses("import rocprofiler rival.yaml --out d").contains("first.yaml"));
}

#[test]
fn an_import_takes_over_anothers_file_only_once_that_input_has_moved() {
    let place = Workplace::new();
    place.write("copy.yaml", FIRST);
    place.run("import rocprofiler first.yaml --out d.e/").ok();
    assert!(place.refuses("import rocprofiler copy.yaml --out d.e").contains("first.yaml"));
    std::fs::remove_file(place.path("first.yaml")).unwrap();
    place.run("import rocprofiler copy.yaml --out d.e").ok();

    // A file that was renamed is still known by its mark.
    std::fs::rename(place.path("d.e/rocprofiler-mi1.yaml"), place.path("d.e/mine.yaml")).unwrap();
    place.run("import rocprofiler copy.yaml --out d.e").ok();
    assert_eq!(counters_in(&place, "d.e"), ["MyHits"]);
}

#[test]
fn the_file_of_generations_that_the_input_no_longer_has_is_removed() {
    let place = Workplace::new();
    place.edit("gpu.yaml", "generation: mi1", "generation: [mi1, mi2]");
    place.run("import rocprofiler first.yaml --out d").ok();
    place.edit("first.yaml", "[mi1]", "[mi1, mi2]");
    place.run("import rocprofiler first.yaml --out d").ok();
    assert_eq!(place.names_in("d"), ["rocprofiler-mi1-mi2.yaml"]);
}

#[test]
fn what_the_release_imported_is_never_dropped() {
    let place = Workplace::after_the_release();
    place.run("import rocprofiler second.yaml --defs imported --out imported").ok();
    place.run(&format!("{GPUPERFAPI} --defs imported --out imported")).ok();
    assert_eq!(counters_in(&place, "imported"), ["MyFirstHits", "MyHitBytes", "MyHits"]);

    place.edit("imported/rocprofiler-mi1.yaml", "unit: items", "unit: bytes");
    assert!(place.refuses("import rocprofiler first.yaml --out imported").contains("has no mark"));
}
