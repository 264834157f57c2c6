//! What a driver can learn about one device from a catalog, as facts.
//!
//! Values and sizes are written out. The other details enter as digests, to keep records small.
//! A digest is made of plain strings and numbers only, because the `Debug` form of the runtime's
//! types may change.

use std::collections::BTreeSet;

use anyhow::Result;
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Block, Catalog, Counter, Counters, DeviceId, Event};

use crate::Facts;

/// How many samples a counter is evaluated on. One could hide a change behind a clamp or a 0.
/// The first value is written out, and all enter the digest.
const SAMPLES: u32 = 6;

/// Which of a catalog's things to observe.
#[derive(Clone, Copy)]
pub(super) enum Scope {
    Everything,
    /// Only what an overlay adds, so that an edit of the shipped catalog changes no fact. The
    /// overlays put `Acme` or `ACME` into each of their names.
    Private {
        /// The catalog as it was released, with the overlay over it.
        released: Catalog,
    },
}

impl Scope {
    pub(super) fn has(self, name: &str) -> bool {
        matches!(self, Self::Everything) || name.to_lowercase().contains("acme")
    }

    /// Says whether the shipped catalog gained this variant after the release.
    fn is_later_variant(self, generation: &str, variant: &str) -> bool {
        let Self::Private { released } = self else { return false };
        released.generation(generation).is_ok_and(|old| old.variants().all(|name| name != variant))
    }
}

/// Adds the facts of a device, under one heading for each of its APIs.
pub(super) fn observe(
    catalog: Catalog,
    device: DeviceId,
    scope: Scope,
    label: &str,
    facts: &mut Facts,
) -> Result<()> {
    let generation = catalog.generation_of(device)?;
    if matches!(scope, Scope::Everything) {
        facts.add(label, format!("{} {}", generation.name(), generation.title()));
        facts.add(label, format!("{} devices #{}", generation.name(), devices(catalog, device)?));
    }
    for api in generation.apis() {
        let heading = format!("{label} {} {device} {api}", generation.name());
        let mut counters = catalog.by_device(device, api)?;
        supply_missing_constants(&mut counters);
        for counter in counters.public().filter(|counter| scope.has(counter.name())) {
            facts.add(&heading, counter_fact(&counters, counter)?);
        }
        for block in counters.blocks() {
            if scope.has(block.name()) {
                facts.add(&heading, block_fact(&counters, block, scope)?);
                continue;
            }
            for event in block.events().filter(|event| scope.has(event.name())) {
                let id = counters.event_id(event)?;
                facts.add(&heading, format!("event {}.{} = {id}", block.name(), event.name()));
            }
        }
        if matches!(scope, Scope::Everything) {
            let constants: BTreeSet<_> = counters.constants().collect();
            let details = (constants, counters.can_stream(), counters.staged_event_limit()?);
            facts.add(&heading, format!("topology #{}", digest(details)));
        }
    }
    Ok(())
}

/// Gives a value to the constants that only a driver knows.
fn supply_missing_constants(counters: &mut Counters) {
    for name in counters.generation().catalog().constants() {
        if counters.constant(name).is_none() {
            // A constant that refuses this value stays missing, and what needs it says so.
            let _ = counters.set_constant(name, 2);
        }
    }
}

fn devices(catalog: Catalog, one_of_them: DeviceId) -> Result<String> {
    let mut rows = BTreeSet::new();
    for device in catalog.generation_of(one_of_them)?.devices() {
        let api = device.generation().apis().next().unwrap_or_default();
        let variant = catalog.by_device(device.id(), api)?.variant();
        let constants: BTreeSet<_> = device.constants().collect();
        let names = [device.name(), device.chip(), device.asic()];
        rows.insert((device.id().to_string(), names, variant, constants));
    }
    Ok(digest(rows))
}

