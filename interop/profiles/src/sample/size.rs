//! Settles which instances of each block the readings are of: the chip's, or all of the table's.

use std::collections::{BTreeMap, BTreeSet};

use gpu_counters::{Block, Counters};

use super::layout::element_at;
use super::meaning::Meaning;

/// How the input's columns compare with the chip's size.
#[derive(Default)]
pub struct Fit {
    /// The blocks of which the input has more instances than the chip has working ones.
    pub oversized: Vec<Block>,
    /// The blocks that were given fewer instances than the table has.
    pub narrowed: BTreeMap<Block, BlockSize>,
}

/// The number of a block's instances.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct BlockSize {
    pub on_chip: u32,
    pub in_table: u32,
}

/// Gives each block the chip's instances, unless the columns go past those or the caller has stated
/// the block's instances.
pub fn fit_to_columns(
    counters: &mut Counters,
    columns: &[(&str, Meaning)],
    trusted_blocks: &[Block],
) -> Fit {
    let mut fit = Fit::default();
    for (block, in_file) in instances_by_block(columns) {
        if trusted_blocks.contains(&block) || has_absent_instances(counters, block) {
            continue;
        }
        let working = counters.working_instances(block);
        if working.is_some_and(|working| in_file.len() > working as usize) {
            fit.oversized.push(block);
        }
        let Some(instances) = instances_of_chip(counters, block, in_file) else { continue };
        // This fails only where there is no room for another mask. The block then keeps all its
        // instances, and evaluation names those that have no reading.
        let is_set = counters.set_instance_mask(block, &mask_of(&instances)).is_ok();
        let on_chip = instances.len() as u32;
        let in_table = counters.instance_count(block).unwrap_or(on_chip);
        if is_set && on_chip < in_table {
            fit.narrowed.insert(block, BlockSize { on_chip, in_table });
        }
    }
    fit
}

/// Lists the instances of each block that have a column. A block of which the file has only
/// reductions has none.
fn instances_by_block(columns: &[(&str, Meaning)]) -> BTreeMap<Block, BTreeSet<u32>> {
    let mut by_block = BTreeMap::<_, BTreeSet<_>>::new();
    for &(_, meaning) in columns {
        let (event, instance) = match meaning {
            Meaning::Instance(event, instance) => (event, Some(instance)),
            Meaning::Reduced(event, ..) | Meaning::Folded(event, _) => (event, None),
            _ => continue,
        };
        by_block.entry(event.block().unfiltered()).or_default().extend(instance);
    }
    by_block
}

fn has_absent_instances(counters: &Counters, block: Block) -> bool {
    let present = counters.instances(block).map(|present| present.len() as u32);
    present != counters.instance_count(block)
}

/// Returns the chip's instances as the file numbers them. Returns `None` if the chip's size is not
/// known, or if the file goes past it.
fn instances_of_chip(
    counters: &Counters,
    block: Block,
    in_file: BTreeSet<u32>,
) -> Option<BTreeSet<u32>> {
    let (on_chip, working) = (counters.instances_on_chip(block), counters.working_instances(block));
    // A reduction is over the working instances, and only their number matters.
    let Some(&last) = in_file.last() else { return Some((0..working.or(on_chip)?).collect()) };
    if last >= on_chip.or(working)? {
        return None;
    }
    // A tool may leave out the fused-off instances, with or without renumbering the others.
    if working == Some(in_file.len() as u32) {
        return Some(in_file);
    }
    Some((0..on_chip?).collect())
}

/// Returns a bit for each instance, with the lowest word first.
pub fn mask_of(instances: &BTreeSet<u32>) -> Vec<u64> {
    let mut words = Vec::new();
    for &instance in instances {
        *element_at(&mut words, instance as usize / 64) |= 1 << (instance % 64);
    }
    words
}
