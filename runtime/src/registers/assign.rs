//! Chooses the select and result registers for each slot that a pass uses in one block.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::RegisterError;
use crate::Counters;
use crate::plan::Slot;
use crate::tables::registers::SlotRow;

/// Returns the registers of each slot, out of those that the block has.
///
/// Slot number `n` normally gets the block's `n`th registers. Their event fields can differ in
/// width, so if an id does not fit, the greatest ids get the widest fields instead.
pub(super) fn registers_of_slots(
    counters: &Counters,
    available: &[SlotRow],
    slots: &[Slot],
) -> Result<Vec<SlotRow>, RegisterError> {
    let needed = slots.iter().map(|slot| slot.number() + 1).max().unwrap_or(0);
    for slot in slots {
        let event = slot.event();
        if counters.event_id(slot.programmed_event())? != slot.event_id() {
            return Err(RegisterError::StalePlan { event });
        }
        let available = available.len() as u32;
        if slot.number() >= available {
            let block = slot.block();
            return Err(RegisterError::TooFewSlots { block, needed, available, event });
        }
    }

    let in_order = assign_by_number(slots, available);
    // A mode works on the slot before its own, so a block with a mode cannot be reordered.
    let has_mode = slots.iter().any(|slot| slot.event().mode().is_some());
    if in_order.is_ok() || has_mode {
        return in_order;
    }
    assign_by_number(slots, &widest_for_greatest_ids(slots, needed, available))
}

/// Gives each slot the registers at its number, and checks that its event's id fits them.
fn assign_by_number(slots: &[Slot], by_number: &[SlotRow]) -> Result<Vec<SlotRow>, RegisterError> {
    let mut assigned = Vec::with_capacity(slots.len());
    for slot in slots {
        let registers = by_number[slot.number() as usize];
        let (id, bits) = (slot.event_id(), id_bits(&registers));
        if u64::from(id) >> bits != 0 {
            return Err(RegisterError::EventTooWide { event: slot.programmed_event(), id, bits });
        }
        if let Some(max) = registers.max_id.filter(|&max| id > max) {
            return Err(RegisterError::IdAboveSlot { event: slot.programmed_event(), id, max });
        }
        assigned.push(registers);
    }
    Ok(assigned)
}

/// Returns registers for each slot number below `needed`. The greater an id, the wider its field.
fn widest_for_greatest_ids(slots: &[Slot], needed: u32, available: &[SlotRow]) -> Vec<SlotRow> {
    // With per-instance slots, one number can have several events.
    let mut greatest_id = vec![0; needed as usize];
    for slot in slots {
        let greatest = &mut greatest_id[slot.number() as usize];
        *greatest = slot.event_id().max(*greatest);
    }
    let mut numbers: Vec<usize> = (0..greatest_id.len()).collect();
    numbers.sort_by_key(|&number| Reverse(greatest_id[number]));
    let mut widest_first = available.to_vec();
    widest_first.sort_by_key(|registers| {
        Reverse((id_bits(registers), registers.max_id.unwrap_or(u32::MAX)))
    });

    let mut by_number = available.to_vec();
    for (number, registers) in numbers.into_iter().zip(widest_first) {
        by_number[number] = registers;
    }
    by_number
}

/// Returns the width of the field that takes the event's id.
fn id_bits(registers: &SlotRow) -> u32 {
    let (_shift, width) = registers.event_field;
    width.into()
}
