//! Notices a topology that no chip can have, as some releases of the profilers have recorded.

use gpu_counters::Counters;

/// The most that any of AMD's chips has.
const MOST_UNITS_PER_ENGINE: u64 = 20;

/// Each part of a chip holds at least one of the next.
const PARTS: [(&str, &str); 4] = [
    ("xccs", "dies"),
    ("shader_engines", "shader engines"),
    ("compute_units", "compute units"),
    ("simds", "SIMD units"),
];

/// Says why these constants cannot be those of one chip, if they cannot.
pub fn impossibility(counters: &Counters) -> Option<String> {
    let counts = PARTS.iter().filter_map(|&(name, noun)| Some((counters.constant(name)?, noun)));
    let counts: Vec<_> = counts.collect();
    if let Some([(outer, outer_noun), (inner, inner_noun)]) =
        counts.windows(2).find(|pair| pair[0].0 > pair[1].0)
    {
        return Some(format!("{inner} {inner_noun} cannot fill {outer} {outer_noun}"));
    }
    let engines = counters.constant("shader_engines")?;
    if let Some(dies) = dies_needed(counters) {
        let claimed = counters.constant("xccs")?;
        return Some(format!("{engines} shader engines need {dies} dies, and not {claimed}"));
    }
    let units = counters.constant("compute_units")?;
    if units > engines.saturating_mul(MOST_UNITS_PER_ENGINE) {
        return Some(format!("{engines} shader engines cannot hold {units} compute units"));
    }
    uneven_dies(counters, engines, units).or_else(|| contradicted_architecture(counters, units))
}

/// The dies of a chip are all alike, and no chip has more of them than its generation's largest.
fn uneven_dies(counters: &Counters, engines: u64, units: u64) -> Option<String> {
    let dies = counters.constant("xccs")?;
    if let Some(most) = most_on_a_device(counters, "xccs").filter(|&most| dies > most) {
        return Some(format!("no {} has {dies} dies: the most is {most}", counters.generation()));
    }
    (!engines.is_multiple_of(dies) || !units.is_multiple_of(dies)).then(|| {
        format!(
            "{dies} dies cannot share {engines} shader engines and {units} compute units evenly"
        )
    })
}

/// The architecture settles the SIMD units of a compute unit, and the size of a wave.
fn contradicted_architecture(counters: &Counters, units: u64) -> Option<String> {
    let generation = counters.generation();
    let mut defined = generation.catalog().by_generation(generation.name(), counters.api()).ok()?;
    defined.set_constant("compute_units", units).ok()?;
    ["simds", "wave_size"].into_iter().find_map(|name| {
        let (expected, found) = (defined.constant(name)?, counters.constant(name)?);
        (found != expected)
            .then(|| format!("`{name}` is {found}, where {generation} has {expected}"))
    })
}

fn most_on_a_device(counters: &Counters, constant: &str) -> Option<u64> {
    let constants = counters.generation().devices().flat_map(|device| device.constants());
    constants.filter(|&(name, _)| name == constant).map(|(_, value)| value).max()
}

/// Returns the fewest dies that can hold the shader engines, if the topology has fewer.
pub fn dies_needed(counters: &Counters) -> Option<u64> {
    let most_per_die = most_on_a_device(counters, "shader_engines_per_xcc")?;
    let needed = counters.constant("shader_engines")?.div_ceil(most_per_die.max(1));
    (needed > counters.constant("xccs")?).then_some(needed)
}
