//! Facts about ROCm's profiler that both its importer and the plans written for it need.

use gpu_counters::{Block, Counters};

/// The API under which the catalog has ROCm's counters.
pub const API: &str = "rocm";

/// An axis along which rocprofiler numbers the instances of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Die,
    Engine,
    Instance,
    /// One that no block has on CDNA.
    Other,
}

impl Dimension {
    const NAMES: [(Self, &str); 7] = [
        (Self::Die, "DIMENSION_XCC"),
        (Self::Engine, "DIMENSION_SHADER_ENGINE"),
        (Self::Instance, "DIMENSION_INSTANCE"),
        (Self::Other, "DIMENSION_AID"),
        (Self::Other, "DIMENSION_AGENT"),
        (Self::Other, "DIMENSION_SHADER_ARRAY"),
        (Self::Other, "DIMENSION_WGP"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(_, listed)| *listed == name).map(|(dimension, _)| dimension)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES.into_iter().find(|(listed, _)| *listed == self).map_or("", |(_, name)| name)
    }
}

/// How a block's instances, which the catalog numbers in one row, lie along those axes.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub several_dies: bool,
    pub in_die: InDie,
}

#[derive(Clone, Copy, PartialEq)]
pub enum InDie {
    /// So many on every device.
    Fixed(u32),
    OnePerEngine,
    SeveralPerEngine,
}

impl Layout {
    /// Sees how the block's count follows the topology.
    pub fn of(generation: &Counters, block: Block) -> Self {
        let devices = invented_devices(generation);
        let per = |constant| {
            let [first, second] = devices.each_ref().map(|device| {
                let count = device.instance_count(block).ok()?;
                count.checked_div(device.constant(constant)?.try_into().ok()?)
            });
            first.filter(|_| first == second)
        };
        let in_die = match (per("xccs"), per("shader_engines")) {
            (Some(count @ 1..), _) => InDie::Fixed(count),
            (_, Some(1)) => InDie::OnePerEngine,
            _ => InDie::SeveralPerEngine,
        };
        Self { several_dies: generation.constant("xccs") != Some(1), in_die }
    }

    /// The axes that have more than one place.
    pub fn dimensions(self) -> Vec<Dimension> {
        let in_die: &[_] = match self.in_die {
            InDie::Fixed(1) => &[],
            InDie::Fixed(_) => &[Dimension::Instance],
            InDie::OnePerEngine => &[Dimension::Engine],
            InDie::SeveralPerEngine => &[Dimension::Engine, Dimension::Instance],
        };
        self.several_dies.then_some(Dimension::Die).iter().chain(in_die).copied().collect()
    }
}

/// Two devices of the generation that differ in every count which it does not fix.
pub fn invented_devices(generation: &Counters) -> [Counters; 2] {
    const COUNTS: [(&str, [u64; 2]); 7] = [
        ("xccs", [8, 9]),
        ("shader_engines", [24, 45]),
        ("compute_units", [168, 450]),
        ("shader_arrays", [48, 135]),
        ("simds", [336, 1350]),
        ("wave_size", [32, 64]),
        ("waves_per_simd", [16, 20]),
    ];
    [0, 1].map(|index| {
        let mut device = generation.clone();
        for (name, values) in COUNTS {
            // The shipped devices of a generation may agree on a count that others do not share.
            if device.constant(name).is_none() || matches!(name, "shader_engines" | "compute_units")
            {
                // A catalog that lacks the constant has no formula that reads it.
                device.set_constant(name, values[index]).ok();
            }
        }
        device
    })
}

/// Whether ROCm's counter of this name has a value per shader engine. The catalog has their sum.
pub fn is_list(name: &str) -> bool {
    name.starts_with("MfmaFlops")
        || name.starts_with("RDC_OPS_")
        || matches!(name, "TOTAL_16_OPS" | "TOTAL_32_OPS" | "TOTAL_64_OPS" | "ValuIops")
}

/// The name of an event under a mode of `accumulate`, as rocprofiler-compute gives it.
pub fn accumulated_name(event: &str, mode: &str) -> String {
    match mode {
        "HIGH_RES" => format!("{event}_ACCUM"),
        _ => format!("{event}_ACCUM_{mode}"),
    }
}

/// Whether a shipped event is one that only rocprofiler-compute defines.
pub fn lacks_event(generation: &str, name: &str) -> bool {
    match name {
        "SQC_DCACHE_INFLIGHT_LEVEL" => true,
        "SQ_VMEM_TA_ADDR_FIFO_FULL"
        | "SQ_VMEM_TA_CMD_FIFO_FULL"
        | "SQ_VMEM_WR_TA_DATA_FIFO_FULL" => {
            matches!(generation, "gfx90a" | "gfx942")
        }
        _ => false,
    }
}

/// Whether ROCm's formula for a shipped counter is one that the catalog corrects.
pub fn computes_wrongly(generation: &str, name: &str) -> bool {
    matches!(
        (generation, name),
        ("gfx942" | "gfx950", "BANDWIDTH_EA") | ("gfx950", "FETCH_SIZE" | "FetchSize")
    )
}
