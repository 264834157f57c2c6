//! Stands in for the rest of a driver, and for a Radeon RX 7600 that draws one made-up frame.

use gpu_counters_simulator::{Chip, Gpu, Signal};

/// The error number that a kernel gives for a failed access.
const EIO: i32 = 5;

pub struct Device {
    gpu: Gpu,
    /// The timestamp clock, in ticks.
    pub clock: u64,
    /// What the clock showed when the last pass started.
    pub started: u64,
    /// What the clock showed when the last pass stopped.
    pub stopped: u64,
}

impl Device {
    pub fn open() -> Result<Self, &'static str> {
        let counts = vec![
            ("compute_units_per_array", 8),
            ("workgroup_processors_per_array", 4),
            ("render_backends_per_array", 2),
            ("l2_channels", 8),
            ("memory_interfaces", 8),
        ];
        let chip = Chip { generation: "gfx11", engines: vec![0, 1], arrays_per_engine: 2, counts };
        let gpu = Gpu::new(&chip).ok_or("the simulator does not know this chip")?;
        Ok(Self { gpu, clock: 0, started: 0, stopped: 0 })
    }

    pub fn write_register(&mut self, offset: u32, value: u32) -> Result<(), i32> {
        self.gpu.write(offset, value).map_err(|_| EIO)
    }

    pub fn read_register(&mut self, offset: u32) -> Result<u32, i32> {
        self.gpu.read(offset).map_err(|_| EIO)
    }

    /// Runs the workload, which raises a few events by their ids.
    pub fn draw_frame(&mut self) {
        self.clock += 400_000;
        self.gpu.run(|Signal { block, instance, event, stage }| match (block, event, stage) {
            ("CPF", 0, _) => 10_000_000, // cycles
            ("CPF", 24, _) => 8_000_000, // of which busy
            ("TA", 15, Some("ps")) => 4_000_000 - 1_000 * u64::from(instance),
            ("GL2C", 3, _) => 40_000,  // requests
            ("GL2C", 43, _) => 10_000, // of which missed
            _ => 0,
        });
    }
}
