//! The command: its subcommands, flags and values, and the shape of what it prints.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::output_of;
use crate::{Facts, Release};

/// The JSON keys whose values are words that a program matches on.
const ENUMERATED_KEYS: [&str; 13] = [
    "action",
    "byte_order",
    "change",
    "class",
    "code",
    "field",
    "interpolation",
    "kind",
    "limit",
    "match",
    "role",
    "severity",
    "unit",
];

/// Observes every subcommand, flag and enumerated value, by reading `--help` at each level.
pub fn flags(program: &Path) -> Result<Facts> {
    let mut facts = Facts::default();
    let mut pending = vec![Vec::<String>::new()];
    while let Some(words) = pending.pop() {
        let help = output_of(Command::new(program).args(&words).arg("--help"))?;
        let heading = format!("gpu-counters {}", words.join(" "));
        for subcommand in read_help(&help, heading.trim_end(), &mut facts) {
            pending.push([words.as_slice(), &[subcommand]].concat());
        }
    }
    Ok(facts)
}

/// Adds the facts of one page of clap's long help, and returns the subcommands that it lists.
fn read_help(help: &str, heading: &str, facts: &mut Facts) -> Vec<String> {
    let mut subcommands = Vec::new();
    let mut section = "";
    // The flag or positional argument that the following lines describe.
    let mut argument = String::new();
    let mut positionals = 0;
    for line in help.lines().filter(|line| !line.trim().is_empty()) {
        let text = line.trim_start();
        let indent = line.len() - text.len();
        if indent == 0 {
            section = text;
        } else if section == "Commands:" {
            let name = text.split(' ').next().unwrap_or_default();
            if indent == 2 && name != "help" {
                facts.add(heading, format!("subcommand {name}"));
                subcommands.push(name.to_owned());
            }
        } else if section == "Arguments:" && indent == 2 {
            positionals += 1;
            argument = format!("argument {positionals}");
            facts.add(heading, &argument);
        } else if indent <= 6 && text.starts_with('-') {
            let usage = text.split("  ").next().unwrap_or_default();
            let value = if usage.contains(" <") { " VALUE" } else { "" };
            for flag in usage.split([' ', ',']).filter(|word| word.starts_with('-')) {
                argument = flag.to_owned();
                facts.add(heading, format!("{flag}{value}"));
            }
        } else if let Some(item) = text.strip_prefix("- ") {
            let value = item.split(':').next().unwrap_or_default();
            facts.add(heading, format!("{argument} accepts {value}"));
        }
        for value in bracketed(text, "[possible values: ") {
            facts.add(heading, format!("{argument} accepts {value}"));
        }
        for value in bracketed(text, "[default: ") {
            facts.add(heading, format!("{argument} defaults to {value}"));
        }
    }
    subcommands
}

/// Returns the items of a note such as `[possible values: a, b]`.
fn bracketed<'a>(text: &'a str, opening: &str) -> Vec<&'a str> {
    let Some((_, note)) = text.split_once(opening) else { return Vec::new() };
    note.split(']').next().unwrap_or_default().split(", ").collect()
}

/// Runs the release's `calls.txt` in a copy of its inputs. Observes each call's exit status, and
/// the keys of its JSON or the columns of its CSV.
pub fn outputs(release: &Release, program: &Path) -> Result<Facts> {
    let folder = tempfile::tempdir()?;
    copy_files(&release.path("inputs"), folder.path())?;
    let mut facts = Facts::default();
    let calls = release.read("inputs/calls.txt")?;
    for call in calls.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let arguments = call.replace("INVENTED", "--no-builtin --defs invented/1-base");
        let mut command = Command::new(program);
        let output = command.args(arguments.split(' ')).current_dir(&folder).output()?;
        facts.add(call, format!("exits with {}", output.status.code().unwrap_or(-1)));

        let mut printed = String::from_utf8(output.stdout)?;
        if call.ends_with("--out export.json") {
            printed = fs::read_to_string(folder.path().join("export.json"))
                .with_context(|| format!("`{call}` wrote no file"))?;
        }
        if call.contains("--format csv") {
            let header = printed.lines().next().unwrap_or_default();
            for column in header.split(',') {
                facts.add(call, format!("column {column}"));
            }
        } else if let Ok(document) = serde_json::from_str(&printed) {
            read_json(&document, "$", call, &mut facts);
        }
    }
    Ok(facts)
}

/// Adds the path and the type of every value in a document. The items of an array share one path.
fn read_json(value: &Value, path: &str, heading: &str, facts: &mut Facts) {
    let key = path.rsplit('.').next().unwrap_or_default();
    match value {
        Value::Object(members) => {
            facts.add(heading, format!("{path} is an object"));
            for (name, member) in members {
                read_json(member, &format!("{path}.{name}"), heading, facts);
            }
        }
        Value::Array(items) => {
            facts.add(heading, format!("{path} is an array"));
            for item in items {
                read_json(item, &format!("{path}[]"), heading, facts);
            }
        }
        Value::String(word) if ENUMERATED_KEYS.contains(&key) || path.contains(".marks.") => {
            facts.add(heading, format!("{path} is {word:?}"));
        }
        Value::String(_) => facts.add(heading, format!("{path} is a string")),
        Value::Number(_) => facts.add(heading, format!("{path} is a number")),
        Value::Bool(_) => facts.add(heading, format!("{path} is a boolean")),
        Value::Null => {}
    }
    // A key that is null today may have a value in a later release.
    if !path.ends_with(']') {
        facts.add(heading, path);
    }
}

fn copy_files(from: &Path, to: &Path) -> Result<()> {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}
