//! What is known of each written formula across generations and APIs.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::formula::parse;
use crate::load::schema::Text;
use crate::model::Written;
use crate::resolve::Resolved;

#[derive(Default)]
pub(super) struct Formulas {
    /// The counters of a rule share a span, so the text is part of the key.
    parsed: HashMap<(Span, String), Option<Arc<Written>>>,
    /// Places that have an error. Heirs would word it again in their own name.
    faulty: HashSet<Span>,
    /// The keys of the helpers that some formula names.
    pub used_helpers: HashSet<Span>,
}

impl Formulas {
    pub fn parse(
        &mut self,
        text: &Text,
        generation: &str,
        report: &mut Report,
    ) -> Option<Arc<Written>> {
        let parse = || match parse(text) {
            Ok(expr) => {
                Some(Arc::new(Written { expr, generation: generation.to_owned(), span: text.span }))
            }
            Err(error) => {
                let code = if error.past_limit { Code::Limit } else { Code::FormulaSyntax };
                report.error(code, report.span_within(text, error.at), error.message);
                None
            }
        };
        let written =
            self.parsed.entry((text.span, text.to_string())).or_insert_with(parse).clone();
        report.count_fault_if(written.is_none());
        written
    }

    /// Reports only the first fault at a place.
    pub fn fault(
        &mut self,
        span: Span,
        report: &mut Report,
        diagnostic: impl FnOnce() -> Diagnostic,
    ) {
        if self.faulty.insert(span) {
            report.add(diagnostic());
        }
        report.count_fault_if(true);
    }

    pub fn warn_of_unused_helpers(&self, resolved: &Resolved, report: &mut Report) {
        // A formula that did not parse may be the one that uses it.
        if self.parsed.values().any(Option::is_none) {
            return;
        }
        for name in resolved.generations.iter().flat_map(|generation| generation.helpers.keys()) {
            // The author of an overlay that replaces a helper's users cannot edit the helper's file.
            let is_overlaid = resolved.overlaid_helpers.contains(&name.span);
            if !self.used_helpers.contains(&name.span) && !is_overlaid {
                report.error(
                    Code::UnusedHelper,
                    name.span,
                    format!("no counter uses the helper `{name}`"),
                );
            }
        }
    }
}
