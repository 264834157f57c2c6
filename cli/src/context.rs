//! What every command takes: the definitions, and the format of its result.

use std::cell::OnceCell;
use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use gpu_counters::Catalog;
use gpu_counters_codegen::writer::Batch;
use gpu_counters_codegen::{Definitions, Diagnostics, Sources};
use gpu_counters_text::wording::counted;

pub use crate::output::Format;
use crate::output::{Force, message};

const HELP_HEADING: &str = "Options of every command";

/// A fault in the command line itself, which ends the run with status 2.
#[derive(Debug)]
pub struct WrongCall(String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

pub fn wrong_call(message: impl fmt::Display) -> anyhow::Error {
    WrongCall(message.to_string()).into()
}

/// Adds `--defs` to a command and to all its subcommands. It cannot be a global option, because clap
/// would then drop the values before a subcommand if others follow it.
pub fn with_defs(command: Command) -> Command {
    let defs = Arg::new("defs")
        .long("defs")
        .value_name("DIR")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help_heading(HELP_HEADING)
        .help("Lay this folder of definitions over the shipped ones; may be repeated");
    command.arg(defs).mut_subcommands(with_defs)
}

#[derive(clap::Args)]
#[command(next_help_heading = HELP_HEADING)]
pub struct Context {
    #[arg(skip)]
    defs: Vec<PathBuf>,
    /// Files under `defs` that are not read.
    #[arg(skip)]
    left_out: Vec<PathBuf>,
    /// Leave the shipped definitions out
    #[arg(long, global = true)]
    no_builtin: bool,
    /// The format of the result
    #[arg(long, global = true, value_enum, default_value = "text")]
    format: Format,
    #[arg(skip)]
    definitions: OnceCell<Definitions>,
}

impl Context {
    /// Collects every `--defs` of a call, from left to right.
    pub fn take_defs(&mut self, matches: &ArgMatches) {
        self.defs.extend(matches.get_many::<PathBuf>("defs").into_iter().flatten().cloned());
        if let Some((_, subcommand)) = matches.subcommand() {
            self.take_defs(subcommand);
        }
    }

    /// Returns the format, which must be text or one of the `others` that the command has.
    pub fn format(&self, others: &[Format]) -> Result<Format> {
        if self.format == Format::Text || others.contains(&self.format) {
            return Ok(self.format);
        }
        let name = format!("{:?}", self.format).to_lowercase();
        Err(wrong_call(format!("this command has no `--format {name}`")))
    }

    /// Returns the format, for a command whose result is a table.
    pub fn table_format(&self) -> Result<Format> {
        self.format(&[Format::Json, Format::Csv])
    }

    /// Returns the layers of definitions that the call names, which may be none.
    pub fn layers(&self) -> Sources {
        let base = if self.no_builtin { Sources::new() } else { Sources::shipped() };
        let removals: Vec<_> = self.left_out.iter().map(|path| (path.clone(), None)).collect();
        self.defs.iter().fold(base, Sources::dir).with_edits(&removals)
    }

    /// Returns the context that the call would have if these files did not exist.
    pub fn without(&self, files: &[PathBuf]) -> Self {
        let (defs, left_out) = (self.defs.clone(), files.to_vec());
        Self { defs, left_out, definitions: OnceCell::new(), ..*self }
    }

    /// Starts the batch of the files that the call writes. It keeps the definitions that it reads.
    pub fn batch(&self, force: &Force) -> Batch {
        Batch::new(force.force).keeping(self.layers().paths())
    }

    /// Returns the layers, and fails if there are none.
    pub fn sources(&self) -> Result<Sources> {
        if self.no_builtin && self.defs.is_empty() {
            return Err(wrong_call("`--no-builtin` leaves no definitions: add `--defs DIR`"));
        }
        Ok(self.layers())
    }

    /// Returns the checked definitions. The first call prints their diagnostics on stderr.
    pub fn definitions(&self) -> Result<&Definitions> {
        if let Some(definitions) = self.definitions.get() {
            return Ok(definitions);
        }
        let definitions = checked(&self.sources()?)?;
        Ok(self.definitions.get_or_init(|| definitions))
    }

    /// Returns the text of the warnings that the call's definitions have given so far, if any.
    pub fn warnings(&self) -> Option<String> {
        let warnings = self.definitions.get()?.warnings();
        (!warnings.is_empty()).then(|| warnings.to_string())
    }

    /// Returns the compiled-in tables, or builds tables if the call changes the definitions.
    pub fn catalog(&self) -> Result<Catalog> {
        if self.defs.is_empty() && !self.no_builtin {
            return Ok(Catalog::builtin());
        }
        Ok(self.definitions()?.leak_catalog())
    }

    /// Returns the [catalog](Self::catalog), with the full lists of events where it has any.
    pub fn catalog_with_all_events(&self) -> Result<Catalog> {
        let catalog = self.catalog()?;
        Ok(catalog.with_all_events().unwrap_or(catalog))
    }
}

/// The option of the commands that can fail on a warning.
#[derive(clap::Args)]
pub struct Strictness {
    /// Fail if the definitions have a warning; notes still pass
    #[arg(long)]
    deny_warnings: bool,
}

impl Strictness {
    /// Fails if the definitions have a warning that the call denies.
    pub fn judge(&self, definitions: &Definitions) -> Result<()> {
        let warnings = definitions.warnings();
        if self.deny_warnings && warnings.warning_count() > 0 {
            let count = counted(warnings.warning_count(), "warning");
            let pointer = pointer_to_explanation(warnings);
            bail!("the definitions have {count}, which `--deny-warnings` refuses{pointer}");
        }
        Ok(())
    }
}

/// Checks definitions that nobody can edit any more, and so prints only their errors.
pub fn checked_quietly(sources: &Sources) -> Result<Definitions> {
    sources.check().inspect_err(show).map_err(|errors| failure(&errors))
}

/// Checks definitions, and prints their errors and warnings on stderr. Notes are for the author,
/// so only `check` shows them.
pub fn checked(sources: &Sources) -> Result<Definitions> {
    let outcome = sources.check();
    let diagnostics = outcome.as_ref().map_or_else(|errors| errors, Definitions::warnings);
    if !is_second_catalog(sources, diagnostics) {
        show(diagnostics);
    } else if outcome.is_ok() {
        let count = counted(diagnostics.warning_count(), "warning");
        message(format_args!("warning: {SECOND_CATALOG} (`check` lists the {count})"));
    } else {
        let count = counted(diagnostics.error_count(), "error");
        bail!("{SECOND_CATALOG} (`check` lists the {count})");
    }
    outcome.map_err(|errors| failure(&errors))
}

/// What to tell someone for whom [`is_second_catalog`] holds.
pub const SECOND_CATALOG: &str = "these definitions are a whole catalog, and lie over the shipped \
                                  one: add `--no-builtin` to use them in its place";

/// Tells whether the diagnostics come from a whole catalog that lies over the shipped one. That
/// gives thousands of them, and none names the cause.
pub fn is_second_catalog(sources: &Sources, diagnostics: &Diagnostics) -> bool {
    // An overlay can look like a catalog, and its author must still see its few diagnostics.
    const MOST_OF_OVERLAY: usize = 20;
    let is_flood = diagnostics.error_count() + diagnostics.warning_count() > MOST_OF_OVERLAY;
    let own_layers = || sources.clone().in_place_of_shipped(Sources::new());
    is_flood && sources.has_shipped() && own_layers().redefines(Catalog::builtin())
}

/// Prints diagnostics on stderr.
pub fn show(diagnostics: &Diagnostics) {
    if !diagnostics.is_empty() {
        message(format_args!("{}\n", diagnostics.to_colored()));
    }
}

/// Returns all the diagnostics of a check, whether it passed or failed.
pub fn diagnostics_of(outcome: &Result<Definitions, Diagnostics>) -> &Diagnostics {
    match outcome {
        Ok(definitions) => definitions.diagnostics(),
        Err(errors) => errors,
    }
}

/// Builds the last line of a run whose definitions have errors.
pub fn failure(errors: &Diagnostics) -> anyhow::Error {
    let count = counted(errors.error_count(), "error");
    anyhow!("the definitions have {count}{}", pointer_to_explanation(errors))
}

/// Returns the end of a last line, which says how to learn more. It is empty with no diagnostic.
pub fn pointer_to_explanation(diagnostics: &Diagnostics) -> String {
    let pointer = |code| format!("; for help, run `gpu-counters check --explain {code}`");
    diagnostics.most_severe_code().map(pointer).unwrap_or_default()
}
