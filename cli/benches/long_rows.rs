//! Times `eval` on a generated profile in rocprofv3's long format, against only parsing the CSV.
//!
//! `cargo bench -p gpu-counters-cli --bench long_rows [-- MEGABYTES]`; 1,000 unless stated.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const HEADER: &str = "Correlation_Id,Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Grid_Size,\
    Kernel_Id,Kernel_Name,Workgroup_Size,LDS_Block_Size,Scratch_Size,VGPR_Count,Accum_VGPR_Count,\
    SGPR_Count,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp";
const COUNTERS: [&str; 8] = [
    "TCC_HIT",
    "TCC_MISS",
    "TCC_EA_WRREQ",
    "TCC_EA_WRREQ_64B",
    "GRBM_COUNT",
    "GRBM_GUI_ACTIVE",
    "SQ_WAVES",
    "SQ_INSTS_VALU",
];
const KERNELS: u64 = 1000;

/// Writes the passes one after another, so that the rows of a dispatch lie far apart. Returns
/// the number of dispatches, which the first pass settles by reaching its share of the bytes.
fn generate(path: &Path, bytes: usize, passes: usize) -> Result<u64> {
    let mut out = BufWriter::new(File::create(path)?);
    writeln!(out, "{HEADER}")?;
    let (mut dispatches, mut written) = (u64::MAX, 0);
    for (pass, counters) in COUNTERS.chunks(COUNTERS.len() / passes).enumerate() {
        let process = 4000 + pass as u64;
        for id in 1..=dispatches {
            let (kernel, start) = (id % KERNELS, process * 100_000_000_000 + id * 5000);
            for (number, name) in (1..).zip(counters) {
                // A multiplicative hash gives readings of varied length.
                let value = (id * number).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44;
                let row = format!(
                    "{id},{id},\"Agent 2\",1,{process},{process},65536,{kernel},\
                     \"void stencil<{kernel}, float>(float*, float const*, int)\",256,0,0,32,0,48,\
                     \"{name}\",{value}.000000,{start},{}\n",
                    start + 3000
                );
                out.write_all(row.as_bytes())?;
                written += row.len();
            }
            if pass == 0 && written >= bytes / passes {
                dispatches = id;
                break;
            }
        }
    }
    out.flush()?;
    Ok(dispatches)
}

/// Returns the processor time of this process and its finished children, which a busy machine
/// hardly changes. Linux counts it in hundredths of a second.
fn processor_seconds() -> Option<f64> {
    let stat = std::fs::read_to_string("/proc/self/stat").ok()?;
    // The fields are counted from the end of the command's name, which may have spaces.
    let (_, fields) = stat.rsplit_once(')')?;
    let times = fields.split_whitespace().skip(11).take(4);
    times.map(|ticks| Some(ticks.parse::<f64>().ok()? / 100.0)).sum()
}

/// Returns the work's result, its seconds of the processor, and its seconds of the clock. Outside
/// Linux both times are the clock's.
fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<(T, f64, f64)> {
    let (before, start) = (processor_seconds(), Instant::now());
    let result = work()?;
    let elapsed = start.elapsed().as_secs_f64();
    let used = processor_seconds().zip(before).map_or(elapsed, |(after, before)| after - before);
    Ok((result, used, elapsed))
}

fn parse_only(path: &Path) -> Result<()> {
    let (mut reader, mut row) = (csv::Reader::from_path(path)?, csv::ByteRecord::new());
    while reader.read_byte_record(&mut row)? {}
    Ok(())
}

/// Returns a process's greatest resident size, which Linux shows only while the process runs.
fn peak_kilobytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.trim().trim_end_matches("kB").trim().parse().ok()
}

/// Runs `eval`, and returns its peak memory in kilobytes.
fn evaluate(path: &Path, flags: &str) -> Result<Option<u64>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gpu-counters"));
    command.args(["eval", "--device", "1002:7408"]).arg(path).args(flags.split(' '));
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let mut peak = None;
    loop {
        peak = peak.max(peak_kilobytes(child.id()));
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "`eval {flags}` ended with {status}");
            return Ok(peak);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn main() -> Result<()> {
    // `cargo test --all-targets` runs this too, without `--bench`.
    let default = if std::env::args().any(|word| word == "--bench") { 1000 } else { 1 };
    let megabytes: usize = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(default);
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("counter_collection.csv");
    for passes in [1, 8] {
        let dispatches = generate(&path, megabytes * 1_000_000, passes)?;
        let bytes = path.metadata()?.len();
        let ((), parsing, _) = timed(|| parse_only(&path))?;
        println!("{} MB, {dispatches} dispatches, {passes} pass(es)", bytes / 1_000_000);
        println!("  {:<20}{parsing:6.1} s of the processor", "parsing alone");
        for flags in ["--group-by kernel", "--format text", "--format csv", "--format json"] {
            let (peak, used, elapsed) = timed(|| evaluate(&path, flags))?;
            let peak = peak
                .map_or("not measured".into(), |peak| format!("{} MB", peak * 1024 / 1_000_000));
            let ratio = used / parsing;
            println!(
                "  {flags:<20}{used:6.1} s, {ratio:.1} times that; {elapsed:.1} s passed; {peak}"
            );
        }
    }
    Ok(())
}
