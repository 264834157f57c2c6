//! The columns by which ROCm's profilers say whose readings a row holds.

use std::path::Path;

use crate::rocprofiler::accumulated_name;

/// What a column says of its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dispatch,
    Kernel,
    Agent,
    Process,
    Start,
    CounterName,
    CounterValue,
}

const SPELLINGS: [(Role, &[&str]); 7] = [
    (Role::Dispatch, &["dispatchid", "index"]),
    (Role::Kernel, &["kernelname"]),
    (Role::Agent, &["agentid", "gpuid"]),
    (Role::Process, &["processid", "pid"]),
    (Role::Start, &["starttimestamp", "beginns"]),
    (Role::CounterName, &["countername"]),
    (Role::CounterValue, &["countervalue"]),
];

/// The name in lower case and without its punctuation, in which the tools differ.
pub fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl Role {
    pub fn of(name: &str) -> Option<Self> {
        let name = folded(name);
        SPELLINGS.iter().find(|(_, names)| names.contains(&name.as_str())).map(|(role, _)| *role)
    }

    /// The first of these columns that has the role, by the best spelling.
    pub fn column(self, names: &[String]) -> Option<usize> {
        let (_, spellings) = SPELLINGS.iter().find(|(role, _)| *role == self)?;
        spellings.iter().find_map(|spelling| position(names, spelling))
    }
}

/// The column whose [`folded`] name this is.
pub fn position(names: &[String], spelling: &str) -> Option<usize> {
    names.iter().position(|name| folded(name) == spelling)
}

/// Where a file's columns with a role are.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub dispatch: Option<usize>,
    pub kernel: Option<usize>,
    pub agent: Option<usize>,
    pub process: Option<usize>,
    pub start: Option<usize>,
    /// The columns of name and value, where a row holds one counter.
    pub long: Option<(usize, usize)>,
    /// In rocprof v1's files the counters follow this column.
    counters_after: Option<usize>,
}

impl Dialect {
    pub fn of(names: &[String]) -> Self {
        let column = |role: Role| role.column(names);
        Self {
            dispatch: column(Role::Dispatch),
            kernel: column(Role::Kernel),
            agent: column(Role::Agent),
            process: column(Role::Process),
            start: column(Role::Start),
            long: column(Role::CounterName).zip(column(Role::CounterValue)),
            counters_after: position(names, "queueindex").and(position(names, "obj")),
        }
    }

    /// Whether one of ROCm's profilers wrote the file.
    pub fn is_profile(&self) -> bool {
        self.dispatch.is_some() && (self.kernel.is_some() || self.long.is_some())
    }

    /// Whether the column's place alone says that it is a counter.
    pub fn is_counter(&self, column: usize, name: &str) -> bool {
        const TIMES: [&str; 5] = ["dispatchns", "beginns", "endns", "completens", "durationns"];
        self.counters_after.is_some_and(|last| column > last)
            && !name.is_empty()
            && !TIMES.contains(&folded(name).as_str())
    }
}

/// Whether rocprofiler-compute left this column where it began to merge another pass.
pub fn begins_pass(name: &str) -> bool {
    let name = folded(name);
    name.strip_prefix("obj").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// rocprofiler-compute writes each accumulated level to a file that is named after the level,
/// under a column name that all those files share.
pub fn name_accumulator(names: &mut [String], file: &Path, is_known: impl Fn(&str) -> bool) {
    let level = file.file_stem().unwrap_or_default().to_string_lossy();
    let accumulated = accumulated_name(&level, "HIGH_RES");
    if let Some(column) = position(names, "sqaccumprevhires").filter(|_| is_known(&accumulated)) {
        names[column] = accumulated;
    }
}
