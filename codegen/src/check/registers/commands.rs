//! Checks the register facts that only commands need: cues among the writes, and timestamps.

use gpu_counters::__private::registers::Cue;

use super::values;
use crate::check::checker::Checker;
use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::Either;
use crate::load::schema::registers::{self as schema, Steps};
use crate::model::Block;
use crate::model::registers::{CommandFacts, PlacedCue, TimestampEvent};
use crate::resolve::Generation;

pub(super) fn check(
    checker: &mut Checker<'_>,
    source: &Generation,
    blocks: &[Block],
) -> CommandFacts {
    let stated = &source.registers;
    if let Some(format) = &stated.command_format {
        texts::lower_name(format, checker.report);
    }
    let (start_cues, stop_cues) = cues_of_both_phases(stated, source.name(), checker.report);
    CommandFacts {
        format: stated.command_format.as_ref().map(ToString::to_string),
        start_cues,
        stop_cues,
        timer_frequency: stated.timer_frequency.as_ref().and_then(|name| checker.constant(name)),
        timestamps: timestamps(source, blocks, checker.report),
    }
}

/// Returns the writes among the steps of a phase.
pub(super) fn writes_among(steps: &Steps) -> schema::Writes {
    let writes = steps.as_ref()?.iter().filter_map(|step| match step {
        Either::Short(_) => None,
        Either::Long(write) => Some(write.clone()),
    });
    Some(writes.collect())
}

/// Returns the cues of `start` and of `stop`. Those of one alone would give commands that run and
/// count wrongly, so they are dropped. An overlay from before there were cues can bring that about.
fn cues_of_both_phases(
    stated: &schema::Registers,
    generation: &Text,
    report: &mut Report,
) -> (Vec<PlacedCue>, Vec<PlacedCue>) {
    let start = cues(&stated.start, true, generation.span, report);
    let stop = cues(&stated.stop, false, generation.span, report);
    if start.is_empty() == stop.is_empty() {
        return (start, stop);
    }
    let (key, steps) =
        if start.is_empty() { ("start", &stated.start) } else { ("stop", &stated.stop) };
    let first_write = writes_among(steps).and_then(|writes| writes.first()?.0.first().copied());
    let span = first_write.map_or(generation.span, |offset| offset.span);
    let message = format!("`{key}` has no wait or signal, so {generation} cannot run as commands");
    let warning = Diagnostic::new(Code::NoEffect, span, message);
    report.add_once_per_place(warning.help("state cues in both `start` and `stop`"));
    Default::default()
}

fn cues(steps: &Steps, is_start: bool, owner: Span, report: &mut Report) -> Vec<PlacedCue> {
    let mut cues: Vec<PlacedCue> = Vec::new();
    let mut after_writes = 0;
    for step in steps.iter().flatten() {
        match step {
            Either::Long(write) => {
                after_writes += usize::from(values::write(write, owner, report).is_some())
            }
            Either::Short(word) => {
                let has_baseline = cues.iter().any(|placed| placed.cue == Cue::Baseline);
                if word.value == Cue::Baseline && (!is_start || has_baseline) {
                    report.error(
                        Code::InvalidValue,
                        word.span,
                        "a pass has one `baseline` at most, in `start`",
                    );
                }
                if report.within_limit(
                    after_writes,
                    u16::MAX.into(),
                    "writes before a cue",
                    word.span,
                ) {
                    cues.push(PlacedCue { after_writes: after_writes as u16, cue: word.value });
                }
            }
        }
    }
    cues
}

fn timestamps(source: &Generation, blocks: &[Block], report: &mut Report) -> Vec<TimestampEvent> {
    let mut timestamps = Vec::new();
    for (name, word) in source.registers.timestamps.iter().flatten() {
        let (block, event) = name.split_once('.').unwrap_or_default();
        let events = blocks.iter().find(|other| other.name == block).map(|block| &block.events);
        if events.is_some_and(|events| events.contains_key(event)) {
            timestamps.push(TimestampEvent {
                block: block.to_owned(),
                event: event.to_owned(),
                timestamp: word.value,
            });
        } else if source.is_own(name.span) && source.last_layer <= report.layer(name.span) {
            // An heir or an overlay may remove the event, and cannot edit this entry.
            let known = events
                .into_iter()
                .flat_map(|events| events.keys())
                .map(|event| format!("{block}.{event}"));
            report.unknown(Code::UnknownEvent, "event", name, known);
        }
    }
    timestamps
}
