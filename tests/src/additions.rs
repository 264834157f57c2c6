//! Counters and scopes that are marked `added` yield to an overlay that was written before them.

use gpu_counters::{Counters, Event};
use gpu_counters_codegen::{Definitions, Sources};

use crate::toy::{codes, file};

const RELEASE: &str = "
vendors: { acme: { id: 0xac3e, name: Acme } }
apis: { draw: Draw, compute: Compute }
groups: [Work]
generation: base
vendor: acme
offers: [draw, compute]
blocks:
  CORE: { instances: 2, slots: 2, events: { BUSY: 1, WAVES: 2 } }
helpers: { waves: sum(CORE.WAVES) }
defaults: { group: Work, unit: items }
counters:
  Busy: { formula: sum(CORE.BUSY), description: Old. }
  Waves: { formula: waves, description: Old. }
  Later: { formula: waves * 2, apis: [draw], added: true, description: New. }
  LaterStill: { formula: Later + 1, apis: [draw], added: true, description: New. }
registers:
  steering: { offset: 0x10, broadcast: 0xe00 }
  scopes: { unit: { count: 2, shift: 0, bits: 8, with: 0xa00, added: true } }
  blocks: { CORE: { scope: unit, slots: [{ select: 0x100, low: 0x104 }] } }
";

/// An overlay meets the release in its generation, or in an heir. Each entry has the generation
/// that results, and the keys that say so.
const PLACES: [(&str, &str); 2] =
    [("base", "generation: base"), ("heir", "generation: heir\nextends: base")];

fn under(place: &str, keys: &str) -> Definitions {
    let release = Sources::new().text("release.yaml", file(RELEASE));
    release.text("overlay.yaml", file(&format!("{place}\n{keys}"))).check().unwrap()
}

/// Lists the public counters with their values, where every reading is 10.
fn values(counters: &Counters) -> String {
    let read = |_: Event| Some(&[10_u64, 10][..]);
    let with_value = |counter| format!("{counter}={}", counters.evaluate(counter, &read).unwrap());
    Vec::from_iter(counters.public().map(with_value)).join(" ")
}

#[test]
fn an_added_counter_is_left_out_where_an_overlay_takes_away_what_it_reads() {
    for (generation, place) in PLACES {
        for removed in ["helpers: [waves]", "helpers: [waves], events: [CORE.WAVES]"] {
            let definitions = under(place, &format!("remove: {{ counters: [Waves], {removed} }}"));
            assert_eq!(codes(definitions.warnings()), ["lost-event"; 2]);
            let counters = definitions.leak_catalog().by_generation(generation, "draw").unwrap();
            assert_eq!(values(&counters), "Busy=20");
        }
    }
}

#[test]
fn a_released_counter_is_still_an_error_there() {
    let overlay = file("generation: base\nremove: { helpers: [waves] }");
    let sources = Sources::new().text("release.yaml", file(RELEASE)).text("overlay.yaml", overlay);
    assert_eq!(sources.check().unwrap_err().error_count(), 1);
}

#[test]
fn an_overlays_own_counter_stays_apart_from_an_added_one() {
    let own = "counters: { Later: { formula: 7, group: Work, unit: items, description: Mine. } }";
    for (generation, place) in PLACES {
        let definitions = under(place, own);
        assert_eq!(codes(definitions.warnings()), ["implicit-replace"]);
        let on = |api| values(&definitions.leak_catalog().by_generation(generation, api).unwrap());
        assert_eq!(on("draw"), "Busy=20 Waves=20 LaterStill=41 Later=7");
        assert_eq!(on("compute"), "Busy=20 Waves=20 Later=7");
    }
}

#[test]
fn an_overlays_own_scope_stays_apart_from_an_added_one() {
    let own = "blocks: { MINE: { instances: 2, slots: 1, events: { TICKS: 0 } } }
registers:
  scopes: { unit: { count: 2, shift: 0, bits: 8 } }
  blocks: { MINE: { scope: unit, slots: [{ select: 0x200, low: 0x204 }] } }";
    for (generation, place) in PLACES {
        let definitions = under(place, own);
        let counters = definitions.leak_catalog().by_generation(generation, "draw").unwrap();
        for (name, steering) in [("MINE1_TICKS", 0x001), ("CORE1_BUSY", 0xa01)] {
            let plan = counters.plan([counters.find(name).unwrap()], &Default::default()).unwrap();
            let registers = counters.registers(&plan).unwrap();
            let readout = registers.passes()[0].readouts().last().unwrap();
            assert_eq!(readout.instance_selection(), Some((0x10, steering)), "{name}");
        }
    }
}
