//! `eval --format perfetto`. The trace is read by its field numbers, as Perfetto reads it.

use std::collections::BTreeMap;
use std::process::Command;

use super::recorder::Machine;
use super::support::*;
use crate::run::folder;

/// A message's fields, each with its number, and with its value as a number or as bytes.
struct Message<'a>(Vec<(u64, u64, &'a [u8])>);

fn varint(bytes: &mut &[u8]) -> u64 {
    let length = bytes.iter().position(|byte| byte & 0x80 == 0).unwrap() + 1;
    let digits = bytes.split_off(..length).unwrap();
    digits.iter().rev().fold(0, |number, byte| number << 7 | u64::from(byte & 0x7f))
}

impl<'a> Message<'a> {
    fn parse(mut bytes: &'a [u8]) -> Self {
        let mut fields = Vec::new();
        while !bytes.is_empty() {
            let key = varint(&mut bytes);
            let (number, content) = match key & 7 {
                0 => (varint(&mut bytes), &[][..]),
                1 => (0, bytes.split_off(..8).unwrap()),
                2 => {
                    let length = varint(&mut bytes) as usize;
                    (0, bytes.split_off(..length).unwrap())
                }
                other => panic!("the wire type {other} is not expected"),
            };
            fields.push((key >> 3, number, content));
        }
        Self(fields)
    }

    fn numbers(&self, field: u64) -> Vec<u64> {
        self.0.iter().filter(|found| found.0 == field).map(|found| found.1).collect()
    }

    fn contents(&self, field: u64) -> impl Iterator<Item = &'a [u8]> {
        self.0.iter().filter(move |found| found.0 == field).map(|found| found.2)
    }

    fn messages(&self, field: u64) -> Vec<Message<'a>> {
        self.contents(field).map(Self::parse).collect()
    }

    fn text(&self, field: u64) -> String {
        self.contents(field).map(String::from_utf8_lossy).collect()
    }
}

/// The times from which and up to which a value holds, and that value.
type Step = (u64, u64, f64);

#[derive(Default)]
struct Trace {
    /// The steps of each track, by its GPU and its name.
    tracks: BTreeMap<(u64, String), Vec<Step>>,
    /// By name, the numerator's units, the denominator's units and the groups.
    specs: BTreeMap<String, [Vec<u64>; 3]>,
    /// Each slice's name, followed by its annotations.
    slices: Vec<String>,
    stderr: String,
}

impl Trace {
    fn read(bytes: &[u8]) -> Self {
        let (mut trace, mut keys, mut last_times) =
            (Self::default(), BTreeMap::new(), BTreeMap::new());
        for packet in Message::parse(bytes).messages(1) {
            let time = packet.numbers(8)[0];
            for event in packet.messages(52) {
                for spec in event.messages(1).iter().flat_map(|descriptor| descriptor.messages(1)) {
                    let key = (event.numbers(3)[0], spec.text(2));
                    assert!(keys.insert(spec.numbers(1)[0], key).is_none(), "an id comes twice");
                    trace.specs.insert(spec.text(2), [7, 8, 10].map(|field| spec.numbers(field)));
                }
                for counter in event.messages(2) {
                    let id = counter.numbers(1)[0];
                    let bits = counter.contents(3).next().unwrap().try_into().unwrap();
                    // A value holds back to the counter's previous timestamp.
                    if let Some(previous) = last_times.insert(id, time) {
                        let track = trace.tracks.entry(keys[&id].clone()).or_default();
                        track.push((previous, time, f64::from_le_bytes(bits)));
                    }
                }
            }
            for begin in packet.messages(11).iter().filter(|event| event.numbers(9) == [1]) {
                let pair = |annotation: &Message| {
                    format!(" {}={}", annotation.text(10), annotation.text(6))
                };
                trace
                    .slices
                    .push(begin.text(23) + &begin.messages(4).iter().map(pair).collect::<String>());
            }
        }
        trace
    }

    fn track(&self, gpu: u64, name: &str) -> &[Step] {
        &self.tracks[&(gpu, name.to_owned())]
    }
}

