//! The parts of the C that only some definitions need.
//!
//! A template has such a part between `#if GPUC_HAS_...` and `#endif`. The generator resolves these
//! lines itself, so that a driver's files hold no code that it cannot use.

use gpu_counters::{Catalog, Collection};

use crate::emit::options::GenerateOptions;

#[derive(Clone, Copy)]
pub(super) struct Features {
    /// Counters can have conditions. This is always on where `metric_sets` is.
    pub conditions: bool,
    pub metric_sets: bool,
    /// Some counter has a title or a level.
    pub labels: bool,
    /// Some generation counts all events at once, so its samples are rows of counts.
    pub raw_samples: bool,
    pub pipes: bool,
    pub also_select: bool,
}

impl Features {
    /// Finds what the generations that the options choose need.
    pub fn needed_by(catalog: Catalog, options: &GenerateOptions) -> Self {
        let slots = catalog.tables().generations.iter();
        let mut chosen = slots.filter(|slot| options.includes(slot.0)).filter_map(|slot| slot.1);
        let metric_sets = chosen.clone().any(|tables| tables.sets.is_some());
        let labels = chosen.clone().any(|tables| tables.labels.is_some());
        let raw_samples = chosen.clone().any(|tables| tables.collection == Collection::All);
        let registers = chosen.clone().filter_map(|tables| tables.registers);
        let mut registers = registers.filter(|_| options.registers);
        let pipes = registers.clone().any(|facts| !facts.pipes.is_empty());
        let also_select = registers.any(|facts| !facts.also_select.is_empty());
        let conditions = metric_sets || chosen.any(|tables| !tables.conditions.is_empty());
        Self { conditions, metric_sets, labels, raw_samples, pipes, also_select }
    }

    /// Lists the macro of each feature that the header shows, without its prefix, and whether it is on.
    pub fn macros(self) -> [(&'static str, bool); 4] {
        [
            ("HAS_CONDITIONS", self.conditions),
            ("HAS_METRIC_SETS", self.metric_sets),
            ("HAS_LABELS", self.labels),
            ("HAS_RAW_SAMPLES", self.raw_samples),
        ]
    }

    /// Keeps the lines of a template that these features choose. A part may have an `#else`, and
    /// holds no other `#if`.
    pub fn select(self, template: &str) -> String {
        let of_registers = [("HAS_PIPES", self.pipes), ("HAS_ALSO_SELECT", self.also_select)];
        let features = [&self.macros()[..], &of_registers].concat();
        let mut selected = String::new();
        // This is `None` outside a part.
        let mut is_part_kept = None;
        for line in template.lines() {
            let tested = line.strip_prefix("#if GPUC_");
            let feature = features.iter().copied().find(|&(name, _)| Some(name) == tested);
            match (feature, line, is_part_kept) {
                (Some((_, is_on)), ..) => is_part_kept = Some(is_on),
                (_, "#else", Some(is_kept)) => is_part_kept = Some(!is_kept),
                (_, "#endif", Some(_)) => is_part_kept = None,
                (_, _, Some(false)) => {}
                _ => selected.extend([line, "\n"]),
            }
        }
        selected
    }
}