fn counter_fact(counters: &Counters, counter: Counter) -> Result<String> {
    let mut values = Vec::new();
    for sample in 0..SAMPLES {
        let mut columns = Vec::new();
        for input in counter.inputs() {
            columns.push((input.event(), made_up_readings(counters, input.event(), sample)?));
        }
        let readings: Vec<_> = columns.iter().map(|(event, each)| (*event, &each[..])).collect();
        values.push(counters.evaluate(counter, &readings)?);
    }
    let details = (
        values.iter().map(|value| value.to_bits()).collect::<Vec<_>>(),
        [counter.group(), counter.unit().name(), counter.description()],
        [counter.is_discrete(), counter.is_streaming()],
        counter.uuid().to_bytes(),
        counter.former_names().collect::<Vec<_>>(),
    );
    Ok(format!("{} = {} #{}", counter.name(), values[0], digest(details)))
}

/// Makes up a reading for each instance. It depends on the event's id, so a wrong id gives a wrong
/// value. In odd samples many readings are 0, so that both arms of a condition are taken.
fn made_up_readings(counters: &Counters, event: Event, sample: u32) -> Result<Vec<u64>> {
    let block = event.block();
    let key = (sample, block.name(), counters.event_id(event)?, event.mode());
    let magnitude = 1 << (10 + hash(key) % 8);
    let mut readings = Vec::new();
    for instance in 0..counters.instance_count(block)? {
        let random = hash((key, instance));
        let is_zero = sample % 2 == 1 && random.is_multiple_of(4);
        readings.push(if is_zero { 0 } else { 1 + (random >> 8) % magnitude });
    }
    Ok(readings)
}

fn block_fact(counters: &Counters, block: Block, scope: Scope) -> Result<String> {
    let mut events = BTreeSet::new();
    for event in block.events() {
        let mut ids = BTreeSet::new();
        for variant in counters.generation().variants() {
            let mut of_variant = counters.clone();
            of_variant.set_variant(variant)?;
            let id = of_variant.event_id(event)?;
            // The chips of a later variant had the default one, so only another id is a change.
            let is_later = scope.is_later_variant(counters.generation().name(), variant);
            ids.insert((if is_later { "default" } else { variant }, id));
        }
        let hardware_name = counters.hardware_counter(event, 0).map(|first| first.to_string());
        let words = [event.name(), event.canonical().name(), event.rollup().name()];
        let notes = [event.mode(), event.pass_group(), event.description()];
        events.insert((words, notes, ids, event.is_signed_delta(), hardware_name));
    }
    let traits = (block.streaming_slots(), block.stage(), block.is_isolated(), block.is_partial());
    Ok(format!(
        "block {} has {} x {} slots #{} registers {}",
        block.name(),
        counters.instance_count(block)?,
        block.slots(),
        digest((traits, events)),
        registers(counters, block).map_or("none".to_owned(), |digest| format!("#{digest}")),
    ))
}

/// Digests the register accesses that collect one event of the block. One event leaves the
/// planner no choice, so a better planner changes nothing here.
fn registers(counters: &Counters, block: Block) -> Option<String> {
    let event = block.events().min_by_key(|event| event.name())?;
    let plan = counters.plan([event], &PlanOptions::new()).ok()?;
    let registers = counters.registers(&plan).ok()?;
    let pass = registers.passes().first()?;
    let writes = [pass.held_bits(), pass.configuration(), pass.start(), pass.stop(), pass.finish()];
    let mut reads = Vec::new();
    for readout in pass.readouts() {
        let selections = [readout.instance_selection(), readout.result_selection()];
        reads.push((selections, readout.low(), readout.high(), readout.bits()));
    }
    Some(digest((writes, reads, pass.supplied().len())))
}

fn digest(details: impl std::fmt::Debug) -> String {
    format!("{:08x}", hash(details) >> 32)
}

/// Hashes with FNV-1a and a final mix. The standard library's hasher may change between releases.
fn hash(details: impl std::fmt::Debug) -> u64 {
    let mut state: u64 = 0xcbf2_9ce4_8422_2325;
    for byte in format!("{details:?}").bytes() {
        state = (state ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    }
    state = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    state ^ (state >> 27)
}
