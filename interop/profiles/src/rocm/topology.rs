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
    (units > engines.saturating_mul(MOST_UNITS_PER_ENGINE))
        .then(|| format!("{engines} shader engines cannot hold {units} compute units"))
}

/// Returns the fewest dies that can hold the shader engines, if the topology has fewer.
pub fn dies_needed(counters: &Counters) -> Option<u64> {
    let constants = counters.generation().devices().flat_map(|device| device.constants());
    let engines_per_die = constants.filter(|&(name, _)| name == "shader_engines_per_xcc");
    let most_per_die = engines_per_die.map(|(_, engines)| engines).max()?;
    let needed = counters.constant("shader_engines")?.div_ceil(most_per_die.max(1));
    (needed > counters.constant("xccs")?).then_some(needed)
}
