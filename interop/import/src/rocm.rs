//! How ROCm numbers the instances of a block. Both the importer and the scripts for rocprofv3
//! convert between its coordinates and the catalog's single index.

use gpu_counters::{Block, Counters};
pub use gpu_counters_profiles::__private::rocm::{API, accumulated_name};

/// An axis along which ROCm numbers the instances of a block.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dimension {
    Die,
    Engine,
    Array,
    /// A workgroup processor, which is two compute units.
    Processor,
    Instance,
    /// An axis that no block has.
    Other,
}

impl Dimension {
    const NAMES: [(Self, &str); 7] = [
        (Self::Die, "DIMENSION_XCC"),
        (Self::Engine, "DIMENSION_SHADER_ENGINE"),
        (Self::Instance, "DIMENSION_INSTANCE"),
        (Self::Other, "DIMENSION_AID"),
        (Self::Other, "DIMENSION_AGENT"),
        (Self::Array, "DIMENSION_SHADER_ARRAY"),
        (Self::Processor, "DIMENSION_WGP"),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|(_, listed)| *listed == name).map(|(dimension, _)| dimension)
    }

    pub fn name(self) -> &'static str {
        Self::NAMES.into_iter().find(|(listed, _)| *listed == self).map_or("", |(_, name)| name)
    }
}

/// How a block's instances lie along those axes.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub several_dies: bool,
    pub in_die: InDie,
}

/// How many instances of a block one die has.
#[derive(Clone, Copy, PartialEq)]
pub enum InDie {
    /// This many, on every device.
    Fixed(u32),
    OnePerEngine,
    SeveralPerEngine,
    /// This many in each shader array.
    PerArray(u32),
    /// This many in each workgroup processor.
    PerProcessor(u32),
}

impl Layout {
    /// Finds a block's layout by watching how its number of instances follows the topology.
    pub fn of(generation: &Counters, block: Block) -> Self {
        let devices = invented_devices(generation);
        let per_die = fixed_ratio(&devices, block, "xccs");
        let per_engine = fixed_ratio(&devices, block, "shader_engines");
        let in_die = match (per_die, per_engine) {
            (Some(count @ 1..), _) => InDie::Fixed(count),
            (_, Some(1)) => InDie::OnePerEngine,
            _ => InDie::SeveralPerEngine,
        };
        let in_die = within_arrays(generation, block).unwrap_or(in_die);
        Self { several_dies: generation.constant("xccs") != Some(1), in_die }
    }

    /// Lists the axes that have more than one place, outermost first.
    pub fn dimensions(self) -> Vec<Dimension> {
        let dies: &[_] = if self.several_dies { &[Dimension::Die] } else { &[] };
        let in_die: &[_] = match self.in_die {
            InDie::Fixed(1) => &[],
            InDie::Fixed(_) => &[Dimension::Instance],
            InDie::OnePerEngine => &[Dimension::Engine],
            InDie::SeveralPerEngine => &[Dimension::Engine, Dimension::Instance],
            InDie::PerArray(1) => &[Dimension::Engine, Dimension::Array],
            InDie::PerArray(_) => &[Dimension::Engine, Dimension::Array, Dimension::Instance],
            InDie::PerProcessor(1) => &[Dimension::Engine, Dimension::Array, Dimension::Processor],
            InDie::PerProcessor(_) => {
                &[Dimension::Engine, Dimension::Array, Dimension::Processor, Dimension::Instance]
            }
        };
        [dies, in_die].concat()
    }
}

/// Finds the layout of a block whose instances follow the shader arrays or the workgroup processors.
fn within_arrays(generation: &Counters, block: Block) -> Option<InDie> {
    let instances_with = |arrays: u64, processors_per_array: u64| {
        let mut device = generation.clone();
        device.set_constant("shader_engines", 1).ok()?;
        device.set_constant("shader_arrays", arrays).ok()?;
        device.set_constant("compute_units", arrays * processors_per_array * 2).ok()?;
        device.instance_count(block).ok()
    };
    let least = instances_with(1, 1)?;
    let follows_arrays = instances_with(2, 1)? == least * 2;
    let follows_processors = instances_with(1, 2)? == least * 2;
    let layout = if follows_processors { InDie::PerProcessor } else { InDie::PerArray };
    follows_arrays.then(|| layout(least))
}

/// Divides the number of a block's instances by a constant, if both devices give the same result.
fn fixed_ratio(devices: &[Counters; 2], block: Block, constant: &str) -> Option<u32> {
    let [first, second] = devices.each_ref().map(|device| {
        let instances = device.instance_count(block).ok()?;
        instances.checked_div(device.constant(constant)?.try_into().ok()?)
    });
    if first == second { first } else { None }
}

/// Invents two devices of a generation that differ in every count which the generation leaves open.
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
            // These two can vary even where all listed devices of the generation agree on them.
            let always_varies = matches!(name, "shader_engines" | "compute_units");
            if always_varies || device.constant(name).is_none() {
                // If the catalog lacks the constant, no formula reads it either.
                device.set_constant(name, values[index]).ok();
            }
        }
        device
    })
}
