//! The chip's topology constants.

use crate::tables::rows::NONE;
use crate::{Counters, TopologyError};

impl Counters {
    /// Returns a topology constant's value, where it is known.
    pub fn constant(&self, name: &str) -> Option<u64> {
        let (index, _) = self.generation.find_constant(name)?;
        self.topology.get(index)
    }

    /// Lists the name and the value of each constant that is known.
    pub fn constants(&self) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        let rows = self.generation.constant_rows();
        rows.filter_map(|(index, row)| Some((row.name(), self.topology.get(index)?)))
    }

    /// Supplies or overrides a constant. The constants and instance counts that the definitions
    /// derive from it follow, unless they were set themselves. An impossible value changes nothing.
    ///
    /// ```
    /// # use gpu_counters::{Catalog, api, generation};
    /// let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
    /// counters.set_constant("shader_engines", 4)?;
    /// assert!(counters.set_constant("shader_engines", 0).is_err());
    /// assert_eq!(counters.constant("shader_engines"), Some(4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_constant(&mut self, name: &str, value: u64) -> Result<(), TopologyError> {
        let found = self.generation.find_constant(name);
        let (index, row) = found.ok_or(TopologyError::UnknownConstant)?;
        if !(row.min..=row.max).contains(&value) {
            let (name, min, max) = (row.name(), row.min, row.max);
            return Err(TopologyError::ImpossibleValue { name, value, min, max });
        }
        self.topology.pin(index, value);
        self.topology.derive(self.generation);
        self.count_instances();
        self.judge_conditions();
        Ok(())
    }

    /// Lists the constants that this one is directly derived from. One may come twice. There are
    /// none if the device or the caller has stated its value.
    pub fn constant_sources(&self, name: &str) -> impl Iterator<Item = &'static str> {
        let found = self.generation.find_constant(name);
        let formula = found.and_then(|(index, _)| self.topology.formula_of(self.generation, index));
        self.constants_read_by(formula.unwrap_or(NONE))
    }

    pub(crate) fn constants_read_by(&self, formula: u16) -> impl Iterator<Item = &'static str> {
        let tables = self.generation.tables;
        tables.formula_constants(formula).map(|index| tables.constant_name(index))
    }

    /// Returns how many distinct event ids the staged blocks can count in one pass, where the
    /// generation limits that.
    pub fn staged_event_limit(&self) -> Result<Option<u64>, TopologyError> {
        match self.generation.tables.staged_event_limit {
            NONE => Ok(None),
            constant => self.constant_at(constant).map(Some),
        }
    }

    #[inline]
    pub(crate) fn constant_at(&self, index: u16) -> Result<u64, TopologyError> {
        self.topology.get(index.into()).ok_or_else(|| self.missing_constant(index))
    }

    #[cold]
    fn missing_constant(&self, index: u16) -> TopologyError {
        TopologyError::MissingConstant { name: self.generation.tables.constant_name(index) }
    }
}
