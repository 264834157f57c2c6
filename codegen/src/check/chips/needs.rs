//! Finds the constants that a generation's counters need.

use indexmap::IndexMap;

use crate::diagnostic::Span;
use crate::formula::Kind;
use crate::load::schema::PerApi;
use crate::model::{self, Formula, Instances, Symbol};
use crate::resolve::Generation;

/// Why a constant is needed.
#[derive(Clone, Copy)]
pub(super) struct Need<'a> {
    pub counter: &'a str,
    /// The last formula on the way from the counter to the constant. Files are read layer by layer,
    /// so it is in the layer that has brought the need about.
    pub place: Span,
}

/// The earliest need of each constant.
pub(super) type Needs<'a> = IndexMap<usize, Need<'a>>;

/// Lists the constants that formulas read, and those without which their events cannot be planned
/// or counted up.
pub(super) fn of_counters<'a>(source: &Generation, generation: &'a model::Generation) -> Needs<'a> {
    let mut needs = Needs::new();
    for counter in &generation.counters {
        for form in &counter.forms {
            let need = Need { counter: &counter.name, place: form.written.span };
            for &api in &form.apis {
                Search { source, generation, api, needs: &mut needs }.visit(&form.formula, need);
            }
        }
    }
    needs
}

/// Records a need, unless the constant has an earlier one.
pub(super) fn add<'a>(needs: &mut Needs<'a>, constant: usize, need: Need<'a>) {
    let earliest = needs.entry(constant).or_insert(need);
    if need.place < earliest.place {
        *earliest = need;
    }
}

impl Need<'_> {
    /// Returns the need of something that this one reaches through a further definition.
    pub fn through(self, place: Option<Span>) -> Self {
        Self { place: place.map_or(self.place, |place| place.max(self.place)), ..self }
    }
}

/// A walk over formulas on one API.
struct Search<'s, 'a> {
    source: &'s Generation,
    generation: &'a model::Generation,
    api: usize,
    needs: &'s mut Needs<'a>,
}

impl<'a> Search<'_, 'a> {
    fn visit(&mut self, formula: &Formula, need: Need<'a>) {
        match &formula.kind {
            Kind::Leaf(Symbol::Constant { index, .. }) => add(self.needs, *index, need),
            Kind::Leaf(Symbol::Event(read)) => self.visit_block(read.block, need),
            Kind::Named(name, named) => {
                let written = self.generation.written(name, self.api);
                self.visit(named, need.through(written.map(|written| written.span)));
            }
            _ => formula.operands().iter().for_each(|operand| self.visit(operand, need)),
        }
    }

    fn visit_block(&mut self, index: usize, need: Need<'a>) {
        let block = &self.generation.blocks[index];
        if let (Some(_), Some(limit)) = (&block.stage, self.generation.staged_event_limit) {
            let place = self.source.staged_event_limit.as_ref().map(|name| name.span);
            add(self.needs, limit, need.through(place));
        }
        let instances = block.limits[self.api].as_ref().map(|limits| &limits.instances);
        if let Some(Instances::Formula(formula)) = instances {
            let keys = self.source.keys_of_block(&self.generation.blocks[block.base].name);
            let written =
                keys.into_iter().flat_map(|keys| &keys.instances).flat_map(PerApi::values);
            self.visit(formula, need.through(written.map(|text| text.0.span).max()));
        }
    }
}
