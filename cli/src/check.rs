//! `check`: reports every fault of the definitions in one run, or explains a diagnostic's code.

use anyhow::{Result, bail};
use gpu_counters_codegen::{Definitions, Diagnostics, explain_code};
use gpu_counters_text::suggest::did_you_mean;
use gpu_counters_text::wording::{counted, terminal_safe};
use serde_json::json;

use crate::context::{
    Context, SECOND_CATALOG, Strictness, diagnostics_of, failure, is_second_catalog,
    pointer_to_explanation, show,
};
use crate::output::{Format, message, print, print_json};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    strictness: Strictness,
    /// Check nothing, and explain a diagnostic's code with a wrong and a right example
    #[arg(long, value_name = "CODE", conflicts_with = "deny_warnings")]
    explain: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    if let Some(code) = &args.explain {
        return explain(code, context);
    }
    let format = context.format(&[Format::Json, Format::Github])?;
    let sources = context.sources()?;
    let outcome = sources.check();
    print_diagnostics(diagnostics_of(&outcome), format)?;
    if is_second_catalog(&sources, diagnostics_of(&outcome)) {
        message(format_args!("warning: {SECOND_CATALOG}"));
    }
    let definitions = outcome.map_err(|errors| failure(&errors))?;
    args.strictness.judge(&definitions)?;
    if format == Format::Json { Ok(()) } else { print(summary(&definitions)) }
}

fn print_diagnostics(diagnostics: &Diagnostics, format: Format) -> Result<()> {
    match format {
        Format::Json => {
            let report: serde_json::Value = serde_json::from_str(&diagnostics.to_json())?;
            print_json(&report)
        }
        Format::Github => diagnostics.to_github_annotations().lines().try_for_each(print),
        _ => {
            show(diagnostics);
            Ok(())
        }
    }
}

/// Builds the last line of a run that passes.
fn summary(definitions: &Definitions) -> String {
    let (catalog, diagnostics) = (definitions.leak_catalog(), definitions.diagnostics());
    let generations = counted(catalog.generations().count(), "generation");
    let devices = counted(catalog.devices().count(), "device");
    let warnings = counted(diagnostics.warning_count(), "warning");
    let notes = match diagnostics.note_count() {
        0 => String::new(),
        count => format!(", {}", counted(count, "note")),
    };
    let pointer = pointer_to_explanation(diagnostics);
    format!("{generations} and {devices} checked: no error, {warnings}{notes}{pointer}")
}

fn explain(code: &str, context: &Context) -> Result<()> {
    let format = context.format(&[Format::Json])?;
    let Some(explanation) = explain_code(code) else {
        let suggestion = did_you_mean(code, Diagnostics::CODES);
        bail!("unknown diagnostic code `{}`{suggestion}", terminal_safe(code));
    };
    match format {
        Format::Json => print_json(&json!({ "code": code, "explanation": explanation })),
        _ => print(explanation.trim_end()),
    }
}
