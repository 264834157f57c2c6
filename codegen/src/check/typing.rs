//! Gives a formula's names their meaning for one generation and API, and checks its lengths.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use gpu_counters::__private::limits;
use gpu_counters::Reduction;
use indexmap::IndexMap;

use super::Checker;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::formula::{Binary, Expr, Function, Kind, MAX_DEPTH, Select};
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

    /// Reports a name that means nothing here. In an inherited formula it once did.
    fn unknown<T>(
        &mut self,
        site: Site<'_>,
        (code, noun): (Code, &str),
        name: Text,
        known: impl Iterator<Item = impl AsRef<str>>,
    ) -> Option<T> {
        let place = self.place();
        let heir = self.table.map(|table| table.source).zip(site.owner);
        let Some((heir, owner)) = heir.filter(|(heir, owner)| heir.name().value != owner.origin)
        else {
            let message = format!("unknown {noun} `{name}`{place}");
            let known = self.checker.report.candidates(known);
            return self.fault(name.span, |span| {
                Diagnostic::new(code, span, message).suggest(&name, known)
            });
        };
        let (generation, origin) = (heir.name(), owner.origin);
        let counter = self.open.first().copied().unwrap_or(owner.name);
        let code = if matches!(code, Code::UnknownBlock | Code::UnknownEvent) {
            Code::LostEvent
        } else {
            code
        };
        self.fault(name.span, |span| {
            Diagnostic::new(
                code,
                span,
                format!("`{counter}` needs the {noun} `{name}`, which is gone{place}"),
            )
            .label(format!("written for {origin}"))
            .also(heir.extends.as_ref().unwrap_or(generation).span, "inherited here")
            .help(format!(
                "in {generation}, override `{}` or list `{counter}` under `remove`",
                owner.name
            ))
        })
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

    fn name(&mut self, name: &str, site: Site<'_>, expr: &Expr) -> Option<Typed> {
        let constants = &self.checker.catalog.constants;
        let Some((table, named)) = self.table.and_then(|it| Some((it, it.named.get(name)?))) else {
            if let Some(index) = constants.get_index_of(name) {
                return Some(leaf(Node::Constant(index), None));
            }
            let formulas = self.table.into_iter().flat_map(|table| table.named.keys().copied());
            let known = constants.keys().map(|it| it.as_str()).chain(formulas);
            // By custom, only counters have capitals.
            let what = match self.table {
                None => (Code::UnknownConstant, "constant"),
                Some(_) if name.contains(char::is_uppercase) => (Code::UnknownCounter, "counter"),
                Some(_) => (Code::UnknownConstant, "constant or helper"),
            };
            let name = Text { value: name.to_owned(), span: self.span(site, &expr.at) };
            return self.unknown(site, what, name, known);
        };
        if named.is_helper {
            self.checker.formulas.used_helpers.insert(named.name.span);
        }
        if let Some(start) = self.open.iter().position(|open| open.value == name) {
            let members = self.open[start..].to_vec();
            let path: Vec<_> = members.iter().map(|it| it.as_str()).chain([name]).collect();
            let message = format!("formulas go in a circle: {}", path.join(" -> "));
            return self.fault(self.span(site, &expr.at), |span| {
                Diagnostic::new(Code::FormulaCycle, span, message)
                    .also(members[0].span, "it begins here")
            });
        }
        if named.by_api[table.api].is_none() {
            let message = format!("`{name}` has no formula for {}", table.api_name);
            return self.error(Code::MissingKey, self.span(site, &expr.at), message);
        }
        let Typed { node, length, size, height } = self.named(named)?;
        Some(Typed {
            node: Node::Named(name.to_owned(), node).into(),
            length,
            size,
            height: height + 1,
        })
    }

    fn event(
        &mut self,
        (block, select, event): (&str, Select, &str),
        site: Site<'_>,
        expr: &Expr,
    ) -> Option<Typed> {
        let Some(table) = self.table else {
            let message = "a topology formula cannot read an event";
            return self.error(Code::InvalidValue, self.span(site, &expr.at), message);
        };
        let shown = table
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(at, it)| Some((at, it, it.limits[table.api].as_ref()?)));
        let Some((index, found, limits)) = shown.clone().find(|(_, it, _)| it.name == block) else {
            let span = self.span(site, &(expr.at.start..expr.at.start + block.len()));
            let name = Text { value: block.to_owned(), span };
            return self.unknown(
                site,
                (Code::UnknownBlock, "block"),
                name,
                shown.map(|(_, it, _)| &it.name),
            );
        };
        let aliased =
            || found.events.values().position(|it| it.aliases.iter().any(|alias| alias == event));
        let Some(at) = found.events.get_index_of(event).or_else(aliased) else {
            let span = self.span(site, &(expr.at.end - event.len()..expr.at.end));
            let (name, noun) = (Text { value: event.to_owned(), span }, format!("{block} event"));
            return self.unknown(site, (Code::UnknownEvent, &noun), name, found.events.keys());
        };
        let most =
            if let Instances::Fixed(count) = limits.instances { count } else { limits::INSTANCES };
        let length = match select {
            Select::All => limits.instances.clone(),
            Select::One(instance) if instance < most => Instances::Fixed(1),
            Select::First(count) if (1..=most).contains(&count) => Instances::Fixed(count),
            _ => {
                let message = format!(
                    "`{block}{select}` is out of range: {block} has {most} instances{}",
                    self.place()
                );
                return self.error(Code::SliceOutOfRange, self.span(site, &expr.at), message);
            }
        };
        let length = Some(length).filter(|length| *length != Instances::Fixed(1));
        let event = found.events[at].same_as.unwrap_or(at);
        Some(leaf(Node::Event { block: index, event, select, vector: length.is_some() }, length))
    }

    fn operation(&mut self, expr: &Expr, site: Site<'_>) -> Option<Typed> {
        let written = expr.operands();
        // All are read before any is missed, so that each fault is reported.
        let operands: Vec<_> = written.iter().map(|operand| self.expr(operand, site)).collect();
        let operands: Vec<_> = operands.into_iter().collect::<Option<_>>()?;
        let mut vectors = written
            .iter()
            .zip(&operands)
            .filter_map(|(expr, it)| Some((expr, it.length.as_ref()?)));
        let first = vectors.next();
        if let Some(((a, a_length), (b, b_length))) =
            first.and_then(|a| Some((a, vectors.find(|b| b.1 != a.1)?)))
        {
            let (other, place) = (self.span(site, &a.at), self.place());
            return self.fault(self.span(site, &b.at), |span| {
                Diagnostic::new(
                    Code::UnequalLengths,
                    span,
                    format!("vectors of unequal length{place}"),
                )
                .label(describe(b_length))
                .also(other, describe(a_length))
                .help("reduce each with `sum` or the like, or take a slice such as `[..4]`")
            });
        }
        let mut length = first.map(|(_, length)| length.clone());
        let nodes: Vec<_> = operands.iter().map(|operand| operand.node.clone()).collect();
        let fold = |op| nodes.iter().cloned().reduce(|a, b| Node::Binary(op, a, b).into());
        let only = nodes[0].clone();
        let node = match (&expr.kind, &nodes[..]) {
            (Kind::Infix(op, ..), _) => fold(*op)?,
            (Kind::Call(Function::Reduce(by), _), [_]) => {
                reduce(*by, only, length.take().is_some())
            }
            (_, _) if nodes.len() > MAX_DEPTH => return self.too_large(site, expr),
            (Kind::Call(Function::Reduce(Reduction::Min), _), _) => fold(Binary::Min)?,
            (Kind::Call(Function::Reduce(_), _), _) => fold(Binary::Max)?,
            (Kind::Call(Function::If, _), [c, a, b]) => {
                Node::If([c.clone(), a.clone(), b.clone()]).into()
            }
            (Kind::Call(..), _) if self.table.is_none() => Node::Ceil(only).into(),
            (Kind::Call(..), _) => {
                let message = "only a topology formula can use `ceil`";
                return self.error(Code::InvalidValue, self.span(site, &expr.at), message);
            }
            _ => Node::Negate(only).into(),
        };
        let added = (nodes.len() - 1).max(1);
        let size = operands.iter().map(|operand| operand.size).sum::<usize>() + added;
        let height = operands.iter().map(|operand| operand.height).max().unwrap_or(0) + added;
        Some(Typed { node, length, size, height })
    }
}

fn leaf(node: Node, length: Option<Instances>) -> Typed {
    Typed { node: node.into(), length, size: 1, height: 1 }
}

/// A reduced event keeps its reduction also on one instance, so that APIs share the program.
fn reduce(by: Reduction, operand: Arc<Node>, is_vector: bool) -> Arc<Node> {
    match *operand.unnamed() {
        Node::Event { block, event, select, .. } => {
            Node::Reduce(by, Node::Event { block, event, select, vector: true }.into()).into()
        }
        _ if is_vector => Node::Reduce(by, operand).into(),
        _ => operand,
    }
}
