//! From the kernel's registers to counters, and to a decoder.

use gpu_counters::{Catalog, LookupError, api};
use gpu_counters_drivers::arm::{Decoder, DeviceInfo, DeviceInfoError};

use crate::kernel::{G1, G52, info, open};

#[test]
fn the_registers_give_the_constants_whatever_their_other_bits() {
    let info = DeviceInfo {
        gpu_id: G1,
        core_mask: 0x8000_0000_0005_0013,
        l2_features: 0x08ff_ffff,
        mem_features: 0xffff_f3ff,
    };
    let (counters, _) = open(&info);
    let constants = ["shader_cores", "l2_slices", "bus_bits"].map(|name| counters.constant(name));
    assert_eq!(counters.generation().name(), "mali_g1");
    assert_eq!(constants, [Some(6), Some(4), Some(256)]);
}

#[test]
fn impossible_registers_are_refused_with_the_cause() {
    let refusal = |info: DeviceInfo| info.counters(Catalog::builtin()).unwrap_err();
    let with_bus = |log2_bits: u32| DeviceInfo { l2_features: log2_bits << 24, ..info(G52, 1, 1) };
    assert!(refusal(info(G52, 0, 1)).to_string().contains("shader_cores"));
    assert!(refusal(with_bus(0)).to_string().contains("bus_bits"));
    assert_eq!(refusal(with_bus(200)), DeviceInfoError::BusTooWide { log2_bits: 200 });
    let midgard = refusal(info(0x0860_2000, 1, 1));
    assert!(matches!(midgard, DeviceInfoError::Lookup(LookupError::UnsupportedDevice { .. })));
}

#[test]
fn a_decoder_needs_the_counters_of_the_same_chip() {
    let chip = info(G52, 0b1011, 2);
    let refusal = |counters| Decoder::new(&chip, &counters).unwrap_err();
    let other_size = |block, expected| DeviceInfoError::OtherSize { block, expected };
    assert_eq!(refusal(open(&info(G52, 0b11, 2)).0), other_size("core", 3));
    assert_eq!(refusal(open(&info(G52, 0b1011, 1)).0), other_size("memory", 2));

    let radeon = Catalog::builtin().by_generation("gfx9", api::VULKAN).unwrap();
    assert!(matches!(refusal(radeon), DeviceInfoError::NotMali { .. }));
}
