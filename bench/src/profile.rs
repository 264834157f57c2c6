//! Times `gpu-counters eval` on generated profiles of rocprofv3, against only parsing their CSV.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::measure::{cargo, output, proc_field, workspace};
use crate::report::Target::AtMost;
use crate::report::{self, count, size, time, times};

const COLUMNS: &str = "Correlation_Id,Dispatch_Id,Agent_Id,Queue_Id,Process_Id,Thread_Id,Grid_Size,\
    Kernel_Id,Kernel_Name,Workgroup_Size,LDS_Block_Size,Scratch_Size,VGPR_Count,Accum_VGPR_Count,\
    SGPR_Count,Counter_Name,Counter_Value,Start_Timestamp,End_Timestamp";
/// Each counter, with its reading in eighths of the dispatch's size, and whether that is 0 in half
/// of the dispatches. So no part exceeds its whole.
const COUNTERS: [(&str, u64, bool); 8] = [
    ("TCC_HIT_sum", 8, false),
    ("TCC_MISS_sum", 7, true),
    ("TCC_EA_WRREQ_sum", 6, true),
    ("TCC_EA_WRREQ_64B_sum", 5, true),
    ("GRBM_COUNT", 4, false),
    ("GRBM_GUI_ACTIVE", 3, false),
    ("SQ_WAVES", 2, false),
    ("SQ_INSTS_VALU", 1, false),
];
/// The program launches this many kernels in turn, as a loop of training does.
const KERNELS: u64 = 1000;
/// The PCI ids of an MI250X.
const DEVICE: &str = "1002:7408";

const GROUP_BY_KERNEL: [&str; 2] = ["--group-by", "kernel"];

#[derive(clap::Args)]
pub struct Args {
    /// A build of the command to take as it is [default: build one]
    #[arg(long, value_name = "PATH")]
    command: Option<PathBuf>,
    /// The size of each generated profile
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u32).range(10..))]
    profile_megabytes: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let command = args.command.clone().map_or_else(build_command, Ok)?;
    let bytes = u64::from(args.profile_megabytes) * 1_000_000;
    for (passes, name) in [(8, "eight passes"), (1, "one pass")] {
        let folder = tempfile::tempdir()?;
        let profile = Profile::write(folder.path(), bytes, passes)?;
        check_grouping(&command, &profile)?;
        let (total, dispatches) = (size(profile.bytes as f64), count(profile.dispatches as f64));
        let title = format!("`eval` on {total}: {dispatches} dispatches in {name}");
        let columns = ["Processor", "Clock", "Peak memory", "Against parsing", "Target"];
        report::heading(&[&[title.as_str()], &columns[..]].concat());
        measure_profile(&command, &profile)?;
    }
    Ok(())
}

fn measure_profile(command: &Path, profile: &Profile) -> Result<()> {
    let parse = || Cost::of(|| parse_only(&profile.files).map(|()| None));
    let evaluate = |flags: &[&str]| Cost::of(|| peak_bytes_of(eval(command, profile).args(flags)));
    // The two take turns, so that a busy spell of the machine slows both.
    let (mut parsing, mut grouping) = (parse()?, evaluate(&GROUP_BY_KERNEL)?);
    for _ in 0..2 {
        parsing = parsing.or_quicker(parse()?);
        grouping = grouping.or_quicker(evaluate(&GROUP_BY_KERNEL)?);
    }
    let print = |what: &str, cost: Cost, target: Option<report::Target>| {
        let ratio = cost.processor_seconds / parsing.processor_seconds;
        let (processor, clock) = (time(cost.processor_seconds), time(cost.clock_seconds));
        let peak = cost.peak_bytes.map(size).unwrap_or_default();
        let target = target.map(|target| target.cell(Some(ratio), times)).unwrap_or_default();
        report::row(&[what, &processor, &clock, &peak, &times(ratio), &target]);
    };
    print("Parsing the CSV alone, with the csv crate", parsing, None);
    print("`--group-by kernel`", grouping, Some(AtMost(3.0)));
    for format in ["json", "csv", "text"] {
        let cost = evaluate(&["--format", format])?;
        print(&format!("Every dispatch, `--format {format}`"), cost, None);
    }
    Ok(())
}

/// Builds the command as a user does. Cargo puts it beside this program.
fn build_command() -> Result<PathBuf> {
    let mut build = cargo(workspace());
    let status = build.args(["build", "--release", "--package", "gpu-counters-cli"]).status()?;
    ensure!(status.success(), "the command does not build");
    Ok(std::env::current_exe()?.with_file_name("gpu-counters"))
}

/// A folder as rocprofv3 writes it: a file for each pass, with a row for each dispatch and counter.
struct Profile {
    folder: PathBuf,
    files: Vec<PathBuf>,
    dispatches: u64,
    bytes: u64,
}

