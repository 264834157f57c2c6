//! What the report and the trace say of a column of results, which need not be a public counter.

use gpu_counters_profiles::Column;

pub(crate) fn group(column: &Column) -> &'static str {
    match (column.counter(), column.event()) {
        (Some(counter), _) => counter.group(),
        (None, Some(event)) => event.block().name(),
        (None, None) => "Profiler",
    }
}

pub(crate) fn description(column: &Column) -> String {
    match (column.counter(), column.event()) {
        (Some(counter), _) => counter.description().to_owned(),
        (None, Some(event)) => {
            let origin = format!("Read from the event {} of {}.", event.name(), event.block());
            event.description().map_or(origin.clone(), |own| format!("{own} {origin}"))
        }
        (None, None) => "A value of the profiler's, which the definitions do not know.".to_owned(),
    }
}
