//! Gives a position to each reading that the input can hold, so that a pass is a row of numbers.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use gpu_counters::{Counter, Counters, Event, Reduction};

use super::folded::{FoldedColumns, Unfolding};
use super::meaning::{Fold, Meaning, Spelling};

/// What the number at a position is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Instance(Event, u32),
    Reduced(Event, Reduction),
    /// A folded reading, which formulas see only through the reductions made from it.
    Folded(Fold),
    /// A result that the profiler computed.
    Given(Option<Counter>),
    /// The length of the pass in nanoseconds.
    Duration,
}

impl Content {
    pub fn event(self) -> Option<Event> {
        match self {
            Self::Instance(event, _) | Self::Reduced(event, _) => Some(event),
            Self::Folded(_) | Self::Given(_) | Self::Duration => None,
        }
    }
}

/// Where the numbers of a column go. If two columns share a position, the lower spelling wins.
#[derive(Clone, Copy, Debug)]
pub struct Destination {
    pub position: usize,
    pub spelling: Spelling,
}

/// The positions of one event's readings.
#[derive(Clone, Debug, Default)]
pub struct EventPositions {
    /// One for each instance, from instance 0 on.
    pub instances: Range<usize>,
    pub reductions: Vec<(Reduction, usize)>,
}

impl EventPositions {
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.instances.clone().chain(self.reductions.iter().map(|&(_, position)| position))
    }

    pub fn of_instance(&self, instance: u32) -> Option<usize> {
        self.instances.clone().nth(instance as usize)
    }

    pub fn of_reduction(&self, wanted: Reduction) -> Option<usize> {
        let (_, position) = self.reductions.iter().find(|(reduction, _)| *reduction == wanted)?;
        Some(*position)
    }
}

#[derive(Default)]
pub struct Layout {
    /// What each position holds. All instances come before any reduction.
    pub contents: Vec<Content>,
    /// The destination of each column, or `None` if the column is not read.
    pub destinations: Vec<Option<Destination>>,
    /// The position of the sample's length, if the input gives one.
    pub duration: Option<usize>,
    /// The reductions that are made from folded columns, each with its position.
    pub unfoldings: Vec<(Unfolding, usize)>,
    /// The first column that fills each position. An instance between two others may have none.
    column_names: Vec<Option<String>>,
    /// Indexed by block and then by event, since every formula looks up each of its events here.
    events: Vec<Vec<Option<EventPositions>>>,
}

impl Layout {
    /// Lays out the columns, which are given by their names and meanings.
    pub fn new(counters: &Counters, columns: &[(&str, Meaning)]) -> Self {
        let contents: Vec<_> =
            columns.iter().map(|&(_, meaning)| content_of(meaning, counters)).collect();
        let mut layout = Self::default();
        layout.add_instances(contents.iter().flatten().map(|&(content, _)| content));

        let mut given_positions = HashMap::new();
        let mut folded = BTreeMap::<Event, FoldedColumns>::new();
        for (&(name, meaning), content) in columns.iter().zip(contents) {
            let Some((content, spelling)) = content else {
                layout.destinations.push(None);
                continue;
            };
            let position = match content {
                Content::Instance(event, instance) => {
                    layout.event_mut(event).instances.start + instance as usize
                }
                Content::Reduced(event, reduction) => layout.add_reduction(event, reduction),
                Content::Folded(_) => {
                    *given_positions.entry(name).or_insert_with(|| layout.add(content))
                }
                Content::Duration => {
                    layout.duration = Some(layout.contents.len());
                    layout.add(content)
                }
                Content::Given(counter) => {
                    let name = counter.map_or(name, |counter| counter.name());
                    *given_positions.entry(name).or_insert_with(|| layout.add(content))
                }
            };
            layout.column_names[position].get_or_insert_with(|| name.to_owned());
            layout.destinations.push(Some(Destination { position, spelling }));
            if let Meaning::Folded(event, fold) = meaning {
                folded.entry(event).or_default().add(fold, position);
            }
        }
        for (event, columns) in folded {
            layout.add_unfoldings(columns.unfoldings(event, counters));
        }
        layout
    }

