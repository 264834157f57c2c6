//! `eval` and `explain` on recordings of Intel's GPUs.

use std::io::Write;
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;
use gpu_counters::Catalog;
use gpu_counters_profiles::{Error, Evaluation, Query, Reader};

use super::recorder::{BUFFER_LOST, Machine, REPORT_LOST};
use super::support::{assert_says, assert_value, each, marks, values};
use crate::run::{Outcome, folder, run_in};

/// The file's name does not show what it is.
fn eval(recording: &[u8], arguments: &str) -> Outcome {
    run_in(&folder(&[("in", recording)]), &format!("eval in {arguments} --format json"))
}

/// Three intervals, of the contexts 0x20, 0x28 and 0x20.
fn three_intervals(machine: &Machine) -> Vec<u8> {
    machine.start().busy(10, 0x28).busy(50, 0x20).busy(30, 0x20).finish()
}

#[test]
fn each_interval_is_a_sample_with_the_labels_of_its_first_report() {
    let outcome = eval(&three_intervals(&Machine::tiger_lake()), "GpuBusy GpuTime");
    assert_eq!(outcome.stderr, "note: RenderBasic of tglgt2 with 64 EUs, by in\n");
    let result = outcome.json();
    assert_eq!(values(&result, "GpuBusy"), [10.0, 50.0, 30.0]);
    assert_eq!(values(&result, "GpuTime"), [1000.0; 3]);
    assert_eq!(each(&result, "labels", "start_ns"), ["0", "1000", "2000"]);
    assert_eq!(each(&result, "labels", "duration_ns"), ["1000"; 3]);
    assert_eq!(each(&result, "labels", "context"), ["0x20", "0x28", "0x20"]);
    assert_eq!(each(&result, "labels", "reason"), ["timer"; 3]);
}

#[test]
fn a_total_drops_its_fraction_once_and_passes_32_bits() {
    let mut recorder = Machine::tiger_lake().start();
    for _ in 0..3 {
        recorder.report(0x20, &[("GPU_TIME", 1), ("GPU_CLOCK", 3_000_000_000)]);
    }
    let (recording, flags) =
        (recorder.finish(), "GpuTime GpuCoreClocks --set timestamp_frequency=3");
    assert_eq!(values(&eval(&recording, flags).json(), "GpuTime"), [333_333_333.0; 3]);
    let total = eval(&recording, &format!("{flags} --total")).json();
    assert_value(&total, "GpuTime", 1e9, "");
    assert_value(&total, "GpuCoreClocks", 9e9, "");
}

#[test]
fn contexts_can_be_grouped_or_chosen() {
    let recording = three_intervals(&Machine::tiger_lake());
    assert_eq!(
        values(&eval(&recording, "GpuBusy --group-by context").json(), "GpuBusy"),
        [20.0, 50.0]
    );
    let chosen = eval(&recording, "GpuBusy --context 0x20").json();
    assert_eq!(each(&chosen, "labels", "start_ns"), ["0", "2000"]);
    assert_value(&eval(&recording, "GpuBusy --context 40 --total").json(), "GpuBusy", 50.0, "");
    assert_says(&eval(&recording, "--context 7").stderr, &["no interval has the context 0x7"]);

    let haswell = Machine { subslices: 3, ..Machine::new("hsw", 0x0d22) };
    assert_says(&eval(&three_intervals(&haswell), "--context 1").fails(1), &["name no context"]);
    assert_says(&eval(b"A0\n1\n", "--context 1").fails(1), &["`--context` takes a recording"]);
}

#[test]
fn lost_reports_mark_their_interval_and_the_total() {
    let mut recorder = Machine::tiger_lake().start();
    let offset = recorder.busy(10, 0x20).bytes.len();
    let recording = recorder.record(REPORT_LOST, &[]).busy(50, 0x20).busy(30, 0x20).finish();
    let outcome = eval(&recording, "GpuBusy");
    assert_says(&outcome.stderr, &[&format!("warning: in, byte {offset}: the hardware lost")]);
    assert_eq!(marks(&outcome.json(), "GpuBusy"), ["", "reports_lost", ""]);
    assert_value(&eval(&recording, "GpuBusy --total").json(), "GpuBusy", 30.0, "reports_lost");
}

