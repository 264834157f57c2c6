//! Sets of one-line facts, and their form in a file.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// Lines of text, each under a heading that says what it is about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Facts {
    by_heading: BTreeMap<String, BTreeSet<String>>,
}

impl Facts {
    /// Reads what [`Display`](fmt::Display) writes: `[heading]`, then one fact a line.
    pub fn parse(text: &str) -> Self {
        let mut facts = Self::default();
        let mut heading = "";
        for line in text.lines().filter(|line| !line.is_empty()) {
            match line.strip_prefix('[') {
                Some(after_bracket) => heading = after_bracket.trim_end_matches(']'),
                None => facts.add(heading, line),
            }
        }
        facts
    }

    /// Adds one fact.
    pub fn add(&mut self, heading: &str, fact: impl Into<String>) {
        self.by_heading.entry(heading.to_owned()).or_default().insert(fact.into());
    }

    /// Lists each fact with its heading, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut pairs = Vec::new();
        for (heading, facts) in &self.by_heading {
            pairs.extend(facts.iter().map(|fact| (heading.as_str(), fact.as_str())));
        }
        pairs.into_iter()
    }

    /// Returns the facts that `other` lacks.
    pub fn missing_from(&self, other: &Self) -> Self {
        let mut missing = Self::default();
        for (heading, fact) in self.iter() {
            let others = other.by_heading.get(heading);
            if !others.is_some_and(|facts| facts.contains(fact)) {
                missing.add(heading, fact);
            }
        }
        missing
    }

    /// Tells whether there is no fact.
    pub fn is_empty(&self) -> bool {
        self.by_heading.is_empty()
    }
}

impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, facts) in &self.by_heading {
            writeln!(f, "[{heading}]")?;
            for fact in facts {
                writeln!(f, "{fact}")?;
            }
        }
        Ok(())
    }
}
