//! Reads samples from CSV: a plain file with a column per hardware counter, or a profile in any
//! of ROCm's dialects.
//!
//! [`Samples::open`] finds the files, their devices and their columns. [`Samples::for_each`] then
//! shows one [`Sample`] at a time, and [`Sample::choose`] gives a counter's
//! [`Readings`](gpu_counters::Readings).

mod choice;
mod devices;
mod dialect;
mod files;
mod join;
mod layout;
mod likeness;
mod machine;
mod meaning;
pub mod messages;
mod number;
mod progress;
mod sample;
mod source;
mod table;
mod text;
mod wide;

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail};

pub use choice::{Chosen, Need};
pub use devices::Device;
pub use dialect::{Role, folded};
pub use layout::Content;
pub use meaning::{Meaning, ROCM};
pub use number::{Decimal, Number};
pub use sample::{Blank, Pass, Sample};
pub use table::Place;

use crate::context::Context;
use crate::targets::Target;
use devices::Devices;
use join::{Joined, Scan};
use likeness::Likeness;
use messages::{listed, note, warn};
use source::Source;
use wide::Wide;

/// The label that tells the devices apart, where there are several.
pub const DEVICE_LABEL: &str = "Device";

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// The rows follow each other in time, and a signed delta's level is its running sum.
    pub streaming: bool,
    /// The width at which signed deltas are in two's complement.
    pub delta_bits: Option<u32>,
    pub decimal: Option<Decimal>,
    /// A row of a long file may have a counter's name and no value.
    pub allow_missing: bool,
    /// Whether the terminal is free for progress while the samples are visited.
    pub show_progress: bool,
}

enum Rows {
    Wide(Box<Wide>),
    Joined(Joined),
}

pub struct Samples {
    rows: Rows,
    /// The names of every sample's labels.
    pub labels: Vec<String>,
    /// Every device that a sample can have.
    pub devices: Vec<Rc<Device>>,
    /// Whether one of ROCm's profilers wrote the input.
    pub is_profile: bool,
    show_progress: bool,
}

impl Samples {
    /// Opens a file, a folder, or `-` for standard input. Rows that must be joined are all read
    /// here.
    pub fn open(path: &Path, target: &Target, context: &Context, options: Options) -> Result<Self> {
        let mut devices = Devices::new(target, context)?;
        let mut files = files::of_readings(path)?;
        if files.len() > 1 {
            files = with_readings(files, path, &mut devices)?;
        }
        let first = Source::open(&files[0], path, &mut devices, &options)?;
        if !first.has_readings() {
            return Err(first.lacks_readings(&devices));
        }
        let is_profile = first.dialect.is_profile();
        let (rows, mut labels, used);
        if files.len() == 1 && first.dialect.long.is_none() {
            labels = first.labels.iter().map(|(_, name)| name.clone()).collect();
            let wide = Wide::new(first, &devices, &options)?;
            (used, rows) = (wide.devices(), Rows::Wide(Box::new(wide)));
        } else {
            if options.streaming {
                bail!("`--streaming` takes one file with a row per sample, in the order of time");
            }
            let mut scan = Scan::new();
            scan.read(first, &devices, &options)?;
            for file in &files[1..] {
                let source = Source::open(file, path, &mut devices, &options)?;
                scan.read(source, &devices, &options)?;
            }
            let joined = Joined::new(scan, &devices, &path.display().to_string())?;
            labels = joined.labels.clone();
            (used, rows) = (joined.devices(), Rows::Joined(joined));
        }
        warn_of_strangers(&labels, &used);
        if used.len() > 1 {
            labels.push(DEVICE_LABEL.to_owned());
        }
        Ok(Self { rows, labels, devices: used, is_profile, show_progress: options.show_progress })
    }

    pub fn for_each(self, mut visit: impl FnMut(&Sample) -> Result<()>) -> Result<()> {
        let names_device = self.devices.len() > 1;
        let labelled = |sample: &mut Sample| {
            if names_device {
                sample.labels.push_field(sample.device.name.as_bytes());
            }
            visit(sample)
        };
        match self.rows {
            Rows::Wide(wide) => wide.for_each(self.show_progress, labelled),
            Rows::Joined(joined) => joined.for_each(self.show_progress, labelled),
        }
    }
}

/// A folder also holds traces and notes.
fn with_readings(files: Vec<PathBuf>, root: &Path, devices: &mut Devices) -> Result<Vec<PathBuf>> {
    let (mut kept, mut skipped) = (Vec::new(), Vec::new());
    for file in files {
        let is_empty = file.metadata().is_ok_and(|it| it.len() == 0);
        if !is_empty && Source::open(&file, root, devices, &Options::default())?.has_readings() {
            kept.push(file);
        } else {
            skipped.push(file);
        }
    }
    let names = listed(skipped.iter().map(|file| file.display()));
    if kept.is_empty() {
        bail!("no column is a hardware counter in {names}");
    }
    if !skipped.is_empty() {
        note(format!("no readings in {names}"));
    }
    Ok(kept)
}

/// A misspelt counter must not pass for a label, or for a profiler's result, in silence.
fn warn_of_strangers(labels: &[String], devices: &[Rc<Device>]) {
    let likeness = Likeness::new(devices.iter().map(|device| &device.counters));
    let columns = devices.iter().flat_map(|device| device.layout.filled());
    let given = columns.filter(|(_, content, _)| *content == Content::Given(None));
    let kinds: [(Vec<&str>, _); 2] = [
        (labels.iter().map(String::as_str).collect(), "taken as labels"),
        (given.map(|(.., name)| name).collect(), "passed on as given"),
    ];
    for (mut names, fate) in kinds {
        names.retain(|name| likeness.looks_like_hardware(name));
        if !names.is_empty() {
            let names = likeness.listed(&names);
            warn(format!("not hardware counters of this target, and {fate}: {names}"));
        }
    }
}
