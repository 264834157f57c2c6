//! Which counters exist on the chip, by the conditions that the definitions state.

use crate::tables::rows::NO_CONDITION;
use crate::{Counter, Counters, TopologyError};

impl Counters {
    /// Tells whether this chip has a counter. Some exist only where a certain unit is switched on.
    ///
    /// It fails where that depends on a constant that is not known. Such a counter is still listed
    /// and found.
    pub fn has_counter(&self, counter: Counter) -> Result<bool, TopologyError> {
        match counter.condition_formula() {
            Some(formula) => self.holds(formula),
            None => Ok(true),
        }
    }

    /// Lists the public counters that are left out of [`public`](Self::public), because this chip is
    /// known to lack them.
    pub fn absent_counters(&self) -> impl Iterator<Item = Counter> + Clone + use<> {
        let offer = self.offer();
        offer.on_any_chip().all().filter(move |counter| offer.is_false(counter.fields().condition))
    }

    /// Tells whether a counter's condition is known to be false.
    #[inline(always)]
    pub(crate) fn lacks(&self, counter: Counter) -> bool {
        self.false_conditions != 0 && self.offer().is_false(counter.fields().condition)
    }

    /// Computes a condition, which is a row of the topology formulas.
    pub(crate) fn holds(&self, formula: u16) -> Result<bool, TopologyError> {
        let mut constants = self.generation.tables.formula_constants(formula);
        constants.try_for_each(|constant| self.constant_at(constant).map(drop))?;
        Ok(self.topology.evaluate(self.generation, formula).is_some_and(|value| value != 0.0))
    }

    /// Works out again which conditions are known to be false.
    pub(crate) fn judge_conditions(&mut self) {
        let conditions = self.generation.tables.conditions.iter().zip(0..u128::BITS);
        let failing = conditions.filter(|&(&formula, _)| self.holds(formula) == Ok(false));
        self.false_conditions = failing.fold(0, |bits, (_, position)| bits | 1 << position);
    }
}

impl Counter {
    /// Lists the constants that decide whether a chip [has it](Counters::has_counter). One may come
    /// twice. There are none if every chip has it.
    pub fn condition_constants(self) -> impl Iterator<Item = &'static str> {
        let formula = self.condition_formula().into_iter();
        let constants = formula.flat_map(move |formula| self.tables.formula_constants(formula));
        constants.map(move |constant| self.tables.constant_name(constant))
    }

    fn condition_formula(self) -> Option<u16> {
        let condition = Some(self.fields().condition).filter(|&index| index != NO_CONDITION)?;
        self.tables.conditions.get(usize::from(condition)).copied()
    }
}
