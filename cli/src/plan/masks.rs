//! The enable masks of a plan, for hardware that counts all its events at once.

use gpu_counters::plan::{Pass, Plan};
use gpu_counters::{Collection, Counters};

use crate::output::message;
use crate::targets;

/// The masks of one block. They are in hex, since a JSON number cannot hold 128 bits.
pub struct Masks {
    pub block: &'static str,
    pub per_event: String,
    pub per_four: String,
}

/// Lists the masks of the blocks that a pass uses. There are none under another scheme of
/// collection, or if any id fits no mask.
pub fn of_pass(counters: &Counters, pass: &Pass) -> Option<Vec<Masks>> {
    if counters.collection() != Collection::All {
        return None;
    }
    let mut masks = Vec::new();
    for block in counters.blocks() {
        let mask = pass.enable_mask(block)?;
        if mask.per_event() != 0 {
            masks.push(Masks {
                block: block.name(),
                per_event: format!("{:#x}", mask.per_event()),
                per_four: format!("{:#x}", mask.per_four()),
            });
        }
    }
    Some(masks)
}

/// Says which constants would turn `all` into a list of instances. The masks do not need them.
pub fn note_unknown_sizes(counters: &Counters, plan: &Plan) {
    if counters.collection() != Collection::All {
        return;
    }
    for block in counters.blocks() {
        let mut slots = plan.passes().iter().flat_map(Pass::slots);
        if slots.any(|slot| slot.block() == block)
            && let Err(cause) = counters.instance_count(block)
        {
            message(format_args!("note: {}", targets::with_remedy(cause)));
        }
    }
}