fn trace_of(content: impl AsRef<[u8]>, leading: &[&str], line: &str) -> Trace {
    let files = folder(&[("in", content)]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    command
        .args(leading)
        .args(["eval", "in", "--format", "perfetto"])
        .args(line.split_whitespace());
    let output = command.current_dir(files.path()).output().unwrap();
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{stderr}");
    Trace { stderr, ..Trace::read(&output.stdout) }
}

fn invented_trace(content: &str, line: &str) -> Trace {
    trace_of(content, &["--no-builtin", "--defs", GPUS], line)
}

#[test]
fn each_interval_of_a_recording_holds_its_own_value() {
    let recording =
        Machine::tiger_lake().start().busy(10, 0x28).busy(50, 0x20).busy(30, 0x20).finish();
    let all = trace_of(&recording, &[], "GpuBusy");
    assert_eq!(all.track(0, "GpuBusy"), [(0, 1000, 10.0), (1000, 2000, 50.0), (2000, 3000, 30.0)]);
    // These are `PERCENT` and `SYSTEM`.
    assert_eq!(all.specs["GpuBusy"], [vec![37], vec![], vec![1]]);
    assert!(!all.stderr.contains("trace"), "{}", all.stderr);

    let own = trace_of(&recording, &[], "GpuBusy --context 0x20");
    assert_eq!(own.track(0, "GpuBusy"), [(0, 1000, 10.0), (1000, 2000, 0.0), (2000, 3000, 30.0)]);
}

#[test]
fn gpus_and_overlapping_dispatches_get_tracks_of_their_own() {
    let profile = "Dispatch_Id,Agent_Id,Kernel_Name,Start_Timestamp,End_Timestamp,SQ_WAVES\n\
        1,Agent 2,a,100,200,1\n2,Agent 3,b,150,250,2\n3,Agent 2,c,180,260,3\n4,Agent 2,a,300,400,4\n";
    let trace = invented_trace(profile, &format!("Wavefronts {ONE_DIE}"));
    assert_eq!(trace.track(2, "Wavefronts"), [(100, 200, 1.0), (200, 300, 0.0), (300, 400, 4.0)]);
    assert_eq!(trace.track(2, "Wavefronts #2"), [(180, 260, 3.0)]);
    assert_eq!(trace.track(3, "Wavefronts (GPU 3)"), [(150, 250, 2.0)]);
    assert_eq!(trace.slices[1], "b Dispatch_Id=2 Agent_Id=Agent 3 Kernel_Name=b");

    let kernels = invented_trace(profile, &format!("Wavefronts {ONE_DIE} --group-by kernel"));
    assert_eq!(kernels.track(0, "Wavefronts"), [(0, 200, 5.0), (200, 300, 2.0), (300, 380, 3.0)]);
}

#[test]
fn made_up_times_and_missing_values_are_told() {
    const MS: u64 = 1_000_000;
    let draws = format!("draw,{BUSY},{CYCLES}\nsky,1,4\nlost,,4\nidle,0,0\nsea,3,4\n");
    let trace = invented_trace(&draws, &format!("GPUBusy {RASTER} --allow-missing"));
    let expected =
        [(0, MS, 25.0), (MS, 2 * MS, 0.0), (2 * MS, 3 * MS, 0.0), (3 * MS, 4 * MS, 75.0)];
    assert_eq!(trace.track(0, "GPUBusy"), expected);
    assert_eq!(
        trace.slices[1..3],
        ["lost draw=lost no_value=GPUBusy", "idle draw=idle divided_by_zero=GPUBusy"]
    );
    assert_says(
        &trace.stderr,
        &["4 samples with no start", "1 ms", "1 sample lacks values, which Perfetto draws as 0"],
    );
}

#[test]
fn a_start_is_read_like_any_number_and_a_bad_one_is_named() {
    let starts = ["\"1,000\"", "2000.0", "1e8", "9007199254740993", "soon"];
    let rows = starts.map(|start| format!("{start},10,1,4\n")).concat();
    let file = format!("start_ns,duration_ns,{BUSY},{CYCLES}\n{rows}");
    let trace = invented_trace(&file, &format!("GPUBusy {RASTER}"));
    let busy = trace.track(0, "GPUBusy").iter().filter(|step| step.2 > 0.0);
    let begins = Vec::from_iter(busy.map(|step| step.0));
    assert_eq!(begins[..4], [1000, 2000, 100_000_000, 9_007_199_254_740_993]);
    assert_says(&trace.stderr, &["start of 1 sample", "row 6", "`soon` is not a number"]);
}

#[test]
fn a_sample_with_only_a_start_lasts_until_the_next() {
    let frames = format!("start_ns,{BUSY},{CYCLES}\n10,1,4\n30,2,4\n70,3,4\n");
    let trace = invented_trace(&frames, &format!("GPUBusy {RASTER}"));
    assert_eq!(trace.track(0, "GPUBusy"), [(10, 30, 25.0), (30, 70, 50.0), (70, 110, 75.0)]);
}

#[test]
fn an_input_with_no_sample_gives_the_descriptor_alone() {
    let trace = invented_trace(&format!("{BUSY},{CYCLES}\n"), &format!("GPUBusy {RASTER}"));
    assert!(trace.specs.contains_key("GPUBusy") && trace.tracks.is_empty());
}

#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_no_trace() {
    // Opening this device creates a new terminal, which nothing else uses.
    let terminal = std::fs::File::options().read(true).write(true).open("/dev/ptmx").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    let output =
        command.args(["eval", "in", "--format", "perfetto"]).stdout(terminal).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), &["a trace is binary"]);
}
