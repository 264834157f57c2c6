//! Walks through a written formula and the helpers that it names, and builds the checked formula.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use gpu_counters::__private::limits;

use super::context::{Context, MAX_SIZE, Named, Site, Table};
use super::size::distinct_operations;
use super::typed::{Shape, Typed, describe};
use super::{leaves, operations};
use crate::check::Checker;
use crate::diagnostic::{Code, Diagnostic};
use crate::formula::{Expr, Kind, MAX_DEPTH, Reference};
use crate::load::schema::Text;
use crate::model::{Formula, Symbol};

/// Checks the formulas of one generation and API, or topology formulas. Every method that returns
/// `None` has reported why.
pub(in crate::check) struct Scope<'s, 'c> {
    context: Context<'s, 'c>,
    /// Each helper and counter is read once, so helpers that share helpers cost only their text.
    known: HashMap<&'s str, Option<(Arc<Formula>, Shape)>>,
    /// The number of parts that are being read, in all open formulas together.
    depth: usize,
}

impl<'s, 'c> Scope<'s, 'c> {
    pub fn of_topology(checker: &'s mut Checker<'c>) -> Self {
        Self::new(checker, None)
    }

    pub fn of_table(checker: &'s mut Checker<'c>, table: Table<'s>) -> Self {
        Self::new(checker, Some(table))
    }

    fn new(checker: &'s mut Checker<'c>, table: Option<Table<'s>>) -> Self {
        let context = Context { checker, table, open: Vec::new() };
        Self { context, known: HashMap::new(), depth: 0 }
    }

    /// Checks a formula that has no name.
    pub fn formula(&mut self, text: &Text) -> Option<Formula> {
        let Typed { formula, shape } = self.read(Site { text, owner: None })?;
        self.require_fit(formula, &shape, text)
    }

    /// Checks a counter's formula, which must give a scalar.
    pub fn counter(&mut self, counter: &'s Named<'s>, text: &Text) -> Option<Formula> {
        let (formula, shape) = self.read_named(counter)?;
        let Some(length) = &shape.length else {
            return self.require_fit(Arc::unwrap_or_clone(formula), &shape, text);
        };
        let message = format!("`{}` is a vector, and a counter is one number", counter.name);
        let diagnostic = Diagnostic::new(Code::NotScalar, text.span, message)
            .label(format!("has {}{}", describe(length), self.context.place()))
            .help("reduce it with `sum`, `max`, `min` or `avg`");
        self.context.fault(text.span, diagnostic)
    }

    /// Checks a helper that no counter leads to.
    pub fn helper(&mut self, helper: &'s Named<'s>) {
        self.read_named(helper);
    }

    /// Passes a formula on, if the runtime has a slot for each of its operations.
    fn require_fit(&mut self, formula: Formula, shape: &Shape, text: &Text) -> Option<Formula> {
        let most = limits::OPERATIONS;
        if shape.size <= most || distinct_operations(&formula) <= most {
            return Some(formula);
        }
        let message = format!("the formula has more than {most} distinct operations");
        self.context.fault(text.span, Diagnostic::new(Code::Limit, text.span, message))
    }

    fn read(&mut self, site: Site<'_>) -> Option<Typed> {
        let origin = site.owner.map_or("", |owner| owner.origin);
        let checker = &mut *self.context.checker;
        let written = checker.formulas.parse(site.text, origin, checker.report)?;
        self.part(&written.expr, site)
    }

    fn read_named(&mut self, named: &'s Named<'s>) -> Option<(Arc<Formula>, Shape)> {
        if let Some(known) = self.known.get(named.name.as_str()) {
            return known.clone();
        }
        let text = named.by_api[self.context.table?.api]?;
        self.context.open.push(named.name);
        let typed = self.read(Site { text, owner: Some(named) });
        self.context.open.pop();
        let shared = typed.map(|Typed { formula, shape }| (Arc::new(formula), shape));
        self.known.insert(named.name, shared.clone());
        shared
    }

    /// Checks a part, within the limits on depth and size.
    fn part(&mut self, written: &Expr, site: Site<'_>) -> Option<Typed> {
        if self.depth >= MAX_DEPTH {
            return self.context.too_large(site, &written.at);
        }
        self.depth += 1;
        let typed = self.part_by_kind(written, site);
        self.depth -= 1;
        let mut typed = typed?;
        if typed.shape.size > MAX_SIZE || typed.shape.height > MAX_DEPTH {
            return self.context.too_large(site, &written.at);
        }
        typed.formula.at = written.at.clone();
        Some(typed)
    }

    fn part_by_kind(&mut self, written: &Expr, site: Site<'_>) -> Option<Typed> {
        match &written.kind {
            Kind::Number(number) => Some(Typed::leaf(Kind::Number(*number), None)),
            Kind::Leaf(Reference::Name(name)) | Kind::Named(name, _) => {
                self.name(name, site, &written.at)
            }
            Kind::Leaf(Reference::Event { block, select, event }) => {
                leaves::event(&mut self.context, site, &written.at, (block, *select, event))
            }
            Kind::Reduce(by, vector) => Some(operations::reduce(*by, self.part(vector, site)?)),
            Kind::Apply(operator, operands) => {
                // Read every operand before giving up, so that each fault is reported.
                let operands: Vec<_> =
                    operands.iter().map(|operand| self.part(operand, site)).collect();
                let operands = operands.into_iter().collect::<Option<_>>()?;
                operations::apply(&mut self.context, site, written, *operator, operands)
            }
        }
    }

    /// Checks the name of a helper, a counter, a constant or the sample's length.
    fn name(&mut self, name: &str, site: Site<'_>, at: &Range<usize>) -> Option<Typed> {
        if leaves::is_duration(&self.context, site, name) {
            return Some(Typed::leaf(Kind::Leaf(Symbol::Duration), None));
        }
        let table = self.context.table;
        let Some(named) = table.and_then(|table| table.named.get(name)) else {
            return leaves::constant(&mut self.context, site, at, name);
        };
        if named.is_helper {
            self.context.checker.formulas.used_helpers.insert(named.name.span);
        }
        if let Some(start) = self.context.open.iter().position(|open| open.value == name) {
            return self.report_cycle(start, site, at);
        }
        let Table { api, api_name, .. } = table?;
        if named.by_api[api].is_none() {
            let message = match table?.source.metric_sets.is_empty() || named.is_helper {
                true => format!("`{name}` has no formula for {api_name}"),
                false => format!("the metric set {api_name} lacks `{name}`, which this reads"),
            };
            return self.context.error(Code::MissingKey, site, at, message);
        }
        let (formula, mut shape) = self.read_named(named)?;
        shape.height += 1;
        Some(Typed { formula: Formula::named(name, formula), shape })
    }

    /// Reports that the open formulas from `start` on lead back to the first of them.
    fn report_cycle(&mut self, start: usize, site: Site<'_>, at: &Range<usize>) -> Option<Typed> {
        let members = &self.context.open[start..];
        let first = members[0];
        let path: Vec<_> = members.iter().chain([&first]).map(|member| member.as_str()).collect();
        let message = format!("formulas go in a circle: {}", path.join(" -> "));
        let span = self.context.span(site, at);
        let diagnostic =
            Diagnostic::new(Code::FormulaCycle, span, message).also(first.span, "it begins here");
        self.context.fault(span, diagnostic)
    }
}
