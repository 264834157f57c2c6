//! Gives each reading that a file can hold a slot, so that a sample is a row of numbers.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use gpu_counters::{Counter, Counters, Event, Reduction};

use super::meaning::{Meaning, Spelling};

/// What a slot holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Instance(Event, u32),
    Reduced(Event, Reduction),
    Given(Option<Counter>),
}

impl Content {
    pub fn event(self) -> Option<Event> {
        match self {
            Self::Instance(event, _) | Self::Reduced(event, _) => Some(event),
            Self::Given(_) => None,
        }
    }
}

pub struct Slot {
    pub content: Content,
    /// The first column that fills it. An instance between two others may have none.
    pub column: Option<String>,
}

/// Where a column's numbers go. Of two columns with one slot, the lower rank wins.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub slot: usize,
    pub rank: Spelling,
}

#[derive(Clone, Debug, Default)]
pub struct EventSlots {
    /// From instance 0 on.
    pub instances: Range<usize>,
    pub reduced: Vec<(Reduction, usize)>,
}

impl EventSlots {
    pub fn reduced_by(&self, by: Reduction) -> Option<usize> {
        self.reduced.iter().find(|(it, _)| *it == by).map(|&(_, slot)| slot)
    }
}

#[derive(Default)]
pub struct Layout {
    pub slots: Vec<Slot>,
    /// By column.
    pub fields: Vec<Option<Field>>,
    /// By block and event, since every read of every formula comes here.
    events: Vec<Vec<Option<EventSlots>>>,
}

impl Layout {
    pub fn new(counters: &Counters, columns: &[(&str, Option<Meaning>)]) -> Self {
        let ranked = |meaning: Option<Meaning>| content(meaning?, counters);
        let contents: Vec<_> = columns.iter().map(|&(_, meaning)| ranked(meaning)).collect();
        let mut layout = Self::default();
        let mut lengths = BTreeMap::new();
        for (content, _) in contents.iter().flatten() {
            if let Content::Instance(event, instance) = *content {
                let length = lengths.entry(event).or_insert(0);
                *length = (instance + 1).max(*length);
            }
        }
        for (event, length) in lengths {
            let start = layout.slots.len();
            (0..length).for_each(|instance| _ = layout.add(Content::Instance(event, instance)));
            layout.entry(event).instances = start..start + length as usize;
        }
        let mut given = HashMap::new();
        for (&(name, _), content) in columns.iter().zip(contents) {
            let field = content.map(|(content, rank)| {
                let slot = match content {
                    Content::Instance(event, at) => {
                        layout.entry(event).instances.start + at as usize
                    }
                    Content::Reduced(event, by) => layout.reduced(event, by),
                    Content::Given(counter) => {
                        let name = counter.map_or(name, |counter| counter.name());
                        *given.entry(name).or_insert_with(|| layout.add(content))
                    }
                };
                layout.slots[slot].column.get_or_insert_with(|| name.to_owned());
                Field { slot, rank }
            });
            layout.fields.push(field);
        }
        layout
    }

    fn add(&mut self, content: Content) -> usize {
        self.slots.push(Slot { content, column: None });
        self.slots.len() - 1
    }

    fn reduced(&mut self, event: Event, by: Reduction) -> usize {
        self.entry(event).reduced_by(by).unwrap_or_else(|| {
            let slot = self.add(Content::Reduced(event, by));
            self.entry(event).reduced.push((by, slot));
            slot
        })
    }

    fn entry(&mut self, event: Event) -> &mut EventSlots {
        grown(grown(&mut self.events, event.block().index()), event.index()).get_or_insert_default()
    }

    /// The slots of a canonical event, where any column has it.
    #[inline]
    pub fn event(&self, event: Event) -> Option<&EventSlots> {
        self.events.get(event.block().index())?.get(event.index())?.as_ref()
    }

    /// The slots that a column fills, with its name.
    pub fn filled(&self) -> impl Iterator<Item = (usize, Content, &str)> {
        let numbered = self.slots.iter().enumerate();
        numbered.filter_map(|(at, slot)| Some((at, slot.content, slot.column.as_deref()?)))
    }
}

/// That element, after the list has grown to have it.
pub fn grown<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

fn content(meaning: Meaning, counters: &Counters) -> Option<(Content, Spelling)> {
    Some(match meaning {
        Meaning::Absent | Meaning::Beyond(..) => return None,
        Meaning::Instance(event, instance) => (Content::Instance(event, instance), Spelling::Bare),
        // Any reduction of one instance is that instance, and so serves every other.
        Meaning::Reduced(event, _, rank) if counters.instance_count(event.block()) == Ok(1) => {
            (Content::Instance(event, 0), rank)
        }
        Meaning::Reduced(event, by, rank) => (Content::Reduced(event, by), rank),
        Meaning::Given(counter) => (Content::Given(counter), Spelling::Bare),
    })
}
