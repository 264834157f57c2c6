//! The one place that notices a value which cannot be right, and says why.

use gpu_counters::{ErratumKind, Event, Formula, Operator, Reduction, Term, Unit};

use super::marks::{Mark, Value};
use super::recipe::Recipe;
use crate::rocm;
use crate::rollup::Fidelity;
use crate::sample::{Device, Need, Sample};

/// The profiler's value may come from another run than the events. In published profiles such runs
/// differ by up to 4%.
const RUN_TO_RUN: f64 = 0.05;
/// A file may round its values to two decimals.
const ROUNDING: f64 = 0.005;
/// Two instructions can issue in a cycle, so a share can be 200%. An estimate adds its error to that.
const HIGHEST_PERCENTAGE: f64 = 300.0;
/// No dispatch counts this far. Such a reading is a negative difference that has wrapped around.
const HIGHEST_COUNT: f64 = (1u64 << 62) as f64;
/// Pairs of a whole and its part that their names do not show.
const WHOLES_AND_PARTS: [(&str, &str); 1] = [("GRBM_COUNT", "GRBM_GUI_ACTIVE")];

/// What can be checked about the values of one recipe on one device.
pub struct Plausibility {
    must_not_be_negative: bool,
    highest: f64,
    /// Whether a member of a roll-up can have a fault that the group's own value does not show.
    can_hide_in_group: bool,
    /// Pairs of an event and of one that counts only a part of it.
    wholes_and_parts: Vec<(Event, Event)>,
    rests_on_doubtful_topology: bool,
    /// The positions that the value can come from.
    positions: Vec<usize>,
}

impl Plausibility {
    pub fn new(recipe: &Recipe, device: &Device) -> Self {
        let formula = recipe.counter().map(|counter| counter.formula());
        let of_events = recipe.needs.iter().filter_map(|need| device.layout.event(need.event));
        let positions =
            of_events.flat_map(|positions| positions.all()).chain(recipe.given_positions());
        let is_rocm = device.counters.api() == rocm::API;
        let highest = match recipe.counter().map(|counter| counter.unit()) {
            _ if !is_rocm => f64::INFINITY,
            Some(Unit::Percentage) => HIGHEST_PERCENTAGE,
            _ => HIGHEST_COUNT,
        };
        // A user who subtracts may well want a difference that goes either way.
        let user_subtracts = recipe.tried.as_ref().is_some_and(|tried| tried.subtracts);
        let must_not_be_negative =
            !user_subtracts && formula.is_some_and(|formula| !has_term(formula, &is_signed));
        let is_subtraction = |term| term == Term::Apply(Operator::Subtract);
        let subtracts = formula.is_some_and(|formula| has_term(formula, &is_subtraction));
        let wholes_and_parts = if is_rocm { wholes_and_parts(&recipe.needs) } else { Vec::new() };
        let is_given_and_computed = recipe.given.is_some() && formula.is_some();
        Self {
            must_not_be_negative,
            highest,
            can_hide_in_group: (must_not_be_negative && subtracts)
                || !wholes_and_parts.is_empty()
                || (is_given_and_computed && !recipe.given_adds_up()),
            wholes_and_parts,
            rests_on_doubtful_topology: device.doubt.is_some()
                && formula.is_some_and(|formula| has_term(formula, &depends_on_topology)),
            positions: positions.collect(),
        }
    }

    /// Adds the marks that the value deserves.
    #[inline]
    pub fn mark(&self, value: Value, recipe: &Recipe, sample: &Sample) -> Value {
        let is_computed = !value.has(Mark::GivenByRocm);
        let is_out_of_range =
            (self.must_not_be_negative && value.number() < 0.0) || value.number() > self.highest;
        // Readings of two runs may exceed each other by chance.
        let is_of_one_run = is_computed && !value.has(Mark::SeveralPasses);
        let has_excess = is_of_one_run && self.part_above_whole(recipe, sample).is_some();
        let reads_topology = || is_computed || recipe.mixes_in_topology();
        let is_silent = sample.silence.as_ref().is_some_and(|silence| {
            self.positions.iter().any(|position| silence.positions.contains(position))
        });
        value
            .marked_if(is_out_of_range || has_excess, Mark::Impossible)
            .marked_if(is_silent, Mark::NotCounting)
            .marked_if(self.rests_on_doubtful_topology && reads_topology(), Mark::DoubtfulTopology)
            .marked_if(contradiction(value, recipe, sample).is_some(), Mark::DiffersFromFile)
            .marked_if(sample.has_several_ranks && !self.positions.is_empty(), Mark::SeveralRanks)
            .marked_if(sample.caveats.reports_lost, Mark::ReportsLost)
            .marked_if(sample.caveats.buffer_lost, Mark::BufferLost)
            .marked_if(sample.caveats.may_have_wrapped, Mark::MayHaveWrapped)
    }

    /// Returns the value of a member of a roll-up, if it has marks that its group must carry. It
    /// has only those. Readings of several runs differ by chance, which a roll-up evens out.
    #[inline]
    pub fn faults_of_member(&self, recipe: &Recipe, member: &Sample) -> Option<Value> {
        if !self.can_hide_in_group || recipe.must_span_passes(member) {
            return None;
        }
        let value = self.mark(recipe.evaluate(member, false).ok()?, recipe, member);
        let differs = value.has(Mark::DiffersFromFile) && !recipe.given_adds_up();
        let faults = value
            .unmarked()
            .marked_if(value.has(Mark::Impossible), Mark::Impossible)
            .marked_if(differs, Mark::DiffersFromFile);
        (faults.mark_bits() != 0 && !value.has(Mark::SeveralPasses)).then_some(faults)
    }

