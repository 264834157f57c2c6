//! Where a formula is being checked, and how its faults are reported.

use std::fmt::Display;
use std::ops::Range;

use indexmap::IndexMap;

use crate::check::Checker;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::formula::MAX_DEPTH;
use crate::load::schema::Text;
use crate::model::Block;
use crate::resolve::Generation;

/// The most operations in a formula with its helpers written out, counting repeats.
pub(super) const MAX_SIZE: usize = 16_384;

/// A helper or a counter, as formulas see it.
pub(in crate::check) struct Named<'a> {
    pub name: &'a Text,
    pub is_helper: bool,
    /// The generation that wrote the formula.
    pub origin: &'a str,
    /// Its formula on each of the generation's APIs.
    pub by_api: Vec<Option<&'a Text>>,
}

/// What a counter's formula can name on one generation and API.
#[derive(Clone, Copy)]
pub(in crate::check) struct Table<'a> {
    pub source: &'a Generation,
    pub blocks: &'a [Block],
    pub named: &'a IndexMap<&'a str, Named<'a>>,
    pub api: usize,
    pub api_name: &'a str,
}

/// The formula that is being read.
#[derive(Clone, Copy)]
pub(super) struct Site<'a> {
    pub text: &'a Text,
    /// The helper or counter that it belongs to. A topology formula belongs to none.
    pub owner: Option<&'a Named<'a>>,
}

pub(super) struct Context<'s, 'c> {
    pub checker: &'s mut Checker<'c>,
    /// A topology formula has none, as it can name only constants.
    pub table: Option<Table<'s>>,
    /// The helpers and counters whose formulas are being read, outermost first.
    pub open: Vec<&'s Text>,
}

// The methods that report a fault return `None`, so that a caller can return their result.
impl Context<'_, '_> {
    /// Words the generation and the API for the end of a message.
    pub fn place(&self) -> String {
        match self.table {
            Some(table) => format!(" on {} with {}", table.source.name(), table.api_name),
            None => String::new(),
        }
    }

    /// Finds some bytes of a formula in its file.
    pub fn span(&self, site: Site<'_>, at: &Range<usize>) -> Span {
        self.checker.report.span_within(site.text, at.clone())
    }

    /// Reports a fault, unless one was reported at the same place.
    pub fn fault<T>(&mut self, span: Span, diagnostic: Diagnostic) -> Option<T> {
        self.checker.formulas.fault(span, self.checker.report, || diagnostic);
        None
    }

    /// Reports a fault in some bytes of a formula.
    pub fn error<T>(
        &mut self,
        code: Code,
        site: Site<'_>,
        at: &Range<usize>,
        message: impl Display,
    ) -> Option<T> {
        let span = self.span(site, at);
        self.fault(span, Diagnostic::new(code, span, message))
    }

    pub fn too_large<T>(&mut self, site: Site<'_>, at: &Range<usize>) -> Option<T> {
        let limits = format!("{MAX_DEPTH} levels or {MAX_SIZE} operations");
        let message = format!("with its helpers written out, the formula has more than {limits}");
        self.error(Code::Limit, site, at, message)
    }

    /// Reports a name that means nothing here. In an inherited formula it had a meaning where it
    /// was written, so the message then says how the heir can mend it.
    /// Otherwise `help` may give advice, beside the closest of the `known` names.
    pub fn unknown<T>(
        &mut self,
        site: Site<'_>,
        (code, noun): (Code, &str),
        name: Text,
        known: impl Iterator<Item = impl AsRef<str>>,
        help: impl FnOnce() -> Option<String>,
    ) -> Option<T> {
        let place = self.place();
        let (heir, owner) = match (self.table, site.owner) {
            (Some(table), Some(owner)) if table.source.name().value != owner.origin => {
                (table.source, owner)
            }
            _ => {
                let message = format!("unknown {noun} `{name}`{place}");
                let candidates = self.checker.report.candidates(known);
                // The search for a suggestion is slow, so it waits until the fault proves to be new.
                let diagnostic = || {
                    let unknown = Diagnostic::new(code, name.span, message);
                    help().into_iter().fold(unknown.suggest(&name, candidates), Diagnostic::help)
                };
                self.checker.formulas.fault(name.span, self.checker.report, diagnostic);
                return None;
            }
        };
        let code = match code {
            Code::UnknownBlock | Code::UnknownEvent => Code::LostEvent,
            other => other,
        };
        let generation = heir.name();
        let counter = self.open.first().copied().unwrap_or(owner.name);
        let message = format!("`{counter}` needs the {noun} `{name}`, which is gone{place}");
        let help = format!(
            "in {generation}, override `{}` or list `{counter}` under `remove`",
            owner.name
        );
        let diagnostic = Diagnostic::new(code, name.span, message)
            .label(format!("written for {}", owner.origin))
            .also(heir.extends.as_ref().unwrap_or(generation).span, "inherited here")
            .help(help);
        self.fault(name.span, diagnostic)
    }
}