    fn add_unfoldings(&mut self, unfoldings: Vec<Unfolding>) {
        for unfolding in unfoldings {
            let Unfolding { event, by, .. } = unfolding;
            let position = self.add_reduction(event, by);
            let name = || format!("{}_{}", event.full_name(), by.name());
            self.column_names[position].get_or_insert_with(name);
            self.unfoldings.push((unfolding, position));
        }
    }

    /// Gives each event's instances adjacent positions, since the evaluator reads them as a slice.
    fn add_instances(&mut self, contents: impl Iterator<Item = Content>) {
        let mut last_instances = BTreeMap::new();
        for content in contents {
            if let Content::Instance(event, instance) = content {
                let last = last_instances.entry(event).or_insert(0);
                *last = instance.max(*last);
            }
        }
        for (event, last) in last_instances {
            let start = self.contents.len();
            for instance in 0..=last {
                self.add(Content::Instance(event, instance));
            }
            self.event_mut(event).instances = start..self.contents.len();
        }
    }

    fn add_reduction(&mut self, event: Event, reduction: Reduction) -> usize {
        if let Some(position) = self.event_mut(event).of_reduction(reduction) {
            return position;
        }
        let position = self.add(Content::Reduced(event, reduction));
        self.event_mut(event).reductions.push((reduction, position));
        position
    }

    fn add(&mut self, content: Content) -> usize {
        self.contents.push(content);
        self.column_names.push(None);
        self.contents.len() - 1
    }

    fn event_mut(&mut self, event: Event) -> &mut EventPositions {
        let events_of_block = element_at(&mut self.events, event.block().index());
        element_at(events_of_block, event.index()).get_or_insert_default()
    }

    /// Returns the positions of a canonical event, or `None` if no column has that event.
    #[inline]
    pub fn event(&self, event: Event) -> Option<&EventPositions> {
        self.events.get(event.block().index())?.get(event.index())?.as_ref()
    }

    /// Returns the name of the column that fills a position.
    pub fn column_name(&self, position: usize) -> &str {
        self.column_names[position].as_deref().unwrap_or_default()
    }

    /// Lists the positions that some column fills.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..self.contents.len()).filter(|&position| self.column_names[position].is_some())
    }

    /// Finds the column of a folded instance by its name.
    pub fn folded_instance(&self, name: &str) -> Option<usize> {
        self.filled().find(|&position| {
            matches!(self.contents[position], Content::Folded(Fold::Instance(_)))
                && self.column_name(position).eq_ignore_ascii_case(name)
        })
    }

    /// Lists the profiler's results that the definitions do not know, each with its position.
    pub fn unknown_results(&self) -> impl Iterator<Item = (usize, &str)> {
        let unknown =
            self.filled().filter(|&position| self.contents[position] == Content::Given(None));
        unknown.map(|position| (position, self.column_name(position)))
    }
}

/// Returns an element of a list, and first grows the list with defaults if it is too short.
pub fn element_at<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

fn content_of(meaning: Meaning, counters: &Counters) -> Option<(Content, Spelling)> {
    Some(match meaning {
        Meaning::Absent | Meaning::PastLastInstance(_) => return None,
        Meaning::Instance(event, instance) => (Content::Instance(event, instance), Spelling::Bare),
        // Any reduction of one instance equals that instance, so it serves every other reduction.
        Meaning::Reduced(event, _, spelling) if counters.instance_count(event.block()) == Ok(1) => {
            (Content::Instance(event, 0), spelling)
        }
        Meaning::Reduced(event, reduction, spelling) => {
            (Content::Reduced(event, reduction), spelling)
        }
        Meaning::Folded(_, fold) => (Content::Folded(fold), Spelling::Bare),
        Meaning::Given(counter) => (Content::Given(counter), Spelling::Bare),
        Meaning::Duration => (Content::Duration, Spelling::Bare),
    })
}
