//! Works out from a counter's labels which of its sections serves which API.

use std::collections::BTreeMap;

use gpu_counters::{Catalog, Counters, Generation};
use gpu_counters_text::wording::counted;

use super::report::Report;
use super::source::{Line, Section, SourceCounter};

/// The prefix for AMD's older OpenGL driver. It gives way to `OGLP` where a counter has both.
const OLD_OPENGL: &str = "GL";
/// The prefix for the HSA runtime, which only old files have.
const HSA: &str = "HSA";
/// A label is one of these prefixes, followed by a generation's name.
const API_BY_PREFIX: [(&str, &str); 6] = [
    ("OGLP", "opengl"),
    ("VK", "vulkan"),
    ("DX11", "dx11"),
    ("DX12", "dx12"),
    ("CL", "opencl"),
    (OLD_OPENGL, "opengl"),
];

/// What the file says of one counter on one API.
pub struct ApiSection<'a> {
    /// The catalog's counters for that API.
    pub counters: Counters,
    pub hardware_counters: &'a [Line<'a>],
    pub equation: Line<'a>,
    /// Whether the section is for the older OpenGL driver alone.
    pub old_opengl_only: bool,
}

/// What a label of the imported generation stands for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Driver {
    /// The index among the generation's APIs.
    api: usize,
    is_old_opengl: bool,
}

pub struct Labels {
    catalog: Catalog,
    generation: Generation,
    counters_by_api: Vec<Counters>,
    skipped_other_generations: usize,
    skipped_old_opengl: usize,
    skipped_hsa: usize,
}

impl Labels {
    pub fn new(catalog: Catalog, generation: Generation) -> Self {
        let name = generation.name();
        let counters_by_api = generation.apis().flat_map(|api| catalog.by_generation(name, api));
        Self {
            catalog,
            generation,
            counters_by_api: counters_by_api.collect(),
            skipped_other_generations: 0,
            skipped_old_opengl: 0,
            skipped_hsa: 0,
        }
    }

    /// Finds the counter's section for each API that has one, in the order of the APIs.
    pub fn sections<'a>(
        &mut self,
        counter: &'a SourceCounter<'a>,
        report: &mut Report,
    ) -> Vec<ApiSection<'a>> {
        if counter.sections.is_empty() {
            report.left_out(counter.name.text, counter.name.number, "it has no section");
        }
        let mut by_driver = BTreeMap::new();
        for section in &counter.sections {
            self.add_section(counter.name, section, &mut by_driver, report);
        }
        let mut sections: Vec<_> = by_driver.into_values().collect();
        let labelled = sections.len();
        // `GL` sorts after `OGLP`, so it is the one that is dropped.
        sections.dedup_by_key(|section| section.counters.api());
        self.skipped_old_opengl += labelled - sections.len();
        sections
    }

    fn add_section<'a>(
        &mut self,
        counter_name: Line<'a>,
        section: &'a Section<'a>,
        by_driver: &mut BTreeMap<Driver, ApiSection<'a>>,
        report: &mut Report,
    ) {
        let name = counter_name.text;
        if section.labels.is_empty() {
            let line = section.equation.or(section.hardware_counters.first().copied());
            let line = line.unwrap_or(counter_name).number;
            report.warn(line, format!("this section of `{name}` has no label"));
        }
        for label in &section.labels {
            let line = label.line.number;
            match (self.resolve(label.line.text), section.equation) {
                (Err(cause), _) => report.warn(line, cause),
                (Ok(None), _) if self.generation_after(HSA, label.line.text).is_some() => {
                    self.skipped_hsa += 1;
                }
                (Ok(None), _) => self.skipped_other_generations += 1,
                (Ok(Some(_)), None) => {
                    report.warn(line, format!("this section of `{name}` has no `eqn`"));
                }
                (Ok(Some(driver)), _) if by_driver.contains_key(&driver) => {
                    let text = format!("`{name}` has this label twice, and the first stands");
                    report.warn(line, text);
                }
                (Ok(Some(driver)), Some(equation)) => {
                    let api_section = ApiSection {
                        counters: self.counters_by_api[driver.api].clone(),
                        hardware_counters: &section.hardware_counters
                            [label.first_hardware_counter..],
                        equation,
                        old_opengl_only: driver.is_old_opengl && section.labels.len() == 1,
                    };
                    by_driver.insert(driver, api_section);
                }
            }
        }
    }

    /// Returns the driver that a label names, or `None` if it is for another generation or for HSA.
    fn resolve(&self, label: &str) -> Result<Option<Driver>, String> {
        let imported = self.generation.name();
        for (prefix, api_name) in API_BY_PREFIX {
            let Some(generation) = self.generation_after(prefix, label) else { continue };
            if generation != self.generation {
                return Ok(None);
            }
            let mut apis = self.counters_by_api.iter().map(Counters::api);
            let Some(api) = apis.position(|api| api == api_name) else {
                return Err(format!(
                    "`[{label}]` is skipped: {imported} does not offer {api_name}"
                ));
            };
            return Ok(Some(Driver { api, is_old_opengl: prefix == OLD_OPENGL }));
        }
        if self.generation_after(HSA, label).is_some() {
            return Ok(None);
        }
        let prefixes = API_BY_PREFIX.map(|(prefix, _)| prefix).join(", ");
        Err(format!("unknown section label `[{label}]`: expected {prefixes}, then {imported}"))
    }

    /// Returns the generation whose name follows this prefix in the label.
    fn generation_after(&self, prefix: &str, label: &str) -> Option<Generation> {
        let (start, name) = label.split_at_checked(prefix.len())?;
        self.catalog.generation(name).ok().filter(|_| start.eq_ignore_ascii_case(prefix))
    }

    /// Says how many labels were understood and skipped on purpose.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.skipped_other_generations > 0 {
            let labels = counted(self.skipped_other_generations, "label");
            let imported = self.generation.name();
            notes.push(format!("skipped {labels} of generations other than {imported}"));
        }
        if self.skipped_old_opengl > 0 {
            let labels = counted(self.skipped_old_opengl, "`GL` label");
            notes.push(format!("skipped {labels} in favour of `OGLP`"));
        }
        if self.skipped_hsa > 0 {
            let labels = counted(self.skipped_hsa, "`HSA` label");
            notes.push(format!("skipped {labels}: no API here takes that runtime's counters"));
        }
        notes
    }
}
