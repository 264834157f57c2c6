//! Settles the columns of the result before the first row, from what the input can hold.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use gpu_counters::{Counter, Erratum, Event, Reduction, Unit};
use gpu_counters_text::wording::{counted, listed};
use indexmap::{IndexMap, IndexSet};

use super::reason::Reason;
use super::recipe::{Recipe, Subject, add_new_errata};
use super::shortfall;
use super::tried::Tried;
use super::wording::Failure;
use crate::error::{Result, fail};
use crate::listener::{Listener, NoticeKind};
use crate::names::unknown_name;
use crate::place::Place;
use crate::sample::{Device, Meaning, Sample};
use crate::samples::Samples;
use crate::table::Number;

/// Which counters to compute.
#[derive(Clone, Debug)]
#[must_use]
pub struct Query {
    /// `None` asks for all.
    pub(crate) names: Option<Vec<String>>,
    pub(crate) may_estimate: bool,
    /// By the name of each formula that the user tries, the counters that it names.
    tried: BTreeMap<String, BTreeSet<String>>,
}

impl Query {
    /// Asks for every public counter whose inputs are there, and for the profiler's own results. A
    /// notice says what was left out.
    pub fn all() -> Self {
        Self { names: None, may_estimate: false, tried: BTreeMap::new() }
    }

    /// Asks for these counters, in this order. A name may be a public counter, a hardware counter,
    /// an event's reduction such as `TCC_HIT_sum`, or a result of the profiler's.
    pub fn named(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: Some(names.into_iter().map(Into::into).collect()), ..Self::all() }
    }

    /// Allows a value with [`Mark::Estimate`](crate::Mark::Estimate) where the input lacks what the
    /// exact value needs.
    pub fn estimate(mut self, allow: bool) -> Self {
        self.may_estimate = allow;
        self
    }

    /// States that a [named](Self::named) counter is a formula that the user tries, and adds to the
    /// counters that it names. The profiler's values of those can stand in for missing events.
    #[doc(hidden)]
    pub fn tried<'a>(mut self, formula: &str, counters: impl Iterator<Item = &'a str>) -> Self {
        self.tried.entry(formula.to_owned()).or_default().extend(counters.map(str::to_owned));
        self
    }
}

/// One counter of the result.
#[derive(Clone, Debug)]
pub struct Column {
    name: String,
    /// What the column shows on the first device that has it.
    subject: Subject,
    errata: Vec<Erratum>,
}

impl Column {
    /// Returns the counter's name. A public counter is spelt as its definition spells it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Returns the unit of a public counter. Other columns have none.
    pub fn unit(&self) -> Option<Unit> {
        self.counter().map(Counter::unit)
    }

    /// Returns the public counter that the column shows, as the first device that has it defines it.
    pub fn counter(&self) -> Option<Counter> {
        match self.subject {
            Subject::Public(counter) => Some(counter),
            _ => None,
        }
    }

    /// Returns the event whose reading the column shows, on one instance or reduced over all.
    pub fn event(&self) -> Option<Event> {
        match self.subject {
            Subject::Instance(event, _) | Subject::Reduced(event, _) => Some(event),
            _ => None,
        }
    }

    /// Returns the known faults that the column has on any of the devices. A value that one of them
    /// affects carries [`Mark::Erratum`](crate::Mark::Erratum).
    pub fn errata(&self) -> &[Erratum] {
        &self.errata
    }
}

pub struct Selection {
    pub columns: Vec<Column>,
    /// For each device, a recipe for each column. It is `None` if only other devices have the counter.
    pub recipes: BTreeMap<usize, Vec<Option<Recipe>>>,
}

/// The recipes of one device, by the names of their columns.
type Recipes = IndexMap<String, Recipe>;

