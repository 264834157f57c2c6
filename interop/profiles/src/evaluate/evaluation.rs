//! Computes the selected counters for each sample, and decides whether a missing value is an error.

use std::collections::BTreeMap;
use std::fmt;

use gpu_counters::batch::Prepared;

use super::divisor::note_divisors;
use super::findings::Findings;
use super::marks::Value;
use super::padding::PaddingWatch;
use super::plausibility::Plausibility;
use super::reason::Reason;
use super::recipe::Recipe;
use super::selection::{Column, Query, Selection};
use super::wording::Failure;
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, NoticeKind};
use crate::sample::Sample;
use crate::samples::{Samples, Visit};

/// The values of counters, for each of some [`Samples`]. The [crate's documentation](crate) has an
/// example.
#[must_use]
pub struct Evaluation {
    samples: Samples,
    evaluator: Evaluator,
}

struct Evaluator {
    selection: Selection,
    /// For each device, the counters that only a formula can give, in the order of their columns.
    prepared: BTreeMap<usize, Prepared>,
    may_estimate: bool,
    allow_missing: bool,
    /// A profiler may collect different counters for different dispatches. That is no error unless
    /// the caller has named the counters.
    expects_gaps: bool,
    /// The length comes from a label, which may hold anything. So a sample without a length is no
    /// error either, unless the caller has named the counters.
    may_lack_duration: bool,
    /// A profile may give each dispatch only some of the counters, as a plain file does not.
    may_extrapolate: bool,
    /// For each device, the checks of each column.
    plausibilities: BTreeMap<usize, Vec<Option<Plausibility>>>,
    findings: Findings,
    /// By device and column, the counters that padding can change.
    padding_watches: BTreeMap<(usize, usize), PaddingWatch>,
    values: Vec<Option<Value>>,
}

impl Evaluation {
    /// Settles the columns of the result. It fails at once if a counter that the query names is
    /// unknown, or could not be computed from any row.
    pub fn new(samples: Samples, query: &Query, listener: &mut dyn Listener) -> Result<Self> {
        let selection = Selection::new(&samples, query, listener)?;
        note_divisors(&samples, &selection, query.may_estimate, listener);
        let (mut prepared, mut plausibilities) = (BTreeMap::new(), BTreeMap::new());
        for device in &samples.devices {
            let recipes = &selection.recipes[&device.index];
            let counters = recipes.iter().flatten().filter_map(Recipe::formula_only);
            prepared.insert(device.index, Prepared::new(&device.counters, counters));
            let checks =
                recipes.iter().map(|recipe| Some(Plausibility::new(recipe.as_ref()?, device)));
            plausibilities.insert(device.index, checks.collect());
        }
        let evaluator = Evaluator {
            padding_watches: padding_watches(&samples, &selection),
            prepared,
            may_estimate: query.may_estimate,
            allow_missing: samples.allow_missing,
            expects_gaps: samples.is_profile() && query.names.is_none(),
            may_lack_duration: query.names.is_none(),
            may_extrapolate: query.may_estimate && samples.is_profile(),
            plausibilities,
            findings: Findings::default(),
            values: Vec::new(),
            selection,
        };
        Ok(Self { samples, evaluator })
    }

    /// Returns the samples, which know the labels and the devices.
    pub fn samples(&self) -> &Samples {
        &self.samples
    }

    /// Returns the counters that are computed for each sample.
    pub fn columns(&self) -> &[Column] {
        &self.evaluator.selection.columns
    }

    /// Visits each sample with a value for each of the [`columns`](Self::columns), and stops at the
    /// first error.
    ///
    /// A value is `None` if the sample's device has no such counter. It is also `None`, with a
    /// warning at the end, if the sample lacks a reading and may lack it: under
    /// [`Reader::allow_missing`](crate::Reader::allow_missing), or in a profile under [`Query::all`].
    /// Under that query any sample may lack its length.
    pub fn for_each<E: From<Error>>(
        self,
        listener: &mut dyn Listener,
        mut visit: impl FnMut(&Sample, &[Option<Value>]) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { samples, mut evaluator } = self;
        // Consecutive intervals add up to exactly one long interval, so an odd one spoils no total.
        let members_can_be_at_fault = !samples.is_recording();
        samples.walk(listener, |step| match step {
            Visit::Member(member) => {
                if members_can_be_at_fault {
                    evaluator.inspect_member(member);
                }
                Ok(())
            }
            Visit::Result(sample) => visit(sample, evaluator.evaluate(sample)?),
        })?;
        evaluator.report(listener);
        Ok(())
    }