#[test]
fn a_lost_buffer_is_no_sample_and_marks_every_group() {
    let mut recorder = Machine::tiger_lake().start();
    recorder.busy(10, 0x20).record(BUFFER_LOST, &[]).busy(99, 0x28).busy(30, 0x28);
    let recording = recorder.finish();
    let outcome = eval(&recording, "GpuBusy");
    assert_says(&outcome.stderr, &["lost a buffer"]);
    let result = outcome.json();
    assert_eq!(values(&result, "GpuBusy"), [10.0, 30.0]);
    assert_eq!(marks(&result, "GpuBusy"), ["", "buffer_lost"]);
    assert_value(&eval(&recording, "GpuBusy --total").json(), "GpuBusy", 20.0, "buffer_lost");
    let groups = eval(&recording, "GpuBusy --group-by context").json();
    assert_eq!(marks(&groups, "GpuBusy"), ["buffer_lost"; 2]);

    let at_end = Machine::tiger_lake().start().busy(10, 0x20).record(BUFFER_LOST, &[]).finish();
    assert_value(&eval(&at_end, "GpuBusy --total").json(), "GpuBusy", 10.0, "buffer_lost");
}

#[test]
fn an_interval_that_outlasts_a_raw_counter_is_marked() {
    // At 1 GHz, 32 bits last 4.29 s. Haswell's counters also add up its 20 EUs in 32 bits.
    let haswell = Machine { subslices: 3, eus_per_subslice: 10, ..Machine::new("hsw", 0x0d22) };
    for (machine, ticks) in [(Machine::tiger_lake(), 42_949_672), (haswell, 2_147_483)] {
        let mut recorder = machine.start();
        recorder.report(1, &[("GPU_TIME", ticks)]).report(1, &[("GPU_TIME", ticks + 1)]);
        let recording = recorder.finish();
        assert_eq!(marks(&eval(&recording, "GpuTime").json(), "GpuTime"), ["", "may_have_wrapped"]);
        assert_eq!(
            marks(&eval(&recording, "GpuTime --total").json(), "GpuTime"),
            ["may_have_wrapped"]
        );
    }
}

#[test]
fn a_missing_constant_leaves_out_only_the_counters_that_need_it() {
    const NEEDY: &str = "COMMAND_PARSER_COMPUTE_ENGINE_BUSY";
    let recording = three_intervals(&Machine::new("lnl", 0x64a0));
    let outcome = eval(&recording, "");
    assert_eq!(outcome.stderr.matches("--set compute_engines=N").count(), 1, "{}", outcome.stderr);
    let result = outcome.json();
    assert_eq!(values(&result, "GpuCoreClocks"), [100.0; 3]);
    assert!(each(&result, "values", NEEDY)[0].is_null());
    assert_says(&eval(&recording, NEEDY).fails(1), &["--set compute_engines=N"]);
    assert_eq!(values(&eval(&recording, "--set compute_engines=1").json(), NEEDY), [0.0; 3]);
}

#[test]
fn a_recording_is_no_query_unless_the_call_says_so() {
    let recording = three_intervals(&Machine { subslices: 3, ..Machine::new("hsw", 0x0d22) });
    assert!(!eval(&recording, "").stderr.contains("left out"));
    assert_says(&eval(&recording, "--set query_mode=1").stderr, &["whose readings are not there"]);
}

#[test]
fn the_file_must_agree_with_the_definitions_and_the_call() {
    let good = Machine::tiger_lake();
    for (machine, flags, words) in [
        (Machine { device_id: 0x1234, ..good.clone() }, "", "byte 16: unknown device 8086:1234"),
        (
            Machine { set_name: "RenderBasik", ..good.clone() },
            "",
            "unknown metric set `RenderBasik`",
        ),
        (Machine { format: 5, ..good.clone() }, "", "format 5, but RenderBasic writes A32u40"),
        (Machine { subslices: 0, ..good.clone() }, "", "byte 360: the recording is damaged"),
        (good.clone(), "--metric-set ComputeBasic", "RenderBasic, and the call names ComputeBasic"),
        (good.clone(), "--device 8086:9a40", "8086:9a49:01, and the call names 8086:9a40"),
        (good.clone(), "--generation cflgt2", "a tglgt2, and the call names cflgt2"),
    ] {
        assert_says(&eval(&three_intervals(&machine), flags).fails(1), &[words]);
    }
    for (machine, flags, words) in [
        (Machine { guid: "0123", ..good.clone() }, "", "warning: in has the GUID `0123`"),
        (
            Machine { device_id: 0x1234, ..good.clone() },
            "--generation tglgt2",
            "going by the target",
        ),
        (good, "--device 8086:9a49 --metric-set renderbasic", "note: RenderBasic"),
    ] {
        let outcome = eval(&three_intervals(&machine), &format!("GpuBusy --total {flags}"));
        assert_says(&outcome.stderr, &[words]);
        assert_value(&outcome.json(), "GpuBusy", 30.0, "");
    }
}

