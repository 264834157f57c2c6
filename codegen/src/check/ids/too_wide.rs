//! `id-too-wide`: an id does not fit the register field that selects its event.

use gpu_counters_text::wording::listed;

use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::model::{self, ABSENT};
use crate::resolve::Generation;

pub(super) fn check(source: &Generation, generation: &model::Generation, report: &mut Report) {
    for block in generation.all_blocks() {
        let Some(field) = SelectField::of(&block.name, source, generation, report) else {
            continue;
        };
        let mut too_wide = stated_ids(&block.name, source);
        too_wide.retain(|stated| stated.id != ABSENT && !fits(stated.id, field.narrowest));
        // An event that a formula has taken from the list is there twice, with one place.
        too_wide.sort_by_key(|stated| stated.place);
        too_wide.dedup_by_key(|stated| stated.place);
        // A field that is stated too narrow would otherwise give a warning for most of a list.
        for of_one_file in too_wide.chunk_by(|first, second| first.place.file == second.place.file)
        {
            report.add_once_per_place(warning(&block.name, of_one_file, &field, source));
        }
    }
}

fn fits(id: u32, bits: u8) -> bool {
    id.checked_shr(bits.into()).unwrap_or(0) == 0
}

/// The widths of the fields that take a block's ids. They can differ from slot to slot.
struct SelectField {
    /// The planner may put an event into any slot, so every id has to fit this.
    narrowest: u8,
    widest: u8,
}

impl SelectField {
    /// Takes the widths from the block's register facts and from its own `event_bits`.
    fn of(
        block: &str,
        source: &Generation,
        generation: &model::Generation,
        report: &mut Report,
    ) -> Option<Self> {
        let of_full_list = generation.full_list.as_ref().and_then(|list| list.registers.as_ref());
        let registers = of_full_list.or(generation.registers.as_ref());
        let banks = registers.iter().flat_map(|registers| &registers.banks);
        let slots = banks.filter(|bank| bank.block == block).flat_map(|bank| &bank.slots);
        let mut widths = Vec::from_iter(slots.map(|slot| slot.event_field.bits));

        match source.keys_of_block(block).and_then(|keys| keys.event_bits) {
            Some(bits) if (1..=32).contains(&*bits) => widths.push(*bits),
            Some(bits) => report.error(Code::InvalidValue, bits.span, "an id has 1 to 32 bits"),
            None => {}
        }
        // A width of 0 in the register facts has an error of its own.
        widths.retain(|&bits| bits > 0);
        Some(Self { narrowest: *widths.iter().min()?, widest: *widths.iter().max()? })
    }
}

struct StatedId<'a> {
    event: &'a Text,
    id: u32,
    variant: &'a str,
    place: Span,
}

/// Lists the ids of a block: the declared ones, those of variants, and those of the full list.
fn stated_ids<'a>(block: &str, source: &'a Generation) -> Vec<StatedId<'a>> {
    let mut ids = Vec::new();
    let mut add = |event, id, variant, place| ids.push(StatedId { event, id, variant, place });
    for (event, entry) in source.blocks.get(block).into_iter().flat_map(|keys| &keys.events) {
        if let Some(id) = entry.long().id {
            add(event, *id, "default", id.span);
        }
    }
    for (variant, ids_by_block) in &source.variants {
        for (event, id) in ids_by_block.get(block).into_iter().flatten() {
            add(event, **id, variant, id.span);
        }
    }
    if let Some(list) = source.event_lists.get(block) {
        let of_variants = list.variants.iter().map(|(variant, ids)| (variant.as_str(), ids));
        for (variant, listed_ids) in [("default", &*list.ids)].into_iter().chain(of_variants) {
            for (event, &id) in listed_ids {
                add(event, id, variant, event.span);
            }
        }
    }
    ids
}

/// Describes the first of some ids that do not fit, and names the others.
fn warning(
    block: &str,
    too_wide: &[StatedId<'_>],
    field: &SelectField,
    source: &Generation,
) -> Diagnostic {
    let (StatedId { event, id, variant, place }, others) = (&too_wide[0], &too_wide[1..]);
    let (chips, bits) = (source.chips_of(variant), field.narrowest);
    let which_slots = if fits(*id, field.widest) { " in some slots" } else { "" };
    let message = format!(
        "`{block}.{event}` has the id {id} on {chips}, but its select field has {bits} bits{which_slots}"
    );
    let mut label = format!("the greatest id that fits is {}", (1_u64 << bits) - 1);
    if !others.is_empty() {
        label += &format!("; also too wide: {}", listed(others.iter().map(|other| other.event)));
    }
    Diagnostic::new(Code::IdTooWide, *place, message).label(label).help(
        "correct the id, or the block's `event_bits` if the field is wider on this generation",
    )
}
