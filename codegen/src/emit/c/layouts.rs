//! The layouts of reports.

use gpu_counters::__private::FieldRun;
use gpu_counters::report::{Field, Layout};

use super::events::Events;
use super::output::{Output, hex, index, row};

/// Adds a layout, and returns the index of its row.
pub(super) fn add(out: &mut Output, layout: Layout, events: &Events) -> usize {
    // The C numbers events in its own way, so the runtime's runs may not hold here.
    let fields = Vec::from_iter(layout.fields());
    let runs = fields.chunk_by(|&field, &next| is_followed_by(field, next, events));
    let ids =
        layout.ids().map(|(kernel, id)| row! { kernel: out.texts.offset(kernel), id: hex(id) });
    let ids = out.set_tables.layout_id_rows.extend(ids);
    let has_event = fields.iter().map(|field| format!("[{}] = 1", events.number(field.event())));
    let row = row! {
        has_event: format!("{{{}}}", Vec::from_iter(has_event).join(", ")),
        name: out.texts.offset(layout.name()),
        runs: out.set_tables.field_run_rows.extend(runs.map(|run| run_row(run, events))),
        ids: ids,
        block: index(fields.first().map(|field| field.event().block().index() as u16)),
        size: layout.size(),
        context_offset: offset(layout.context_offset()),
    };
    out.set_tables.layout_rows.push(row)
}

fn offset(offset: Option<usize>) -> String {
    index(offset.map(|offset| offset as u16))
}

fn stride(field: Field) -> usize {
    let (bits, high_byte) = (field.bits() as u8, field.high_byte().map(|offset| offset as u16));
    FieldRun { first_event: 0, count: 1, bits, offset: 0, high_byte }.stride()
}

fn is_followed_by(field: Field, next: Field, events: &Events) -> bool {
    events.number(next.event()) == events.number(field.event()) + 1
        && next.bits() == field.bits()
        && next.offset() == field.offset() + stride(field)
        && next.high_byte() == field.high_byte().map(|offset| offset + 1)
}

fn run_row(run: &[Field], events: &Events) -> String {
    let first = run[0];
    row! {
        first_event: events.number(first.event()),
        offset: first.offset(),
        high_byte: offset(first.high_byte()),
        count: run.len(),
        bits: first.bits(),
        stride: stride(first),
    }
}
