//! Each Radeon architecture has the blocks and the events that ROCm gives it, and lacks those that
//! ROCm gives only to another.

use std::collections::BTreeSet;

use gpu_counters::{Counters, ErratumKind, api};

use super::sheet::{self, Column};
use crate::amd_values::open;

const HARDWARE: &str = "hardware-names/radeon.txt";

/// Words a block or an event as the file does. An event's subject is its block and its name.
fn observed(counters: &Counters, subject: &str) -> Option<String> {
    let Some((block, event)) = subject.split_once(' ') else {
        let block = counters.block(subject)?;
        return Some(format!("{}/{}", counters.instance_count(block).ok()?, block.slots()));
    };
    let event = counters.block(block)?.event(event)?;
    Some(counters.event_id(event).ok()?.to_string())
}

fn subjects(column: &Column) -> BTreeSet<&str> {
    column.paragraphs.iter().flatten().map(|fact| fact.subject.as_str()).collect()
}

#[test]
fn every_block_has_rocms_size_and_every_event_its_id() {
    for column in sheet::columns(HARDWARE) {
        let counters = open(&column.device, api::ROCM);
        assert!(!subjects(&column).is_empty(), "nothing is expected of {}", column.device);
        for fact in column.paragraphs.iter().flatten() {
            let place = format!("{} on {}", fact.subject, counters.generation());
            assert_eq!(observed(&counters, &fact.subject).as_ref(), Some(&fact.cell), "{place}");
        }
    }
}

/// A plan for rocprofv3 would ask for such a name, and get nothing.
#[test]
fn no_architecture_claims_a_name_that_rocm_gives_only_to_another() {
    for file in [HARDWARE, "radeon-values.txt"] {
        let columns = sheet::columns(file);
        let of_any: BTreeSet<_> = columns.iter().flat_map(subjects).collect();
        for column in &columns {
            let counters = open(&column.device, api::ROCM);
            for subject in of_any.difference(&subjects(column)) {
                let place = format!("{subject} on {}", counters.generation());
                assert_eq!(observed(&counters, subject), None, "{place}");
                let found = counters.find_public(subject).filter(|found| found.name() == *subject);
                let Some(counter) = found else { continue };
                let mut kinds = counter.errata().map(|erratum| erratum.kind());
                assert!(kinds.any(|kind| kind == ErratumKind::ToolUndefined), "{place}");
            }
        }
    }
}
