//! Who may define what: once in a layer, and over a lower layer only by saying so.

use std::collections::HashMap;

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::schema::{Replace, Text};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Block,
    Event,
    Helper,
    Counter,
    Rule,
    Asic,
    Glossary,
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
            Self::Asic => "ASIC",
            Self::Glossary => "glossary entry",
            Self::Setting => "key",
        }
    }

    pub fn unknown(self) -> Code {
        match self {
            Self::Block => Code::UnknownBlock,
            Self::Event => Code::UnknownEvent,
            Self::Counter | Self::Glossary => Code::UnknownCounter,
            Self::Setting => Code::UnknownKey,
            Self::Helper | Self::Rule | Self::Asic => Code::UnknownName,
        }
    }

    /// What `replace` lists for it: `topology.simds` is claimed by itself, and listed as `topology`.
    pub fn listed(self, name: &str) -> &str {
        name.split_once('.').filter(|_| self == Self::Setting).map_or(name, |(key, _)| key)
    }

    /// Its key under `replace`, and the names there.
    pub fn replaced(self, replace: &Replace) -> (&'static str, &[Text]) {
        match self {
            Self::Block => ("blocks", &replace.blocks),
            Self::Event => ("events", &replace.events),
            Self::Helper => ("helpers", &replace.helpers),
            Self::Counter => ("counters", &replace.counters),
            Self::Rule => ("counter_rules", &replace.counter_rules),
            Self::Asic => ("asics", &replace.asics),
            Self::Glossary => ("glossary", &replace.glossary),
            Self::Setting => ("settings", &replace.settings),
        }
    }
}

/// What one layer has defined so far.
#[derive(Default)]
pub(super) struct Claims {
    defined: HashMap<(Kind, String), Span>,
}

impl Claims {
    /// Whether the definition may take effect. `lower` is a lower layer's definition of the same.
    pub fn claim(
        &mut self,
        (kind, name, span): (Kind, &str, Span),
        lower: Option<Span>,
        replace: &Replace,
        report: &mut Report,
    ) -> bool {
        let what = || format!("the {} `{name}`", kind.noun());
        let first = *self.defined.entry((kind, name.to_owned())).or_insert(span);
        if first != span {
            let code = match kind {
                Kind::Counter | Kind::Glossary => Code::DuplicateCounter,
                Kind::Setting => Code::DuplicateKey,
                _ => Code::DuplicateName,
            };
            report.add(Diagnostic::twice(code, what(), span, first));
            return false;
        }
        let listed = kind.listed(name);
        let (key, replaced) = kind.replaced(replace);
        if let Some(lower) = lower.filter(|_| replaced.iter().all(|it| it.value != listed)) {
            report.add(implicit_replace(&what(), span, lower, key, listed));
        }
        true
    }
}

pub(super) fn implicit_replace(
    what: &str,
    span: Span,
    lower: Span,
    key: &str,
    name: &str,
) -> Diagnostic {
    Diagnostic::new(Code::ImplicitReplace, span, format!("{what} is already defined"))
        .label("this would replace it")
        .also(lower, "defined here, in a lower layer")
        .help(format!("to replace it, say so in this file: `replace: {{ {key}: [{name}] }}`"))
}
