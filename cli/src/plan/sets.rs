//! `plan --registers` on hardware that counts in metric sets: the writes that configure each set.

use anyhow::Result;
use gpu_counters::plan::{Pass, Plan};
use gpu_counters::{Counters, RegisterList};
use serde_json::{Map, Value, json};

use crate::context::Format;
use crate::output::{self, Table};
use crate::targets;

/// Prints the plan with the register lists of each pass.
pub fn print_with_registers(counters: &Counters, plan: &Plan, format: Format) -> Result<()> {
    let mut lists_by_pass = Vec::new();
    for (pass, set) in plan.passes().iter().filter_map(Pass::metric_set).enumerate() {
        let lists = counters.register_lists(set).map_err(targets::with_remedy)?;
        lists_by_pass.push((pass, Vec::from_iter(lists)));
    }
    if format == Format::Json {
        let mut report = super::json::report(counters, plan);
        for (pass, lists) in &lists_by_pass {
            report["passes"][pass]["register_lists"] = to_json(lists);
        }
        return output::print_json(&report);
    }

    let mut writes = Table::new(["pass", "kind", "offset", "value"]);
    for (pass, lists) in &lists_by_pass {
        for list in lists {
            for (offset, value) in list.writes() {
                let (offset, value) = (format!("{offset:#x}"), format!("{value:#010x}"));
                writes.push([&pass.to_string(), list.kind(), &offset, &value]);
            }
        }
    }
    if format != Format::Csv {
        super::text::print_text(counters, plan)?;
        output::print_wrapped(
            "\nWrites to hand to the kernel, in order. None of this has run on a GPU.\n",
        )?;
    }
    writes.print(format)
}

fn to_json(lists: &[RegisterList]) -> Value {
    let to_object = |(offset, value)| json!({ "offset": offset, "value": value });
    let by_kind =
        lists.iter().map(|list| (list.kind().into(), list.writes().map(to_object).collect()));
    Map::from_iter(by_kind).into()
}
