//! `--find`: which counters, events and devices have the words that a user is looking for.

use gpu_counters::{Alias, AnyCounter, Catalog, Counter, Counters, Device, Event, HardwareCounter};
use gpu_counters_text::search::{Query, without_reduction};

use crate::output::message;
use crate::targets;

/// Searches the counters and the events of one target.
pub struct CounterSearch<'a> {
    counters: &'a Counters,
    query: &'a Query,
    /// The words that lookup takes for an event, each with that event. They include the spellings that
    /// listings leave out, such as an event's aliases.
    named_events: Vec<(&'a str, Event)>,
}

impl<'a> CounterSearch<'a> {
    pub fn new(counters: &'a Counters, query: &'a Query) -> Self {
        let named = query.words().filter_map(|word| Some((word, event_named(counters, word)?)));
        Self { counters, query, named_events: named.collect() }
    }

    /// Tells whether the words are in a counter's names, title, description, group and unit, or in
    /// the events that it reads.
    pub fn finds_counter(&self, counter: Counter) -> bool {
        if self.query.is_empty() {
            return true;
        }
        let own = [counter.name(), counter.description(), counter.group(), counter.unit().name()];
        let mut texts =
            Vec::from_iter(own.into_iter().chain(counter.former_names()).map(String::from));
        texts.extend(counter.title().map(|title| title.replace(' ', "")));
        // Where the hardware counts in sets, each set has a formula of its own for the counter.
        let in_sets = self.counters.metric_sets().filter_map(|set| set.counter(counter));
        for input in in_sets.chain([counter]).flat_map(Counter::inputs) {
            let event = input.event();
            texts.extend(self.spellings(event));
            // A counter that reads an event through a stage filter reads the block's event too.
            let unfiltered = event.block().unfiltered().event(event.name());
            texts.extend(unfiltered.into_iter().flat_map(|event| self.spellings(event)));
        }
        self.query.matches(texts)
    }

    /// Tells whether the words are in an event's names and description.
    pub fn finds_event(&self, event: Event) -> bool {
        self.query.is_empty() || self.query.matches(self.texts_of(event))
    }

    /// Does what [`Self::finds_event`] does, for one instance. A word with the number of an instance
    /// finds only that one.
    pub fn finds_hardware_counter(&self, counter: HardwareCounter) -> bool {
        if self.query.is_empty() {
            return true;
        }
        let names_another = |word: &str| match self.counters.find(word) {
            Some(AnyCounter::Hardware(named)) => named.instance() != counter.instance(),
            _ => false,
        };
        let mut texts = self.texts_of(counter.event());
        texts.push(counter.to_string());
        self.query.matches(texts) && !self.query.words().any(names_another)
    }

    fn texts_of(&self, event: Event) -> Vec<String> {
        let mut texts = self.spellings(event);
        texts.extend(event.description().map(String::from));
        texts
    }

    /// Lists an event's name as a hardware counter and as a formula writes it, and the words that name it.
    fn spellings(&self, event: Event) -> Vec<String> {
        let in_formula = format!("{}.{}", event.block(), event.name());
        let mut spellings = vec![event.full_name().to_string(), in_formula];
        let naming_words = self.named_events.iter().filter(|(_, named)| *named == event);
        spellings.extend(naming_words.map(|(word, _)| word.to_string()));
        spellings
    }
}

fn event_named(counters: &Counters, word: &str) -> Option<Event> {
    [word, without_reduction(word)].into_iter().find_map(|spelling| {
        let name = spelling.replacen('.', "_", 1);
        match counters.find(&name) {
            Some(AnyCounter::Hardware(counter)) => Some(counter.event()),
            _ => counters.find_event(&name),
        }
    })
}

/// Keeps the devices that have the words in their product, aliases, id, chip, generation or vendor.
pub fn retain_devices(devices: &mut Vec<Device>, catalog: Catalog, query: &Query) {
    if query.is_empty() {
        return;
    }
    // Word by word, `RDNA 3` would also find each device of RDNA 2 that has a 3 in its id.
    if let Some(alias) = catalog.alias(&query.to_string()) {
        let phrase = query.to_string().to_lowercase();
        let has_phrase = |device: Device| device.name().to_lowercase().contains(&phrase);
        return devices.retain(|&device| alias.covers(device) || has_phrase(device));
    }
    devices.retain(|&device| query.matches(texts_of_device(device)));
}

/// Lists the aliases that a device goes by.
pub fn aliases_of(device: Device) -> impl Iterator<Item = &'static str> {
    let aliases = device.generation().catalog().aliases();
    aliases.filter(move |alias| alias.covers(device)).map(Alias::name)
}

fn texts_of_device(device: Device) -> Vec<String> {
    let (generation, id) = (device.generation(), targets::id_text(device));
    let plain = [device.chip(), device.asic(), generation.name(), generation.vendor_name()];
    let mut texts = Vec::from(plain.map(String::from));
    // People also write `0x1002:0x744c`, `RX7900` and `navi31`.
    texts.extend([format!("0x{}", id.replace(':', ":0x")), id]);
    for name in aliases_of(device).chain([device.name()]) {
        texts.extend([name.to_owned(), name.replace([' ', '-'], "")]);
    }
    texts
}

/// Says that a search has found nothing among `things`, such as "counter of gfx11", and what to try.
pub fn note_no_match(things: &str, query: &Query, advice: &str) {
    let fewer = match query.words().count() {
        1 => "Try a part of the word",
        _ => "Every word must match, so try fewer",
    };
    message(format_args!("note: no {things} matches `{query}`. {fewer}{advice}"));
}
