//! The directory of one GPU's counters, and the way from its uids to plans and captures.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::registry::LAST_UID;
use super::scale::Scale;
use super::{Capture, Directory, NewCounter, Registry, Selection};
use crate::plan::{Plan, PlanError, PlanOptions};
use crate::{AnyCounter, Block, Collection, Counter, Counters, Event};

/// The [`Directory`] of one device's counters, with the meaning of each uid.
///
/// Groups become categories. Each block becomes a category and a counter set, and its instances
/// become cores. Uids follow the listing from 1, so they differ between devices and releases.
#[derive(Clone, Debug)]
pub struct DeviceDirectory {
    counters: Counters,
    directory: Directory,
    /// In the order of their uids.
    entries: Vec<Entry>,
    /// The index of each subject's entry.
    indices: BTreeMap<Subject, usize>,
    omitted: Vec<Block>,
}

/// What one counter of the directory stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Subject {
    Public(Counter),
    Event(Event),
}

/// One counter of the directory. Its uids start at `uid`, one for each core.
#[derive(Clone, Copy, Debug)]
struct Entry {
    uid: u16,
    cores: u16,
    subject: Subject,
    scale: Scale,
}

/// A capture, and what did not fit in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scaled {
    capture: Capture,
    saturated: Vec<AnyCounter>,
    dropped: Vec<AnyCounter>,
}

impl Scaled {
    /// Returns the capture to send.
    pub fn capture(&self) -> &Capture {
        &self.capture
    }

    /// Lists the counters that were sent as 0 or as `u32::MAX`, being negative or too large.
    pub fn saturated(&self) -> &[AnyCounter] {
        &self.saturated
    }

    /// Lists the counters that were left out, because they are NaN or have no uid.
    pub fn dropped(&self) -> &[AnyCounter] {
        &self.dropped
    }
}

impl DeviceDirectory {
    /// Builds the directory of the public counters and of every block's events, on a device of
    /// that name. In the name and in descriptions, `?` replaces what is not ASCII.
    pub fn new(counters: &Counters, name: &str) -> Self {
        // A raw counter of a metric set counts something else in each set, so it cannot be selected.
        let has_events = counters.generation().collection() != Collection::Sets;
        Self::with_blocks(counters, name, |_| has_events)
    }

    /// Builds the directory as [`new`](Self::new) does, with the events of only some blocks.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, directory::DeviceDirectory, generation};
    /// let counters = Catalog::builtin().by_generation(generation::GFX11, api::VULKAN)?;
    /// let public_only = DeviceDirectory::with_blocks(&counters, "GPU 0", |_| false);
    /// assert_eq!(public_only.directory().counters().count(), counters.public().count());
    /// # Ok::<(), gpu_counters::LookupError>(())
    /// ```
    pub fn with_blocks(counters: &Counters, name: &str, wanted: impl Fn(Block) -> bool) -> Self {
        let blocks = counters.blocks().filter(|&block| block.events().len() > 0 && wanted(block));
        let (blocks, omitted) = choose_blocks(counters, blocks);
        let cores = blocks.iter().map(|&(_, cores)| cores).max().unwrap_or(1);
        let mut builder = Builder::new(&ascii(name, counters.generation().name()), cores);
        for counter in counters.public() {
            builder.add_public(counter);
        }
        for (block, cores) in blocks {
            builder.add_block(block, cores);
        }

        let Builder { registry, entries, .. } = builder;
        let indices = entries.iter().map(|entry| entry.subject).zip(0..).collect();
        let directory = registry.into_directory();
        Self { counters: counters.clone(), directory, entries, indices, omitted }
    }

    /// Returns the directory to send.
    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    /// Lists the blocks whose events are left out: those with an unknown number of instances, and
    /// the largest ones if 65,534 uids are too few. Public counters that read them are still there.
    pub fn omitted_blocks(&self) -> &[Block] {
        &self.omitted
    }

    /// Returns the counter that has this uid. The uid of an absent instance gives `None`.
    pub fn counter(&self, uid: u16) -> Option<AnyCounter> {
        let first_later = self.entries.partition_point(|entry| entry.uid <= uid);
        let entry = self.entries[..first_later].last()?;
        let core = u32::from(uid - entry.uid);
        if core >= entry.cores.into() {
            return None;
        }
        match entry.subject {
            Subject::Public(counter) => Some(counter.into()),
            Subject::Event(event) => {
                let present = self.counters.instances(event.block()).ok()?.contains(core);
                self.counters.hardware_counter(event, core).filter(|_| present).map(Into::into)
            }
        }
    }

    /// Returns the uid of a public or hardware counter.
    pub fn uid(&self, counter: impl Into<AnyCounter>) -> Option<u16> {
        self.locate(counter.into()).map(|(uid, _)| uid)
    }

    fn locate(&self, counter: AnyCounter) -> Option<(u16, Scale)> {
        let (subject, core) = match counter {
            AnyCounter::Public(counter) => (Subject::Public(counter), 0),
            AnyCounter::Hardware(counter) => (Subject::Event(counter.event()), counter.instance()),
        };
        let entry = self.entries.get(*self.indices.get(&subject)?)?;
        let uid = entry.uid.checked_add(core.try_into().ok()?)?;
        // The way back fails for an absent instance, and for a counter of another device.
        (self.counter(uid) == Some(counter)).then_some((uid, entry.scale))
    }

