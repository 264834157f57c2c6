//! What the probe must print, as the Rust runtime gives it.

use std::fmt::Debug;

use gpu_counters::{Checked, Counter, Counters, EvalError, LookupError, TopologyError, Trend};

/// Names an error as the C header does: `Topology(MissingConstant { .. })` is `MISSING_CONSTANT`.
pub fn status(error: impl Debug) -> String {
    let debug = format!("{error:?}");
    let variant =
        debug.trim_start_matches("Topology(").chars().take_while(char::is_ascii_alphabetic);
    let mut name = String::new();
    for letter in variant {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_uppercase());
    }
    name
}

pub fn outcome(result: Result<(), TopologyError>) -> String {
    result.map_or_else(status, |()| "OK".to_owned())
}

fn text(text: &str) -> String {
    text.replace([';', '\n'], "_")
}

pub fn lookup(result: &Result<Counters, LookupError>) -> String {
    let error = match result {
        Ok(counters) => return format!("OK {}", counters.generation()),
        Err(error) => error,
    };
    let subject = match *error {
        LookupError::UnsupportedHardware { vendor, .. } => vendor,
        LookupError::ApiNotOffered { generation, .. } => generation.name(),
        LookupError::UnsupportedDevice { reason, .. } => reason,
        _ => return status(error),
    };
    format!("{} {}", status(error), text(subject))
}

pub fn topology_error(error: TopologyError) -> String {
    let subject = match error {
        TopologyError::MissingConstant { name, .. } => name.to_owned(),
        TopologyError::UnknownInstances { block, constant, .. } => {
            format!("{block} {}", constant.unwrap_or_default())
        }
        TopologyError::VariantNeeded { event, .. } | TopologyError::AbsentEvent { event, .. } => {
            event.to_string()
        }
        other => panic!("no test expects {other:?}"),
    };
    format!("{} {}", status(error), subject.trim_end())
}

pub fn value(counter: Counter, result: Result<Checked, EvalError>) -> String {
    let error = match result {
        Ok(checked) => {
            let mark = u8::from(checked.divided_by_zero());
            return format!("{counter} OK {:x} {mark};", checked.value().to_bits());
        }
        Err(error) => error,
    };
    let cause = match error {
        EvalError::Topology(error) => topology_error(error),
        EvalError::MissingEvent { event, .. } | EvalError::NoInstance { event, .. } => {
            format!("{} {event}", status(error))
        }
        EvalError::MissingInstances { event, first, last, count, .. } => {
            format!("{} {event} {first} {last} {count}", status(error))
        }
        _ => status(error),
    };
    format!("{counter} {cause};")
}

pub fn blocks(counters: &Counters) -> String {
    let mut line = String::new();
    for block in counters.blocks() {
        let (hardware, stage) = (block.unfiltered(), block.stage().unwrap_or("-"));
        let (slots, streaming_slots) = (block.slots(), block.streaming_slots());
        let count = counters.instance_count(block).unwrap_or(0);
        line += &format!("{block} {hardware} {stage} {slots} {streaming_slots} {count} ");
        let present = counters.instances(block);
        let is_present = |instance| present.is_ok_and(|present| present.contains(instance));
        line.extend((0..=count).map(|instance| if is_present(instance) { '1' } else { '0' }));
        line.push(';');
    }
    line
}

pub fn counter(counters: &Counters, counter: Counter) -> String {
    let (unit, trend) = (counter.unit(), counter.trend().map_or("-", Trend::name));
    let flags = [counter.is_discrete(), counter.is_streaming(), counter.needs_duration()];
    let flags = flags.map(|flag| u8::from(flag).to_string()).concat();
    let uuid = u128::from_be_bytes(counter.uuid().to_bytes());
    let (group, description) = (text(counter.group()), text(counter.description()));
    let mut item = format!("{counter} {unit} {trend} {flags} {uuid:032x} {group} {description}");
    item.extend(counter.title().map(|title| format!(" title {}", text(title))));
    item.extend(counter.level().map(|level| format!(" {level}")));
    for input in counter.inputs() {
        item += &format!(" {} {:?}", input.event(), input.slice().unwrap_or(0..0xffff));
    }
    for erratum in counters.errata(counter) {
        item += &format!(" {} {}", erratum.kind().name(), text(erratum.description()));
        item.extend(erratum.event().map(|event| format!(" {event}")));
    }
    item + ";"
}
