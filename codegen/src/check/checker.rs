//! The state that the checks of one generation share.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::formulas::Formulas;
use crate::diagnostic::{Code, Report, Span, Text};
use crate::model::{Constant, Model};
use crate::resolve::{Catalog, Generation};

pub(super) struct Checker<'a> {
    pub catalog: &'a Catalog,
    /// The model of what the generations share. It has no generations yet.
    pub model: &'a Model,
    /// All generations, whether or not they are being checked.
    pub generations: &'a [Generation],
    /// The names of the ASICs of all generations.
    pub asic_names: &'a HashSet<&'a Text>,
    pub report: &'a mut Report,
    pub formulas: &'a mut Formulas,
    /// The id of the generation's vendor, or `None` where that has an error.
    pub vendor: Option<u32>,
    /// The constants that the generation sees, each with its index in the model.
    pub constants: IndexMap<&'a str, usize>,
}

impl Checker<'_> {
    /// Finds the index of a constant, and reports an unknown name.
    pub fn constant(&mut self, name: &Text) -> Option<usize> {
        let index = self.constants.get(name.as_str()).copied();
        if index.is_none() {
            self.report.unknown(Code::UnknownConstant, "constant", name, self.constants.keys());
        }
        index
    }

    /// Runs a check only to learn whether it finds no error. Nothing is reported.
    pub fn passes(&mut self, check: impl FnOnce(&mut Self)) -> bool {
        let (checkpoint, faults) = (self.report.checkpoint(), self.formulas.faults());
        check(self);
        self.formulas.restore_faults(faults);
        !self.report.withdraw_since(checkpoint)
    }

    /// Reports a value that is outside the bounds of a constant.
    pub fn require_possible(&mut self, constant: usize, value: u64, span: Span) {
        let Constant { name, min, max, .. } = &self.model.constants[constant];
        if !(*min..=*max).contains(&value) {
            let bound = if value < *min { format!("least {min}") } else { format!("most {max}") };
            let message = format!("`{name}` cannot be {value}: it is at {bound}");
            self.report.error(Code::InvalidValue, span, message);
        }
    }
}
