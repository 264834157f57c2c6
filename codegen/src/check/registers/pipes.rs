//! Checks the keys `pipes` and `free_running`, and the keys that cannot go with them.

use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::registers::{self as schema, Writes};
use crate::load::schema::{Either, items};

/// The generated C has a bit for each pipe in one byte.
const MAX_PIPES: usize = 8;

/// Returns the names of the pipes.
pub(super) fn names(stated: &schema::Registers, report: &mut Report) -> Vec<String> {
    let pipes = items(&stated.pipes);
    let Some(last) = pipes.last() else { return Vec::new() };
    if !report.within_limit(pipes.len(), MAX_PIPES, "pipes", last.span) {
        return Vec::new();
    }
    for (index, pipe) in pipes.iter().enumerate() {
        texts::name(pipe, report);
        if let Some(first) = pipes[..index].iter().find(|other| *other == pipe) {
            let subject = format!("the pipe `{pipe}`");
            report.add(Diagnostic::twice(Code::DuplicateName, subject, pipe.span, first.span));
        }
    }
    pipes.iter().map(ToString::to_string).collect()
}

/// Returns the index of a block's pipe, if it states one.
pub(super) fn find(
    stated: &schema::Registers,
    name: Option<&Text>,
    report: &mut Report,
) -> Option<usize> {
    let (name, pipes) = (name?, items(&stated.pipes));
    let index = pipes.iter().position(|pipe| pipe == name);
    if index.is_none() {
        report.unknown(Code::UnknownName, "pipe", name, pipes);
    }
    index
}

/// Reports a fact that would be carried out wrongly. Only the configuration goes through pipes, no
/// command has one, and a first read neither stops the counters nor steers back.
pub(super) fn refuse_other_steps(stated: &schema::Registers, report: &mut Report) {
    let Some((key, span)) = first_key(stated) else { return };
    let has_cue = items(&stated.start).iter().any(|step| matches!(step, Either::Short(_)));
    let mut others = vec![
        (stated.steering.is_some(), "`steering`".to_owned()),
        (!items(&stated.stop).is_empty(), "`stop`".to_owned()),
        (has_cue, "cues".to_owned()),
    ];
    for (name, block) in &stated.blocks {
        let mut steps: Vec<&Writes> = vec![&block.start, &block.stop, &block.finish];
        for alternative in items(&block.alternatives) {
            steps.extend([&alternative.start, &alternative.stop, &alternative.finish]);
        }
        let has_steps = steps.into_iter().any(|writes| !items(writes).is_empty());
        others.push((has_steps, format!("a `start`, `stop` or `finish` of the block `{name}`")));
    }
    if let Some((_, other)) = others.iter().find(|(is_stated, _)| *is_stated) {
        report.error(Code::InvalidValue, span, format!("`{key}` cannot go with {other}"));
    }
}

/// Returns the first of the two keys that is in force, with its place.
fn first_key(stated: &schema::Registers) -> Option<(&'static str, Span)> {
    let pipes = items(&stated.pipes).first().map(|pipe| ("pipes", pipe.span));
    let free_running = stated.free_running.filter(|is_on| **is_on);
    pipes.or(free_running.map(|is_on| ("free_running", is_on.span)))
}
