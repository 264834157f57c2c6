//! Remembers each written formula across generations and APIs, so that it is parsed once and its
//! faults are reported once.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::formula::{Expr, leading_zeros, parse, split_numbers};
use crate::load::schema::Text;
use crate::model::Written;
use crate::resolve::{Catalog, Resolved};

#[derive(Default)]
pub(super) struct Formulas {
    /// The counters that one rule makes share a span, so the text is part of the key.
    parsed: HashMap<(Span, String), Option<Arc<Written>>>,
    /// The places that have an error. Without this, every heir would report it again.
    faulty: HashSet<Span>,
    /// Where the helpers that some formula names are defined.
    pub used_helpers: HashSet<Span>,
    first_layer_defines_duration: bool,
}

impl Formulas {
    pub fn new(catalog: &Catalog) -> Self {
        let first_layer_defines_duration = catalog.first_layer_defines_duration;
        Self { first_layer_defines_duration, ..Self::default() }
    }

    /// Tells whether `duration_ns` is the sample's length in a formula, whatever else has that
    /// name. An overlay's own definition cannot take the length away from the shipped formulas.
    pub fn keeps_duration(&self, text: &Text, report: &Report) -> bool {
        report.layer(text.span) == 0 && !self.first_layer_defines_duration
    }

    /// Parses a formula that `generation` states. Returns `None` after reporting a syntax error.
    pub fn parse(
        &mut self,
        text: &Text,
        generation: &str,
        report: &mut Report,
    ) -> Option<Arc<Written>> {
        let keeps_duration = self.keeps_duration(text, report);
        let parse_once = || {
            let expr = parse_or_report(text, report)?;
            let generation = generation.to_owned();
            Some(Arc::new(Written {
                expr,
                text: text.to_string(),
                generation,
                span: text.span,
                keeps_duration,
            }))
        };
        let entry = self.parsed.entry((text.span, text.to_string()));
        let written = entry.or_insert_with(parse_once).clone();
        report.count_fault_if(written.is_none());
        written
    }

    /// Counts a fault, and reports it if it is the first at its place.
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

    /// Returns the places of the faults so far, for [`Self::restore_faults`].
    pub fn faults(&self) -> HashSet<Span> {
        self.faulty.clone()
    }

    /// Forgets the faults that were found since, for a check that was only a trial.
    pub fn restore_faults(&mut self, faults: HashSet<Span>) {
        self.faulty = faults;
    }

    /// Warns of each helper that no formula names.
    pub fn warn_of_unused_helpers(&self, resolved: &Resolved, report: &mut Report) {
        // A formula that did not parse may be the one that uses a helper.
        if self.parsed.values().any(Option::is_none) {
            return;
        }
        for name in resolved.generations.iter().flat_map(|generation| generation.helpers.keys()) {
            // The author of an overlay that replaces a helper's users cannot edit the helper's file.
            let is_overlaid = resolved.overlaid_helpers.contains(&name.span);
            if !self.used_helpers.contains(&name.span) && !is_overlaid {
                let message = format!("no counter uses the helper `{name}`");
                report.error(Code::UnusedHelper, name.span, message);
            }
        }
    }
}

fn parse_or_report(text: &Text, report: &mut Report) -> Option<Expr> {
    match parse(text) {
        Ok(expr) => {
            let split = split_numbers(&expr, text);
            warn_of_split_numbers(&split, text, report);
            warn_of_leading_zeros(&expr, text, &split, report);
            Some(expr)
        }
        Err(error) => {
            let code = if error.past_limit { Code::Limit } else { Code::FormulaSyntax };
            report.error(code, report.span_within(text, error.at), error.message);
            None
        }
    }
}

fn warn_of_split_numbers(numbers: &[Range<usize>], text: &Text, report: &mut Report) {
    for bytes in numbers {
        let written = &text[bytes.clone()];
        let span = report.span_within(text, bytes.clone());
        let message = format!("`{written}` is not read as one number");
        let help = format!(
            "write `{}` for one number, or `{}` for several",
            written.replace(',', ""),
            written.replace(',', ", ")
        );
        let warning = Diagnostic::new(Code::ThousandsSeparator, span, message);
        report.add(warning.label("a comma begins the next argument").help(help));
    }
}

/// Passes over the `000` of `1,000`, which is among the `split` numbers and has its warning.
fn warn_of_leading_zeros(formula: &Expr, text: &Text, split: &[Range<usize>], report: &mut Report) {
    for bytes in leading_zeros(formula, text) {
        if split.iter().any(|number| number.contains(&bytes.start)) {
            continue;
        }
        let written = &text[bytes.clone()];
        let digits = written.trim_start_matches('0');
        // One zero stays in `00` and in `00.5`.
        let zero = if digits.starts_with(|first: char| first.is_ascii_digit()) { "" } else { "0" };
        let span = report.span_within(text, bytes);
        let warning =
            Diagnostic::new(Code::LeadingZero, span, format!("`{written}` has a leading zero"))
                .label("this is read as decimal, not as octal")
                .help(format!("write `{zero}{digits}`, if that is the number you mean"));
        report.add(warning);
    }
}
