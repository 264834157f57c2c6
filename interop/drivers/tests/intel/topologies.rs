//! From the kernels' topologies to the constants.

use std::cell::Cell;

use gpu_counters::{Catalog, Counters, LookupError};
use gpu_counters_drivers::intel::{Cores, DeviceInfo, DeviceInfoError, Topology};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::kernel::{i915_topology, seeded, xe_topology};

const HASWELL: u16 = 0x0d22;
const TIGER_LAKE: u16 = 0x9a49;
const ALCHEMIST: u16 = 0x56a0;
const BATTLEMAGE: u16 = 0xe20b;
const PANTHER_LAKE: u16 = 0xb080;
const PONTE_VECCHIO: u16 = 0x0bd5;

fn counters_of(device_id: u16, topology: Topology) -> Result<Counters, DeviceInfoError> {
    let info = DeviceInfo { device_id, revision: 4, timestamp_frequency: 19_200_000, topology };
    info.counters(Catalog::builtin())
}

fn by_i915(device_id: u16, reply: &[u8]) -> Result<Counters, DeviceInfoError> {
    counters_of(device_id, Topology::from_i915(reply)?)
}

fn by_xe(device_id: u16, entries: &[(u16, u16, u128)]) -> Result<Counters, DeviceInfoError> {
    counters_of(device_id, Topology::from_xe(&xe_topology(entries), 0)?)
}

fn size(counters: Result<Counters, DeviceInfoError>) -> [u64; 5] {
    let names = ["eus", "subslices", "slices", "slice_mask", "subslice_mask"];
    names.map(|name| counters.as_ref().unwrap().constant(name).unwrap())
}

