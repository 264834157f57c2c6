//! The simulator's queue, on packets that the library did not make. The tests of the encoder prove
//! little unless the simulator refuses bad streams, and counts wrongly when a step is missing.

use gpu_counters_simulator::QueueKind::{Compute, Graphics};
use gpu_counters_simulator::StreamFault::{
    EndlessWait, Malformed, Misaligned, Missing, OutsideMemory, Register, SteeringNotRestored,
    Unavailable, UnknownPacket,
};
use gpu_counters_simulator::{DeviceInfo, Fault, Gpu, Memory, Queue, QueueKind, StreamFault};

const STEERING: u32 = 0x30800;
const BROADCAST: u32 = 0xe000_0000;
const CONTROL: u32 = 0x36020;
const SQWGP_SELECT: u32 = 0x36700;
const SQWGP_RESULT: u32 = 0x34700;

const START: &[u32] = &[0xc000_4600, 0x17];
const SAMPLE: &[u32] = &[0xc000_4600, 0x1b];
const ENABLE: &[u32] = &[0xc001_7602, 0x20b, 1];
const WAIT_FOR_DISPATCHES: &[u32] = &[0xc000_4600, 0x407];
const WAIT_FOR_DRAWS: &[u32] = &[0xc006_5800, 0x28_7fc3, u32::MAX, 0xff_ffff, 0, 0, 10, 0];

/// A queue on a chip with one array, whose second workgroup processor is fused off.
struct Bench {
    queue: Queue,
    /// 64 bytes at 0x1_0000_0000.
    memory: Memory,
}

impl Bench {
    fn new(generation: &'static str, kind: QueueKind) -> Self {
        let info = DeviceInfo {
            num_shader_engines: 1,
            num_shader_arrays_per_engine: 1,
            num_cu_per_sh: 4,
            cu_bitmap: [[0b0011, 0, 0, 0], [0; 4], [0; 4], [0; 4]],
            num_rb_pipes: 1,
            enabled_rb_pipes_mask: 1,
            num_tcc_blocks: 1,
            tcc_disabled_mask: 0,
        };
        let gpu = Gpu::from_device_info(generation, &info, &[("memory_interfaces", 1)]).unwrap();
        Self { queue: Queue::new(gpu, kind), memory: Memory { base: 1 << 32, bytes: vec![0; 64] } }
    }

    fn execute(&mut self, packets: &[&[u32]]) -> Result<(), StreamFault> {
        self.queue.execute(&packets.concat(), &mut self.memory).map_err(|error| error.fault)
    }

    fn qword(&self, at: usize) -> u64 {
        u64::from_le_bytes(self.memory.bytes[at..at + 8].try_into().unwrap())
    }
}

fn write(offset: u32, value: u32) -> [u32; 3] {
    [0xc001_7900, offset / 4 - 0xc000, value]
}

fn write_with_filter_reset(offset: u32, value: u32) -> [u32; 3] {
    [0xc001_7904, offset / 4 - 0xc000, value]
}

fn copy(offset: u32, at: u32) -> [u32; 6] {
    [0xc004_4000, 0x10_0204, offset / 4, 0, at, 1]
}

fn poll(offset: u32, value: u32) -> [u32; 7] {
    [0xc005_3c00, 3, offset / 4, 0, value, u32::MAX, 10]
}

fn release(at: u32, value: u32) -> [u32; 8] {
    [0xc006_4900, 0x528, 0x2301_0000, at, 1, value, 0, 0]
}

fn wait_for_fence(at: u32, value: u32) -> [u32; 7] {
    [0xc005_3c00, 0x13, at, 1, value, u32::MAX, 10]
}

#[test]
fn a_bad_stream_is_refused() {
    let mut compute = Bench::new("gfx11", Compute);
    let cases: [(&[u32], StreamFault); 15] = [
        (&[0x8000_0000], UnknownPacket(0x8000_0000)),
        (&[0xc000_ff00, 0], UnknownPacket(0xc000_ff00)),
        (&copy(CONTROL, 0)[..5], Malformed(0xc004_4000)),
        (&[0xc000_4600, 0x1_001b], Malformed(0xc000_4600)),
        (&[0xc002_2100, 0xc440, 0, 0], Unavailable("REG_RMW")),
        (&write_with_filter_reset(SQWGP_SELECT, 0), Unavailable("filter reset")),
        (START, Unavailable("START event")),
        (&[0xc004_4700, 0x528, 0, 0x6300_0001, 0, 0], Unavailable("EVENT_WRITE_EOP")),
        (&copy(CONTROL, 64), OutsideMemory(0x1_0000_0040)),
        (&[0xc004_4000, 0x11_0509, 0, 0, 4, 1], Misaligned(0x1_0000_0004)),
        (&poll(CONTROL, 1), EndlessWait(CONTROL.into())),
        (&wait_for_fence(8, 1), EndlessWait(0x1_0000_0008)),
        (&write(0x3fffc, 0), Register(Fault::NoSuchRegister(0x3fffc))),
        (&[0xc000_3d00, 3], Missing("the packet that closes the counter window")),
        (&write(STEERING, 0x2000_0000), SteeringNotRestored(0x2000_0000)),
    ];
    for (stream, fault) in cases {
        assert_eq!(compute.execute(&[stream]), Err(fault), "{stream:x?}");
    }

    let refusal = |generation, stream: &[u32]| Bench::new(generation, Graphics).execute(&[stream]);
    assert_eq!(refusal("gfx6", &write(CONTROL, 0)), Err(Unavailable("SET_UCONFIG_REG")));
    assert_eq!(refusal("gfx8", &release(0, 1)), Err(Unavailable("RELEASE_MEM")));
    assert!(matches!(refusal("gfx9", &release(0, 1)), Err(Missing(_))));
    assert!(matches!(refusal("gfx10", &write(SQWGP_SELECT, 1)), Err(Missing(_))));
}

