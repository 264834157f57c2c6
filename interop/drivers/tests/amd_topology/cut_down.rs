//! Chips with parts fused off: the constants, the masks and the reads.

use gpu_counters::{Catalog, api};

use crate::chips::{absent, counters, navi31, polaris10, reads, set_array, whole};

#[test]
fn the_kernel_wins_over_the_catalog() {
    let mut info = polaris10();
    info.gpu_counter_freq = 25_000;
    set_array(&mut info, 0, 0, 0x1fe);
    set_array(&mut info, 3, 0, 0x0ff);
    let counters = counters(&info);
    assert_eq!(counters.constant("compute_units"), Some(34));
    assert_eq!(counters.constant("simds"), Some(136));
    assert_eq!(counters.constant("timestamp_frequency"), Some(25_000_000));
    assert_eq!(absent(&counters, "TA", 36), [0, 35]);
    assert_eq!(absent(&counters, "TCP", 36), [0, 35]);
}

#[test]
fn under_rocm_the_kernel_gives_the_constants_and_every_instance_is_read() {
    let mut info = navi31();
    set_array(&mut info, 0, 1, 0b1111_0011);
    let counters = info.counters(Catalog::builtin(), api::ROCM).unwrap();
    assert_eq!(counters.generation().name(), "gfx1100");
    assert_eq!(counters.constant("simds"), Some(188));
    assert_eq!(absent(&counters, "TA", 96), [0; 0]);
    assert_eq!(absent(&counters, "GL2C", 32), [0; 0]);
}

#[test]
fn a_fused_workgroup_processor_is_never_read() {
    let mut info = navi31();
    set_array(&mut info, 0, 1, 0b1111_0011);
    set_array(&mut info, 5, 0, 0b1111_1100);
    let counters = counters(&info);
    assert_eq!(absent(&counters, "TD", 96), [10, 11, 80, 81]);
    assert_eq!(absent(&counters, "SQWGP_PS", 48), [5, 40]);

    let reads = reads(&counters, "SQWGP");
    assert_eq!(reads.len(), 46);
    assert_eq!(reads[4..7], [[0, 1, 0], [0, 1, 2 << 2], [0, 1, 3 << 2]]);
    assert_eq!(reads[39], [5, 0, 1 << 2]);
}

#[test]
fn a_fused_engine_is_left_out_of_the_counts_and_steered_past() {
    let mut info = navi31();
    set_array(&mut info, 1, 0, 0);
    set_array(&mut info, 1, 1, 0);
    set_array(&mut info, 2, 0, 0b1111_1100);
    info.enabled_rb_pipes_mask &= !(1 << 9);
    let counters = counters(&info);
    let names = ["shader_engines", "shader_arrays", "fused_shader_engines"];
    assert_eq!(names.map(|name| counters.constant(name).unwrap()), [5, 10, 0b10]);
    assert!(reads(&counters, "SPI").iter().map(|read| read[0]).eq([0, 2, 3, 4, 5]));
    // The physical engine 2 is the second one that has instances.
    assert_eq!(absent(&counters, "TA", 80), [16, 17]);
    assert_eq!(absent(&counters, "CB", 20), [5]);
    assert!(!reads(&counters, "DB").contains(&[2, 0, 1]));
}

#[test]
fn a_fused_array_keeps_its_place_and_has_no_instances() {
    let mut info = navi31();
    set_array(&mut info, 1, 0, 0);
    let counters = counters(&info);
    assert_eq!(counters.constant("shader_arrays"), Some(12));
    assert_eq!(absent(&counters, "SPI", 6), [0; 0]);
    assert_eq!(absent(&counters, "SX", 12), [2]);
    assert_eq!(absent(&counters, "PA_SC", 24), [4, 5]);
    assert_eq!(absent(&counters, "GL1C", 48), [8, 9, 10, 11]);
    assert_eq!(absent(&counters, "DB", 24), [4, 5]);
}

#[test]
fn a_fused_l2_channel_is_absent() {
    let mut info = navi31();
    info.tcc_disabled_mask = 1 << 23 | 0b1100;
    let counters = counters(&info);
    assert_eq!(counters.constant("l2_channels"), Some(24));
    assert_eq!(absent(&counters, "GL2C", 24), [2, 3, 23]);
    assert_eq!(reads(&counters, "GL2C")[2][2], 4);
}

#[test]
fn the_surplus_bit_of_a_chip_with_one_backend_in_each_array_is_passed_over() {
    let mut info = whole([0x1114, 0xc2, 150], [1, 2, 4, 1, 4]);
    info.enabled_rb_pipes_mask = 0b111;
    assert_eq!(absent(&counters(&info), "CB", 2), [0; 0]);
}

#[test]
fn a_partial_block_gets_no_mask() {
    let mut info = navi31();
    set_array(&mut info, 0, 0, 0b1111_1100);
    let counters = info.counters(Catalog::builtin(), api::OPENCL).unwrap();
    assert_eq!(counters.constant("compute_units"), Some(94));
    assert_eq!(absent(&counters, "TA", 16), [0; 0]);
}

#[test]
fn raven_and_raven2_are_told_apart_by_the_external_revision() {
    let mut info = whole([0x15d8, 0xc1, 142], [1, 1, 3, 1, 2]);
    for (external_rev, early_gcea) in [(0x80, 1), (0x81, 0)] {
        info.external_rev = external_rev;
        assert_eq!(counters(&info).constant("early_gcea"), Some(early_gcea));
    }
}

#[test]
fn memory_interfaces_come_from_the_definitions_where_those_have_them() {
    for (chip, info, interfaces) in [
        ("Raven", whole([0x15dd, 0xc1, 142], [1, 1, 11, 2, 4]), 2),
        ("Navi 22", whole([0x73df, 0xc1, 143], [2, 2, 10, 2, 12]), 16),
        ("Van Gogh, which has no figure", whole([0x163f, 0xae, 144], [1, 1, 8, 2, 4]), 4),
    ] {
        assert_eq!(counters(&info).constant("memory_interfaces"), Some(interfaces), "{chip}");
    }
}
