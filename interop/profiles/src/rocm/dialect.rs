//! The columns in which ROCm's profilers say which work a row's readings belong to.

use std::collections::HashMap;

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
    Thread,
    Queue,
    StartTime,
    EndTime,
    CounterName,
    CounterValue,
}

/// How many columns can describe a launch.
pub const LAUNCH_COLUMNS: usize = 11;

/// The [`folded`] names of the columns that describe a launch, beside the kernel's name: its sizes,
/// and the resources that tell apart the variants which an autotuner compiles under one name.
const LAUNCH_SPELLINGS: [&[&str]; LAUNCH_COLUMNS] = [
    &["gridsize", "grd"],
    &["gridsizex"],
    &["gridsizey"],
    &["workgroupsize", "wgr"],
    &["workgroupsizex"],
    &["workgroupsizey"],
    &["ldsblocksize", "ldsperworkgroup", "lds"],
    &["scratchsize", "scratchperworkitem", "scr"],
    &["vgprcount", "archvgpr", "vgpr"],
    &["accumvgprcount", "accumvgpr"],
    &["sgprcount", "sgpr"],
];

/// The [`folded`] names of each role. If a file has several, the earlier one here wins.
const SPELLINGS: [(Role, &[&str]); 10] = [
    (Role::Dispatch, &["dispatchid", "index"]),
    (Role::Kernel, &["kernelname"]),
    (Role::Agent, &["agentid", "gpuid"]),
    (Role::Process, &["processid", "pid", "guid"]),
    (Role::Thread, &["threadid", "tid"]),
    (Role::Queue, &["queueid"]),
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
        self.spellings().iter().find_map(|spelling| column_named(names, spelling))
    }

    fn spellings(self) -> &'static [&'static str] {
        SPELLINGS.iter().find(|(role, _)| *role == self).map_or(&[], |(_, spellings)| spellings)
    }
}

/// The column of each role in one file.
#[derive(Clone, Copy, Debug)]
pub struct Dialect {
    pub dispatch: Option<usize>,
    pub kernel: Option<usize>,
    pub agent: Option<usize>,
    pub process: Option<usize>,
    pub thread: Option<usize>,
    pub queue: Option<usize>,
    pub start_time: Option<usize>,
    pub end_time: Option<usize>,
    /// The first of these is the size of the grid.
    pub launch: [Option<usize>; LAUNCH_COLUMNS],
    /// The columns of the counter's name and of its value, in a long file. A long file has a row
    /// for each dispatch and counter. A wide file has a row for each sample.
    pub long: Option<(usize, usize)>,
    /// Whether the header has a column that only rocprof v1 and v2 write.
    has_older_column: bool,
    /// In the files of rocprof v1, the counters follow this column.
    counters_after: Option<usize>,
}

impl Dialect {
    pub fn of(names: &[String]) -> Self {
        // The first of two equal names is inserted last, and so wins.
        let numbered = names.iter().enumerate().rev();
        let columns: HashMap<_, _> = numbered.map(|(index, name)| (folded(name), index)).collect();
        let find =
            |spellings: &[&str]| spellings.iter().find_map(|&name| columns.get(name).copied());
        let column = |role: Role| find(role.spellings());

        let kernel = column(Role::Kernel);
        let last_label = find(&["queueindex"]).and(find(&["obj"]));
        // rocprofiler-compute gives rocprofv3's files the columns of v2, and adds the kernel's id.
        let is_v2 = find(&["wavesize"]).is_some() && find(&["kernelid"]).is_none();
        let is_v1 = find(&["queueindex", "obj", "grd"]).is_some()
            || names.starts_with(&["Index".to_owned(), "KernelName".to_owned()]);
        Self {
            dispatch: column(Role::Dispatch),
            kernel,
            agent: column(Role::Agent),
            process: column(Role::Process),
            thread: column(Role::Thread),
            queue: column(Role::Queue),
            start_time: column(Role::StartTime),
            end_time: column(Role::EndTime),
            launch: LAUNCH_SPELLINGS.map(find),
            long: column(Role::CounterName).zip(column(Role::CounterValue)),
            has_older_column: is_v1 || is_v2,
            // If the kernel comes later, the columns have been moved, and their order says nothing.
            counters_after: last_label.filter(|&last_label| kernel < Some(last_label)),
        }
    }

    /// Tells whether one of ROCm's profilers wrote the file.
    pub fn is_profile(&self) -> bool {
        self.dispatch.is_some() && (self.kernel.is_some() || self.long.is_some())
    }

    /// Tells whether the readings are those of rocprof v1 or v2, and not of rocprofv3.
    pub fn is_older_profile(&self) -> bool {
        self.is_profile() && self.has_older_column && self.long.is_none()
    }

    /// Tells whether a column stands where this profiler writes its counters.
    pub fn is_among_counters(&self, column: usize, name: &str) -> bool {
        const TIMES: [&str; 3] = ["dispatchns", "completens", "durationns"];
        self.counters_after.is_some_and(|last_label| column > last_label)
            && !name.is_empty()
            && Role::of(name).is_none()
            && !TIMES.contains(&folded(name).as_str())
    }
}
