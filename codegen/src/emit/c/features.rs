//! The parts of the C that only some definitions need.
//!
//! A template has such a part between `#if GPUC_HAS_...` and `#endif`. The generator resolves these
//! lines itself, so that a driver's files hold no code that it cannot use.

use gpu_counters::Catalog;

use crate::emit::options::GenerateOptions;

#[derive(Clone, Copy)]
pub(super) struct Features {
    /// Counters can have conditions. This is always on where `metric_sets` is.
    pub conditions: bool,
    pub metric_sets: bool,
    /// Some counter has a title or a level.
    pub labels: bool,
}

impl Features {
    /// Finds what the generations that the options choose need.
    pub fn needed_by(catalog: Catalog, options: &GenerateOptions) -> Self {
        let slots = catalog.tables().generations.iter();
        let mut chosen = slots.filter(|slot| options.includes(slot.0)).filter_map(|slot| slot.1);
        let metric_sets = chosen.clone().any(|tables| tables.sets.is_some());
        let labels = chosen.clone().any(|tables| tables.labels.is_some());
        let conditions = metric_sets || chosen.any(|tables| !tables.conditions.is_empty());
        Self { conditions, metric_sets, labels }
    }

    /// Lists the macro of each feature, without its prefix, and whether the feature is on.
    pub fn macros(self) -> [(&'static str, bool); 3] {
        [
            ("HAS_CONDITIONS", self.conditions),
            ("HAS_METRIC_SETS", self.metric_sets),
            ("HAS_LABELS", self.labels),
        ]
    }

    /// Keeps the lines of a template that these features choose. A part may have an `#else`, and
    /// holds no other `#if`.
    pub fn select(self, template: &str) -> String {
        let mut selected = String::new();
        // This is `None` outside a part.
        let mut is_part_kept = None;
        for line in template.lines() {
            let tested = line.strip_prefix("#if GPUC_");
            let feature = self.macros().into_iter().find(|&(name, _)| Some(name) == tested);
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
