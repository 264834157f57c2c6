//! The site's links and escaping, and its search and filters in a browser.

mod chromium;

use std::collections::{HashMap, HashSet};
use std::fs;

use gpu_counters_codegen::Sources;
use gpu_counters_export::site::{self, Site};

const TOY: &str = include_str!("../../../tests/data/toy.yaml");
const OAK: &str = include_str!("../../../tests/data/three-sets.yaml");
const MARKUP: &str = "<img src=x onerror=\"document.title='run'\"> & more";

/// Renders the toy GPU, and a successor whose title and one description are HTML.
fn toy_site() -> Site {
    let successor = format!(
        "
format: 1
generation: toy2
extends: toy1
title: {MARKUP}
remove: {{ counters: [LaneUse] }}
counters:
  Time:
    apis: [compute]
    description: {MARKUP}"
    );
    let sources = Sources::new().texts([("toy1.yaml", TOY), ("toy2.yaml", successor.as_str())]);
    site::render(&sources.check().unwrap()).unwrap()
}

fn page<'a>(site: &'a Site, wanted: &str) -> &'a str {
    site.files().find(|(name, _)| *name == wanted).unwrap().1
}

/// Lists the values of all attributes of this name.
fn attributes<'a>(page: &'a str, name: &str) -> HashSet<&'a str> {
    let opening = format!(" {name}=\"");
    page.split(&opening).skip(1).map(|text| text.split('"').next().unwrap()).collect()
}

#[test]
fn every_link_of_the_shipped_site_leads_somewhere() {
    let site = site::render(&Sources::shipped().check().unwrap()).unwrap();
    let anchors: HashMap<_, _> =
        site.files().map(|(name, page)| (name, attributes(page, "id"))).collect();
    for (name, page) in site.files() {
        for link in attributes(page, "href").union(&attributes(page, "src")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let anchors_there = &anchors[if file.is_empty() { name } else { file }];
            assert!(anchor.is_empty() || anchors_there.contains(anchor), "{name}: {link}");
        }
    }
}