#[test]
fn an_end_of_pipe_write_lands_after_the_work() {
    let mut bench = Bench::new("gfx11", Compute);
    let started = bench.queue.clock();
    bench.queue.start_work(1000, |_| 0);
    let top = [0xc004_4000, 0x11_0509, 0, 0, 0, 1];
    let bottom = [0xc006_4900, 0x528, 0x6301_0000, 8, 1, 0, 0, 0];
    // The fence holds 0 already, so this wait does not hold the queue back.
    bench.execute(&[&bottom, &release(16, 0), &wait_for_fence(16, 0), &top]).unwrap();
    assert_eq!([bench.qword(0), bench.qword(8)], [started, 0]);

    bench.execute(&[&release(16, 1), &wait_for_fence(16, 1)]).unwrap();
    assert_eq!(bench.qword(8), started + 1000);
}

#[test]
fn a_count_is_wrong_without_any_one_step() {
    let select = |simd| [write(STEERING, simd), write_with_filter_reset(SQWGP_SELECT, 4)].concat();
    let selects = [0, 1, 2, 3].map(select);
    let broadcast = write(STEERING, BROADCAST);
    let steps: [&[u32]; 15] = [
        &write(0x31100, 0x300_0000),
        &write(0x36780, 0x40),
        &selects[0],
        &selects[3],
        &[&selects[1][..], &selects[2]].concat(),
        &write_with_filter_reset(SQWGP_RESULT, 0),
        &write(CONTROL, 1),
        START,
        &[&broadcast, ENABLE].concat(),
        // The work starts here.
        WAIT_FOR_DISPATCHES,
        WAIT_FOR_DRAWS,
        SAMPLE,
        &[WAIT_FOR_DISPATCHES, WAIT_FOR_DRAWS].concat(),
        &write(CONTROL, 0x402),
        &[write(STEERING, 0).as_slice(), &copy(SQWGP_RESULT, 0), &broadcast].concat(),
    ];
    let count_without = |left_out: usize| {
        let mut bench = Bench::new("gfx11", Graphics);
        for (index, step) in steps.iter().enumerate() {
            if index == 9 {
                bench.queue.start_work(1, |signal| 100 + u64::from(signal.instance));
            }
            let mut rest = if index == left_out { &[] } else { *step };
            while !rest.is_empty() {
                rest = &rest[bench.queue.step(rest, &mut bench.memory).unwrap()..];
            }
        }
        bench
    };
    for left_out in 0..steps.len() {
        assert_ne!(count_without(left_out).qword(0), 100, "step {left_out}");
    }
    let mut bench = count_without(steps.len());
    assert_eq!(bench.qword(0), 100);

    // The fused-off processor answers with the count of its neighbour.
    assert_eq!(bench.queue.gpu().working_instances("SQWGP"), [0]);
    bench.execute(&[&write(STEERING, 4), &copy(SQWGP_RESULT, 8), &broadcast]).unwrap();
    assert_eq!(bench.qword(8), 100);
}

#[test]
fn gfx12_needs_its_handshakes() {
    let engine = write(STEERING, 0x6000_0000);
    let broadcast = write(STEERING, BROADCAST);
    let sample = write(CONTROL, 0x402);

    let mut graphics = Bench::new("gfx12", Graphics);
    let clear = [0xc004_4000, 0x10_0405, 1, 0, 0x81cc / 4, 0];
    assert!(matches!(graphics.execute(&[&sample]), Err(Missing(_))));
    assert!(matches!(graphics.execute(&[&engine, &clear, &broadcast]), Err(Missing(_))));
    assert_eq!(graphics.execute(&[&engine, &poll(0x81cc, 1), &clear, &broadcast]), Ok(()));
    assert_eq!(graphics.execute(&[&engine, &poll(0x81cc, 1)]), Err(EndlessWait(0x81cc)));

    let mut compute = Bench::new("gfx12", Compute);
    let read = [write(STEERING, 0).as_slice(), &copy(SQWGP_RESULT, 0), &broadcast].concat();
    let unchanged = compute.execute(&[&sample, &engine, &poll(0x36760, 0), &read]);
    assert!(matches!(unchanged, Err(Missing(_))));
    let change = write(0x36760, 1);
    assert_eq!(compute.execute(&[&broadcast, &change, &engine, &poll(0x36760, 1), &read]), Ok(()));
}