    /// Visits each sample as [`for_each`](Self::for_each) does, and then each group that
    /// [`Samples::roll_up`] makes of them by this label. A value that a group cannot have is `None`.
    #[doc(hidden)]
    pub fn for_each_and_roll_up(
        self,
        label: &str,
        listener: &mut dyn Listener,
        mut visit_sample: impl FnMut(&Sample, &[Option<Value>]),
        mut visit_group: impl FnMut(&Sample, &[Option<Value>]),
    ) -> Result<()> {
        let Self { samples, mut evaluator } = self;
        samples.roll_up([label])?.walk(listener, |step| {
            match step {
                Visit::Member(member) => {
                    visit_sample(member, evaluator.evaluate(member)?);
                    evaluator.inspect_member(member);
                }
                Visit::Result(group) => {
                    evaluator.allow_missing = true;
                    visit_group(group, evaluator.evaluate(group)?);
                }
            }
            Ok::<_, Error>(())
        })?;
        evaluator.report(listener);
        Ok(())
    }
}

fn padding_watches(
    samples: &Samples,
    selection: &Selection,
) -> BTreeMap<(usize, usize), PaddingWatch> {
    let mut watches = BTreeMap::new();
    for device in &samples.devices {
        for (column, recipe) in selection.recipes[&device.index].iter().enumerate() {
            let watch = recipe.as_ref().and_then(|recipe| PaddingWatch::new(recipe, device));
            watches.extend(watch.map(|watch| ((device.index, column), watch)));
        }
    }
    watches
}

impl Evaluator {
    /// Tells the listener what has been found about the values, once all are known.
    fn report(&self, listener: &mut dyn Listener) {
        self.findings.report(&self.selection.columns, listener);
        for warning in self.padding_watches.values().filter_map(PaddingWatch::warning) {
            NoticeKind::PaddedInstances.tell(listener, warning);
        }
    }

    /// Looks for the faults of a sample that would vanish in the sums of its group.
    fn inspect_member(&mut self, member: &mut Sample) {
        let recipes = &self.selection.recipes[&member.device.index];
        let checks = recipes.iter().zip(&self.plausibilities[&member.device.index]);
        for (column, check) in checks.enumerate() {
            let (Some(recipe), Some(plausibility)) = check else { continue };
            let Some(value) = plausibility.faults_of_member(recipe, member) else { continue };
            let explain = |mark| plausibility.explain(mark, value, recipe, member);
            self.findings.add_value(column, value, &[], explain);
            member.carried_marks.insert(column, value.mark_bits());
        }
    }

    fn evaluate(&mut self, sample: &Sample) -> Result<&[Option<Value>]> {
        self.values.clear();
        // Counters can share their work only in a sample of one pass. Where it has several, each
        // counter chooses its own.
        let readings = sample.choose(Vec::new().into(), false);
        let prepared = self.prepared.get_mut(&sample.device.index);
        let prepared = prepared.filter(|_| sample.passes().is_empty());
        let mut shared_results = prepared.map(|prepared| prepared.evaluate_checked(&readings));

        let plausibilities = &self.plausibilities[&sample.device.index];
        for (column, recipe) in self.selection.recipes[&sample.device.index].iter().enumerate() {
            let (Some(recipe), Some(plausibility)) = (recipe, &plausibilities[column]) else {
                self.values.push(None);
                continue;
            };
            let shared_result = recipe.formula_only().and_then(|_| shared_results.as_mut()?.next());
            let outcome = match shared_result {
                Some(Ok(checked)) => Ok(recipe.mark(sample, checked)),
                _ => recipe.evaluate(sample, self.may_estimate),
            };
            let outcome = match outcome {
                Err(Reason::Unread(_) | Reason::NotGiven) if self.may_extrapolate => {
                    recipe.extrapolate(sample).map_or(outcome, Ok)
                }
                _ => outcome,
            };
            let carried = sample.carried_marks.get(&column).copied().unwrap_or(0);
            let outcome = outcome
                .map(|value| plausibility.mark(value, recipe, sample).with_mark_bits(carried));
            self.values.push(outcome.ok());
            let reason = match outcome {
                Ok(value) => {
                    let explain = |mark| plausibility.explain(mark, value, recipe, sample);
                    self.findings.add_value(column, value, &recipe.errata, explain);
                    let key = (sample.device.index, column);
                    if let Some(watch) = self.padding_watches.get_mut(&key) {
                        watch.observe(recipe, sample, value.number());
                    }
                    continue;
                }
                Err(reason) => reason,
            };

            let failure = Failure { reason, recipe, sample };
            let is_expected = match reason {
                Reason::NoDuration => self.may_lack_duration,
                _ => self.expects_gaps && !reason.is_partly_read(),
            };
            if !is_expected && !self.allow_missing {
                let name = self.selection.columns[column].name();
                let message = format!("{name}: {}", failure.with_place());
                return Err(Error::new(ErrorKind::NoValue, message).at(&sample.place));
            }
            self.findings.add_gap(column, || failure.with_place());
        }
        Ok(&self.values)
    }
}

impl fmt::Debug for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Evaluation");
        fields.field("samples", &self.samples).field("columns", &self.columns()).finish()
    }
}
