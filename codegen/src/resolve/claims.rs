//! Decides who may define what: each thing once in a layer, and how it meets a lower layer's.

use std::collections::HashMap;

use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};
use crate::load::schema::Replace;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Block,
    Event,
    Helper,
    Counter,
    Rule,
    MetricSet,
    Asic,
    Glossary,
    /// A generation key that has no list of its own under `replace`, such as `offers`.
    Setting,
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Block => "block",
            Self::Event => "event",
            Self::Helper => "helper",
            Self::Counter => "counter",
            Self::Rule => "rule",
            Self::MetricSet => "metric set",
            Self::Asic => "ASIC",
            Self::Glossary => "glossary entry",
            Self::Setting => "key",
        }
    }

    /// Returns the code for a name of this kind that does not exist.
    pub fn unknown_code(self) -> Code {
        match self {
            Self::Block => Code::UnknownBlock,
            Self::Event => Code::UnknownEvent,
            Self::Counter | Self::Glossary => Code::UnknownCounter,
            Self::Setting => Code::UnknownKey,
            Self::Helper | Self::Rule | Self::MetricSet | Self::Asic => Code::UnknownName,
        }
    }

    fn duplicate_code(self) -> Code {
        match self {
            Self::Counter | Self::Glossary => Code::DuplicateCounter,
            Self::Setting => Code::DuplicateKey,
            _ => Code::DuplicateName,
        }
    }

    /// Returns the name that `replace` has to list. For the setting `topology.simds` it is
    /// `topology`; everything else is listed by its own name.
    pub fn listed_name(self, name: &str) -> &str {
        match name.split_once('.') {
            Some((key, _)) if self == Self::Setting => key,
            _ => name,
        }
    }

    /// Returns this kind's key under `replace`, and the names listed there.
    pub fn replaced(self, replace: &Replace) -> (&'static str, &[Text]) {
        match self {
            Self::Block => ("blocks", &replace.blocks),
            Self::Event => ("events", &replace.events),
            Self::Helper => ("helpers", &replace.helpers),
            Self::Counter => ("counters", &replace.counters),
            Self::Rule => ("counter_rules", &replace.counter_rules),
            Self::MetricSet => ("metric_sets", &replace.metric_sets),
            Self::Asic => ("asics", &replace.asics),
            Self::Glossary => ("glossary", &replace.glossary),
            Self::Setting => ("settings", &replace.settings),
        }
    }
}

/// A definition in a file that is about to be merged.
pub(super) struct Claim<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub span: Span,
    /// It would also load if no lower layer had the name. It may then be older than the lower
    /// layer's definition, and a release must not break it.
    pub is_whole: bool,
    /// The `replace` of its file.
    pub replace: &'a Replace,
}

/// What is to be done with a definition.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    /// The layer has defined the thing already, so the definition is ignored.
    Duplicate,
    /// It is new, or it changes the keys that it states of what was there.
    Merge,
    /// It is a different thing with the name of a lower layer's, which has to make way.
    HideLower,
}

/// What one layer has defined so far.
#[derive(Default)]
pub(super) struct Claims {
    defined: HashMap<(Kind, String), Span>,
}

impl Claims {
    /// Judges a definition, and reports any clash. `lower` is the place of a lower layer's
    /// definition of the same name.
    pub fn judge(&mut self, claim: Claim<'_>, lower: Option<Span>, report: &mut Report) -> Verdict {
        let Claim { kind, name, span, is_whole, replace } = claim;
        let subject = format_args!("the {} `{name}`", kind.noun());
        let first = *self.defined.entry((kind, name.to_owned())).or_insert(span);
        if first != span {
            report.add(Diagnostic::twice(kind.duplicate_code(), subject, span, first));
            return Verdict::Duplicate;
        }
        let Some(lower) = lower else { return Verdict::Merge };
        let listed_name = kind.listed_name(name);
        let (key, replaced) = kind.replaced(replace);
        if replaced.iter().any(|listed| listed.value == listed_name) {
            return Verdict::Merge;
        }
        let diagnostic = already_defined(Code::ImplicitReplace, subject, span, lower, is_whole);
        report.add(diagnostic.help(replace_help(key, listed_name)));
        if is_whole { Verdict::HideLower } else { Verdict::Merge }
    }
}

/// Says that a lower layer has the same name. Where the overlay's definition `wins`, it is a
/// warning.
pub(super) fn already_defined(
    code: Code,
    subject: impl std::fmt::Display,
    span: Span,
    lower: Span,
    wins: bool,
) -> Diagnostic {
    Diagnostic::new(code, span, format!("{subject} is already defined"))
        .warning_if(wins)
        .label(if wins { "this one is used" } else { "this would replace it" })
        .also(lower, "defined here, in a lower layer")
}

pub(super) fn replace_help(key: &str, name: &str) -> String {
    format!("to replace it, say so in this file: `replace: {{ {key}: [{name}] }}`")
}
