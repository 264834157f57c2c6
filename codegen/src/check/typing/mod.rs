//! Gives a formula's names their meaning for one generation and API, and checks its lengths.

mod names;
mod operations;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use gpu_counters::__private::limits;
use indexmap::IndexMap;

use super::Checker;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::formula::{Expr, Kind, MAX_DEPTH};
use crate::load::schema::Text;
use crate::lower::Program;
use crate::model::{Block, Formula, Instances, Node};
use crate::resolve::Generation;

const MAX_OPERATIONS: usize = 16_384;

/// A helper or a counter, as formulas see it.
pub(super) struct Named<'a> {
    pub name: &'a Text,
    pub is_helper: bool,
    /// The generation that wrote the formula.
    pub origin: &'a str,
    pub by_api: Vec<Option<&'a Text>>,
}

/// What a counter's formula can name.
#[derive(Clone, Copy)]
pub(super) struct Table<'a> {
    pub source: &'a Generation,
    pub blocks: &'a [Block],
    pub named: &'a IndexMap<&'a str, Named<'a>>,
    pub api: usize,
    pub api_name: &'a str,
}

#[derive(Clone)]
struct Typed {
    node: Arc<Node>,
    /// `None` for a scalar.
    length: Option<Instances>,
    size: usize,
    height: usize,
}

/// The formula that is being read.
#[derive(Clone, Copy)]
struct Site<'a> {
    text: &'a Text,
    owner: Option<&'a Named<'a>>,
}

pub(super) struct Scope<'s, 'c> {
    checker: &'s mut Checker<'c>,
    /// `None` for a topology formula.
    table: Option<Table<'s>>,
    known: HashMap<&'s str, Option<Typed>>,
    /// The helpers and counters whose formulas are being read, outermost first.
    open: Vec<&'s Text>,
    depth: usize,
}

fn describe(length: &Instances) -> String {
    match length {
        Instances::Fixed(count) => format!("{count} instances"),
        Instances::Formula(_) => "as many instances as the topology gives".to_owned(),
    }
}

impl<'s, 'c> Scope<'s, 'c> {
    pub fn of_topology(checker: &'s mut Checker<'c>) -> Self {
        Self { checker, table: None, known: HashMap::new(), open: Vec::new(), depth: 0 }
    }

    pub fn of_table(checker: &'s mut Checker<'c>, table: Table<'s>) -> Self {
        Self { table: Some(table), ..Self::of_topology(checker) }
    }

    /// A formula that has no name.
    pub fn formula(&mut self, text: &Text) -> Option<Formula> {
        let typed = self.read(Site { text, owner: None })?;
        self.compile(typed, text)
    }

    /// A counter's formula, which must give a scalar.
    pub fn counter(&mut self, counter: &'s Named<'s>, text: &Text) -> Option<Formula> {
        let typed = self.named(counter)?;
        let Some(length) = &typed.length else { return self.compile(typed, text) };
        let (name, place) = (counter.name, self.place());
        self.fault(text.span, |span| {
            Diagnostic::new(
                Code::NotScalar,
                span,
                format!("`{name}` is a vector, and a counter is one number"),
            )
            .label(format!("has {}{place}", describe(length)))
            .help("reduce it with `sum`, `max`, `min` or `avg`")
        })
    }

    /// Checks a helper that no counter leads to.
    pub fn helper(&mut self, helper: &'s Named<'s>) {
        self.named(helper);
    }

    fn compile(&mut self, typed: Typed, text: &Text) -> Option<Formula> {
        if let Some(program) = Program::compile(&typed.node) {
            return Some(Formula { root: typed.node, program });
        }
        let message =
            format!("the formula has more than {} distinct operations", limits::OPERATIONS);
        self.fault(text.span, |span| Diagnostic::new(Code::Limit, span, message))
    }

    fn place(&self) -> String {
        let on = |table: Table<'_>| format!(" on {} with {}", table.source.name(), table.api_name);
        self.table.map(on).unwrap_or_default()
    }

    fn span(&self, site: Site<'_>, at: &Range<usize>) -> Span {
        self.checker.report.span_within(site.text, at.clone())
    }

    fn fault<T>(&mut self, span: Span, diagnostic: impl FnOnce(Span) -> Diagnostic) -> Option<T> {
        self.checker.formulas.fault(span, self.checker.report, || diagnostic(span));
        None
    }

    fn error<T>(&mut self, code: Code, span: Span, message: impl std::fmt::Display) -> Option<T> {
        self.fault(span, |span| Diagnostic::new(code, span, message))
    }

    fn read(&mut self, site: Site<'_>) -> Option<Typed> {
        let origin = site.owner.map_or("", |owner| owner.origin);
        let written = self.checker.formulas.parse(site.text, origin, self.checker.report)?;
        self.expr(&written.expr, site)
    }

    /// Each is read once, so that helpers which share helpers cost no more than their text.
    fn named(&mut self, named: &'s Named<'s>) -> Option<Typed> {
        if let Some(known) = self.known.get(named.name.as_str()) {
            return known.clone();
        }
        let text = named.by_api[self.table?.api]?;
        self.open.push(named.name);
        let typed = self.read(Site { text, owner: Some(named) });
        self.open.pop();
        self.known.insert(named.name, typed.clone());
        typed
    }

    fn expr(&mut self, expr: &Expr, site: Site<'_>) -> Option<Typed> {
        self.depth += 1;
        let typed = match &expr.kind {
            _ if self.depth > MAX_DEPTH => self.too_large(site, expr),
            Kind::Number(number) => Some(leaf(Node::Number(*number), None)),
            Kind::Name(name) => self.name(name, site, expr),
            Kind::Event { block, select, event } => self.event((block, *select, event), site, expr),
            Kind::Negate(_) | Kind::Infix(..) | Kind::Call(..) => self.operation(expr, site),
        };
        self.depth -= 1;
        let fits = |it: &Typed| it.size <= MAX_OPERATIONS && it.height <= MAX_DEPTH;
        if fits(typed.as_ref()?) { typed } else { self.too_large(site, expr) }
    }

    fn too_large(&mut self, site: Site<'_>, expr: &Expr) -> Option<Typed> {
        let limits = format!("{MAX_DEPTH} levels or {MAX_OPERATIONS} operations");
        let message = format!("with its helpers written out, the formula has more than {limits}");
        self.error(Code::Limit, self.span(site, &expr.at), message)
    }
}

fn leaf(node: Node, length: Option<Instances>) -> Typed {
    Typed { node: node.into(), length, size: 1, height: 1 }
}
