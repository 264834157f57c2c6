//! The register lists in the kernels' shapes.

use gpu_counters::{Catalog, api};
use gpu_counters_drivers::intel::{Configuration, ConfigurationError};

use crate::kernel::in_set;

#[test]
fn every_set_has_three_lists_that_follow_each_other_in_xes_order() {
    let catalog = Catalog::builtin();
    let mut checked = 0;
    for generation in catalog.generations().filter(|listed| listed.vendor_name() == "Intel") {
        let mut counters = catalog.by_generation(generation.name(), api::OA).unwrap();
        for name in ["slice_mask", "subslice_mask", "revision"] {
            counters.set_constant(name, 3).unwrap();
        }
        for set in generation.metric_sets() {
            let mut buffer = vec![[0; 2]; Configuration::write_count(&counters, set).unwrap() + 1];
            let configuration = Configuration::new(&counters, set, &mut buffer).unwrap();
            let lists = ["mux", "boolean", "flex"].map(|kind| {
                let of_kind =
                    counters.register_lists(set).unwrap().filter(|list| list.kind() == kind);
                Vec::from_iter(of_kind.flat_map(|list| list.writes()).map(<[u32; 2]>::from))
            });
            assert_eq!([configuration.mux(), configuration.boolean(), configuration.flex()], lists);
            assert_eq!(configuration.all(), lists.concat());
            assert_eq!(configuration.uuid(), set.guid().as_bytes());
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_short_buffer_and_an_unknown_constant_are_errors() {
    let (counters, set) = in_set("tglgt2", "RenderBasic");
    let error = Configuration::new(&counters, set, &mut [[0; 2]]).unwrap_err();
    let count = Configuration::write_count(&counters, set).unwrap();
    assert!(matches!(error, ConfigurationError::BufferTooShort { needed, .. } if needed == count));

    let (counters, set) = in_set("bdw", "RenderBasic");
    let error = Configuration::write_count(&counters, set).unwrap_err();
    assert!(error.to_string().contains("`slice_mask` is not known"), "{error}");
}
