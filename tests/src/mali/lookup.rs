//! Mali's devices, and the texts of its counters.

use gpu_counters::{Catalog, DeviceId, Level, LookupError, Trend, Unit, api};

use crate::fact_sheet::lines;

#[test]
fn a_raw_id_has_arms_product_and_no_guessed_size() {
    for (expected, ids) in lines("mali/ids.txt") {
        for raw_id in ids {
            let id = DeviceId::platform(0x13b5, u64::from_str_radix(&raw_id, 16).unwrap());
            let found = match Catalog::builtin().by_device(id, api::HWCNT) {
                Ok(counters) => {
                    for size in ["shader_cores", "l2_slices", "bus_bits"] {
                        assert_eq!(counters.constant(size), None, "{raw_id}");
                    }
                    counters.generation().name()
                }
                Err(LookupError::UnsupportedDevice { .. }) => "midgard",
                Err(LookupError::UnknownDevice { .. }) => "unknown",
                Err(other) => panic!("{raw_id}: {other}"),
            };
            assert_eq!(found, expected, "{raw_id}");
        }
    }
}

#[test]
fn every_product_has_both_forms_of_its_id() {
    let of_arm = Catalog::builtin().devices().filter(|device| device.id().vendor() == 0x13b5);
    let short_forms = Vec::from_iter(of_arm.filter(|device| device.id_mask() == 0xf00f_0000));
    assert!(short_forms.len() >= 25);
    for device in short_forms {
        let short = device.id().platform_id();
        let (architecture, product) = (short >> 28, short >> 16 & 0xf);
        let long = DeviceId::platform(0x13b5, architecture << 56 | product << 32 | 0xf123_4567);
        assert_eq!(Catalog::builtin().generation_of(long), Ok(device.generation()), "{device:?}");
    }
}

#[test]
fn a_counter_of_a_family_has_its_own_title() {
    let counters = Catalog::builtin().by_generation("mali_g725", api::HWCNT).unwrap();
    let counter = counters.find_public("MaliCS5WaitStallCy").unwrap();
    assert_eq!(counter.title(), Some("Command stream 5 wait stall cycles"));
    assert_eq!((counter.unit(), counter.trend()), (Unit::Cycles, Some(Trend::LowerBetter)));
    assert_eq!(counter.level(), Some(Level::AdvancedSystem));
}

#[test]
fn the_erratum_about_clocks_ends_where_the_formula_has_one_clock() {
    let errata_on = |generation| {
        let counters = Catalog::builtin().by_generation(generation, api::HWCNT).unwrap();
        counters.errata(counters.find_public("MaliCoreUtil").unwrap()).count()
    };
    assert_eq!((errata_on("mali_g77"), errata_on("mali_g78")), (1, 0));
}
