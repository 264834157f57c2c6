//! Finding a chip by its ids.

use gpu_counters::{Catalog, LookupError, api};
use gpu_counters_drivers::qualcomm::DeviceInfo;

use super::sheet;

fn found(gpu_id: u32, chip_id: u64) -> String {
    match (DeviceInfo { gpu_id, chip_id }).counters(Catalog::builtin(), api::PERFETTO) {
        Ok(counters) => {
            let cores = counters.constant("sp_cores").map(|cores| format!(" {cores}"));
            format!("{}{}", counters.generation(), cores.unwrap_or_default())
        }
        Err(LookupError::UnknownDevice { .. }) => "unknown".to_owned(),
        Err(LookupError::UnsupportedDevice { .. }) => "unsupported".to_owned(),
        Err(error) => panic!("{error}"),
    }
}

#[test]
fn every_id_finds_the_chip_that_mesa_finds() {
    for words in sheet::lines(include_str!("../../data/adreno/chips.txt")) {
        let found = found(words[0].parse().unwrap(), sheet::hex(words[1]));
        assert_eq!(found, words[2..].join(" "), "{words:?}");
    }
}

#[test]
fn a_decimal_id_decides_unless_the_chip_has_none() {
    assert_eq!(found(680, 0), "a6xx 4");
    assert_eq!(found(680, 0x0603_0000), "a6xx 4");
    assert_eq!(found(631, 0x0603_0000), "unknown");
    assert_eq!(found(635, 0x0603_0500), "a6xx 2");
    assert_eq!(found(u32::MAX, 0), "unknown");
}

#[test]
fn an_id_that_only_linux_lists_has_no_guessed_size() {
    assert_eq!(found(0, 0x4302_0100), "a7xx");
    assert_eq!(found(0, 0x12_4405_0a01), "a8xx");
    assert_eq!(found(0, 0x0300_0600), "unsupported");
}