#[test]
fn meteor_lake_goes_by_its_eus_unless_the_guid_names_the_other_platform() {
    let note = |machine| eval(&three_intervals(&machine), "GpuTime").stderr;
    let by_eus = Machine { subslices: 0xff, ..Machine::new("mtlgt3", 0x7d40) };
    assert_eq!(note(by_eus), "note: RenderBasic of mtlgt3 with 128 EUs, by in\n");
    assert_eq!(
        note(Machine::new("mtlgt3", 0x7d55)),
        "note: RenderBasic of mtlgt3 with 64 EUs, by in\n"
    );
}

#[test]
fn a_gzipped_recording_is_read_from_a_pipe() {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&three_intervals(&Machine::tiger_lake())).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    command.args(["eval", "-", "GpuBusy", "--total", "--format", "csv"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(&packer.finish().unwrap()).unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, b"count,GpuBusy,marks\n3,30,\n");
}

#[test]
fn damage_is_named_with_its_offset() {
    let started = || Machine::tiger_lake().start();
    let offset = started().bytes.len();
    let whole = three_intervals(&Machine::tiger_lake());
    for (recording, words) in [
        (whole[..offset + 20].to_vec(), "the recording is cut short at byte"),
        (
            started().record(1, &[0; 128]).finish(),
            "the recording is damaged: a report has 128 bytes",
        ),
        ([&whole[..offset], &[0; 64]].concat(), "the recording is damaged: no record starts here"),
        ([&whole[..offset], &whole].concat(), "another recording starts here"),
    ] {
        let message = eval(&recording, "--total").fails(1);
        assert_says(&message, &[&format!("in, byte {offset}: {words}")]);
    }
    let unknown = eval(&started().record(99, &[0; 8]).busy(1, 1).finish(), "GpuBusy");
    assert_says(&unknown.stderr, &[&format!("byte {offset}: a record has an unknown type")]);
    assert_eq!(values(&unknown.json(), "GpuBusy"), [1.0]);
    let empty = run_in(&folder(&[("a.record", "")]), "eval a.record");
    assert_says(&empty.fails(1), &["a.record, byte 0: the recording is cut short"]);
}

/// Evaluates in this process, which is quick enough for every byte. Returns the warnings.
fn warnings_of_total(path: &std::path::Path, recording: &[u8]) -> Result<usize, Error> {
    std::fs::write(path, recording).unwrap();
    let mut notices = Vec::new();
    let samples = Reader::new(Catalog::builtin()).open(path, &mut notices)?.total()?;
    let evaluation = Evaluation::new(samples, &Query::named(["GpuTime"]), &mut notices)?;
    evaluation.for_each(&mut notices, |_, _| Ok::<_, Error>(()))?;
    Ok(notices.iter().filter(|notice| notice.is_warning()).count())
}

#[test]
fn no_cut_passes_unnoticed_and_no_damaged_byte_panics() {
    let files = folder(&[("in.record", "")]);
    let path = files.path().join("in.record");
    let whole = Machine::tiger_lake().start().busy(10, 0x20).finish();
    assert_eq!(warnings_of_total(&path, &whole).unwrap(), 0);
    for length in 0..whole.len() {
        match warnings_of_total(&path, &whole[..length]) {
            Ok(warnings) => assert!(warnings > 0, "cut at {length}"),
            Err(error) => assert!(error.place().unwrap().offset().unwrap() <= length as u64),
        }
    }
    for place in 0..whole.len().min(450) {
        let mut damaged = whole.clone();
        damaged[place] ^= 0xff;
        if let Err(error) = warnings_of_total(&path, &damaged) {
            assert!(
                error.place().is_some_and(|place| place.offset().is_some()),
                "{place}: {error}"
            );
        }
    }
}

#[test]
fn a_raw_counter_of_64_bits_cannot_run_backwards() {
    let mut recorder = Machine::new("lnl", 0x64a0).start();
    recorder.report(1, &[("PEC3", 5)]).report(1, &[("PEC3", 1_u64.wrapping_neg())]);
    assert_says(&eval(&recorder.finish(), "GpuTime").fails(1), &["PEC3 runs backwards", "byte"]);
}
