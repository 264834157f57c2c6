//! The site of some invented GPUs, and the means to look at it in a browser.

use std::fs;

use gpu_counters_codegen::{Definitions, Sources};
use gpu_counters_export::site;
use serde_json::json;
use tempfile::TempDir;

use crate::chromium::Browser;

const TOY: &str = include_str!("../../../../tests/data/toy.yaml");
const OAK: &str = include_str!("../../../../tests/data/three-sets.yaml");

/// A further API of the toy's large chip, in a generation of its own.
const LARGE: &str = "
format: 1
generation: large
title: <img src=x onerror=\"throw 3\"> Large
chip_of: toy1
vendor: acme
offers: [video]
blocks: { CODEC: { instances: 1, slots: 1, events: { FRAMES: 3 } } }
counters: { Frames: { formula: CODEC.FRAMES, group: Timing, unit: items, description: Frames. } }
";

/// Checks the GPUs of three vendors: one on PCI, one off it, and one that counts in metric sets.
pub fn definitions() -> Definitions {
    let oak = OAK
        .replace("acme: { id: 0xac3e, name: Acme }", "wood: { id: 0x300d, name: Wood }")
        .replace("vendor: acme", "vendor: wood\nbelongs_to: wood")
        .replace(
            "  Reads:\n",
            "  Reads:\n    errata: [{ description: It wraps., sets: [Memory] }]\n",
        )
        .replace("  ReadRate:\n", "  ReadRate:\n    errata: [{ description: It lags. }]\n")
        + "  sapling: { topology: { core_mask: 1 }, devices: [{ id: 0x0300, name: Oak 50 }] }\n";
    let zeta = include_str!("zeta.yaml");
    let texts = [("toy1.yaml", TOY), ("large.yaml", LARGE), ("oak1.yaml", &oak), ("z1.yaml", zeta)];
    Sources::new().texts(texts).check().unwrap()
}

/// A browser, and a site on disk.
pub struct Visit {
    pub browser: Browser,
    folder: TempDir,
}

impl Visit {
    pub fn new(definitions: &Definitions) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in site::render(definitions).unwrap().files() {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self { browser: Browser::start(), folder }
    }

    pub fn open(&mut self, address: &str) {
        self.browser.open(self.folder.path(), address);
        self.wait_for("");
    }

    /// Waits until the address ends as given, and the page has loaded all that it needs.
    pub fn wait_for(&mut self, address: &str) {
        self.browser.wait_until(&format!(
            "location.href.endsWith({}) && document.readyState === 'complete' \
             && !document.querySelector('output')?.value.startsWith('Loading')",
            json!(address)
        ));
    }

    /// Sets a field of the form, as a reader would.
    pub fn choose(&mut self, name: &str, value: &str) {
        self.browser.eval(&format!(
            "{{ const field = document.forms[0].elements['{name}']; field.value = {}; \
             field.dispatchEvent(new Event('input', {{ bubbles: true }})); }}",
            json!(value)
        ));
        self.wait_for("");
    }

    /// Clicks the first element of a kind that is not hidden.
    pub fn click(&mut self, selector: &str) {
        self.each(selector, "position === 0 ? it.click() ?? '' : ''");
    }

    /// Computes a string from each element `it` of a kind that is not hidden.
    pub fn each(&mut self, selector: &str, expression: &str) -> Vec<String> {
        let strings = self.browser.eval(&format!(
            "[...document.querySelectorAll({})].filter(it => !it.closest('[hidden]')) \
             .map((it, position) => {expression})",
            json!(selector)
        ));
        serde_json::from_value(strings).unwrap()
    }

    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        self.each(selector, "it.textContent")
    }
}
