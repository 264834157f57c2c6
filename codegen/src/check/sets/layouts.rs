//! Checks a report's layout against the events of a generation.

use std::collections::HashMap;
use std::ops::Range;

use gpu_counters::__private::{FieldRun, limits};

use crate::check::texts;
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema;
use crate::model::{Block, Instances, ReportField, ReportLayout, canonical_event};

/// The bytes of a context's id.
const CONTEXT_BYTES: usize = 4;

pub(super) fn check(
    name: &Text,
    keys: &schema::ReportLayout,
    blocks: &[Block],
    report: &mut Report,
) -> ReportLayout {
    texts::name(name, report);
    let mut room = Room { owners: vec![None; usize::from(*keys.size)], report };
    if let Some(offset) = keys.context_offset {
        room.take(usize::from(*offset)..usize::from(*offset) + CONTEXT_BYTES, offset.span);
    }
    let block = find_block(&keys.block, blocks, room.report);
    let (mut fields, mut places_by_event) = (Vec::new(), HashMap::new());
    for stated in keys.fields.iter().filter(|_| block.is_some()) {
        for (event_name, field) in place_fields(stated, &mut room) {
            let events = &blocks[block.unwrap_or(0)].events;
            let Some(event) = canonical_event(events, event_name) else {
                room.report.unknown(Code::UnknownEvent, "event", event_name, events.keys());
                continue;
            };
            if let Some(first) = places_by_event.insert(event, event_name.span) {
                let subject = format!("the field `{event_name}`");
                room.report.add(Diagnostic::twice(
                    Code::DuplicateName,
                    subject,
                    event_name.span,
                    first,
                ));
            }
            fields.push(ReportField { event, ..field });
        }
    }
    for interface in keys.ids.keys() {
        texts::lower_name(interface, room.report);
    }
    ReportLayout {
        name: name.to_string(),
        size: *keys.size,
        block: block.unwrap_or(0),
        context_offset: keys.context_offset.map(|offset| *offset),
        ids: keys.ids.iter().map(|(interface, id)| (interface.to_string(), **id)).collect(),
        fields,
    }
}

/// Finds the block of a layout, which must have one instance and few events.
fn find_block(name: &Text, blocks: &[Block], report: &mut Report) -> Option<usize> {
    let Some(index) = blocks.iter().position(|block| block.name == name.value) else {
        report.unknown(Code::UnknownBlock, "block", name, blocks.iter().map(|block| &block.name));
        return None;
    };
    let block = &blocks[index];
    if block.limits.iter().flatten().any(|limits| limits.instances != Instances::Fixed(1)) {
        let message =
            format!("a report has one reading of each event, and {name} has several instances");
        report.error(Code::InvalidValue, name.span, message);
    }
    let noun = "events in a report's block";
    report.within_limit(block.events.len(), limits::REPORT_EVENTS, noun, name.span).then_some(index)
}

/// Gives each event of an entry its bytes, and leaves out those that do not fit. The fields do not
/// know their events yet.
fn place_fields<'a>(
    stated: &'a schema::Fields,
    room: &mut Room<'_>,
) -> Vec<(&'a Text, ReportField)> {
    let (bits, high_byte) = (*stated.bits, stated.high_byte.map(|offset| *offset));
    let possible_bits = if high_byte.is_some() { 33..=40 } else { 1..=64 };
    if !possible_bits.contains(&bits) {
        let (least, most) = possible_bits.into_inner();
        let message = format!("such a field has {least} to {most} bits");
        room.report.error(Code::InvalidValue, stated.bits.span, message);
        return Vec::new();
    }
    let stride = FieldRun { first_event: 0, count: 0, bits, offset: 0, high_byte }.stride();
    let mut fields = Vec::new();
    for (position, event) in stated.events.iter().enumerate() {
        let offset = usize::from(*stated.offset) + position * stride;
        let high_byte = high_byte.map(|first| usize::from(first) + position);
        if room.take(offset..offset + stride, event.span)
            && high_byte.is_none_or(|offset| room.take(offset..offset + 1, event.span))
        {
            let high_byte = high_byte.map(|offset| offset as u16);
            fields.push((event, ReportField { event: 0, offset: offset as u16, bits, high_byte }));
        }
    }
    fields
}

/// Knows which field has each byte of a report.
struct Room<'a> {
    owners: Vec<Option<Span>>,
    report: &'a mut Report,
}

impl Room<'_> {
    /// Gives bytes to the field at `span`. Returns `false` after reporting that they are not free.
    fn take(&mut self, bytes: Range<usize>, span: Span) -> bool {
        let (size, start) = (self.owners.len(), bytes.start);
        let Some(owners) = self.owners.get_mut(bytes) else {
            let message =
                format!("the field at {start} does not fit into a report of {size} bytes");
            self.report.error(Code::InvalidValue, span, message);
            return false;
        };
        if let Some(&other) = owners.iter().flatten().next() {
            let message = format!("the field at {start} overlaps another");
            self.report
                .add(Diagnostic::new(Code::InvalidValue, span, message).also(other, "this one"));
            return false;
        }
        owners.fill(Some(span));
        true
    }
}
