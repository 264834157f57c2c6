//! A plan as tables: text for people, or CSV with a row per slot.

use anyhow::Result;
use gpu_counters::Counters;
use gpu_counters::plan::{Pass, Plan, Slot};
use gpu_counters_text::wording::counted;

use super::masks;
use crate::context::Format;
use crate::output::{Table, print, print_wrapped};

pub fn print_text(counters: &Counters, plan: &Plan) -> Result<()> {
    let passes = if has_sets(plan) { set_table(plan) } else { slot_table(plan) };
    passes.print(Format::Text)?;

    for masks in plan.passes().iter().filter_map(|pass| masks::of_pass(counters, pass)) {
        let mut table = Table::new(["block", "enable mask", "with a bit for 4 ids"]);
        for masks in masks {
            table.push([masks.block, &masks.per_event, &masks.per_four]);
        }
        print("")?;
        table.print(Format::Text)?;
    }

    print("")?;
    let mut counters = Table::new(["counter", "passes"]).wrapping(&["passes"]);
    for counter in plan.counters() {
        let passes = Vec::from_iter(counter.passes().map(|pass| pass.to_string()));
        counters.push([counter.request().to_string(), passes.join(" ")]);
    }
    counters.print(Format::Text)?;

    let passes = counted(plan.passes().len(), "pass");
    let bound = plan.lower_bound();
    if bound == plan.passes().len() {
        print_wrapped(&format!("\n{passes}, the fewest possible:"))?;
    } else {
        print_wrapped(&format!("\n{passes}; no plan has fewer than {bound}:"))?;
    }
    for cause in plan.causes() {
        print_wrapped(&format!("  {}: {cause}", counted(cause.passes(), "pass")))?;
    }
    Ok(())
}

pub fn print_csv(plan: &Plan) -> Result<()> {
    // For each pass and each of its slots, the counters that read the slot.
    let mut readers: Vec<_> =
        plan.passes().iter().map(|pass| vec![Vec::new(); pass.slots().len()]).collect();
    for counter in plan.counters() {
        for source in counter.sources() {
            readers[source.pass()][source.slot()].push(counter.request().to_string());
        }
    }
    let columns = ["pass", "block", "slot", "event", "event_id", "instances", "counters"];
    let mut table = Table::new(columns.into_iter().chain(has_sets(plan).then_some("set")));
    for (index, (pass, readers)) in plan.passes().iter().zip(readers).enumerate() {
        for (slot, readers) in pass.slots().iter().zip(readers) {
            let set = pass.metric_set().map(|set| set.to_string());
            table.push(cells(index, slot).into_iter().chain([readers.join(" ")]).chain(set));
        }
    }
    table.print(Format::Csv)
}

fn has_sets(plan: &Plan) -> bool {
    plan.passes().iter().any(|pass| pass.metric_set().is_some())
}

fn set_table(plan: &Plan) -> Table {
    let mut sets = Table::new(["pass", "set", "guid", "report"]);
    for (pass, set) in plan.passes().iter().filter_map(Pass::metric_set).enumerate() {
        sets.push([&pass.to_string(), set.name(), set.guid(), set.report_layout().name()]);
    }
    sets
}

fn slot_table(plan: &Plan) -> Table {
    let mut slots = Table::new(["pass", "block", "slot", "event", "event id", "instances"])
        .wrapping(&["instances"]);
    for (index, pass) in plan.passes().iter().enumerate() {
        for slot in pass.slots() {
            slots.push(cells(index, slot));
        }
    }
    slots
}

fn cells(pass: usize, slot: &Slot) -> [String; 6] {
    [
        pass.to_string(),
        slot.block().to_string(),
        slot.number().to_string(),
        slot.event().name().to_owned(),
        slot.event_id().to_string(),
        instances(slot.instances()),
    ]
}

/// Lists instances. A run is written `0..=15`, because a spreadsheet takes `0-15` for a date.
fn instances(instances: Option<&[u32]>) -> String {
    let run = |run: &[u32]| match run {
        [first, .., last] => format!("{first}..={last}"),
        _ => run.iter().map(u32::to_string).collect(),
    };
    match instances {
        None => "all".to_owned(),
        Some([]) => "none".to_owned(),
        Some(listed) => Vec::from_iter(listed.chunk_by(|a, b| a + 1 == *b).map(run)).join(" "),
    }
}
