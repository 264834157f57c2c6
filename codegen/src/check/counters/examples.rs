//! Puts a counter's worked examples into the model. They are run once there are tables.

use super::stated::Stated;
use crate::check::apis::Apis;
use crate::diagnostic::{Code, Report};
use crate::model::Example;

pub(super) fn check(counter: &Stated<'_>, apis: &Apis<'_>, report: &mut Report) -> Vec<Example> {
    let mut examples = Vec::new();
    for stated in counter.own.iter().flat_map(|own| &own.examples) {
        let mut apis = apis.within(stated.api.as_ref(), stated.sets.as_ref(), report);
        apis.retain(|&api| counter.is_offered[api]);
        if apis.is_empty() {
            let message = format!("the example has no API that offers `{}`", counter.name);
            report.error(Code::ExampleFailed, stated.value.span, message);
        }
        let mut readings = Vec::new();
        for (event, values) in &stated.readings {
            readings.push((event.clone(), values.iter().map(|value| **value).collect()));
        }
        let topology = stated.topology.iter().map(|(name, value)| (name.clone(), **value));
        examples.push(Example {
            counter: counter.name.to_string(),
            apis,
            topology: topology.collect(),
            readings,
            duration_ns: stated.duration_ns.map(|duration| *duration),
            value: stated.value,
        });
    }
    examples
}
