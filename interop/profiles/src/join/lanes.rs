//! Sorts the strands into runs, families and lanes, and finds what can tell two lanes apart.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use foldhash::HashSet;
use gpu_counters_text::decode;
use indexmap::IndexSet;

use super::census::{Census, Ids, hash_of};
use super::families::{families, related_runs};
use super::passes::Strand;
use super::series::{AllSeries, Series, Symbol};
use crate::rocm::files::is_folder_of_pass;
use crate::sample::{Run, element_at};

/// What can tell apart the lanes of one work in one family, from the most to the least reliable.
/// The numbers of processes and threads cannot, since each run has others.
#[derive(Clone, Copy, PartialEq)]
pub enum Clue {
    Agent,
    /// The file's path, apart from the folder of its pass and the process's number. It often has
    /// the rank or the host.
    Path,
    /// The last part of that path, for passes whose folders have other names.
    FileName,
    /// All work that the process did.
    Workload,
    Queue,
    /// How many threads of the process were made before this one.
    Thread,
}

impl Clue {
    const ALL: [Self; 6] =
        [Self::Agent, Self::Path, Self::FileName, Self::Workload, Self::Queue, Self::Thread];

    /// Returns the later clue that is as good as this one, so that the two must not disagree.
    pub fn rival(self) -> Option<Self> {
        match self {
            Self::Agent => Some(Self::Path),
            Self::Queue => Some(Self::Thread),
            _ => None,
        }
    }
}

pub struct Lane {
    pub series: usize,
    pub work: usize,
    pub run: Run,
    pub ids: Ids,
    /// A hash of each [`Clue`].
    clues: [u64; Clue::ALL.len()],
}

impl Lane {
    pub fn clue(&self, clue: Clue) -> u64 {
        self.clues[clue as usize]
    }
}

pub struct Lanes {
    pub list: Vec<Lane>,
    /// The index of each strand's lane.
    pub of_strand: Vec<usize>,
    pub family_count: usize,
}

/// What is known of one process in one file.
#[derive(Default)]
struct Process {
    path: u64,
    file_name: u64,
    workload: u64,
    threads: Vec<u64>,
}

impl Lanes {
    /// `events` has the events of each pass id.
    pub fn new(
        strands: &[Strand],
        events: &[BTreeSet<&str>],
        census: &Census,
        series: &AllSeries,
    ) -> Self {
        let (mut runs, mut lanes) = (IndexSet::new(), IndexSet::new());
        let (mut run_of_strand, mut of_strand) = (Vec::new(), Vec::new());
        for strand in strands {
            let process = process_of(&series.list[strand.series]);
            let counters = census.with_several_runs.contains(&process).then_some(strand.pass_id);
            let (run, _) = runs.insert_full((process, counters, strand.repeat));
            run_of_strand.push(run);
            of_strand.push(lanes.insert_full((strand.series, run)).0);
        }
        let (family_of_run, family_count) =
            families(runs.len(), related_runs(strands, &run_of_strand, events, series));
        let processes = processes(strands, census, series);

        let lane_of = |&(index, run): &(usize, usize)| {
            let own = &series.list[index];
            let process = &processes[&process_of(own)];
            let earlier_threads =
                process.threads.partition_point(|&thread| Some(thread) < own.thread);
            let clues = Clue::ALL.map(|clue| match clue {
                Clue::Agent => hash_of(own.agent.index()),
                Clue::Path => process.path,
                Clue::FileName => process.file_name,
                Clue::Workload => process.workload,
                Clue::Queue => hash_of(own.queue.index()),
                Clue::Thread => earlier_threads as u64,
            });
            let run = Run { family: family_of_run[run], number: run };
            Lane { series: index, work: own.work, run, ids: Ids::default(), clues }
        };
        let mut list: Vec<_> = lanes.iter().map(lane_of).collect();
        for (&lane, &ids) in of_strand.iter().zip(&census.ids) {
            list[lane].ids.extend(ids);
        }
        Self { list, of_strand, family_count }
    }

    /// Lists, for each family, the values that a clue has in it.
    pub fn values_by_family(&self, clue: Clue) -> Vec<HashSet<u64>> {
        let mut values = Vec::<HashSet<u64>>::new();
        for lane in &self.list {
            element_at(&mut values, lane.run.family).insert(lane.clue(clue));
        }
        values
    }

    /// Lists the clues that mean the same in every family. If one pass ran on GPUs 1 and 2, and
    /// another on 2 and 3, then GPU 2 may have had another part of the work.
    pub fn reliable_clues(&self) -> Vec<Clue> {
        let is_reliable = |&clue: &Clue| {
            let by_family = self.values_by_family(clue);
            let most = by_family.iter().max_by_key(|values| values.len());
            most.is_some_and(|most| by_family.iter().all(|values| values.is_subset(most)))
        };
        Clue::ALL.into_iter().filter(is_reliable).collect()
    }
}

fn process_of(series: &Series) -> (usize, Symbol) {
    (series.file, series.process)
}

fn processes(
    strands: &[Strand],
    census: &Census,
    series: &AllSeries,
) -> BTreeMap<(usize, Symbol), Process> {
    let mut threads = BTreeMap::<_, BTreeSet<u64>>::new();
    let mut processes = BTreeMap::new();
    for (strand, ids) in strands.iter().zip(&census.ids) {
        let own = &series.list[strand.series];
        let process = processes.entry(process_of(own)).or_insert_with(|| {
            let number = decode::lossy(series.text(own.process));
            let path = lasting_part(&series.files[own.file], &number);
            Process { path: hash_of(&path), file_name: hash_of(path.last()), ..Process::default() }
        });
        let work = hash_of(own.work).wrapping_mul(ids.count);
        process.workload = process.workload.wrapping_add(work);
        threads.entry(process_of(own)).or_default().extend(own.thread);
    }
    for (process, threads) in processes.values_mut().zip(threads.into_values()) {
        process.threads.extend(threads);
    }
    processes
}

/// Returns the parts of a file's path that are the same in each pass.
fn lasting_part(file: &str, process: &str) -> Vec<String> {
    let mut parts: Vec<_> = Path::new(file).iter().map(Path::new).collect();
    let file_name = parts.pop();
    parts.retain(|folder| !is_folder_of_pass(folder));
    let without_process = |part: &Path| part.to_string_lossy().replace(process, "");
    parts.into_iter().chain(file_name).map(without_process).collect()
}
