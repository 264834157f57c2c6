//! Intel's devices.

use gpu_counters::{Catalog, DeviceId, LookupError, api};

#[test]
fn a_device_has_its_platform_and_no_guessed_size() {
    for (id, platform) in [(0x0412, "hsw"), (0x9a49, "tglgt2"), (0x56a0, "acmgt3"), (0xe20b, "bmg")]
    {
        let counters = Catalog::builtin().by_device(DeviceId::new(0x8086, id), api::OA).unwrap();
        assert_eq!(counters.generation().name(), platform);
        assert_eq!(counters.constant("eus"), None);
    }
}

#[test]
fn a_device_without_sets_is_refused_with_the_reason() {
    let kaby_lake_gt1 = DeviceId::new(0x8086, 0x5906);
    let error = Catalog::builtin().by_device(kaby_lake_gt1, api::OA).unwrap_err();
    assert!(matches!(error, LookupError::UnsupportedDevice { .. }), "{error}");
}

/// Bit 0 of this mask is lost in an f64.
#[test]
fn a_condition_tests_all_64_bits_of_a_mask() {
    let with_mask = |mask: u64| {
        let mut counters = Catalog::builtin().by_generation("acmgt3", api::OA).unwrap();
        counters.set_constant("subslice_mask", mask).unwrap();
        counters.public().count()
    };
    assert!(with_mask(1 << 59 | 1) > with_mask(1 << 59));
}

#[test]
fn a_doubt_about_registers_stays_with_the_platform_that_has_them() {
    let errata_on = |platform| {
        let counters = Catalog::builtin().by_generation(platform, api::OA).unwrap();
        counters.errata(counters.find_public("GtiMemoryWrites").unwrap()).count()
    };
    assert_eq!((errata_on("sklgt2"), errata_on("kblgt2")), (1, 0));
}
