//! `plan --format rocprof`: prints the `pmc:` lines that rocprofv3 takes.

use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use gpu_counters::Counters;
use gpu_counters_codegen::writer::{Author, Batch, Syntax};
use gpu_counters_import::earlier::is_extra_counters;
use gpu_counters_import::rocprofv3::{self, Options, ScriptError};
use gpu_counters_text::wording::counted;

use super::errata;
use super::selection::Selection;
use crate::output::{message, print};
use crate::targets;

const AUTHOR: Author = Author("plan");

pub fn print_script(
    counters: &Counters,
    selection: &Selection,
    extra_counters: Option<(&Path, Batch)>,
) -> Result<()> {
    let options = Options::new().plan(selection.options()).extra_counters(extra_counters.is_some());
    let requests = selection.requests(counters)?;
    let script = match rocprofv3::script(counters, requests.iter().copied(), &options) {
        Ok(script) => script,
        Err(ScriptError::Plan(error)) => return Err(selection.explain(counters, &requests, error)),
        Err(error) => return Err(with_remedy(error)),
    };
    if !script.unserved().is_empty() {
        let names: Vec<_> = script.unserved().iter().map(ToString::to_string).collect();
        let advice = format!(
            "rocprofv3's own counters cannot give {}: add `--extra-counters FILE` here, \
             and give rocprofv3 the same option",
            names.join(", ")
        );
        // A counter that the user asked for by name must not go missing.
        ensure!(selection.all, advice);
        message(format_args!("warning: {advice}"));
    }
    if let Some((path, mut batch)) = extra_counters {
        let text = AUTHOR.mark(script.extra_counters(), Syntax::Hash);
        batch.put(path, &text, |old| AUTHOR.origin(old, is_extra_counters))?;
        batch.commit()?;
    }
    let (passes, bound) = (script.lines().len(), script.lower_bound());
    if passes == 0 {
        message("note: these counters read no event, so there is nothing to collect");
    } else if passes > bound {
        message(format_args!("note: {}; no plan has fewer than {bound}", counted(passes, "pass")));
    }
    script.lines().iter().try_for_each(print)?;
    errata::warn(counters, &requests);
    Ok(())
}

fn with_remedy(error: ScriptError) -> anyhow::Error {
    match error {
        ScriptError::Topology(error) => targets::with_remedy(error),
        ScriptError::UnplacedInstance { event, instance, constant, .. } => {
            anyhow!("where {event} has instance {instance} depends on `--set {constant}=N`")
        }
        _ => error.into(),
    }
}
