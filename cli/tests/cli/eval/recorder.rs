//! Builds recordings as Intel's two recorders write them.

use gpu_counters::{Catalog, MetricSet};

pub const REPORT_LOST: u32 = 2;
pub const BUFFER_LOST: u32 = 3;
/// A tick is 100 ns.
const TIMESTAMP_FREQUENCY: u64 = 10_000_000;

/// What the first records say.
#[derive(Clone)]
pub struct Machine {
    pub is_xe: bool,
    pub device_id: u32,
    pub format: u32,
    pub set: MetricSet,
    pub set_name: &'static str,
    pub guid: &'static str,
    /// The subslices of the only slice.
    pub subslices: u8,
    pub eus_per_subslice: u16,
}

impl Machine {
    /// Returns a machine of four subslices that records `RenderBasic`.
    pub fn new(platform: &str, device_id: u32) -> Self {
        let generation = Catalog::builtin().generation(platform).unwrap();
        let set = generation.find_metric_set("RenderBasic").unwrap();
        let layout = set.report_layout();
        let is_xe = layout.id("i915").is_none();
        Self {
            is_xe,
            device_id,
            format: layout.id(if is_xe { "xe_file" } else { "i915" }).unwrap(),
            set,
            set_name: set.name(),
            guid: set.guid(),
            subslices: 0xf,
            eus_per_subslice: if is_xe { 8 } else { 16 },
        }
    }

    pub fn tiger_lake() -> Self {
        Self::new("tglgt2", 0x9a49)
    }

    /// Starts a recording. Its first report has the context 0x20.
    pub fn start(&self) -> Recorder {
        let version_type = if self.is_xe { 4 } else { 0x1_0000 };
        // Every width of a counter wraps around soon after this.
        let counts = vec![u64::MAX - 20; self.set.report_layout().fields().count()];
        let mut recorder = Recorder { bytes: Vec::new(), version_type, set: self.set, counts };

        let mut device = TIMESTAMP_FREQUENCY.to_le_bytes().to_vec();
        let words = [self.device_id, 1, 300_000_000, 1_000_000_000, 0, 0, self.format];
        device.extend(words.into_iter().flat_map(u32::to_le_bytes));
        device.extend(format!("{:\0<256}{:\0<44}", self.set_name, self.guid).bytes());
        let header = [0, 1, 8, self.eus_per_subslice, 1, 1, 2, 2];
        let mut topology = Vec::from_iter(header.into_iter().flat_map(u16::to_le_bytes));
        topology.extend([1, self.subslices]);
        topology.extend((u16::MAX >> (16 - self.eus_per_subslice)).to_le_bytes().repeat(11));

        recorder.record(version_type, &1_u64.to_le_bytes());
        recorder.record(version_type + 1, &device).record(version_type + 2, &topology);
        recorder.record(version_type + 3, &[0; 16]).report(0x20, &[]);
        recorder
    }
}

pub struct Recorder {
    pub bytes: Vec<u8>,
    version_type: u32,
    set: MetricSet,
    counts: Vec<u64>,
}

impl Recorder {
    pub fn record(&mut self, kind: u32, content: &[u8]) -> &mut Self {
        let size = content.len() as u16 + 8;
        self.bytes
            .extend([&kind.to_le_bytes()[..], &[0, 0], &size.to_le_bytes(), content].concat());
        self
    }

    /// Lets the raw counters advance, and adds a report of the timer.
    pub fn report(&mut self, context: u32, deltas: &[(&str, u64)]) -> &mut Self {
        let layout = self.set.report_layout();
        let mut report = vec![0; layout.size()];
        report[..4].copy_from_slice(&u32::to_le_bytes(1 << 19));
        if let Some(offset) = layout.context_offset() {
            report[offset..][..4].copy_from_slice(&context.to_le_bytes());
        }
        for (field, count) in layout.fields().zip(&mut self.counts) {
            let delta = deltas.iter().find(|(name, _)| *name == field.event().name());
            *count = count.wrapping_add(delta.map_or(0, |&(_, delta)| delta));
            let (bytes, length) = (count.to_le_bytes(), if field.bits() == 64 { 8 } else { 4 });
            report[field.offset()..][..length].copy_from_slice(&bytes[..length]);
            if let Some(offset) = field.high_byte() {
                report[offset] = bytes[4];
            }
        }
        self.record(1, &report)
    }

    /// Adds a report that ends an interval of 10 ticks and 100 cycles, of which some were busy.
    pub fn busy(&mut self, busy_cycles: u64, next_context: u32) -> &mut Self {
        self.report(next_context, &[("GPU_TIME", 10), ("GPU_CLOCK", 100), ("A0", busy_cycles)])
    }

    pub fn finish(&mut self) -> Vec<u8> {
        self.record(self.version_type + 3, &[0; 16]).bytes.clone()
    }
}