    /// Says why a value of this sample carries a mark. Returns `None` for a mark that needs no
    /// warning.
    pub fn explain(
        &self,
        mark: Mark,
        value: Value,
        recipe: &Recipe,
        sample: &Sample,
    ) -> Option<String> {
        let place = &sample.place;
        Some(match mark {
            Mark::Impossible => match self.part_above_whole(recipe, sample) {
                Some((whole, part)) => format!(
                    "at {place}, {} is greater than {}, which includes it; the profiler may have \
                     counted other events than it names",
                    part.full_name(),
                    whole.full_name()
                ),
                None => format!(
                    "at {place}, the value is {}, and cannot be {}; its readings are at odds \
                     with each other or with the topology",
                    value.number(),
                    if value.number() < 0.0 { "negative" } else { "so high" }
                ),
            },
            Mark::NotCounting => {
                let silence = sample.silence.as_ref()?;
                format!("at {}, {}", silence.place, silence.stall.describe(&sample.device.counters))
            }
            Mark::DoubtfulTopology => sample.device.doubt.clone()?,
            Mark::DiffersFromFile => {
                let (given, computed) = (contradiction(value, recipe, sample)?, value.number());
                let mut faults = recipe.errata.iter();
                let fault = faults.find(|erratum| erratum.kind() == ErratumKind::ToolFormula);
                let cause = fault.map(|fault| format!(". {}", fault.description()));
                format!(
                    "at {place}, the file says {given}, and its readings give {computed}, which is \
                     shown{}",
                    cause.unwrap_or_default()
                )
            }
            Mark::SomeDispatches => "only some dispatches of a group have the readings; the \
                                     others are taken to be like those"
                .to_owned(),
            Mark::MeanSample => "the formula does not keep its meaning over summed readings, so a \
                                 group's value is that of its mean sample"
                .to_owned(),
            _ => return None,
        })
    }

    #[inline]
    fn part_above_whole(&self, recipe: &Recipe, sample: &Sample) -> Option<(Event, Event)> {
        if self.wholes_and_parts.is_empty() {
            return None;
        }
        let Device { counters, layout, .. } = &*sample.device;
        let readings = sample.choose(recipe.needs.as_slice().into(), false);
        let sum = |event| {
            let reading = readings.pass_of(event).reading(layout, event);
            counters.reduce_reading(Reduction::Sum, event, reading).ok()
        };
        self.wholes_and_parts.iter().copied().find(|&(whole, part)| {
            sum(whole).zip(sum(part)).is_some_and(|(whole, part)| part > whole * (1.0 + RUN_TO_RUN))
        })
    }
}

/// Returns the profiler's own value, if it is far from the one that was computed.
#[inline]
fn contradiction(value: Value, recipe: &Recipe, sample: &Sample) -> Option<f64> {
    let given = sample.merged.get(recipe.given?)?;
    let are_comparable = !value.has(Mark::GivenByRocm)
        && !value.has(Mark::Estimate)
        && recipe.given_fidelity_in(sample) == Fidelity::Exact;
    let allowed = ROUNDING + RUN_TO_RUN * given.abs().max(value.number().abs());
    (are_comparable && (given - value.number()).abs() > allowed).then_some(given)
}

fn wholes_and_parts(needs: &[Need]) -> Vec<(Event, Event)> {
    let mut pairs = Vec::new();
    for part in needs.iter().map(|need| need.event) {
        let name = part.full_name().to_string();
        let Some(whole_name) = whole_of(&name) else { continue };
        let whole = needs.iter().find(|need| need.event.full_name().to_string() == whole_name);
        pairs.extend(whole.map(|whole| (whole.event, part)));
    }
    pairs
}

/// Names the event that includes this one. ROCm names requests of one size as `TCC_EA0_RDREQ_32B`.
fn whole_of(name: &str) -> Option<&str> {
    let listed = WHOLES_AND_PARTS.iter().find(|(_, part)| *part == name);
    let (stem, size) = name.rsplit_once('_')?;
    let is_size = size.strip_suffix('B').is_some_and(|bytes| bytes.parse::<u32>().is_ok());
    listed.map(|&(whole, _)| whole).or(is_size.then_some(stem))
}

fn has_term(formula: Formula, is_wanted: &dyn Fn(Term) -> bool) -> bool {
    is_wanted(formula.term()) || formula.operands().any(|operand| has_term(operand, is_wanted))
}

/// Tells whether a term shows that its formula is meant to go below 0.
fn is_signed(term: Term) -> bool {
    match term {
        Term::Event(input) => input.event().is_signed_delta(),
        _ => term == Term::Apply(Operator::Negate),
    }
}

fn depends_on_topology(term: Term) -> bool {
    match term {
        // The size of a wave follows from the architecture.
        Term::Constant(name) => name != "wave_size",
        // A sum is the same however many instances it is taken to cover.
        Term::Reduce(reduction) => reduction != Reduction::Sum,
        _ => false,
    }
}
