//! What every command takes: the definitions, and the format of its result.

use std::cell::OnceCell;
use std::fmt;
use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::{Arg, ArgAction, ArgMatches, Command, ValueEnum, value_parser};
use gpu_counters::Catalog;
use gpu_counters_codegen::{Definitions, Diagnostics, Sources};

use crate::output::{counted, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// For programs
    Json,
    /// Where the result is a table
    Csv,
    /// For a plan: the `pmc:` lines that rocprofv3 takes
    Rocprof,
}

/// A fault in the command line itself, which ends the run with status 2.
#[derive(Debug)]
pub struct WrongCall(pub String);

impl fmt::Display for WrongCall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for WrongCall {}

pub fn wrong_call(message: impl fmt::Display) -> anyhow::Error {
    WrongCall(message.to_string()).into()
}

const HEADING: &str = "Options of every command";

/// Gives a command and all below it `--defs`. Of a global option, clap keeps only the values that
/// follow the subcommand.
pub fn with_defs(command: Command) -> Command {
    let defs = Arg::new("defs")
        .long("defs")
        .value_name("DIR")
        .value_parser(value_parser!(PathBuf))
        .action(ArgAction::Append)
        .help_heading(HEADING)
        .help("Lay this folder of definitions over the shipped ones; may be repeated");
    command.arg(defs).mut_subcommands(with_defs)
}

#[derive(clap::Args)]
#[command(next_help_heading = HEADING)]
pub struct Context {
    #[arg(skip)]
    defs: Vec<PathBuf>,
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
    /// Takes every `--defs` of a call, from left to right.
    pub fn take_defs(&mut self, matches: &ArgMatches) {
        let levels = std::iter::successors(Some(matches), |it| Some(it.subcommand()?.1));
        self.defs.extend(levels.filter_map(|it| it.get_many::<PathBuf>("defs")).flatten().cloned());
    }

    /// The format, which must be text or one of the others that the command has.
    pub fn format(&self, others: &[Format]) -> Result<Format> {
        if self.format == Format::Text || others.contains(&self.format) {
            return Ok(self.format);
        }
        let name = format!("{:?}", self.format).to_lowercase();
        Err(wrong_call(format!("this command has no `--format {name}`")))
    }

    /// The format of a command whose result is a table.
    pub fn table_format(&self) -> Result<Format> {
        self.format(&[Format::Json, Format::Csv])
    }

    /// The layers that the call names, which may be none.
    pub fn layers(&self) -> Sources {
        let base = if self.no_builtin { Sources::new() } else { Sources::shipped() };
        self.defs.iter().fold(base, Sources::dir)
    }

    pub fn sources(&self) -> Result<Sources> {
        if self.no_builtin && self.defs.is_empty() {
            return Err(wrong_call("`--no-builtin` leaves no definitions: add `--defs DIR`"));
        }
        Ok(self.layers())
    }

    /// The checked definitions. Their diagnostics go to stderr.
    pub fn definitions(&self) -> Result<&Definitions> {
        if let Some(definitions) = self.definitions.get() {
            return Ok(definitions);
        }
        let definitions = checked(&self.sources()?)?;
        Ok(self.definitions.get_or_init(|| definitions))
    }

    /// The generated tables, unless the call changes the definitions.
    pub fn catalog(&self) -> Result<Catalog> {
        if self.defs.is_empty() && !self.no_builtin {
            return Ok(Catalog::builtin());
        }
        Ok(self.definitions()?.leak_catalog())
    }
}

/// Checks definitions, and shows their diagnostics on stderr.
pub fn checked(sources: &Sources) -> Result<Definitions> {
    let result = sources.check();
    let diagnostics = result.as_ref().map_or_else(|errors| errors, Definitions::warnings);
    if diagnostics.error_count() + diagnostics.warning_count() > 0 {
        let colored = std::io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none();
        let text = if colored { diagnostics.to_colored() } else { diagnostics.to_string() };
        message(format_args!("{text}\n"));
    }
    result.map_err(|errors| failure(&errors))
}

pub fn failure(errors: &Diagnostics) -> anyhow::Error {
    anyhow!("the definitions have {}", counted(errors.error_count(), "error"))
}
