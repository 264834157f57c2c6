//! The compute partitions of Instinct GPUs.

use gpu_counters::{Catalog, Counters, DeviceId, api};
use gpu_counters_drivers::amd::partition_of;

const MI300A: u32 = 0x74a0;
const MI300X: u32 = 0x74a1;
/// The catalog does not know its number of dies.
const MI350P: u32 = 0x75a8;

fn whole(device: u32) -> Counters {
    Catalog::builtin().by_device(DeviceId::new(0x1002, device), api::ROCM).unwrap()
}

#[test]
fn a_partition_has_its_share_of_the_dies() {
    for (device, mode, dies) in [
        (MI300X, "SPX", Some(8)),
        (MI300X, "DPX", Some(4)),
        (MI300X, "QPX", Some(2)),
        (MI300X, "CPX", Some(1)),
        (MI300A, "TPX", Some(2)),
        (MI350P, "DPX", None),
        (MI350P, "CPX", Some(1)),
    ] {
        let partition = partition_of(&whole(device), mode).unwrap();
        assert_eq!(partition.constant("xccs"), dies, "{device:x} in {mode}");
    }
}

#[test]
fn a_mode_that_the_gpu_cannot_have_is_refused() {
    for (mode, cause) in [("TPX", "`xccs` is 8, which does not divide"), ("UNKNOWN", "is SPX, DPX")]
    {
        let error = partition_of(&whole(MI300X), mode).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
