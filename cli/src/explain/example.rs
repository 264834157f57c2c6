//! `explain --example`: one sample as a worked example for the definitions.

use anyhow::{Result, bail};
use gpu_counters::Counter;
use gpu_counters_codegen::explain::{ExampleError, Explainer, WorkedExample};
use gpu_counters_profiles::Sample;

use crate::context::Format;
use crate::output::{message, print, print_json};
use crate::targets::with_remedy;

/// Makes the example of the sample that has this number.
pub fn of_sample(
    explainer: Explainer<'_>,
    counter: Counter,
    sample: &Sample,
    number: u64,
) -> Result<WorkedExample> {
    match explainer.example(&sample.readings(counter)) {
        Ok(example) => Ok(example),
        Err(ExampleError::NoValue(cause)) => {
            bail!("{counter} has no value in sample {number}: {}", with_remedy(cause))
        }
        Err(cause) => bail!("sample {number} gives no example of {counter}: {cause}"),
    }
}

/// Prints the example alone on stdout, and what to do with it on stderr.
pub fn show(
    example: &WorkedExample,
    counter: Counter,
    generation: &str,
    format: Format,
) -> Result<()> {
    if format == Format::Json {
        print_json(example)?;
        // JSON has no comments to put these in.
        example.caveats.iter().for_each(|caveat| message(format_args!("note: {caveat}")));
    } else {
        print(example)?;
    }
    message(format_args!(
        "note: the value comes from the formula as it stands; check it yourself, then paste the \
         example under `examples:` of `{counter}` in a file of {generation}"
    ));
    Ok(())
}
