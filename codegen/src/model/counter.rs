//! Public counters.

use std::sync::Arc;

use gpu_counters::{Level, Trend, Unit};

use super::errata::Erratum;
use super::formula::Formula;
use crate::diagnostic::{Span, Spanned, Text};
use crate::formula::Expr;

#[derive(PartialEq)]
pub struct Counter {
    pub name: String,
    pub former_names: Vec<String>,
    pub uuid: u128,
    /// Where its formula comes from.
    pub source: Option<String>,
    /// Whether one of the `counter_rules` has made its formula.
    pub is_from_rule: bool,
    /// A topology formula that is not 0 on the chips that have it; `None` where all do.
    pub condition: Option<Formula>,
    /// There is one form for each set of APIs on which the counter is the same.
    pub forms: Vec<Form>,
    pub errata: Vec<Erratum>,
}

impl Counter {
    pub fn form(&self, api: usize) -> Option<&Form> {
        self.forms.iter().find(|form| form.apis.contains(&api))
    }
}

#[derive(PartialEq)]
pub struct Form {
    pub apis: Vec<usize>,
    pub group: String,
    pub unit: Unit,
    pub description: String,
    pub trend: Option<Trend>,
    pub title: Option<String>,
    pub level: Option<Level>,
    pub discrete: bool,
    /// This holds only on those of the APIs that stream.
    pub streaming: bool,
    pub written: Arc<Written>,
    pub formula: Formula,
}

/// A formula as its author wrote it.
pub struct Written {
    pub expr: Expr,
    /// The text that the places in `expr` refer to.
    pub text: String,
    /// The generation that states it.
    pub generation: String,
    pub(crate) span: Span,
    /// Whether `duration_ns` is the sample's length in it, even where an overlay defines that name.
    pub(crate) keeps_duration: bool,
}

/// Two formulas are equal wherever they stand, since any edit moves those after it.
impl PartialEq for Written {
    fn eq(&self, other: &Self) -> bool {
        // The tree follows from the text.
        let Self { expr: _, text, generation, span: _, keeps_duration } = self;
        (text, generation, keeps_duration)
            == (&other.text, &other.generation, &other.keeps_duration)
    }
}

/// A worked example. It keeps its places, because it can still fail when it is run.
#[derive(PartialEq)]
pub(crate) struct Example {
    pub counter: String,
    /// The APIs to run it on. Each offers the counter.
    pub apis: Vec<usize>,
    pub topology: Vec<(Text, u64)>,
    /// Each event as `BLOCK.EVENT`, with a number for each instance.
    pub readings: Vec<(Text, Vec<f64>)>,
    pub duration_ns: Option<u64>,
    pub value: Spanned<f64>,
}
