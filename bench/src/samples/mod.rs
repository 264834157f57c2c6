//! What a driver pays for each sample: from the bytes that it is given to the value of every counter.

mod amd;
mod intel;
mod mali;
mod work;

use anyhow::Result;
use clap::ValueEnum;

use crate::measure::{self, best_of_rounds};
use crate::report::Target::AtMost;
use crate::report::{self, count, time, times};
use work::Work;

/// A piece of work that a new process can repeat.
#[derive(Clone, Copy, ValueEnum)]
pub enum Job {
    Mali,
    Amd,
    AmdSum,
    IntelPair,
    IntelStream,
}

impl Job {
    fn prepare(self) -> Result<Box<dyn Work>> {
        Ok(match self {
            Self::Mali => Box::new(mali::Sample::new()?),
            Self::Amd => Box::new(amd::Query::new()?),
            Self::AmdSum => Box::new(amd::PlainSum::new()?),
            Self::IntelPair => Box::new(intel::Pair::new()?),
            Self::IntelStream => Box::new(intel::Reports::new()?),
        })
    }

    /// Returns the seconds and the instructions of one sample, and a description of the work.
    fn measure(self) -> Result<(String, f64, f64)> {
        let mut work = self.prepare()?;
        work.verify()?;
        let samples = work.samples() as f64;
        let seconds = best_of_rounds(|| work.run())? / samples;

        // Preparing costs the same in both processes, so their difference is the work alone.
        const REPETITIONS: u32 = 10;
        let name = self.to_possible_value().map(|value| value.get_name().to_owned());
        let instructions_of = |repetitions: u32| {
            measure::instructions(&[
                "repeat",
                name.as_deref().unwrap_or(""),
                &repetitions.to_string(),
            ])
        };
        let added = instructions_of(2 * REPETITIONS)? - instructions_of(REPETITIONS)?;
        Ok((work.describe(), seconds, added / f64::from(REPETITIONS) / samples))
    }
}

pub fn run() -> Result<()> {
    report::heading(&["One sample", "Time", "Instructions", "Target"]);
    let print = |(what, seconds, instructions): &(String, f64, f64), target: &str| {
        report::row(&[what, &time(*seconds), &count(*instructions), target]);
    };
    let mali = Job::Mali.measure()?;
    print(&mali, &AtMost(15_000.0).cell(Some(mali.2), count));

    let (query, sum) = (Job::Amd.measure()?, Job::AmdSum.measure()?);
    let ratio = query.1 / sum.1;
    print(&sum, "");
    print(&query, &format!("{} the sum; {}", times(ratio), AtMost(3.0).cell(Some(ratio), times)));

    print(&Job::IntelPair.measure()?, "");
    print(&Job::IntelStream.measure()?, "");
    Ok(())
}

/// Runs the hidden command `repeat`, whose instructions are counted.
pub fn repeat(job: Job, repetitions: u32) -> Result<()> {
    let mut work = job.prepare()?;
    (0..repetitions).try_for_each(|_| work.run())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_job_gives_what_a_call_for_each_counter_gives() {
        for job in Job::value_variants() {
            job.prepare().unwrap().verify().unwrap();
        }
    }
}
