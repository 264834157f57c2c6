//! The entry point: takes the caller's options, and opens a file or a folder.

use std::fmt;
use std::path::{Path, PathBuf};

use gpu_counters::{Catalog, Counters, DeviceId};
use gpu_counters_text::wording::listed;

use crate::error::{Result, fail};
use crate::intel::{Recording, is_recording};
use crate::join::{Joined, Scan, scan_database, scan_rows};
use crate::listener::{Listener, NoticeKind};
use crate::read::{Devices, Options, Source, Target, Wide};
use crate::rocm::database::is_database;
use crate::rocm::{self, files};
use crate::samples::{Rows, Samples};
use crate::table::{Decimal, Input};

/// Opens files of readings. The [crate's documentation](crate) has an example.
#[must_use]
pub struct Reader<'a> {
    target: Target<'a>,
    options: Options,
}

impl<'a> Reader<'a> {
    /// Creates a reader that looks up, in this catalog, the GPUs that a profile names in its
    /// `agent_info.csv` or `sysinfo.csv`, and the GPU of a recording. Any other input needs a
    /// [`target`](Self::target).
    pub fn new(catalog: Catalog) -> Self {
        let target = Target {
            catalog,
            named: None,
            device_id: None,
            api: rocm::API.to_owned(),
            adjustments: Vec::new(),
            trusted_blocks: Vec::new(),
        };
        Self { target, options: Options::default() }
    }

    /// Names the device that the readings came from.
    ///
    /// If a profile describes a GPU of the same generation, its topology replaces the target's. To
    /// win over the profile, use [`adjust`](Self::adjust). A recording of another generation is
    /// refused.
    pub fn target(mut self, counters: Counters) -> Self {
        self.target.named = Some(counters);
        self
    }

    /// Refuses a recording of any other device than this. The revision is compared if the id has
    /// one. Other inputs are not affected.
    pub fn device_id(mut self, id: DeviceId) -> Self {
        self.target.device_id = Some(id);
        self
    }

    /// Looks up the GPUs that a profile names under this API, instead of `rocm`.
    pub fn api(mut self, api: &str) -> Self {
        self.target.api = api.to_owned();
        self
    }

    /// Corrects each device's counters, after the profile's topology has been applied. Adjustments
    /// run in the order in which they were added.
    ///
    /// ```
    /// # use gpu_counters::Catalog;
    /// # use gpu_counters_profiles::Reader;
    /// let reader = Reader::new(Catalog::builtin())
    ///     .adjust(|counters| Ok(counters.set_constant("compute_units", 104)?));
    /// ```
    pub fn adjust(
        mut self,
        adjustment: impl Fn(&mut Counters) -> Result<(), Box<dyn std::error::Error>> + 'a,
    ) -> Self {
        self.target.adjustments.push(Box::new(adjustment));
        self
    }

    /// States that the device's number of instances of this block is right. A column past the last
    /// instance is then ignored with a warning. Otherwise it is an error, since it suggests that
    /// the file is of another chip. Nor is the block narrowed to the size that the chip's topology
    /// gives it.
    pub fn trust_instances(mut self, block: &str) -> Self {
        self.target.trusted_blocks.push(block.to_owned());
        self
    }

    /// States the file's decimal mark. Without it, a number such as `1.234` is an error unless the
    /// file shows which way to read it.
    pub fn decimal(mut self, decimal: Decimal) -> Self {
        self.options.decimal = Some(decimal);
        self
    }

    /// States that the rows follow each other in time. The reading of a signed delta is then a
    /// change, and formulas see the running sum of those changes.
    pub fn streaming(mut self, streaming: bool) -> Self {
        self.options.streaming = streaming;
        self
    }

    /// States that the changes of a [stream](Self::streaming) are in two's complement of 16, 32 or
    /// 64 bits.
    pub fn delta_bits(mut self, bits: u32) -> Self {
        self.options.delta_bits = Some(bits);
        self
    }

    /// Lets a sample lack a reading. A counter that needs the reading then has no value in that
    /// sample, and the evaluation goes on.
    pub fn allow_missing(mut self, allow: bool) -> Self {
        self.options.allow_missing = allow;
        self
    }

    /// Reads only those intervals of a recording that belong to this context. Any other input is
    /// then refused.
    pub fn context(mut self, id: u32) -> Self {
        self.options.context = Some(id);
        self
    }

    /// Tells whether a path is a folder, or has a name that one of ROCm's profilers gives its files.
    #[doc(hidden)]
    pub fn is_named_like_profile(path: &Path) -> bool {
        path.is_dir() || files::is_named_like_pass(path)
    }

