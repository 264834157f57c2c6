//! A backend over the simulated GPU that logs its calls and fails on demand, and chips to run it on.

use std::hash::{DefaultHasher, Hash, Hasher};

use gpu_counters::collect::{Backend, BackendError, Collector, Phase};
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counter, Counters, HardwareCounter};
use gpu_counters_simulator::{Chip, Gpu, Signal};

pub struct Rig {
    pub gpu: Gpu,
    /// Every list of writes, except those that only pick what to read.
    pub log: Vec<(Phase, Vec<(u32, u32)>)>,
    /// How many calls the backend has had.
    pub calls: usize,
    /// The number, from 1, of a call that it refuses as busy.
    pub failing_call: Option<usize>,
    /// An error here fails every call.
    pub status: Result<(), BackendError>,
    pub has_timestamps: bool,
    /// The frame that was drawn last.
    frame: usize,
}

// The codes with which the rig refuses a call: `EBUSY` and `EFAULT`.
pub const BUSY: i32 = 16;
pub const FAULT: i32 = 14;

impl Rig {
    pub fn new(chip: &Chip) -> Self {
        let gpu = Gpu::new(chip).unwrap();
        Self {
            gpu,
            log: Vec::new(),
            calls: 0,
            failing_call: None,
            status: Ok(()),
            has_timestamps: true,
            frame: 0,
        }
    }

    /// Draws a frame whose counts follow from its number.
    pub fn draw(&mut self, frame: usize) {
        self.frame = frame;
        self.gpu.run(|signal| raised(frame, signal));
    }

    fn count_call(&mut self) -> Result<(), BackendError> {
        self.calls += 1;
        self.status?;
        if self.failing_call == Some(self.calls) {
            Err(BackendError::Refused(BUSY))
        } else {
            Ok(())
        }
    }
}

impl Backend for Rig {
    fn apply(&mut self, phase: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        self.count_call()?;
        if phase != Phase::Read {
            self.log.push((phase, writes.to_vec()));
        }
        let written = writes.iter().try_for_each(|&(offset, value)| self.gpu.write(offset, value));
        written.map_err(|_| BackendError::Refused(FAULT))
    }

    fn read(&mut self, offset: u32) -> Result<u32, BackendError> {
        self.count_call()?;
        self.gpu.read(offset).map_err(|_| BackendError::Refused(FAULT))
    }

    fn supply(&mut self, counter: HardwareCounter) -> Result<Option<u64>, BackendError> {
        self.count_call()?;
        Ok(self.has_timestamps.then(|| timestamp(counter.event().name())))
    }

    fn pass_duration_ns(&mut self) -> Result<Option<u64>, BackendError> {
        Ok(self.has_timestamps.then(|| duration_ns(self.frame)))
    }

    fn check(&mut self) -> Result<(), BackendError> {
        self.status
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Makes up the reading of an event that the driver supplies.
pub fn timestamp(event: &str) -> u64 {
    hash(event) >> 16
}

/// Makes up how long a frame takes.
pub fn duration_ns(frame: usize) -> u64 {
    hash(frame) >> 40
}

/// Makes up how often a frame raises a signal. The count is large enough to reach the high result
/// register, except on SQWGP, which counts in 32 bits.
pub fn raised(frame: usize, Signal { block, instance, event, stage }: Signal) -> u64 {
    hash((frame, block, instance, event, stage)) >> if block == "SQWGP" { 36 } else { 20 }
}

/// Describes a chip to the simulator. `units` has the compute units and the render backends of one
/// array, then the L2 channels and the memory interfaces.
pub fn chip(
    generation: &'static str,
    engines: &[u32],
    arrays_per_engine: u32,
    units: [u32; 4],
) -> Chip {
    let counts = vec![
        ("compute_units_per_array", units[0]),
        ("render_backends_per_array", units[1]),
        ("l2_channels", units[2]),
        ("memory_interfaces", units[3]),
        ("workgroup_processors_per_array", units[0] / 2),
        ("input_assemblers", (engines.len() as u32 / 2).max(1)),
        ("l2_arbiters", if units[2] >= 16 { 4 } else { 2 }),
    ];
    Chip { generation, engines: engines.to_vec(), arrays_per_engine, counts }
}

/// Returns the counters of an ASIC, with the constants that its driver would know of the chip.
pub fn counters_of(asic: &str, api: &str, chip: &Chip) -> Counters {
    counters_in(Catalog::builtin(), asic, api, chip)
}

/// Does what [`counters_of`] does, in another catalog.
pub fn counters_in(catalog: Catalog, asic: &str, api: &str, chip: &Chip) -> Counters {
    let device = catalog.devices().find(|device| device.asic() == asic).unwrap();
    let mut counters = catalog.by_device(device.id(), api).unwrap();
    // The other counts are for the simulator alone.
    let arbiters = chip.counts.iter().filter(|(name, _)| *name == "l2_arbiters");
    for &(name, count) in chip.counts[..4].iter().chain(arbiters) {
        counters.set_constant(name, count.into()).unwrap();
    }
    let gaps = (0..*chip.engines.last().unwrap()).filter(|engine| !chip.engines.contains(engine));
    counters.set_constant("fused_shader_engines", gaps.map(|engine| 1 << engine).sum()).unwrap();
    counters.set_constant("timestamp_frequency", 100_000_000).unwrap();
    counters
}

/// Sets up a small Gfx11 chip, and a collector for the counters with these names.
pub fn small<const N: usize>(names: [&str; N]) -> (Rig, Collector, [Counter; N]) {
    let chip = chip("gfx11", &[0], 1, [2, 1, 2, 2]);
    let counters = counters_of("gfx11_5_3a", "vulkan", &chip);
    let selected = names.map(|name| counters.find_public(name).unwrap());
    let plan = counters.plan(selected, &PlanOptions::new()).unwrap();
    (Rig::new(&chip), Collector::new(&counters, plan).unwrap(), selected)
}