impl Selection {
    pub fn new(samples: &Samples, query: &Query, listener: &mut dyn Listener) -> Result<Self> {
        let mut columns = IndexMap::new();
        let mut by_device = Vec::new();
        for device in &samples.devices {
            let trial = Trial::new(device, query.may_estimate);
            let recipes = match &query.names {
                Some(names) => trial.select_named(names, query, &samples.devices)?,
                None if trial.has_no_columns() => Recipes::new(),
                None => trial.select_all(samples.is_profile(), listener)?,
            };
            let selected: Vec<_> = recipes.values().filter_map(Recipe::counter).collect();
            for warning in shortfall::warnings(&device.counters, &selected) {
                NoticeKind::OversizedConstants.tell(listener, warning);
            }
            for (name, recipe) in &recipes {
                let subject = recipe.subject;
                let new_column = || Column { name: name.clone(), subject, errata: Vec::new() };
                let column = columns.entry(name.clone()).or_insert_with(new_column);
                add_new_errata(&mut column.errata, &recipe.errata);
            }
            by_device.push((trial, recipes));
        }
        let mut recipes = BTreeMap::new();
        for (trial, mut by_name) in by_device {
            // A column that another device has brought is filled for this one too, where it can be.
            let recipe_of =
                |name: &String| by_name.swap_remove(name).or_else(|| trial.try_name(name));
            let of_device: Vec<_> = columns.keys().map(recipe_of).collect();
            if query.names.is_none() && samples.is_profile() {
                trial.note_unused_events(&of_device, listener);
            }
            recipes.insert(trial.sample.device.index, of_device);
        }
        Ok(Self { columns: columns.into_values().collect(), recipes })
    }
}

/// Tries recipes on a sample that has a number in every column. What fails there fails in every row.
struct Trial {
    sample: Sample,
    may_estimate: bool,
}

impl Trial {
    fn new(device: &Rc<Device>, may_estimate: bool) -> Self {
        let mut sample = Sample::new(device, &Place::of_row("".into(), 0));
        for position in device.layout.filled() {
            sample.merged.offer(position, Number::Whole(1));
        }
        Self { sample, may_estimate }
    }

    /// A long file names its counters in its rows. If it has no row, no counter can be said to be
    /// missing from it.
    fn has_no_columns(&self) -> bool {
        self.sample.device.layout.destinations.is_empty()
    }

    fn failure<'a>(&'a self, recipe: &'a Recipe) -> Option<Failure<'a>> {
        // A column under the name of an event that the chip lacks holds something else.
        let counters = &self.sample.device.counters;
        let absence = recipe.needs.iter().find_map(|need| counters.require_event(need.event).err());
        // A counter that may not exist on this chip has no value, whatever its formula gives.
        let absence = absence.or_else(|| counters.has_counter(recipe.counter()?).err());
        let reason = match absence {
            Some(absence) => absence.into(),
            None => recipe.evaluate(&self.sample, self.may_estimate).err()?,
        };
        // Whether a value overflows depends on the real numbers.
        (reason != Reason::NOT_FINITE).then_some(Failure { reason, recipe, sample: &self.sample })
    }

    fn try_name(&self, name: &str) -> Option<Recipe> {
        let (_, subject) = find(name, &self.sample.device)?;
        let recipe = Recipe::new(subject, &self.sample.device);
        self.failure(&recipe).is_none().then_some(recipe)
    }

    /// Lists the events that the input has readings of.
    fn events(&self) -> IndexSet<Event> {
        let layout = &self.sample.device.layout;
        layout.filled().filter_map(|position| layout.contents[position].event()).collect()
    }

    /// Names the events that someone took the trouble to collect, and that no column shows.
    fn note_unused_events(&self, recipes: &[Option<Recipe>], listener: &mut dyn Listener) {
        let needs = recipes.iter().flatten().flat_map(|recipe| &recipe.needs);
        let used: IndexSet<_> = needs.map(|need| need.event).collect();
        let unused = &self.events() - &used;
        if !unused.is_empty() {
            let events = listed(unused.iter().map(|event| event.full_name()));
            let message = format!("no value reads {events}; name an event to see its total");
            NoticeKind::CountersLeftOut.tell(listener, message);
        }
    }

    fn select_named(
        &self,
        names: &[String],
        query: &Query,
        all_devices: &[Rc<Device>],
    ) -> Result<Recipes> {
        let device = &self.sample.device;
        let mut recipes = Recipes::new();
        for name in names {
            let Some((name, subject)) = find(name, device) else {
                if all_devices.iter().any(|other| find(name, other).is_some()) {
                    continue;
                }
                if Meaning::of(name, &device.counters) == Some(Meaning::Absent) {
                    fail!(NoValue, "{name}: this chip lacks that instance");
                }
                return Err(unknown_name(&device.counters, name, std::iter::empty()));
            };
            let mut recipe = Recipe::new(subject, device);
            if let Some((counter, named)) = recipe.counter().zip(query.tried.get(name)) {
                recipe.set_tried(Tried::new(counter, named.iter(), device), device);
            }
            if let Some(failure) = self.failure(&recipe)
                && !self.has_no_columns()
            {
                fail!(NoValue, "{name}: {}", failure.cause());
            }
            recipes.insert(name.to_owned(), recipe);
        }
        Ok(recipes)
    }