    /// Opens a CSV file or a recording of an Intel GPU, which may be gzipped; a database or a
    /// folder that one of ROCm's profilers wrote; or `-` for standard input.
    ///
    /// Of a recording, and of a single file with a row for each sample, only the start is read
    /// here. Rows that must be joined are all read and sorted here, through a temporary file if
    /// they are many.
    pub fn open(&self, path: impl AsRef<Path>, listener: &mut dyn Listener) -> Result<Samples> {
        self.open_for(path.as_ref(), None, listener)
    }

    /// Gives the same as [`open`](Self::open) and then [`Samples::roll_up`]. It is quicker where rows
    /// must be joined, since their other labels need not be sorted with them.
    pub fn open_rolled_up(
        &self,
        path: impl AsRef<Path>,
        labels: impl IntoIterator<Item = impl AsRef<str>>,
        listener: &mut dyn Listener,
    ) -> Result<Samples> {
        let labels: Vec<_> = labels.into_iter().map(|label| label.as_ref().to_owned()).collect();
        self.open_for(path.as_ref(), Some(labels.clone()), listener)?.roll_up(labels)
    }

    fn open_for(
        &self,
        root: &Path,
        rolled_up_by: Option<Vec<String>>,
        listener: &mut dyn Listener,
    ) -> Result<Samples> {
        let options = self.options;
        if let Some(bits) = options.delta_bits.filter(|bits| ![16, 32, 64].contains(bits)) {
            fail!(Options, "`--delta-bits` is 16, 32 or 64, and cannot be {bits}");
        }
        let mut devices = Devices::new(&self.target);
        let mut files = files::of_readings(root, listener)?;
        if files.len() > 1 {
            files = self.keep_those_with_readings(files, root, &mut devices, listener)?;
        }
        let mut scan = Scan::new(options, rolled_up_by);
        let mut is_profile = false;
        for file in &files {
            if is_database(file) {
                require_no_context(&options)?;
                require_unordered(&options)?;
                scan_database(&mut scan, file, root, &mut devices, listener)?;
                is_profile = true;
                continue;
            }
            let input = Input::open(file)?;
            if files.len() == 1 && is_recording(&input) {
                let recording = Recording::open(input, &self.target, &options, listener)?;
                let rows = Rows::Recording(Box::new(recording));
                return Ok(Samples::new(rows, false, options.allow_missing, listener));
            }
            require_no_context(&options)?;
            let source = Source::open(input, root, &mut devices, &options, listener)?;
            source.require_readings(&devices, || files::what_else_is_in(root))?;
            is_profile |= source.dialect.is_profile();
            if files.len() == 1 && source.dialect.long.is_none() {
                let rows = Rows::Wide(Box::new(Wide::new(source, &devices, &options, listener)?));
                return Ok(Samples::new(rows, is_profile, options.allow_missing, listener));
            }
            require_unordered(&options)?;
            scan_rows(&mut scan, source, &devices, listener)?;
        }
        let joined = Joined::new(scan, &devices, &root.display().to_string(), listener)?;
        Ok(Samples::new(
            Rows::Joined(Box::new(joined)),
            is_profile,
            options.allow_missing,
            listener,
        ))
    }

    /// Leaves out the other CSV files that a folder may hold, such as traces.
    fn keep_those_with_readings(
        &self,
        files: Vec<PathBuf>,
        root: &Path,
        devices: &mut Devices,
        listener: &mut dyn Listener,
    ) -> Result<Vec<PathBuf>> {
        let (mut kept, mut skipped) = (Vec::new(), Vec::new());
        for file in files {
            let is_empty = file.metadata().is_ok_and(|metadata| metadata.len() == 0);
            let has_readings = is_database(&file)
                || (!is_empty
                    && Source::open(Input::open(&file)?, root, devices, &self.options, listener)?
                        .has_readings());
            if has_readings { kept.push(file) } else { skipped.push(file) }
        }
        let names = listed(skipped.iter().map(|file| file.display()));
        if kept.is_empty() {
            fail!(
                Format,
                "no column is a hardware counter in {names}{}",
                files::what_else_is_in(root)
            );
        }
        if !skipped.is_empty() {
            NoticeKind::SkippedFiles.tell(listener, format!("no readings in {names}"));
        }
        Ok(kept)
    }
}

fn require_no_context(options: &Options) -> Result<()> {
    if options.context.is_some() {
        fail!(Options, "`--context` takes a recording; for a column of a table, use `--group-by`");
    }
    Ok(())
}

/// A join sorts its rows, so it cannot follow a stream.
fn require_unordered(options: &Options) -> Result<()> {
    if options.streaming {
        fail!(Options, "`--streaming` takes one file with a row per sample, in the order of time");
    }
    Ok(())
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}
