//! The chips on which a formula's peak is worked out.

use indexmap::IndexSet;

use crate::model::{
    Asic, Constant, ConstantQuantity, Constants, Formula, Generation, Instances, Limits,
};

/// The first unit count of each trial chip. With two sizes, a peak that grows with the chip shows.
const TRIAL_SIZES: [u64; 2] = [4, 16];

pub(super) struct Chip<'a> {
    /// What a message calls it.
    pub name: String,
    /// No definition lists it: it is a trial chip, or a listed one with half of its units switched off.
    pub is_invented: bool,
    pub constants: Constants<'a>,
}

impl Chip<'_> {
    /// Counts the instances of a block that work on this chip.
    pub fn instances(&self, limits: &Limits) -> Option<f64> {
        match (limits.working.as_ref().or(limits.present.as_ref()), &limits.instances) {
            (Some(formula), _) | (None, Instances::Formula(formula)) => {
                self.constants.evaluate(formula)
            }
            (None, Instances::Fixed(count)) => Some(f64::from(*count)),
        }
    }

    pub fn constant(&self, index: usize) -> Option<f64> {
        self.constants.value(index).map(|value| value as f64)
    }
}

/// Lists a generation's chips, and a cut-down one. That one shows a number that stands for a unit
/// count, even where all listed chips have the same size. Where only the caller knows the size of a
/// block, trial chips stand in for the real ones.
pub(super) fn of_generation<'a>(
    declared: &'a [Constant],
    generation: &'a Generation,
) -> Vec<Chip<'a>> {
    let supported = || generation.asics.iter().filter(|asic| asic.unsupported.is_none());
    let mut chips = Vec::new();
    for asic in supported() {
        let constants = Constants::new(declared, generation, asic.topology.clone());
        // The products of one chip can differ in size, so only the first goes by the chip's name.
        let is_taken = chips.iter().any(|other: &Chip<'_>| other.name == name_of(asic));
        let name = if is_taken { &asic.name } else { name_of(asic) };
        chips.push(Chip { name: name.to_owned(), is_invented: false, constants });
    }
    let switchable = switchable_units(declared, generation);
    chips.extend(supported().find_map(|asic| cut_down(asic, &switchable, declared, generation)));

    let unknown_sizes = unknown_sizes(&chips, declared, generation);
    if !unknown_sizes.is_empty() {
        let topology = supported().next().map_or(&[][..], |asic| &asic.topology);
        let of_size = |size| trial_chip(size, &unknown_sizes, topology, declared, generation);
        chips.extend(TRIAL_SIZES.map(of_size));
    }
    chips
}

/// Lists the unit counts that give a block's number of instances, and that no chip has a value for.
fn unknown_sizes(chips: &[Chip<'_>], declared: &[Constant], generation: &Generation) -> Vec<usize> {
    let mut sizes = IndexSet::new();
    for limits in generation.blocks.iter().flat_map(|block| block.limits.iter().flatten()) {
        if let Instances::Formula(formula) = &limits.instances {
            sizes.extend(formula.constants());
        }
    }
    let is_unknown = |&constant: &usize| chips.iter().all(|chip| chip.constant(constant).is_none());
    let unit_counts = (0..declared.len())
        .filter(|&constant| declared[constant].counts == Some(ConstantQuantity::Units));
    unit_counts.filter(|constant| sizes.contains(constant)).filter(is_unknown).collect()
}

/// Invents a chip on which the first of the `unknown` counts is `size`. Each further one is half of
/// the one before, so that a formula which divides by the wrong count shows.
fn trial_chip<'a>(
    size: u64,
    unknown: &[usize],
    topology: &[(usize, u64)],
    declared: &'a [Constant],
    generation: &'a Generation,
) -> Chip<'a> {
    let (mut stated, mut settings) = (topology.to_vec(), Vec::new());
    let mut wanted = size;
    for &constant in unknown {
        let Constant { name, min, max, .. } = &declared[constant];
        let count = wanted.max(*min).min(*max);
        stated.push((constant, count));
        settings.push(format!("`{name}` = {count}"));
        wanted = wanted.div_ceil(2);
    }
    Chip {
        name: format!("a chip with {}", settings.join(" and ")),
        is_invented: true,
        constants: Constants::new(declared, generation, stated),
    }
}

fn name_of(asic: &Asic) -> &str {
    asic.devices.first().map_or(&asic.name, |device| &device.chip)
}

/// Halves the first switchable count that an ASIC states.
fn cut_down<'a>(
    asic: &Asic,
    switchable: &IndexSet<usize>,
    declared: &'a [Constant],
    generation: &'a Generation,
) -> Option<Chip<'a>> {
    let mut stated = asic.topology.clone();
    let position_of = |constant: &usize| stated.iter().position(|(other, _)| other == constant);
    let position = switchable.iter().find_map(position_of)?;
    let (constant, whole) = stated[position];
    let half = Some(whole / 2).filter(|&half| half > 0)?;
    stated[position].1 = half;
    Some(Chip {
        name: format!("{} cut down to `{}` = {half}", name_of(asic), declared[constant].name),
        is_invented: true,
        constants: Constants::new(declared, generation, stated),
    })
}

/// Lists the unit counts that the blocks' `working` and the events' `per` depend on. These are the
/// ones that differ between the products of one chip.
fn switchable_units(declared: &[Constant], generation: &Generation) -> IndexSet<usize> {
    let blocks = || generation.blocks.iter();
    let limits = blocks().flat_map(|block| block.limits.iter().flatten());
    let working = limits.filter_map(|limits| limits.working.as_ref());
    let events = blocks().flat_map(|block| block.events.values());
    let per = events.filter_map(|event| event.meaning.as_ref()?.per.as_ref());
    let mut read: IndexSet<usize> = working.chain(per).flat_map(Formula::constants).collect();
    // A derived constant comes after those that it reads, so one pass backwards finds them all.
    for (constant, formula) in generation.topology.iter().rev() {
        if read.contains(constant) {
            read.extend(formula.constants());
        }
    }
    read.retain(|&constant| declared[constant].counts == Some(ConstantQuantity::Units));
    read
}