    /// Builds the reply to a host's selection: the uids that have a counter, sorted and each once.
    /// A period below `least_period_us` is raised to it, unless it is 0.
    pub fn accept(&self, request: &Selection, least_period_us: u32) -> Selection {
        let mut uids = request.uids().to_vec();
        uids.retain(|&uid| self.counter(uid).is_some());
        uids.sort_unstable();
        uids.dedup();
        let period_us = match request.period_us() {
            0 => 0,
            wanted => wanted.max(least_period_us),
        };
        Selection::new(period_us, uids)
    }

    /// Plans the passes that collect a selection. A selection that [stops](Selection::is_stop)
    /// sampling gives none. Uids without a counter are skipped.
    pub fn plan(&self, selection: &Selection, options: &PlanOptions) -> Result<Plan, PlanError> {
        let uids = if selection.is_stop() { &[] } else { selection.uids() };
        self.counters.plan(uids.iter().filter_map(|&uid| self.counter(uid)), options)
    }

    /// Builds the capture of one period's values.
    ///
    /// A value is divided by its counter's [multiplier](super::CounterRecord::multiplier) and
    /// rounded to the nearest integer, halves up. Below 0 it is sent as 0, and above `u32::MAX` as
    /// that. NaN is not sent. The result names the counters that this happened to.
    pub fn capture(
        &self,
        timestamp: u64,
        values: impl IntoIterator<Item = (impl Into<AnyCounter>, f64)>,
    ) -> Scaled {
        let (mut pairs, mut saturated, mut dropped) = (Vec::new(), Vec::new(), Vec::new());
        for (counter, value) in values {
            let counter = counter.into();
            if let Some((uid, scale)) = self.locate(counter)
                && let Some((integer, is_saturated)) = scale.integer(value)
            {
                pairs.push((uid, integer));
                saturated.extend(is_saturated.then_some(counter));
            } else {
                dropped.push(counter);
            }
        }
        Scaled { capture: Capture::new(timestamp, pairs), saturated, dropped }
    }
}

/// Returns the blocks that get uids, each with its number of cores, and the blocks that do not.
fn choose_blocks(
    counters: &Counters,
    blocks: impl Iterator<Item = Block>,
) -> (Vec<(Block, u16)>, Vec<Block>) {
    let (mut kept, mut omitted) = (Vec::new(), Vec::new());
    for block in blocks {
        match counters.instances(block).ok().and_then(|present| present.iter().last()) {
            Some(last) => kept.push((block, last as u16 + 1)),
            None => omitted.push(block),
        }
    }
    let uid_count = |&(block, cores): &(Block, u16)| block.events().len() * usize::from(cores);
    let room = usize::from(LAST_UID).saturating_sub(counters.public().count());
    while kept.iter().map(uid_count).sum::<usize>() > room {
        let Some(largest) = (0..kept.len()).max_by_key(|&index| uid_count(&kept[index])) else {
            break;
        };
        omitted.push(kept.remove(largest).0);
    }
    omitted.sort_unstable();
    (kept, omitted)
}

/// Fills the registry. The checks on definitions are stricter than the registry's rules, so the
/// only refusal to expect is that of a category that exists already.
struct Builder {
    registry: Registry,
    device: u16,
    next_uid: u16,
    entries: Vec<Entry>,
}

impl Builder {
    fn new(name: &str, cores: u16) -> Self {
        let mut registry = Registry::new();
        let device = registry.register_device(name, cores, None).unwrap_or_default();
        Self { registry, device, next_uid: 1, entries: Vec::new() }
    }

    fn add_public(&mut self, counter: Counter) {
        // This is refused for every counter of a group but the first.
        self.registry.register_category(counter.group()).ok();
        let description = ascii(counter.description(), counter.name());
        let new = NewCounter::new(self.next_uid, counter.name(), description);
        let new = new.with_units(counter.unit().name());
        self.add(counter.group(), new, Subject::Public(counter), 1);
    }

    fn add_block(&mut self, block: Block, cores: u16) {
        let mut category = block.name().to_string();
        // A group may have the block's name.
        let categories = self.registry.directory().categories();
        while categories.iter().any(|taken| taken.name() == category) {
            category.push_str("_events");
        }
        self.registry.register_category(&category).ok();
        let set = self.registry.register_counter_set(block.name(), block.slots() as u16, None);
        let set = set.unwrap_or_default();
        for event in block.events() {
            let fallback = format!("The event {} of the block {block}.", event.name());
            let description = ascii(event.description().unwrap_or_default(), &fallback);
            let name = ascii(&event.full_name().to_string(), event.name());
            let new = NewCounter::new(self.next_uid, name, description);
            self.add(&category, new.in_set(set), Subject::Event(event), cores);
        }
    }

    fn add(&mut self, category: &str, new: NewCounter, subject: Subject, cores: u16) {
        let scale = match subject {
            Subject::Public(counter) => Scale::of_counter(counter),
            Subject::Event(event) => Scale::of_event(event),
        };
        let new = new.on_device(self.device).with_cores(cores);
        let new = new.with_class(scale.class).with_multiplier(scale.multiplier);
        if let Ok(uids) = self.registry.register_counter(category, new) {
            self.entries.push(Entry { uid: self.next_uid, cores, subject, scale });
            self.next_uid = uids.end() + 1;
        }
    }
}

/// Makes a text fit the protocol, which takes only ASCII and nothing empty.
fn ascii(text: &str, if_empty: &str) -> String {
    let text = if text.is_empty() { if_empty } else { text };
    text.chars().map(|letter| if letter.is_ascii() { letter } else { '?' }).collect()
}
