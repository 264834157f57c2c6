//! A whole card of each generation, and a quick way to a collector for one.

use gpu_counters::collect::Collector;
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Counter, Counters};

use super::queue_rig::Card;

pub fn pitcairn() -> Card {
    Card { api: "dx11", ..Card::new("gfx6", 0x6818, 110, [2, 2, 5, 2, 8]) }
}

pub fn bonaire() -> Card {
    Card::new("gfx7", 0x6658, 120, [2, 1, 7, 2, 4])
}

pub fn polaris12() -> Card {
    Card::new("gfx8", 0x699f, 130, [2, 1, 5, 2, 4])
}

pub fn vega10() -> Card {
    let card = Card::new("gfx9", 0x687f, 141, [4, 1, 16, 4, 16]);
    card.with("memory_interfaces", 16).with("early_gcea", 1)
}

pub fn navi10() -> Card {
    let mut card = Card::new("gfx10", 0x731f, 143, [2, 2, 10, 4, 16]);
    card.info.pci_rev = 0xc1;
    card.with("memory_interfaces", 16)
}

pub fn navi21() -> Card {
    Card::new("gfx103", 0x73bf, 143, [4, 2, 10, 2, 16]).with("memory_interfaces", 16)
}

pub fn navi32() -> Card {
    let mut card = Card::new("gfx11", 0x747e, 145, [3, 2, 10, 2, 16]);
    card.info.pci_rev = 0xc8;
    card.with("memory_interfaces", 16)
}

pub fn navi48() -> Card {
    let mut card = Card::new("gfx12", 0x7550, 152, [4, 2, 8, 2, 32]);
    card.info.pci_rev = 0xc0;
    card
}

pub fn collector_of(counters: &Counters, requests: &[Counter]) -> Collector {
    let options = PlanOptions::new().search_steps(0);
    Collector::new(counters, counters.plan(requests, &options).unwrap()).unwrap()
}