#[track_caller]
fn assert_refused(outcome: Result<Counters, DeviceInfoError>, words: &str) {
    let message = outcome.unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

#[test]
fn each_slice_has_the_platforms_stride_in_the_mask() {
    assert_eq!(size(by_i915(HASWELL, &i915_topology(&[3, 1], 2, 10))), [30, 3, 2, 3, 0b001_011]);
    assert_eq!(size(by_i915(TIGER_LAKE, &i915_topology(&[0x3d], 6, 16))), [80, 5, 1, 1, 0x3d]);
    let counters = by_i915(HASWELL, &i915_topology(&[3], 2, 10)).unwrap();
    assert_eq!(counters.constant("revision"), Some(4));
    assert_eq!(counters.constant("timestamp_frequency"), Some(19_200_000));
}

#[test]
fn the_eus_of_each_subslice_are_counted() {
    let mut reply = i915_topology(&[3], 6, 16);
    reply[18] = 0x3f;
    assert_eq!(size(by_i915(TIGER_LAKE, &reply))[0], 30);
}

#[test]
fn a_flat_mask_is_cut_into_slices() {
    let reply = i915_topology(&[0xf000_07e0], 32, 16);
    assert_eq!(size(by_i915(ALCHEMIST, &reply)), [160, 10, 3, 0x86, 0x0f00_0000_0007_0e00]);
    assert_eq!(size(by_xe(PANTHER_LAKE, &[(0, 1, 0xf5f), (0, 5, 0xff)])), [80, 10, 2, 3, 0x3d1f]);
    let only_compute = [(0, 1, 0), (0, 2, u64::MAX.into()), (0, 5, 0xff)];
    assert_eq!(size(by_xe(PONTE_VECCHIO, &only_compute)), [512, 64, 8, 0xff, u64::MAX]);
}

#[test]
fn only_the_wanted_gt_and_the_known_kinds_are_read() {
    let entries = [(1, 1, 0xff), (0, 1, 0x7), (0, 9, u128::MAX), (0, 5, 0xff), (1, 5, 1)];
    assert_eq!(size(by_xe(BATTLEMAGE, &entries)), [24, 3, 1, 1, 7]);
}

#[test]
fn unequal_masks_of_cores_need_a_choice() {
    let entries = [(0, 1, 0x3), (0, 2, 0xe), (0, 5, 0xff)];
    assert_refused(by_xe(BATTLEMAGE, &entries), "0x3 for geometry and 0xe for compute");
    let eus = |cores| Topology::from_xe_cores(&xe_topology(&entries), 0, cores).unwrap().eus();
    assert_eq!([Cores::Geometry, Cores::Compute, Cores::All].map(eus), [16, 24, 32]);
}

#[test]
fn disputed_constants_stay_unknown() {
    let l3 = |bank_mask| {
        let counters = by_xe(BATTLEMAGE, &[(0, 1, 0xff), (0, 3, bank_mask), (0, 5, 0xff)]).unwrap();
        ["l3_banks", "l3_nodes", "sqidis"].map(|name| counters.constant(name))
    };
    assert_eq!(l3(0xf0f), [Some(8), Some(2), None]);
    assert_eq!(l3(0x3333), [Some(8), None, None]);
    assert_eq!(l3(0), [None; 3]);
}

#[test]
fn the_eus_choose_the_platform_of_meteor_and_arrow_lake() {
    let lookup = |device_id, cores| by_i915(device_id, &i915_topology(&[cores], 32, 16));
    for (device_ids, small, large) in [
        ([0x7d40, 0x7d45, 0x7d55], "mtlgt2", "mtlgt3"),
        ([0xb640, 0x7d41, 0x7d51], "arlgt1", "arlgt2"),
    ] {
        for device_id in device_ids {
            for (cores, platform) in [(0xf, small), (0x1f, large), (0xff, large)] {
                let counters = lookup(device_id, cores).unwrap();
                assert_eq!(counters.generation().name(), platform);
                assert_eq!(counters.constant("threads_per_eu"), Some(8));
            }
            assert_refused(lookup(device_id, 0x1ff), "144 EUs");
        }
    }
}

#[test]
fn a_topology_that_cannot_exist_is_refused() {
    assert_refused(by_i915(HASWELL, &i915_topology(&[0xf], 4, 10)), "only the first 3");
    assert_refused(by_i915(HASWELL, &i915_topology(&[0], 2, 10)), "no subslice");
    assert_refused(by_i915(HASWELL, &i915_topology(&[7], 2, 10)), "beyond its first 2");
    assert_refused(by_i915(HASWELL, &i915_topology(&[3], 2, 0)), "no EU");
    assert_refused(by_i915(HASWELL, &i915_topology(&[3], 2, 17)), "17 EUs");
    assert_refused(by_i915(ALCHEMIST, &i915_topology(&[1 << 32], 64, 16)), "8 slices of 4");
    assert_refused(by_xe(BATTLEMAGE, &[(0, 1, 1 << 64), (0, 5, 0xff)]), "beyond its first 64");
    assert_refused(by_xe(BATTLEMAGE, &[(0, 1, 0xf)]), "no EUs for GT 0");
    assert_refused(by_xe(BATTLEMAGE, &[(0, 1, 1), (0, 1, 2), (0, 5, 1)]), "two masks");
    assert_refused(by_xe(BATTLEMAGE, &[(0, 1, 0xf), (0, 4, 0xffff)]), "counts each EU twice");

    let reply = i915_topology(&[3], 2, 10);
    for length in 0..reply.len() {
        assert_refused(by_i915(HASWELL, &reply[..length]), "ends before");
    }
    let unknown = by_i915(0x1234, &reply).unwrap_err().lookup_error();
    assert!(matches!(unknown, Some(LookupError::UnknownDevice { .. })));
}

#[test]
fn nothing_is_allocated() {
    let reply = i915_topology(&[0xff], 32, 16);
    let allocations = allocation_counter::measure(|| assert!(by_i915(0x7d40, &reply).is_ok()));
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn damaged_replies_give_an_error_or_constants_that_agree() {
    let devices = select(&[HASWELL, TIGER_LAKE, ALCHEMIST, BATTLEMAGE, PANTHER_LAKE, 0x7d40][..]);
    let damages = vec((any::<Index>(), prop_oneof![0..9_u8, any::<u8>()]), 1..5);
    let (accepted, refused) = (Cell::new(0), Cell::new(0));
    let outcome = seeded(3000).run(&(devices, any::<bool>(), damages), |(id, is_xe, damages)| {
        let mut reply = match is_xe {
            true => xe_topology(&[(0, 1, 0x7), (0, 3, 0xf), (0, 5, 0xff)]),
            false => i915_topology(&[7, 3], 3, 8),
        };
        damages.iter().for_each(|(place, byte)| *place.get_mut(&mut reply) = *byte);
        let topology =
            if is_xe { Topology::from_xe(&reply, 0) } else { Topology::from_i915(&reply) };
        let counters = topology.and_then(|topology| counters_of(id, topology));
        let tally = if counters.is_ok() { &accepted } else { &refused };
        tally.set(tally.get() + 1);
        if let Ok(counters) = counters {
            let stride = counters.constant("subslice_stride").unwrap();
            let [eus, subslices, slices, slice_mask, subslice_mask] = size(Ok(counters));
            prop_assert!((1..=subslices).contains(&slices));
            prop_assert!((subslices..=subslices * 16).contains(&eus));
            for slice in 0..8 {
                let is_on = subslice_mask >> (slice * stride) & ((1 << stride) - 1) != 0;
                prop_assert_eq!(is_on, slice_mask >> slice & 1 == 1);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() > 100 && refused.get() > 100, "{accepted:?} {refused:?}");
}

#[test]
fn any_bytes_are_read_without_a_panic() {
    let bytes = vec(prop_oneof![Just(0), Just(1), Just(0xff), any::<u8>()], 0..80);
    let outcome = seeded(1000).run(&bytes, |bytes| {
        for topology in [Topology::from_i915(&bytes), Topology::from_xe(&bytes, 0)] {
            prop_assert!(topology.ok().is_none_or(|topology| topology.eus() > 0));
        }
        Ok(())
    });
    outcome.unwrap();
}
