//! Device info that gives no counters.

use gpu_counters::{Catalog, LookupError, api};
use gpu_counters_drivers::amd::{DeviceInfo, DeviceInfoError};

use crate::chips::{navi31, polaris10, set_array, whole};

fn refusal(info: &DeviceInfo) -> DeviceInfoError {
    info.counters(Catalog::builtin(), api::DX11).unwrap_err()
}

#[test]
fn a_faulty_field_is_named() {
    type Fault = fn(&mut DeviceInfo);
    let faults: [(Fault, &str); 22] = [
        (|info| info.device_id = 0x1_744c, "`device_id` is 95308, and must be 0 to 65535"),
        (|info| info.pci_rev = 0x1c8, "`pci_rev` is 456"),
        (|info| info.family = 141, "`family` is 141, which is no family of gfx11"),
        (|info| info.gpu_counter_freq = 0, "`gpu_counter_freq` is 0"),
        (|info| info.num_shader_engines = 0, "`num_shader_engines` is 0, and must be 1 to 8"),
        (|info| info.num_shader_engines = 5, "`cu_bitmap[1][2]` is 0xff, which has compute units"),
        (|info| info.num_shader_arrays_per_engine = 3, "`num_shader_arrays_per_engine` is 3"),
        (|info| info.num_shader_arrays_per_engine = 1, "`num_shader_arrays_per_engine` is 1"),
        (|info| info.num_cu_per_sh = 6, "cannot exist where `num_cu_per_sh` is 6"),
        (|info| info.num_cu_per_sh = 9, "`num_cu_per_sh` is 9, but"),
        (|info| info.num_cu_per_sh = 10, "and `num_cu_per_sh`, the chip has more instances of"),
        (|info| info.cu_active_number = 84, "`cu_active_number` is 84, but `cu_bitmap` has 96"),
        (|info| set_array(info, 2, 1, 0xfe), "`cu_bitmap[2][1]` is 0xfe, which has only one"),
        (|info| (info.cu_bitmap, info.cu_active_number) = Default::default(), "no working compute"),
        (|info| info.num_rb_pipes = 0, "`num_rb_pipes` is 0"),
        (|info| info.num_rb_pipes = 26, "`num_rb_pipes` is 26, which does not divide"),
        (|info| info.enabled_rb_pipes_mask = 1 << 24, "`enabled_rb_pipes_mask` is 0x1000000"),
        (|info| info.enabled_rb_pipes_mask = 0, "`enabled_rb_pipes_mask` leaves no working"),
        (|info| info.num_tcc_blocks = 65, "`num_tcc_blocks` is 65"),
        (|info| info.num_tcc_blocks = 32, "by `num_tcc_blocks`, the chip has more instances"),
        (|info| info.tcc_disabled_mask = 1 << 24, "`tcc_disabled_mask` is 0x1000000"),
        (|info| info.tcc_disabled_mask = 0xff_ffff, "`tcc_disabled_mask` leaves no working"),
    ];
    for (fault, cause) in faults {
        let mut info = navi31();
        fault(&mut info);
        let error = refusal(&info);
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.lookup_error(), None);
    }
}

#[test]
fn an_engine_cannot_be_fused_off_before_gfx9() {
    let mut info = polaris10();
    set_array(&mut info, 2, 0, 0);
    assert!(refusal(&info).to_string().contains("no compute unit in engine 2"));
}

#[test]
fn an_unknown_device_is_not_guessed_from_its_family() {
    let mut info = navi31();
    info.device_id = 0xdead;
    let error = refusal(&info);
    assert!(matches!(error.lookup_error(), Some(LookupError::UnknownDevice { .. })));
    assert!(error.to_string().contains("unknown device 1002:dead:c8"), "{error}");
}

#[test]
fn an_instinct_gpu_is_refused() {
    let mi300x = whole([0x74a1, 0, 141], [4, 1, 10, 1, 16]);
    let error = mi300x.counters(Catalog::builtin(), api::ROCM).unwrap_err();
    assert!(error.to_string().contains("an Instinct GPU of gfx942"), "{error}");
}
