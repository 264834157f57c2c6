//! The imports among the files of one crate, and the two rules that they must follow.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// For each pair of an importing and a defining file, the items that are imported.
#[derive(Default)]
pub struct Imports(BTreeMap<(String, String), BTreeSet<String>>);

impl Imports {
    pub fn add(&mut self, importer: &str, definer: &str, item: &str) {
        if importer != definer {
            let files = (importer.replace('\\', "/"), definer.replace('\\', "/"));
            self.0.entry(files).or_default().insert(item.to_owned());
        }
    }

    /// Describes the shortest circle through each file that is on one, with a line for each step.
    pub fn circles(&self) -> Vec<String> {
        let importers: BTreeSet<_> = self.0.keys().map(|(importer, _)| importer.as_str()).collect();
        let mut circles = BTreeSet::new();
        for mut files in importers.into_iter().filter_map(|file| self.shortest_circle(file)) {
            // Each circle starts at its least file, so that it is listed once.
            let least = (0..files.len()).min_by_key(|&position| files[position]).unwrap();
            files.rotate_left(least);
            let successors = files.iter().cycle().skip(1);
            let steps = files.iter().zip(successors).map(|(from, to)| self.describe(from, to));
            circles.insert(steps.collect::<Vec<_>>().join("\n"));
        }
        circles.into_iter().collect()
    }

    /// Searches breadth first for a way from a file back to itself.
    fn shortest_circle<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let mut ways = VecDeque::from([vec![start]]);
        let mut reached = BTreeSet::new();
        while let Some(way) = ways.pop_front() {
            let end = way[way.len() - 1];
            for (_, next) in self.0.keys().filter(|(importer, _)| importer == end) {
                if next == start {
                    return Some(way);
                }
                if reached.insert(next) {
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    }

    /// Describes each import of a later stage. A stage is a top-level module, and `stages` lists
    /// them in tiers, earliest first. Files named `tests.rs` may import any stage.
    pub fn backward(&self, stages: &[&[&str]]) -> Vec<String> {
        let mut faults = BTreeSet::new();
        for (importer, definer) in self.0.keys().filter(|(file, _)| !file.ends_with("tests.rs")) {
            match (tier_of(importer, stages), tier_of(definer, stages)) {
                (Ok(own), Ok(other)) if other <= own => continue,
                (Ok(_), Ok(_)) => faults.insert(self.describe(importer, definer)),
                (Err(fault), _) | (_, Err(fault)) => faults.insert(fault),
            };
        }
        faults.into_iter().collect()
    }

    fn describe(&self, importer: &str, definer: &str) -> String {
        let items = &self.0[&(importer.to_owned(), definer.to_owned())];
        let items: Vec<_> = items.iter().map(String::as_str).collect();
        format!("{importer} -> {definer} ({})", items.join(", "))
    }
}

fn tier_of(file: &str, stages: &[&[&str]]) -> Result<usize, String> {
    let stage = file.split(['/', '.']).next().unwrap_or_default();
    let tier = stages.iter().position(|tier| tier.contains(&stage));
    tier.ok_or_else(|| format!("`{stage}` has no place in the list of stages"))
}
