//! Stands in for the rest of a driver, and for a cut-down Navi 33 that draws one made-up frame.

use std::error::Error;

use gpu_counters_drivers::amd::DeviceInfo;
use gpu_counters_simulator::{self as simulator, Gpu, Memory, Queue, QueueKind, Signal};

/// The frame takes 4 ms of a clock of 100 MHz.
const FRAME_TICKS: u64 = 400_000;

pub struct Device {
    queue: Queue,
    memory: Memory,
    /// The command buffer that is being recorded, and the dword before which it draws the frame.
    dwords: Vec<u32>,
    frame_at: usize,
}

/// Gives what the kernel would answer to `AMDGPU_INFO_DEV_INFO`.
fn kernel_info() -> DeviceInfo {
    let mut info = DeviceInfo::default();
    (info.device_id, info.pci_rev, info.family, info.external_rev) = (0x7480, 0xcf, 145, 0x10);
    (info.num_shader_engines, info.num_shader_arrays_per_engine) = (2, 2);
    (info.num_cu_per_sh, info.cu_active_number) = (8, 30);
    info.cu_bitmap = [[0xf3, 0xff, 0, 0], [0xff, 0xff, 0, 0], [0; 4], [0; 4]];
    (info.num_rb_pipes, info.enabled_rb_pipes_mask) = (8, 0xff);
    (info.num_tcc_blocks, info.gpu_counter_freq) = (8, 100_000);
    info
}

/// Says how often the frame raises each event, by its id.
fn frame(Signal { block, instance, event, stage }: Signal) -> u64 {
    match (block, event, stage) {
        ("CPF", 0, _) => 10_000_000, // cycles
        ("CPF", 24, _) => 8_000_000, // of which busy
        ("TA", 15, Some("ps")) => 4_000_000 - 1_000 * u64::from(instance),
        ("GL2C", 3, _) => 40_000,  // requests
        ("GL2C", 43, _) => 10_000, // of which missed
        _ => 0,
    }
}

impl Device {
    pub fn open() -> Result<Self, &'static str> {
        let info = kernel_info();
        let shape = simulator::DeviceInfo {
            num_shader_engines: info.num_shader_engines,
            num_shader_arrays_per_engine: info.num_shader_arrays_per_engine,
            num_cu_per_sh: info.num_cu_per_sh,
            cu_bitmap: info.cu_bitmap,
            num_rb_pipes: info.num_rb_pipes,
            enabled_rb_pipes_mask: info.enabled_rb_pipes_mask,
            num_tcc_blocks: info.num_tcc_blocks,
            tcc_disabled_mask: info.tcc_disabled_mask,
        };
        let gpu = Gpu::from_device_info("gfx11", &shape, &[("memory_interfaces", 8)]);
        let queue =
            Queue::new(gpu.ok_or("the simulator does not know this chip")?, QueueKind::Graphics);
        let memory = Memory { base: 0x1_0000_0000, bytes: Vec::new() };
        Ok(Self { queue, memory, dwords: Vec::new(), frame_at: 0 })
    }

    pub fn info(&self) -> DeviceInfo {
        kernel_info()
    }

    /// Makes the one buffer that this device has, and returns the GPU's address of it.
    pub fn allocate_zeroed(&mut self, bytes: usize) -> u64 {
        self.memory.bytes = vec![0; bytes];
        self.memory.base
    }

    /// Makes room at the end of the command buffer.
    pub fn reserve(&mut self, dwords: usize) -> &mut [u32] {
        let start = self.dwords.len();
        self.dwords.resize(start + dwords, 0);
        &mut self.dwords[start..]
    }

    pub fn draw_frame(&mut self) {
        self.frame_at = self.dwords.len();
    }

    /// Runs the command buffer, and starts a new one.
    pub fn submit(&mut self) -> Result<(), Box<dyn Error>> {
        let dwords = std::mem::take(&mut self.dwords);
        let (before, after) = dwords.split_at(self.frame_at);
        self.queue.execute(before, &mut self.memory)?;
        self.queue.start_work(FRAME_TICKS, frame);
        Ok(self.queue.execute(after, &mut self.memory)?)
    }

    /// Waits for all submissions, and returns the buffer.
    pub fn wait_and_map(&mut self) -> Result<&[u8], Box<dyn Error>> {
        self.queue.finish(&mut self.memory)?;
        Ok(&self.memory.bytes)
    }
}

#[cfg(test)]
mod tests {
    /// The example's own `main` is the code under test, so the test runs it as a second process.
    #[test]
    fn the_values_are_those_of_the_frame() {
        const IS_CHILD: &str = "DRIVER_EXAMPLE_CHILD";
        if std::env::var_os(IS_CHILD).is_some() {
            return crate::main().unwrap();
        }
        let mut child = std::process::Command::new(std::env::current_exe().unwrap());
        let output = child.arg("--nocapture").env(IS_CHILD, "1").output().unwrap();
        let printed =
            Vec::from_iter(str::from_utf8(&output.stdout).unwrap().split_whitespace()).join(" ");
        let expected = "GPUTime 4000000 nanoseconds GPUBusy 80 percentage \
                        TexUnitBusy 50 percentage L2CacheHit 75 percentage";
        assert!(printed.contains(expected), "{printed}");
    }
}
