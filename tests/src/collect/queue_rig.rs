//! A driver that submits queries to the simulator's queue, and chips as the kernel describes them.

use gpu_counters::collect::Collector;
use gpu_counters::commands::Commands;
use gpu_counters::{Catalog, Counters};
use gpu_counters_drivers::amd::DeviceInfo;
use gpu_counters_drivers::amd::pm4::{self, Encoder};
use gpu_counters_simulator::{self as simulator, Gpu, Memory, Queue, QueueKind};

use super::rig;

pub const QUEUES: [QueueKind; 2] = [QueueKind::Graphics, QueueKind::Compute];

/// The timestamp clock runs at 25 MHz.
pub const NANOSECONDS_PER_TICK: u64 = 40;

/// The results start just below a carry into the high half of the address.
const RESULTS_ADDRESS: u64 = 0x7f_ffff_fd00;

/// A graphics card: what the kernel says of it, and what else the simulator has to know.
#[derive(Clone)]
pub struct Card {
    pub generation: &'static str,
    pub api: &'static str,
    pub info: DeviceInfo,
    /// The counts that the kernel does not report. The library has to find them in its definitions.
    pub unreported: Vec<(&'static str, u32)>,
}

impl Card {
    /// Describes a whole chip. `shape` has the engines, the arrays of each, the compute units and
    /// the render backends of one array, and the L2 channels.
    pub fn new(generation: &'static str, device_id: u32, family: u32, shape: [u32; 5]) -> Self {
        let [engines, arrays, compute_units, backends, l2_channels] = shape;
        let mut info = DeviceInfo::default();
        (info.device_id, info.family) = (device_id, family);
        (info.num_shader_engines, info.num_shader_arrays_per_engine) = (engines, arrays);
        info.num_cu_per_sh = compute_units;
        info.cu_active_number = engines * arrays * compute_units;
        for of_engine in &mut info.cu_bitmap[..engines as usize] {
            of_engine[..arrays as usize].fill((1 << compute_units) - 1);
        }
        info.num_rb_pipes = engines * arrays * backends;
        info.enabled_rb_pipes_mask = (1 << info.num_rb_pipes) - 1;
        info.num_tcc_blocks = l2_channels;
        info.gpu_counter_freq = (1_000_000 / NANOSECONDS_PER_TICK) as u32;
        Self { generation, api: "vulkan", info, unreported: Vec::new() }
    }

    pub fn with(mut self, unreported: &'static str, count: u32) -> Self {
        self.unreported.push((unreported, count));
        self
    }

    /// Fuses off the compute units of one array that `bits` has.
    pub fn without_units(mut self, engine: usize, array: usize, bits: u32) -> Self {
        let bitmap = &mut self.info.cu_bitmap[engine][array];
        self.info.cu_active_number -= (*bitmap & bits).count_ones();
        *bitmap &= !bits;
        self
    }

    pub fn without_engine(self, engine: usize) -> Self {
        self.without_units(engine, 0, u32::MAX).without_units(engine, 1, u32::MAX)
    }

    pub fn without_backends(mut self, bits: u32) -> Self {
        self.info.enabled_rb_pipes_mask &= !bits;
        self
    }

    pub fn without_l2_channels(mut self, bits: u64) -> Self {
        self.info.tcc_disabled_mask |= bits;
        self
    }

    /// Has the library work out the card's counters.
    pub fn counters(&self) -> Counters {
        self.info.counters(Catalog::builtin(), self.api).unwrap()
    }

    /// Has the simulator build the card, from the same figures.
    pub fn gpu(&self) -> Gpu {
        let info = simulator::DeviceInfo {
            num_shader_engines: self.info.num_shader_engines,
            num_shader_arrays_per_engine: self.info.num_shader_arrays_per_engine,
            num_cu_per_sh: self.info.num_cu_per_sh,
            cu_bitmap: self.info.cu_bitmap,
            num_rb_pipes: self.info.num_rb_pipes,
            enabled_rb_pipes_mask: self.info.enabled_rb_pipes_mask,
            num_tcc_blocks: self.info.num_tcc_blocks,
            tcc_disabled_mask: self.info.tcc_disabled_mask,
        };
        Gpu::from_device_info(self.generation, &info, &self.unreported).unwrap()
    }
}

/// The frame that one pass of one query measured, and its true times in ticks.
#[derive(Clone, Copy)]
pub struct Frame {
    pub number: usize,
    /// When it entered the pipeline.
    pub entered: u64,
    /// When the work before it had left the pipeline.
    pub began: u64,
    /// When it had left the pipeline itself.
    pub ended: u64,
}

pub struct Driver {
    pub queue: Queue,
    pub encoder: Encoder,
    /// The results of all queries, end to end.
    pub memory: Memory,
    query_size: usize,
    /// How many frames have been drawn.
    frames: usize,
    /// When the work that has been submitted will be done.
    busy_until: u64,
}

impl Driver {
    /// Opens a queue on the card, with room for exactly so many queries of the collector.
    pub fn new(card: &Card, kind: QueueKind, collector: &Collector, queries: usize) -> Self {
        let queue = Queue::new(card.gpu(), kind);
        let target = match kind {
            QueueKind::Graphics => pm4::Queue::Graphics,
            QueueKind::Compute => pm4::Queue::Compute,
        };
        let query_size = collector.query_size();
        Self {
            busy_until: queue.clock(),
            queue,
            encoder: Encoder::new(collector.registers().counters(), target).unwrap(),
            memory: Memory { base: RESULTS_ADDRESS, bytes: vec![0; queries * query_size] },
            query_size,
            frames: 0,
        }
    }

    pub fn encode(&self, commands: Commands, query: usize) -> Vec<u32> {
        let address = RESULTS_ADDRESS + (query * self.query_size) as u64;
        let mut dwords = vec![0; self.encoder.dwords(commands).unwrap()];
        assert_eq!(self.encoder.encode(commands, address, &mut dwords), Ok(dwords.len()));
        dwords
    }

    fn submit(&mut self, commands: Commands, query: usize) {
        let dwords = self.encode(commands, query);
        self.queue.execute(&dwords, &mut self.memory).unwrap();
    }

    /// Starts a frame whose counts and length differ from those of every other.
    pub fn draw(&mut self) -> Frame {
        let (number, began) = (self.frames, self.busy_until);
        let ticks = rig::duration_ns(number);
        self.frames += 1;
        self.busy_until += ticks;
        self.queue.start_work(ticks, move |signal| rig::raised(number, signal));
        Frame { number, entered: self.queue.clock(), began, ended: self.busy_until }
    }

    /// Submits one pass of a query. The frame before it still runs, and must not be counted.
    pub fn measure(&mut self, collector: &mut Collector, query: usize, pass: usize) -> Frame {
        self.draw();
        self.submit(collector.begin_query(pass).unwrap(), query);
        let frame = self.draw();
        self.submit(collector.end_query(pass).unwrap(), query);
        frame
    }

    /// Waits until the GPU has done all that was submitted.
    pub fn finish(&mut self) {
        self.queue.finish(&mut self.memory).unwrap();
    }

    pub fn results(&self, query: usize) -> &[u8] {
        &self.memory.bytes[query * self.query_size..][..self.query_size]
    }
}