    fn select_all(&self, is_profile: bool, listener: &mut dyn Listener) -> Result<Recipes> {
        let device = &self.sample.device;
        let mut recipes = Recipes::new();
        let mut without_readings = 0;
        let mut left_out_by_cause = IndexMap::<String, Vec<Counter>>::new();
        for counter in device.counters.public() {
            let recipe = Recipe::new(Subject::Public(counter), device);
            let Some(failure) = self.failure(&recipe) else {
                recipes.insert(counter.name().to_owned(), recipe);
                continue;
            };
            let lacks_event =
                recipe.needs.iter().any(|need| device.layout.event(need.event).is_none());
            let lacks_duration = counter.needs_duration() && device.layout.duration.is_none();
            if lacks_event {
                without_readings += 1;
            } else if lacks_duration {
                let failure = Failure { reason: Reason::NoDuration, ..failure };
                left_out_by_cause.entry(failure.cause()).or_default().push(counter);
            } else if failure.reason.is_partly_read() {
                fail!(NoValue, "{counter}: {}", failure.cause());
            } else {
                left_out_by_cause.entry(failure.cause()).or_default().push(counter);
            }
        }
        for (position, name) in device.layout.unknown_results() {
            recipes.insert(name.to_owned(), Recipe::new(Subject::Unknown(position), device));
        }

        for (cause, counters) in &left_out_by_cause {
            let message = format!("left out {}: {cause}", listed(counters.iter()));
            NoticeKind::CountersLeftOut.tell(listener, message);
        }
        let has_only_constants =
            recipes.values().all(|recipe| recipe.needs.is_empty() && recipe.given.is_none());
        if has_only_constants {
            recipes.extend(self.select_totals(is_profile, listener)?);
        } else if without_readings > 0 {
            let counters = counted(without_readings, "counter");
            let message = format!("left out {counters} whose readings are not there");
            NoticeKind::CountersLeftOut.tell(listener, message);
        }
        Ok(recipes)
    }

    /// Handles an input from which no public counter can be computed. A profile of a few raw events
    /// is common, and gives those events' totals. For a plain file this is an error.
    fn select_totals(&self, is_profile: bool, listener: &mut dyn Listener) -> Result<Recipes> {
        let device = &self.sample.device;
        let events = self.events();
        let mut recipes = Recipes::new();
        for &event in &events {
            let recipe = Recipe::new(Subject::Reduced(event, Reduction::Sum), device);
            match self.failure(&recipe) {
                None => _ = recipes.insert(event.full_name().to_string(), recipe),
                Some(failure) if !is_profile && failure.reason.is_partly_read() => {
                    fail!(NoValue, "{}", failure.cause())
                }
                Some(_) => {}
            }
        }
        let finding = "no public counter can be computed from";
        if !is_profile {
            let events = listed(events.iter().map(|event| event.full_name()));
            fail!(NoValue, "{finding} {events}; name one to see what it lacks");
        }
        let message = format!("{finding} these events, so their totals are given");
        NoticeKind::CountersLeftOut.tell(listener, message);
        Ok(recipes)
    }
}

/// Finds what a name asks for on a device. Also returns the name of its column in the result.
fn find<'a>(name: &'a str, device: &'a Device) -> Option<(&'a str, Subject)> {
    if let Some(counter) = device.counters.find_public(name) {
        return Some((counter.name(), Subject::Public(counter)));
    }
    match Meaning::of(name, &device.counters) {
        Some(Meaning::Instance(event, instance)) => {
            let folded = device.layout.folded_instance(name).map(Subject::Unknown);
            Some((name, folded.unwrap_or(Subject::Instance(event, instance))))
        }
        Some(Meaning::Reduced(event, by, _)) => Some((name, Subject::Reduced(event, by))),
        _ => {
            let results = device.layout.unknown_results();
            let in_any_case = results.filter(|(_, column)| column.eq_ignore_ascii_case(name));
            // An exact match wins.
            let (position, column) = in_any_case.min_by_key(|&(_, column)| column != name)?;
            Some((column, Subject::Unknown(position)))
        }
    }
}
