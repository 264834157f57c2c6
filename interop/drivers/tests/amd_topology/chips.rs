//! Builds device info as the kernel would, and looks at what the counters make of it.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counters, api};
use gpu_counters_drivers::amd::DeviceInfo;

/// Describes a chip with nothing fused off. `ids` has the device, its revision and its family.
/// `sizes` has the engines, the arrays of an engine, the compute units and the render backends of
/// an array, and the L2 channels.
pub fn whole(ids: [u32; 3], sizes: [u32; 5]) -> DeviceInfo {
    let [engines, arrays, compute_units, backends, channels] = sizes;
    let mut info = DeviceInfo::default();
    [info.device_id, info.pci_rev, info.family] = ids;
    info.external_rev = 1;
    info.gpu_counter_freq = 100_000;
    info.num_shader_engines = engines;
    info.num_shader_arrays_per_engine = arrays;
    info.num_cu_per_sh = compute_units;
    info.num_rb_pipes = engines * arrays * backends;
    info.enabled_rb_pipes_mask = u32::MAX >> (32 - info.num_rb_pipes);
    info.num_tcc_blocks = channels;
    for engine in 0..engines {
        for array in 0..arrays {
            set_array(&mut info, engine, array, (1 << compute_units) - 1);
        }
    }
    info
}

/// Says which compute units of an array work, and counts the chip's again.
pub fn set_array(info: &mut DeviceInfo, engine: u32, array: u32, bits: u32) {
    let column = if engine < 4 { array } else { array + 2 };
    info.cu_bitmap[engine as usize % 4][column as usize] = bits;
    info.cu_active_number = info.cu_bitmap.as_flattened().iter().map(|row| row.count_ones()).sum();
}

pub fn navi31() -> DeviceInfo {
    whole([0x744c, 0xc8, 145], [6, 2, 8, 2, 24])
}

pub fn polaris10() -> DeviceInfo {
    whole([0x67df, 0xe7, 130], [4, 1, 9, 2, 8])
}

pub fn counters(info: &DeviceInfo) -> Counters {
    info.counters(Catalog::builtin(), api::DX11).unwrap()
}

/// Lists the block's instances below `end` that are absent, and checks that none lies beyond.
#[track_caller]
pub fn absent(counters: &Counters, block: &str, end: u32) -> Vec<u32> {
    let present = counters.instances(counters.block(block).unwrap()).unwrap();
    assert!(present.iter().all(|instance| instance < end), "{block} goes past {end}");
    (0..end).filter(|&instance| !present.contains(instance)).collect()
}

/// Lists the engine, the array and the instance field that each read of the block is steered to.
pub fn reads(counters: &Counters, block: &str) -> Vec<[u32; 3]> {
    let mut events = counters.block(block).unwrap().events();
    let event = events.find(|&event| counters.event_id(event).is_ok());
    let plan = counters.plan(event, &PlanOptions::new()).unwrap();
    let registers = counters.registers(&plan).unwrap();
    let readouts = registers.passes()[0].readouts().iter();
    let steerings = readouts.map(|readout| readout.instance_selection().unwrap().1);
    steerings.map(|value| [value >> 16 & 0xff, value >> 8 & 0xff, value & 0xff]).collect()
}