#[test]
fn an_event_in_a_formula_links_to_its_row() {
    let site = toy_site();
    assert!(
        page(&site, "generation-toy1.html").contains(r##"(<a href="#CORE.BUSY">CORE.BUSY</a>)"##)
    );
}

#[test]
fn no_text_of_a_definition_becomes_markup() {
    let site = toy_site();
    for name in [Site::FRONT_PAGE, "generation-toy2.html"] {
        let page = page(&site, name);
        assert!(page.contains("img src=x"), "{name}");
        assert!(!page.contains("<img") && !page.contains("onerror=\""), "{name}");
    }
}

#[test]
fn a_page_shows_errata_and_only_its_own_vendors_things() {
    let zeta = "
format: 1
vendors: { zeta: { id: 0x5143, name: Zeta, platform: true } }
belongs_to: zeta
constants: { zeta_pipes: { description: Pipes. } }
generation: z1
vendor: zeta
offers: [draw, compute]
blocks:
  PIPE:
    instances: 1
    slots: 1
    events: { BUSY: { id: 1, errata: [{ description: It stops at <idle>., apis: [draw] }] } }
counters:
  PipeBusy:
    formula: PIPE.BUSY
    group: Timing
    unit: cycles
    description: Busy cycles.
    errata: [{ description: It counts twice., asics: [early] }]
  OnCompute: { formula: PIPE.BUSY, apis: [compute], group: Timing, unit: cycles, description: Too. }
asics:
  early: { devices: [{ id: 0x70020000, mask: 0xf00f0000, name: Z1 }] }
  late: { devices: [{ id: 0x80020001, name: Z1b }] }
";
    let sources = Sources::new().texts([("toy1.yaml", TOY), ("z1.yaml", zeta)]);
    let site = site::render(&sources.check().unwrap()).unwrap();
    let zeta_page = page(&site, "generation-z1.html");
    for text in [
        ">Erratum (early): It counts twice.<",
        ">Erratum (draw): It stops at &#60;idle&#62;.<",
        ">zeta:70020000 (mask f00f0000)<",
        ">zeta:80020001<",
        ">zeta_pipes<",
    ] {
        assert!(zeta_page.contains(text), "{text}");
    }
    // `PipeBusy` shows its event's erratum. `OnCompute` is not offered where that holds.
    assert!(zeta_page.contains(">Erratum of PIPE.BUSY (draw): It stops at &#60;idle&#62;.<"));
    assert_eq!(zeta_page.matches("Erratum of").count(), 1);
    assert!(!page(&site, "generation-toy1.html").contains("zeta_pipes"));
}

/// Renders the toy GPU, and beside it one of another vendor that counts in metric sets.
fn site_with_sets() -> Site {
    let oak = OAK
        .replace("acme: { id: 0xac3e, name: Acme }", "wood: { id: 0x300d, name: Wood }")
        .replace("vendor: acme", "vendor: wood\nbelongs_to: wood")
        .replace(
            "  Reads:\n",
            "  Reads:\n    errata: [{ description: It wraps., sets: [Memory] }]\n",
        )
        .replace("  ReadRate:\n", "  ReadRate:\n    errata: [{ description: It lags. }]\n");
    let sources = Sources::new().text("toy1.yaml", TOY).text("oak1.yaml", oak);
    site::render(&sources.check().unwrap()).unwrap()
}

#[test]
fn each_vendor_has_a_table_of_its_own() {
    let site = site_with_sets();
    let [front, wood] = [Site::FRONT_PAGE, "vendor-wood.html"].map(|name| page(&site, name));
    assert_eq!(attributes(front, "data-generation"), ["toy1"].into());
    assert_eq!(attributes(wood, "data-generation"), ["oak1"].into());
    assert!(attributes(front, "href").contains("vendor-wood.html"));
    assert!(wood.contains(r#"data-apis="stream" title="oak1: Render, Memory">2</a>"#));
    // The command removes a private vendor's page by these two tests.
    assert!(
        Site::could_have_page("vendor-wood.html") && Site::is_page_named("vendor-wood.html", wood)
    );
    assert!(!Site::is_page_named("vendor-wood.html", page(&site, "generation-oak1.html")));
}

#[test]
fn a_page_shows_the_sets_and_what_differs_between_them() {
    let site = site_with_sets();
    let without_tags = |line: &str| {
        String::from_iter(
            line.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)),
        )
    };
    let html = page(&site, "generation-oak1.html");
    let text = Vec::from_iter(html.lines().map(without_tags)).join("\n");
    for part in [
        "Every metric set",
        "Compute00000000-0000-4000-8000-000000000003\n2Time Reads \nNarrow, 16 bytes\nflex: 3\n",
        "mux: 3; mux: 3 where bit(core_mask, 2); flex: 3",
        "In every set\nRAW.CLOCK / 100\n",
        "In Render, Compute\nRAW.A0\n",
        "In Memory\nRAW.A1\n",
        "Only on chips where this is not 0: bit(core_mask, 1)",
        "Erratum (Memory): It wraps.",
        "Erratum: It lags.",
        "Oak 100",
    ] {
        assert!(text.contains(part), "{part} in {text}");
    }
    for part in ["slots", "API", "Lanes of all cores."] {
        assert!(!text.contains(part), "{part} in {text}");
    }
    assert_eq!(text.matches("\nReads.\n").count(), 1);
}

/// Fills in the form step by step, as a user would. It then sets the page's title to the counters
/// that were visible after each step, followed by the count that the page shows.
const USER_SCRIPT: &str = "<script>
function visibleAfter([name, value]) {
    const field = document.getElementById('filters').elements[name];
    field.value = value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    const counters = [...document.querySelectorAll('.counter')];
    return counters.filter(counter => counter.offsetParent).map(counter => counter.id).join(' ');
}
addEventListener('load', () => {
    document.title = [...STEPS.map(visibleAfter), document.getElementById('count').value].join('; ');
});
</script>";

/// Runs [`USER_SCRIPT`] on a page of the toy site. Each step is a field's name and its new value.
fn browse(page_name: &str, steps: &[[&str; 2]]) -> Vec<String> {
    let (site, folder) = (toy_site(), tempfile::tempdir().unwrap());
    for (name, text) in site.files() {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let script = USER_SCRIPT.replace("STEPS", &format!("{steps:?}"));
    let path = folder.path().join(page_name);
    fs::write(&path, page(&site, page_name).to_owned() + &script).unwrap();
    let mut browser = chromium::Browser::start();
    browser.open(folder.path(), page_name);
    browser.eval("document.title").as_str().unwrap().split("; ").map(String::from).collect()
}

#[test]
fn search_and_filters_work_from_disk_in_chromium() {
    let steps = [
        ["search", "share CYCLES"],
        ["search", "miss"],
        ["search", ""],
        ["generation", "toy2"],
        ["api", "draw"],
    ];
    let expected = [
        "CoreBusy LaneUse",
        "CacheHit",
        "CoreBusy Time LaneUse CacheHit",
        "CoreBusy Time CacheHit",
        "CoreBusy CacheHit",
        "2 of 4 counters",
    ];
    assert_eq!(browse(Site::FRONT_PAGE, &steps), expected);

    let steps = [["api", "draw"], ["search", "core.busy"]];
    let expected = ["CoreBusy CacheHit", "CoreBusy", "1 of 3 counters"];
    assert_eq!(browse("generation-toy2.html", &steps), expected);
}