impl Profile {
    /// Writes about this many bytes. The counters are divided evenly among the passes.
    fn write(folder: &Path, bytes: u64, passes: usize) -> Result<Self> {
        let header = format!("\"{}\"\n", COLUMNS.replace(',', "\",\""));
        let (mut files, mut dispatches, mut written) = (Vec::new(), u64::MAX, 0);
        for (pass, counters) in (1..).zip(COUNTERS.chunks(COUNTERS.len() / passes)) {
            let (process, pass_folder) = (12_900 + pass, folder.join(format!("pmc_{pass}")));
            fs::create_dir(&pass_folder)?;
            let path = pass_folder.join(format!("{process}_counter_collection.csv"));
            let mut out = BufWriter::new(File::create(&path)?);
            out.write_all(header.as_bytes())?;
            for id in 1..=dispatches {
                for &counter in counters {
                    let row = row_of(process, id, counter);
                    out.write_all(row.as_bytes())?;
                    written += row.len() as u64;
                }
                // The first pass settles the number of dispatches, by reaching its share.
                if pass == 1 && written >= bytes / passes as u64 {
                    dispatches = id;
                    break;
                }
            }
            // Otherwise the system would write the file out while the command is timed.
            out.into_inner()?.sync_all()?;
            files.push(path);
        }
        Ok(Self { folder: folder.to_owned(), files, dispatches, bytes: written })
    }
}

fn row_of(process: u64, id: u64, (name, eighths, may_be_zero): (&str, u64, bool)) -> String {
    let kernel = id % KERNELS;
    // A multiplicative hash gives readings of varied length.
    let hash = id.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let eighth = 1 + (hash >> (40 + hash % 19));
    let reading = match may_be_zero && hash >> 63 == 0 {
        true => "0.00000000e+00".to_owned(),
        false => format!("{}.000000", eighths * eighth),
    };
    let (grid, start) = (256 * (kernel + 1), process * 40_000_000_000 + id * 5000);
    format!(
        "{id},{id},\"Agent 2\",1,{process},{process},{grid},{kernel},\
         \"void stencil<{kernel}, float>(float*, float const*, int)\",256,0,0,32,0,48,\
         \"{name}\",{reading},{start},{}\n",
        start + 2000 + hash % 2000
    )
}

fn parse_only(files: &[PathBuf]) -> Result<()> {
    for file in files {
        let (mut reader, mut row) = (csv::Reader::from_path(file)?, csv::ByteRecord::new());
        while reader.read_byte_record(&mut row)? {}
    }
    Ok(())
}

fn eval(command: &Path, profile: &Profile) -> Command {
    let mut eval = Command::new(command);
    eval.args(["eval", "--device", DEVICE]).arg(&profile.folder);
    eval
}

/// Makes sure that the work which is timed is done: each dispatch is counted once, by its kernel.
fn check_grouping(command: &Path, profile: &Profile) -> Result<()> {
    let table = output(eval(command, profile).args(GROUP_BY_KERNEL).args(["--format", "csv"]))?;
    let (mut groups, mut dispatches) = (0, 0);
    for row in csv::Reader::from_reader(table.as_bytes()).records() {
        groups += 1;
        dispatches += row?.get(1).context("a group has no count")?.parse::<u64>()?;
    }
    ensure!(
        (groups, dispatches) == (KERNELS, profile.dispatches),
        "`eval` found {dispatches} dispatches of {groups} kernels, and not {} of {KERNELS}",
        profile.dispatches
    );
    Ok(())
}

#[derive(Clone, Copy)]
struct Cost {
    /// The time in the program and in the system, which a busy machine changes least.
    processor_seconds: f64,
    clock_seconds: f64,
    peak_bytes: Option<f64>,
}

impl Cost {
    /// Times work, which returns its peak memory if it knows it.
    fn of(work: impl FnOnce() -> Result<Option<f64>>) -> Result<Self> {
        let (used_before, began) = (processor_seconds()?, Instant::now());
        let peak_bytes = work()?;
        let clock_seconds = began.elapsed().as_secs_f64();
        Ok(Self {
            processor_seconds: processor_seconds()? - used_before,
            clock_seconds,
            peak_bytes,
        })
    }

    fn or_quicker(self, other: Self) -> Self {
        if other.processor_seconds < self.processor_seconds { other } else { self }
    }
}

/// Returns the processor's time for this process and its finished children. Linux counts it in
/// hundredths of a second.
fn processor_seconds() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    // The program's name stands in brackets and may have spaces, so count the fields after it.
    let after_name = stat.rsplit(')').next().unwrap_or_default();
    let ticks = after_name.split_whitespace().skip(11).take(4).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / 100.0)
}

/// Runs a command and discards its output. Linux shows its peak memory only while it runs.
fn peak_bytes_of(command: &mut Command) -> Result<Option<f64>> {
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    let status_file = format!("/proc/{}/status", child.id());
    let mut peak = None;
    loop {
        if let Ok(kilobytes) = proc_field(&status_file, "VmHWM") {
            peak = Some(kilobytes.trim_end_matches(" kB").parse::<f64>()? * 1024.0);
        }
        if let Some(status) = child.try_wait()? {
            ensure!(status.success(), "{command:?} ended with {status}");
            return Ok(peak);
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_pass_has_a_whole_row_for_each_dispatch_and_counter() {
        for passes in [1, 8] {
            let folder = tempfile::tempdir().unwrap();
            let profile = Profile::write(folder.path(), 100_000, passes).unwrap();
            assert!((95_000..105_000).contains(&profile.bytes), "{}", profile.bytes);
            assert_eq!(profile.files.len(), passes);
            for file in &profile.files {
                // The reader refuses a row that is not as long as the header.
                let rows = csv::Reader::from_path(file).unwrap().into_records().map(Result::unwrap);
                assert_eq!(rows.count(), profile.dispatches as usize * COUNTERS.len() / passes);
            }
        }
    }
}
