//! Every hardware counter of GPUPerfAPI and of ROCm is there, under their name and with their id.

use std::collections::{BTreeMap, HashSet};

use gpu_counters::{AnyCounter, Counters, HardwareCounter, api};

use super::sheet::{self, Column};
use crate::amd_values::open;

/// One event on all instances of a block, as the source has it.
struct Expected<'a> {
    block: &'a str,
    instances: u32,
    event: &'a str,
    id: u32,
}

impl Expected<'_> {
    /// Spells the event on one instance as the API's own tool does.
    fn name(&self, api: &str, instance: u32) -> String {
        let Self { block, event, .. } = self;
        match (api, self.instances) {
            (api::ROCM, 1) => event.to_string(),
            (api::ROCM, _) => format!("{event}[{instance}]"),
            (_, 1) => format!("{block}_{event}"),
            _ => format!("{block}{instance}_{event}"),
        }
    }
}

/// Lists the events that each API of a device must have.
fn expected_by_api(column: &Column) -> BTreeMap<&str, Vec<Expected<'_>>> {
    let mut by_api: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for paragraph in &column.paragraphs {
        let (blocks, events): (Vec<_>, Vec<_>) =
            paragraph.iter().partition(|fact| fact.subject.starts_with("block "));
        for heading in blocks {
            let (block, apis) = heading.subject["block ".len()..].split_once(' ').unwrap();
            let instances = heading.cell.parse().unwrap();
            for api in apis.split(',') {
                for event in &events {
                    let (id, event) = (event.cell.parse().unwrap(), event.subject.as_str());
                    by_api.entry(api).or_default().push(Expected { block, instances, event, id });
                }
            }
        }
    }
    by_api
}

/// Says how the first faulty instance of an event differs from the source, if one does.
fn difference(
    counters: &Counters,
    listed: &HashSet<HardwareCounter>,
    expected: &Expected<'_>,
) -> Option<String> {
    for instance in 0..expected.instances {
        let name = expected.name(counters.api(), instance);
        let Some(AnyCounter::Hardware(counter)) = counters.find(&name) else {
            return Some(format!("{name} is missing"));
        };
        let event = counter.event();
        let found = (event.block().name(), counter.instance(), counters.event_id(event).ok());
        let wanted = (expected.block, instance, Some(expected.id));
        if found != wanted {
            return Some(format!(
                "{name} has the block, instance and id {found:?}, not {wanted:?}"
            ));
        }
        if !listed.contains(&counter) {
            return Some(format!("{name} is not listed"));
        }
        // An event that was found by an alias is listed under its own name.
        if event.name() == expected.event && counter.to_string() != name {
            return Some(format!("{name} is listed as {counter}"));
        }
    }
    None
}

fn assert_names_of(file: &str) {
    let mut lines = Vec::new();
    for column in sheet::columns(file) {
        let by_api = expected_by_api(&column);
        assert!(!by_api.is_empty(), "{file} expects nothing of {}", column.device);
        for (api, events) in by_api {
            let counters = open(&column.device, api);
            let listed = counters.hardware().unwrap().collect();
            for line in events.iter().filter_map(|event| difference(&counters, &listed, event)) {
                lines.push(format!("{} {api}: {line}", counters.generation().name()));
            }
        }
    }
    assert!(lines.is_empty(), "{}", lines.join("\n"));
}

#[test]
fn the_graphics_generations_have_the_hardware_counters_of_gpuperfapi() {
    assert_names_of("hardware-names/graphics.txt");
}

#[test]
fn the_cdna_generations_have_the_hardware_counters_of_rocm() {
    assert_names_of("hardware-names/cdna.txt");
}
