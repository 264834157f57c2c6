//! The CDNA generations: values that rocprofv3 gave on an MI300X, the corrections, and partitions.

use gpu_counters::{
    Catalog, Counters, DeviceId, EvalError, Event, Reading, Readings, Reduction, Unit,
};

fn device(id: u32) -> Counters {
    Catalog::builtin().by_device(DeviceId::new(0x1002, id), "rocm").unwrap()
}

const MI100: u32 = 0x738c;
const MI210: u32 = 0x740f;
const MI300X: u32 = 0x74a1;
const MI355X: u32 = 0x75a3;

/// One row of a profile, whose columns are named `EVENT_sum` and `EVENT_max`.
struct Columns<'a>(&'a [(&'a str, u64)]);

impl Readings<'static> for Columns<'_> {
    fn read(&self, event: Event) -> Reading<'static> {
        let mut reading = Reading::MISSING;
        for reduction in [Reduction::Sum, Reduction::Max] {
            let column = format!("{}_{}", event.name(), reduction.name());
            if let Some(&(_, value)) = self.0.iter().find(|(name, _)| *name == column) {
                reading = reading.with(reduction, value as f64);
            }
        }
        reading
    }
}

fn value(counters: &Counters, name: &str, columns: &[(&str, u64)]) -> Result<f64, EvalError> {
    counters.evaluate(counters.find_public(name).unwrap(), &Columns(columns))
}

/// Checks a counter against rows of readings and values, to the six decimals that rocprofv3 prints.
///
/// The rows are from the profile that ROCm/aiter published.
#[track_caller]
fn assert_as_published<const N: usize>(name: &str, inputs: [&str; N], rows: &[([u64; N], f64)]) {
    for &(readings, published) in rows {
        let columns: Vec<_> = inputs.into_iter().zip(readings).collect();
        let ours = value(&device(MI300X), name, &columns).unwrap();
        assert!((ours - published).abs() <= 5e-7 * published.min(1.0), "{ours} {published}");
    }
}

#[test]
fn write_size_is_rocprofv3s() {
    let rows = [
        ([40, 32], 2.25),
        ([14336, 14336], 896.0),
        ([768, 768], 48.0),
        ([1536, 1536], 96.0),
        ([49152, 49152], 3072.0),
        ([28672, 28672], 1792.0),
        ([57344, 57344], 3584.0),
        ([2048, 2048], 128.0),
    ];
    assert_as_published("WRITE_SIZE", ["TCC_EA0_WRREQ_sum", "TCC_EA0_WRREQ_64B_sum"], &rows);
}

#[test]
fn fetch_size_is_rocprofv3s() {
    let rows = [
        ([1024402, 1026236, 0], 128164.875),
        ([786, 991, 0], 111.0625),
        ([9248, 10080, 0], 1208.0),
        ([24056, 26656, 0], 3169.5),
        ([38704, 39800, 0], 4906.5),
        ([5528, 6128, 0], 728.5),
        ([49304, 50056, 0], 6210.0),
        ([5524, 6084, 0], 725.5),
    ];
    let inputs = ["TCC_BUBBLE_sum", "TCC_EA0_RDREQ_sum", "TCC_EA0_RDREQ_32B_sum"];
    assert_as_published("FETCH_SIZE", inputs, &rows);
}

/// The profile lacks `GRBM_GUI_ACTIVE_max`. Each row's was worked out from its `OccupancyPercent`.
#[test]
fn lds_bank_conflict_is_rocprofv3s() {
    let rows = [
        ([31872, 105814], 0.0990815065),
        ([1202656, 222648], 1.776843),
        ([3670016, 351085], 3.438603),
        ([188160, 32889], 1.881928),
        ([390144, 47866], 2.681169),
        ([16896, 168193], 0.0330447446),
        ([1803456, 196168], 3.024153),
        ([19200, 401459], 0.0157320909),
    ];
    let inputs = ["SQ_LDS_BANK_CONFLICT_sum", "GRBM_GUI_ACTIVE_max"];
    assert_as_published("LDSBankConflict", inputs, &rows);
}

/// These readings stand for 16 KiB read in three sizes and 3 KiB written, in 1,024 cycles.
const TRAFFIC: [(&str, u64); 7] = [
    ("TCC_EA0_RDREQ_sum", 208),
    ("TCC_EA0_RDREQ_128B_sum", 80),
    ("TCC_EA0_RDREQ_64B_sum", 64),
    ("TCC_EA0_RDREQ_32B_sum", 64),
    ("TCC_EA0_WRREQ_sum", 64),
    ("TCC_EA0_WRREQ_64B_sum", 32),
    ("GRBM_GUI_ACTIVE_max", 1024),
];

#[test]
fn fetch_size_and_bandwidth_count_every_size_of_read() {
    // TCC_BUBBLE counts the 128-byte reads on gfx942, and stays 0 on gfx950.
    for (id, bubble) in [(MI300X, 80), (MI355X, 0)] {
        let columns = [&TRAFFIC[..], &[("TCC_BUBBLE_sum", bubble)]].concat();
        assert_eq!(value(&device(id), "FETCH_SIZE", &columns), Ok(16.0));
        assert_eq!(value(&device(id), "BANDWIDTH_EA", &columns), Ok(19.0));
    }
}

/// Returns the main constants, and the instance counts of the blocks that follow them.
fn counts(counters: &Counters) -> ([Option<u64>; 3], [Option<u32>; 4]) {
    let instances = |name| counters.instance_count(counters.block(name).unwrap()).ok();
    (
        ["shader_engines", "compute_units", "simds"].map(|name| counters.constant(name)),
        ["GRBM", "SQ", "TA", "TCC"].map(instances),
    )
}

#[test]
fn the_number_of_dies_gives_a_partition_all_its_counts() {
    let mut counters = device(MI300X);
    assert_eq!(counts(&counters), ([32, 304, 1216].map(Some), [8, 32, 352, 128].map(Some)));
    assert!(counters.find("TCC_HIT[127]").is_some());

    counters.set_constant("xccs", 1).unwrap();
    assert_eq!(counts(&counters), ([4, 38, 152].map(Some), [1, 4, 44, 16].map(Some)));
    assert!(counters.find("TCC_HIT[15]").is_some() && counters.find("TCC_HIT[16]").is_none());
}

#[test]
fn an_id_of_two_products_asks_for_the_compute_units() {
    let mut counters = device(0x740c);
    let refusal = value(&counters, "CU_NUM", &[]).unwrap_err();
    assert!(refusal.to_string().contains("compute_units"), "{refusal}");
    assert_eq!(value(&counters, "Wavefronts", &[("SQ_WAVES_sum", 7)]), Ok(7.0));

    counters.set_constant("compute_units", 110).unwrap();
    assert_eq!(counts(&counters), ([8, 110, 440].map(Some), [1, 8, 120, 32].map(Some)));
}

#[test]
fn a_device_without_published_counts_has_only_its_dies() {
    assert_eq!(counts(&device(0x74a2)), ([None; 3], [Some(4), None, None, Some(64)]));
}

#[test]
fn second_names_and_old_spellings_find_the_same_event() {
    let counters = device(MI100);
    let event = |name| counters.find_event(name).unwrap().canonical();
    assert_eq!(event("TCC_EA_WRREQ_STALL"), event("TCC_EA0_WRREQ_STALL"));
    assert_eq!(event("TCC_EA_ATOMIC"), event("TCC_EA0_ATOMIC"));
}

#[test]
fn an_accumulated_level_uses_its_generations_accumulator() {
    for (id, level, accumulator) in
        [(MI100, 42, 158), (MI210, 67, 185), (MI300X, 72, 184), (MI355X, 88, 200)]
    {
        let counters = device(id);
        let accumulated = counters.find_event("SQ_INST_LEVEL_VMEM_ACCUM").unwrap();
        let pair = accumulated.slot_pair().unwrap();
        assert_eq!(pair.map(|event| counters.event_id(event).unwrap()), [level, accumulator]);
    }
}

/// The snapshot keeps the exceptions, so that an author sees a new one, and can accept it.
#[test]
fn totals_of_stalls_and_of_time_in_flight_are_cycles() {
    let words = ["BUSY", "CYCLE", "STALL", "LATENCY", "LEVEL", "FULL", "INFLIGHT", "GATE_EN"];
    let mut report = String::from("Totals whose unit is not what their name suggests:");
    for generation in ["gfx908", "gfx90a", "gfx942", "gfx950"] {
        let counters = Catalog::builtin().by_generation(generation, "rocm").unwrap();
        let totals: Vec<_> =
            counters.public().filter(|counter| counter.name().ends_with("_sum")).collect();
        assert!(!totals.is_empty(), "{generation}");
        for total in totals {
            let is_time = words.iter().any(|word| total.name().contains(word));
            let suggested = if is_time { Unit::Cycles } else { Unit::Items };
            if total.unit() != suggested {
                report += &format!("\n{generation} {total}: {}", total.unit());
            }
        }
    }
    insta::assert_snapshot!(report);
}
