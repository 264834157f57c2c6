//! Settles the columns of the result before the first row, from what the input can hold.

use std::collections::BTreeMap;
use std::rc::Rc;

use anyhow::{Result, bail};
use gpu_counters::{Reduction, Unit};
use indexmap::IndexMap;

use super::reason::Reason;
use super::value::{Item, Plan, given_slot};
use crate::output::counted;
use crate::samples::messages::{listed, note};
use crate::samples::{Content, Device, Meaning, Number, Sample, Samples};
use crate::targets::unknown_counter;

#[derive(Clone)]
pub struct Column {
    pub name: String,
    pub unit: Option<Unit>,
}

pub struct Selection {
    pub columns: Vec<Column>,
    /// By device and column; `None` where only another device has the counter.
    plans: BTreeMap<usize, Vec<Option<Plan>>>,
}

type Plans = IndexMap<String, Plan>;

impl Selection {
    pub fn new(names: &[String], samples: &Samples, may_estimate: bool) -> Result<Self> {
        let (mut units, mut chosen) = (IndexMap::new(), Vec::new());
        for device in &samples.devices {
            let trial = Trial::new(device, may_estimate);
            let plans = match names {
                [] if trial.has_no_readings() => Plans::new(),
                [] => trial.everything(samples.is_profile)?,
                _ => trial.named(names, &samples.devices)?,
            };
            for (name, plan) in &plans {
                let unit = if let Item::Public(it) = plan.item { Some(it.unit()) } else { None };
                units.entry(name.clone()).or_insert(unit);
            }
            chosen.push((device.index, plans));
        }
        let plans = chosen.into_iter().map(|(device, mut plans)| {
            (device, units.keys().map(|name| plans.swap_remove(name)).collect())
        });
        let plans = plans.collect();
        Ok(Self {
            columns: units.into_iter().map(|(name, unit)| Column { name, unit }).collect(),
            plans,
        })
    }

    pub fn plans(&self, device: &Device) -> &[Option<Plan>] {
        &self.plans[&device.index]
    }
}

/// A sample with a number in every column: what fails on it fails on every row.
struct Trial {
    sample: Sample,
    may_estimate: bool,
}

impl Trial {
    fn new(device: &Rc<Device>, may_estimate: bool) -> Self {
        let mut sample = Sample::new(device);
        device.layout.filled().for_each(|(slot, ..)| sample.merged.offer(slot, Number::Whole(1)));
        Self { sample, may_estimate }
    }

    /// A long file names its counters in its rows, so with only a header it lacks none of them.
    fn has_no_readings(&self) -> bool {
        self.sample.device.layout.fields.is_empty()
    }

    fn fault(&self, plan: &Plan) -> Option<Reason> {
        // Whether a value overflows depends on the numbers.
        let fault = plan.evaluate(&self.sample, self.may_estimate).err();
        fault.filter(|&reason| reason != Reason::NOT_FINITE)
    }

    fn named(&self, names: &[String], devices: &[Rc<Device>]) -> Result<Plans> {
        let (device, mut plans) = (&self.sample.device, Plans::new());
        for name in names {
            let Some((name, plan)) = find(name, device) else {
                if devices.iter().all(|other| find(name, other).is_none()) {
                    return Err(unknown_counter(&device.counters, name));
                }
                continue;
            };
            if let Some(reason) = self.fault(&plan).filter(|_| !self.has_no_readings()) {
                bail!("{name}: {}", reason.cause(&plan, &self.sample));
            }
            plans.insert(name, plan);
        }
        Ok(plans)
    }

    fn everything(&self, is_profile: bool) -> Result<Plans> {
        let device = &self.sample.device;
        let (mut plans, mut unread) = (Plans::new(), 0);
        let mut left_out = IndexMap::<_, Vec<_>>::new();
        for counter in device.counters.public() {
            let plan = Plan::new(Item::Public(counter), given_slot(device, counter), device);
            let has_inputs =
                plan.needs.iter().all(|need| device.layout.event(need.event).is_some());
            match self.fault(&plan) {
                None => _ = plans.insert(counter.name().to_owned(), plan),
                Some(_) if !has_inputs => unread += 1,
                Some(reason @ Reason::PartlyRead(_)) => {
                    bail!("{counter}: {}", reason.cause(&plan, &self.sample))
                }
                Some(reason) => {
                    left_out.entry(reason.cause(&plan, &self.sample)).or_default().push(counter)
                }
            }
        }
        for (slot, _, name) in device.layout.filled().filter(|it| it.1 == Content::Given(None)) {
            plans.insert(name.to_owned(), Plan::new(Item::Unknown, Some(slot), device));
        }
        for (cause, counters) in &left_out {
            note(format!("left out {}: {cause}", listed(counters.iter())));
        }
        if plans.values().all(|plan| plan.needs.is_empty() && plan.given.is_none()) {
            self.fall_back_on_totals(is_profile, &mut plans)?;
        } else if unread > 0 {
            note(format!("left out {} whose readings are not there", counted(unread, "counter")));
        }
        Ok(plans)
    }

    /// A profile of a few raw events would else give nothing but constants.
    fn fall_back_on_totals(&self, is_profile: bool, plans: &mut Plans) -> Result<()> {
        let device = &self.sample.device;
        let mut events: Vec<_> = device.layout.filled().filter_map(|it| it.1.event()).collect();
        events.dedup();
        if !is_profile {
            for &event in &events {
                let plan = Plan::new(Item::Reduced(event, Reduction::Sum), None, device);
                if let Some(reason @ Reason::PartlyRead(_)) = self.fault(&plan) {
                    bail!("{}", reason.cause(&plan, &self.sample));
                }
            }
            let events = listed(events.iter().map(|event| event.full_name()));
            bail!("no public counter can be computed from {events}; name one to see what it lacks");
        }
        note("no public counter can be computed from these events, so their totals are given");
        for event in events {
            let plan = Plan::new(Item::Reduced(event, Reduction::Sum), None, device);
            if self.fault(&plan).is_none() {
                plans.insert(event.full_name().to_string(), plan);
            }
        }
        Ok(())
    }
}

/// The counter of that name, under the name that it has in the result.
fn find(name: &str, device: &Device) -> Option<(String, Plan)> {
    let counters = &device.counters;
    let given = device.layout.filled().filter(|(_, content, _)| *content == Content::Given(None));
    let given: Vec<_> = given.filter(|(.., column)| column.eq_ignore_ascii_case(name)).collect();
    if let Some(counter) = counters.find_public(name) {
        let plan = Plan::new(Item::Public(counter), given_slot(device, counter), device);
        return Some((counter.name().to_owned(), plan));
    }
    let item = match Meaning::of(name, counters) {
        Some(Meaning::Instance(event, instance)) => Item::Instance(event, instance),
        Some(Meaning::Reduced(event, by, _)) => Item::Reduced(event, by),
        _ => {
            let &(slot, _, column) = given.iter().find(|it| it.2 == name).or(given.first())?;
            return Some((column.to_owned(), Plan::new(Item::Unknown, Some(slot), device)));
        }
    };
    Some((name.to_owned(), Plan::new(item, None, device)))
}
