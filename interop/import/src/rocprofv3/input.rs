//! Reads the counters' names from an input file of rocprofv3 or of rocprof v1.

use std::io::Read;

use indexmap::IndexMap;

use crate::error::ImportError;
use crate::outcome::Warning;
use crate::rocm::accumulated_name;
use crate::text::MAX_NAME;
use crate::yaml::Value;
use crate::{file, yaml};

/// The keys with which rocprof v1 chooses GPUs and dispatches.
const FILTERS: [&str; 3] = ["gpu", "range", "kernel"];
/// The events that add up the SQ event before them, each with its mode of `accumulate`.
const ACCUMULATORS: [(&str, &str); 2] =
    [("SQ_ACCUM_PREV_HIRES", "HIGH_RES"), ("SQ_ACCUM_PREV", "LOW_RES")];
/// A file with more than these has been mistaken for an input file.
const MAX_WARNINGS: usize = 1000;

/// The counters that a file for `rocprofv3 -i` or `rocprof -i` asks for, without its passes.
///
/// ```
/// use gpu_counters_import::rocprofv3::Input;
///
/// let input = Input::from_text("pmc: SQ_WAVES\npmc: FETCH_SIZE, SQ_WAVES\ngpu: 0".as_bytes())?;
/// assert!(input.names().eq([("SQ_WAVES", 1), ("FETCH_SIZE", 2)]));
/// assert_eq!(input.warnings()[0].line(), Some(3));
/// # Ok::<(), gpu_counters_import::ImportError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Input {
    line_by_name: IndexMap<String, usize>,
    warnings: Vec<Warning>,
}

impl Input {
    /// Reads a `.txt` file of `pmc:` lines.
    pub fn from_text(file: impl Read) -> Result<Self, ImportError> {
        let text = file::read(file)?;
        let (mut input, mut has_pmc_line) = (Self::new(), false);
        for (line, whole_line) in (1..).zip(file::lines(&text)) {
            let content = whole_line.split('#').next().unwrap_or_default().trim();
            let (key, value) = content.split_once(':').unwrap_or(("", content));
            match key.trim().to_lowercase().as_str() {
                "pmc" => {
                    has_pmc_line = true;
                    input.add_pass([(value, line)])?;
                }
                _ if content.is_empty() => {}
                // rocprofiler-compute writes every filter, with no value.
                key if FILTERS.contains(&key) && value.is_empty() => {}
                key if FILTERS.contains(&key) => input.drop_setting(line, key)?,
                _ => input.warn(line, "this line is dropped: it does not begin with `pmc:`")?,
            }
        }
        if !has_pmc_line {
            return Err(ImportError::format("no line begins with `pmc:`"));
        }
        Ok(input)
    }

    /// Reads a YAML or JSON file with a list of `jobs`, which have `pmc` or `pmc_groups`.
    pub fn from_jobs(file: impl Read) -> Result<Self, ImportError> {
        let text = file::read(file)?;
        let document = yaml::parse(&text)?;
        let jobs = document["jobs"].as_sequence();
        let jobs = jobs.ok_or_else(|| ImportError::format("it has no list of `jobs`"))?;
        let line_by_scalar = yaml::first_lines(&text);
        let line_of = |scalar: &str| line_by_scalar.get(scalar).copied().unwrap_or(1);

        let mut input = Self::new();
        for key in keys(&document).filter(|&key| key != "jobs") {
            input.drop_setting(line_of(key), key)?;
        }
        for (number, job) in (1..).zip(jobs) {
            let fault = |cause| ImportError::format(format!("job {number}: {cause}"));
            for pass in passes(job).map_err(fault)? {
                input.add_pass(pass.into_iter().map(|names| (names, line_of(names))))?;
            }
            for key in keys(job).filter(|key| !["pmc", "pmc_groups"].contains(key)) {
                input.drop_setting(line_of(key), key)?;
            }
        }
        Ok(input)
    }

    /// Lists each name once, in the file's order, with the first line that has it.
    ///
    /// rocprof v1's `X SQ_ACCUM_PREV_HIRES` gives `X` and `X_ACCUM`, because the accumulator means
    /// nothing in another place.
    pub fn names(&self) -> impl Iterator<Item = (&str, usize)> {
        self.line_by_name.iter().map(|(name, &line)| (name.as_str(), line))
    }

    /// Returns what else the file says, such as its filters, which a plan does not carry over.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    fn new() -> Self {
        Self { line_by_name: IndexMap::new(), warnings: Vec::new() }
    }

    /// Adds the names of one pass. Each piece of text comes with its line, and may hold several.
    fn add_pass<'a>(
        &mut self,
        pieces: impl IntoIterator<Item = (&'a str, usize)>,
    ) -> Result<(), ImportError> {
        let mut last_sq_event = None;
        for (piece, line) in pieces {
            let words = piece.split(|sign: char| sign.is_whitespace() || sign == ',');
            for word in words.filter(|word| !word.is_empty()) {
                let name = self.name_in(word, line)?;
                let accumulator = ACCUMULATORS.iter().find(|(event, _)| *event == name);
                let selected = match (accumulator, last_sq_event) {
                    (Some((_, mode)), Some(level)) => accumulated_name(level, mode),
                    _ => name.to_owned(),
                };
                self.line_by_name.entry(selected).or_insert(line);
                if name.starts_with("SQ") {
                    last_sq_event = Some(name);
                }
            }
        }
        Ok(())
    }

    /// Returns the name in a word such as `SQ_WAVES:device=0`.
    fn name_in<'a>(&mut self, word: &'a str, line: usize) -> Result<&'a str, ImportError> {
        if word.len() > MAX_NAME {
            let reason = format!("line {line} has a name of more than {MAX_NAME} bytes");
            return Err(ImportError::format(reason));
        }
        let Some((name, device)) = word.split_once(":device=") else { return Ok(word) };
        self.warn(line, format!("`:device={device}` is dropped: the plan is for every GPU"))?;
        Ok(name)
    }

    fn drop_setting(&mut self, line: usize, key: &str) -> Result<(), ImportError> {
        self.warn(line, format!("`{key}` is dropped: a plan takes only the counters' names"))
    }

    fn warn(&mut self, line: usize, text: impl Into<String>) -> Result<(), ImportError> {
        let warning = Warning::on_line(line, text.into());
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
        if self.warnings.len() > MAX_WARNINGS {
            let reason = format!("by line {line}, more than {MAX_WARNINGS} parts are no counters");
            return Err(ImportError::format(reason));
        }
        Ok(())
    }
}

fn keys(map: &Value) -> impl Iterator<Item = &str> {
    map.as_mapping().into_iter().flatten().filter_map(|(key, _)| key.as_str())
}

/// Returns the names in a job's `pmc`, and those in each of its `pmc_groups`.
fn passes(job: &Value) -> Result<Vec<Vec<&str>>, &'static str> {
    if !job.is_mapping() {
        return Err("it must be a map with `pmc` or `pmc_groups`");
    }
    let mut passes = vec![texts(&job["pmc"]).ok_or("`pmc` must be a list of names")?];
    let groups = match &job["pmc_groups"] {
        Value::Null => Some(Vec::new()),
        groups => groups.as_sequence().and_then(|groups| groups.iter().map(texts).collect()),
    };
    passes.extend(groups.ok_or("`pmc_groups` must be a list of lists of names")?);
    Ok(passes)
}

/// Returns the texts of a list, or a single text. Returns `None` for any other value.
fn texts(value: &Value) -> Option<Vec<&str>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::Sequence(items) => items.iter().map(Value::as_str).collect(),
        _ => Some(vec![value.as_str()?]),
    }
}
