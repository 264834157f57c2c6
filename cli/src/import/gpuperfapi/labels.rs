//! Which API of the generation each section serves.

use gpu_counters::{Catalog, Counters, Generation};

use super::report::Report;
use super::source::{Line, SourceCounter};

/// A label is one of these and a generation's name. `GL` comes last, as it gives way to `OGLP`.
const APIS: [(&str, &str); 6] = [
    ("OGLP", "opengl"),
    ("VK", "vulkan"),
    ("DX11", "dx11"),
    ("DX12", "dx12"),
    ("CL", "opencl"),
    (OLD_OPENGL, "opengl"),
];
const OLD_OPENGL: &str = "GL";

/// What the file says of one counter on one API.
pub struct Variant<'a> {
    pub counters: &'a Counters,
    pub registers: &'a [Line<'a>],
    pub equation: Line<'a>,
    /// Whether it was written for the older OpenGL driver alone.
    pub old_opengl: bool,
}

pub struct Labels {
    catalog: Catalog,
    generation: Generation,
    /// One for each API.
    tables: Vec<Counters>,
}

/// Labels that are understood, and not imported.
#[derive(Default)]
pub struct Skipped {
    pub other_generations: usize,
    pub old_opengl: usize,
}

impl Labels {
    pub fn new(catalog: Catalog, generation: Generation) -> Self {
        let tables =
            generation.apis().flat_map(|api| catalog.by_generation(generation.name(), api));
        Self { catalog, generation, tables: tables.collect() }
    }

    /// The label's API as the file spells it, and its table; `None` for another generation.
    fn resolve(&self, label: &str) -> Result<Option<(&'static str, &Counters)>, String> {
        let known = APIS.iter().find_map(|&(prefix, api)| {
            let (start, name) = label.split_at_checked(prefix.len())?;
            let generation = self.catalog.generation(name).ok()?;
            start.eq_ignore_ascii_case(prefix).then_some((prefix, api, generation))
        });
        let own = self.generation.name();
        let Some((prefix, api, generation)) = known else {
            let prefixes = APIS.map(|(prefix, _)| prefix).join(", ");
            return Err(format!(
                "unknown section label `[{label}]`: expected {prefixes}, then {own}"
            ));
        };
        match self.tables.iter().find(|counters| counters.api() == api) {
            _ if generation != self.generation => Ok(None),
            Some(counters) => Ok(Some((prefix, counters))),
            None => Err(format!("`[{label}]` is skipped: {own} does not offer {api}")),
        }
    }

    /// The counter's variants, in the order of the generation's APIs.
    pub fn variants<'a>(
        &'a self,
        counter: &'a SourceCounter<'a>,
        skipped: &mut Skipped,
        report: &mut Report,
    ) -> Vec<Variant<'a>> {
        let name = counter.name.text;
        if counter.sections.is_empty() {
            report.left_out(name, (counter.name.number, "it has no section".into()));
        }
        let mut found: Vec<(&str, Variant<'a>)> = Vec::new();
        for section in &counter.sections {
            if section.labels.is_empty() {
                let line = section.equation.or(section.registers.first().copied());
                let line = line.unwrap_or(counter.name).number;
                report.problem(line, format!("this section of `{name}` has no label"));
            }
            for &(label, first_register) in &section.labels {
                match (self.resolve(label.text), section.equation) {
                    (Err(cause), _) => report.problem(label.number, cause),
                    (Ok(None), _) => skipped.other_generations += 1,
                    (Ok(Some(_)), None) => {
                        report.problem(
                            label.number,
                            format!("this section of `{name}` has no `eqn`"),
                        );
                    }
                    (Ok(Some((prefix, _))), _) if found.iter().any(|(seen, _)| *seen == prefix) => {
                        let text = format!("`{name}` has this label twice, and the first stands");
                        report.problem(label.number, text);
                    }
                    (Ok(Some((prefix, counters))), Some(equation)) => {
                        let registers = &section.registers[first_register..];
                        let old_opengl = prefix == OLD_OPENGL && section.labels.len() == 1;
                        found.push((prefix, Variant { counters, registers, equation, old_opengl }));
                    }
                }
            }
        }
        let place = |variant: &Variant<'_>| {
            self.generation.apis().position(|api| api == variant.counters.api())
        };
        found.sort_by_key(|(prefix, variant)| (place(variant), *prefix == OLD_OPENGL));
        let labelled = found.len();
        found.dedup_by_key(|(_, variant)| place(variant));
        skipped.old_opengl += labelled - found.len();
        found.into_iter().map(|(_, variant)| variant).collect()
    }
}
