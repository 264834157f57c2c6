//! The site's files, as they are without a script.

use std::collections::{HashMap, HashSet};

use gpu_counters_codegen::Sources;
use gpu_counters_export::site::{self, Site};

use crate::invented::definitions;

fn invented_site() -> Site {
    site::render(&definitions()).unwrap()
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
fn the_shipped_site_has_a_light_front_page_and_no_broken_link() {
    let site = site::render(&Sources::shipped().check().unwrap()).unwrap();
    let scripts = attributes(page(&site, Site::FRONT_PAGE), "src");
    let loaded_at_first = scripts.into_iter().chain([Site::FRONT_PAGE, "style.css"]);
    let size: usize = loaded_at_first.map(|name| page(&site, name).len()).sum();
    assert!(size < 1_000_000, "{size}");

    let pages = site.files().filter(|(name, _)| name.ends_with(".html"));
    let anchors: HashMap<_, _> =
        site.files().map(|(name, page)| (name, attributes(page, "id"))).collect();
    for (name, page) in pages {
        for link in attributes(page, "href").union(&attributes(page, "src")) {
            let (address, anchor) = link.split_once('#').unwrap_or((link, ""));
            let (file, _query) = address.split_once('?').unwrap_or((address, ""));
            let anchors_there = &anchors[if file.is_empty() { name } else { file }];
            assert!(anchor.is_empty() || anchors_there.contains(anchor), "{name}: {link}");
        }
    }
}

#[test]
fn an_event_in_a_formula_links_to_its_row() {
    let link = r##"(<a href="#CORE.BUSY">CORE.BUSY</a>)"##;
    assert!(page(&invented_site(), "generation-toy1.html").contains(link));
}

#[test]
fn no_text_of_a_definition_becomes_markup() {
    let site = invented_site();
    for name in
        [Site::FRONT_PAGE, "generation-z1.html", "generation-large.html", "vendor-acme.html"]
    {
        let page = page(&site, name);
        assert!(page.contains("img src=x"), "{name}");
        assert!(!page.contains("<img") && !page.contains("onerror=\""), "{name}");
    }
}

#[test]
fn a_page_shows_errata_and_only_its_own_vendors_things() {
    let site = invented_site();
    let zeta_page = page(&site, "generation-z1.html");
    for text in [
        ">Erratum (early): It counts twice.<",
        ">Erratum (draw): It stops at &#60;idle&#62;.<",
        ">Erratum (where pipes - 1): It wraps.<",
        ">zeta:70020000 <small>mask f00f0000<",
        ">zeta:80020001<",
        ">pipes<",
    ] {
        assert!(zeta_page.contains(text), "{text}");
    }
    // `PipeBusy` and `SecondPipe` show their event's erratum. `OnCompute` is not offered where it holds.
    let inherited = ">Erratum of PIPE.BUSY (draw): It stops at &#60;idle&#62;.<";
    assert_eq!(zeta_page.matches(inherited).count(), 2);
    assert_eq!(zeta_page.matches("Erratum of").count(), 2);
    assert!(!page(&site, "generation-toy1.html").contains("pipes"));
}

#[test]
fn definitions_without_a_generation_give_a_front_page() {
    let definitions = Sources::new().text("empty.yaml", "format: 1").check().unwrap();
    let site = site::render(&definitions).unwrap();
    assert_eq!(site.page_count(), 1);
    assert!(page(&site, Site::FRONT_PAGE).contains("The definitions have no generation."));
}

#[test]
fn a_page_shows_the_sets_and_what_differs_between_them() {
    let site = invented_site();
    let without_tags = |line: &str| {
        String::from_iter(
            line.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)),
        )
    };
    let html = page(&site, "generation-oak1.html");
    let text = Vec::from_iter(html.lines().map(without_tags)).join("\n");
    for part in [
        "Metric set All",
        "Compute\nGUID 00000000-0000-4000-8000-000000000003 · report Narrow, 16 bytes\n",
        "Counters of ComputeTime Reads \n",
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
