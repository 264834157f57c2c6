//! The columns in which ROCm's profilers say which work a row's readings belong to.

use std::path::Path;

use crate::table::{column_named, folded};

/// The API under which the catalog has ROCm's counters.
pub const API: &str = "rocm";

/// What a column says about its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Dispatch,
    Kernel,
    Agent,
    Process,
    StartTime,
    EndTime,
    CounterName,
    CounterValue,
}

/// The [`folded`] names of each role. If a file has several, the earlier one here wins.
const SPELLINGS: [(Role, &[&str]); 8] = [
    (Role::Dispatch, &["dispatchid", "index"]),
    (Role::Kernel, &["kernelname"]),
    (Role::Agent, &["agentid", "gpuid"]),
    (Role::Process, &["processid", "pid"]),
    (Role::StartTime, &["starttimestamp", "beginns"]),
    (Role::EndTime, &["endtimestamp", "endns"]),
    (Role::CounterName, &["countername"]),
    (Role::CounterValue, &["countervalue"]),
];

impl Role {
    /// Returns the role of a column with this name.
    pub fn of(name: &str) -> Option<Self> {
        let name = folded(name);
        let (role, _) = SPELLINGS.iter().find(|(_, names)| names.contains(&name.as_str()))?;
        Some(*role)
    }

    /// Finds the column that has this role.
    pub fn column(self, names: &[String]) -> Option<usize> {
        let (_, spellings) = SPELLINGS.iter().find(|(role, _)| *role == self)?;
        spellings.iter().find_map(|spelling| column_named(names, spelling))
    }
}

/// The column of each role in one file.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub dispatch: Option<usize>,
    pub kernel: Option<usize>,
    pub agent: Option<usize>,
    pub process: Option<usize>,
    pub start_time: Option<usize>,
    pub end_time: Option<usize>,
    /// The columns of the counter's name and of its value, in a long file. A long file has a row
    /// for each dispatch and counter. A wide file has a row for each sample.
    pub long: Option<(usize, usize)>,
    /// In the files of rocprof v1, the counters follow this column.
    counters_after: Option<usize>,
}

impl Dialect {
    pub fn of(names: &[String]) -> Self {
        let kernel = Role::Kernel.column(names);
        let last_label = column_named(names, "queueindex").and(column_named(names, "obj"));
        Self {
            dispatch: Role::Dispatch.column(names),
            kernel,
            agent: Role::Agent.column(names),
            process: Role::Process.column(names),
            start_time: Role::StartTime.column(names),
            end_time: Role::EndTime.column(names),
            long: Role::CounterName.column(names).zip(Role::CounterValue.column(names)),
            // If the kernel comes later, the columns have been moved, and their order says nothing.
            counters_after: last_label.filter(|&last_label| kernel < Some(last_label)),
        }
    }

    /// Tells whether one of ROCm's profilers wrote the file.
    pub fn is_profile(&self) -> bool {
        self.dispatch.is_some() && (self.kernel.is_some() || self.long.is_some())
    }

    /// Tells whether a column stands where this profiler writes its counters.
    pub fn is_among_counters(&self, column: usize, name: &str) -> bool {
        const TIMES: [&str; 5] = ["dispatchns", "beginns", "endns", "completens", "durationns"];
        self.counters_after.is_some_and(|last_label| column > last_label)
            && !name.is_empty()
            && !TIMES.contains(&folded(name).as_str())
    }
}

/// Tells whether a column starts another pass. When rocprofiler-compute merges its passes into one
/// file, it leaves a column `obj_N` before the counters of each later pass.
pub fn begins_pass(name: &str) -> bool {
    folded(name).strip_prefix("obj").is_some_and(|number| number.parse::<u32>().is_ok())
}

/// Returns the name that rocprofiler-compute gives to an event under a mode of `accumulate`.
pub fn accumulated_name(event: &str, mode: &str) -> String {
    match mode {
        "HIGH_RES" => format!("{event}_ACCUM"),
        _ => format!("{event}_ACCUM_{mode}"),
    }
}

/// Renames the accumulator's column after the level that it accumulates. rocprofiler-compute writes
/// each level to a file that is named after the level, under the same column name in every file.
pub fn name_accumulator(names: &mut [String], file: &Path, is_known: impl Fn(&str) -> bool) {
    let level = file.file_stem().unwrap_or_default().to_string_lossy();
    let accumulated = accumulated_name(&level, "HIGH_RES");
    if let Some(column) = column_named(names, "sqaccumprevhires")
        && is_known(&accumulated)
    {
        names[column] = accumulated;
    }
}
