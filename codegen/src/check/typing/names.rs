//! What a name or an event in a formula stands for.

use gpu_counters::__private::limits;

use super::{Scope, Site, Typed, leaf};
use crate::diagnostic::{Code, Diagnostic};
use crate::formula::{Expr, Select};
use crate::load::schema::Text;
use crate::model::{Instances, Node};

impl Scope<'_, '_> {
    pub(super) fn name(&mut self, name: &str, site: Site<'_>, expr: &Expr) -> Option<Typed> {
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

    pub(super) fn event(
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
}
