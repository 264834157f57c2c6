//! Words the results: the tables of scores, and the list of missed mutants.

use std::fmt::{self, Display, Formatter};

use clap::ValueEnum;
use gpu_counters::Unit;
use gpu_counters_text::wording::counted;

use super::mistake::Mistake;
use super::outcome::{Outcome, Results};

/// A score over several kinds of mistake.
struct Total {
    title: &'static str,
    includes: fn(Mistake) -> bool,
    target_percent: u32,
}

const TOTALS: [Total; 3] = [
    Total { title: "All but `rate-unit`", includes: Mistake::is_in_totals, target_percent: 85 },
    Total {
        title: "Without swaps of the unit",
        includes: Mistake::changes_formula,
        target_percent: 80,
    },
    Total {
        title: "A wrong factor, a stale slice or a zero divisor",
        includes: Mistake::is_factor_slice_or_zero,
        target_percent: 98,
    },
];

/// Returns the scores by kind and in all, as Markdown.
pub fn scores(results: &Results) -> String {
    let mutated = results.subjects - results.subjects_with_finding;
    format!(
        "Distinct pairs of formula and unit: {}. With no finding, and so mutated: {mutated}.\n\n\
         {}\n{}\n\
         A mutant is caught if a check finds it on any generation and API that has its formula.\n\
         The last column asks for a finding on all of them.\n",
        results.subjects,
        table_of_kinds(&results.outcomes),
        table_of_totals(&results.outcomes),
    )
}

fn table_of_kinds(outcomes: &[Outcome]) -> String {
    let header = ["Kind", "Change", "Caught", "Share", "In percentages", "In other units"];
    let mut rows = vec![header.map(String::from)];
    for &mistake in Mistake::value_variants() {
        let of_kind = outcomes.iter().filter(|outcome| outcome.mistake == mistake);
        let (percentages, others): (Vec<_>, Vec<_>) =
            of_kind.clone().partition(|outcome| outcome.original.1 == Unit::Percentage);
        let score = Score::of(of_kind);
        let (name, description) = mistake.name_and_description();
        rows.push([
            format!("`{name}`"),
            description,
            score.to_string(),
            score.share(),
            Score::of(percentages).to_string(),
            Score::of(others).to_string(),
        ]);
    }
    markdown_table(&rows, 2)
}

fn table_of_totals(outcomes: &[Outcome]) -> String {
    let header = ["Mutants", "Caught", "Share", "Target", "Caught everywhere"];
    let mut rows = vec![header.map(String::from)];
    for total in TOTALS {
        let included = outcomes.iter().filter(|outcome| (total.includes)(outcome.mistake));
        let score = Score::of(included.clone());
        let caught_everywhere = included.filter(|outcome| outcome.is_caught_on_every_site).count();
        rows.push([
            total.title.to_owned(),
            score.to_string(),
            score.share(),
            format!("{}%", total.target_percent),
            Score { caught: caught_everywhere, ..score }.share(),
        ]);
    }
    markdown_table(&rows, 1)
}

/// Lays out a header and its rows. The columns after the first `text_columns` hold numbers, and so
/// are aligned to the right.
fn markdown_table<const COLUMNS: usize>(rows: &[[String; COLUMNS]], text_columns: usize) -> String {
    let mut lines = vec![String::from("|"); rows.len()];
    let mut rule = String::from("|");
    for column in 0..COLUMNS {
        let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
        let is_text = column < text_columns;
        for (line, row) in lines.iter_mut().zip(rows) {
            let cell = &row[column];
            *line +=
                &if is_text { format!(" {cell:<width$} |") } else { format!(" {cell:>width$} |") };
        }
        rule += &"-".repeat(width + 1);
        rule += if is_text { "-|" } else { ":|" };
    }
    lines.insert(1, rule);
    lines.join("\n") + "\n"
}

/// Lists the mutants that are not caught, of one kind or of all, each below its subject.
pub fn missed(results: &Results, kind: Option<Mistake>) -> String {
    let is_asked_for = |outcome: &&Outcome| kind.is_none_or(|kind| kind == outcome.mistake);
    let mut missed: Vec<_> = results.outcomes.iter().filter(is_asked_for).collect();
    missed.retain(|outcome| !outcome.is_caught);
    let mut text = String::new();
    for outcome in &missed {
        let (name, _) = outcome.mistake.name_and_description();
        text += &format!("{name}: {}\n", outcome.origin);
        for (sign, (formula, unit)) in [('-', &outcome.original), ('+', &outcome.mutant)] {
            text += &format!("  {sign} {unit}: {formula}\n");
        }
    }
    text + &format!("{} missed.\n", counted(missed.len(), "mutant"))
}

#[derive(Clone, Copy)]
struct Score {
    caught: usize,
    total: usize,
}

impl Score {
    fn of<'a>(outcomes: impl IntoIterator<Item = &'a Outcome>) -> Self {
        let mut score = Self { caught: 0, total: 0 };
        for outcome in outcomes {
            score.caught += usize::from(outcome.is_caught);
            score.total += 1;
        }
        score
    }

    /// Returns the share that is caught. It is rounded down, so that it never seems to reach a
    /// target that it misses.
    fn share(self) -> String {
        match (self.caught * 1000).checked_div(self.total) {
            Some(per_mille) => format!("{}.{}%", per_mille / 10, per_mille % 10),
            None => "-".to_owned(),
        }
    }
}

impl Display for Score {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.caught, self.total)
    }
}
