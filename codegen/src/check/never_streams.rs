//! `never-streams`: a counter is marked as streaming, and none of its APIs can stream.

use gpu_counters_text::wording::listed;

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::load::schema::{Counter, items};
use crate::model::{self, Api};
use crate::resolve::Generation;

pub(super) fn check(source: &Generation, generation: &model::Generation, report: &mut Report) {
    for counter in &generation.counters {
        let Some((name, stated)) = source.counters.get_key_value(counter.name.as_str()) else {
            continue;
        };
        let Some(mark) = stated.entry.streaming.filter(|streaming| **streaming) else { continue };
        let api_indices = counter.forms.iter().flat_map(|form| &form.apis);
        let apis: Vec<&Api> = api_indices.map(|&api| &generation.apis[api]).collect();
        // A counter that is not discrete either has the error `uncollectable`.
        let is_discrete = counter.forms.iter().all(|form| form.discrete);
        let can_stream = apis.iter().any(|api| api.streaming);
        if can_stream
            || !is_discrete
            || were_apis_chosen_later(mark.span, &stated.entry, source, report)
        {
            continue;
        }
        let api_names = listed(apis.iter().map(|api| &api.name));
        let message = format!("`{name}` can never be streamed on {}", generation.name);
        let warning = Diagnostic::new(Code::NeverStreams, name.span, message)
            .label(format!("none of its APIs can stream: {api_names}"))
            .also(mark.span, "marked as streaming here")
            .help(mend(generation));
        report.add(warning);
    }
}

/// Says whether an heir or a higher layer has chosen the APIs after the counter was marked. It may
/// drop those that stream, and cannot edit the files that mark the counters.
fn were_apis_chosen_later(
    mark: Span,
    counter: &Counter,
    source: &Generation,
    report: &Report,
) -> bool {
    let of_generation = ["offers", "streaming_apis"].map(|key| source.place_of_setting(key));
    let of_counter = items(&counter.apis).iter().map(|api| api.span);
    let mut choices = of_generation.into_iter().flatten().chain(of_counter);
    !source.is_own(mark) || choices.any(|choice| report.layer(choice) > report.layer(mark))
}

fn mend(generation: &model::Generation) -> String {
    let streaming = generation.apis.iter().filter(|api| api.streaming);
    let names = Vec::from_iter(streaming.map(|api| api.name.as_str()));
    if names.is_empty() {
        return "take the mark off, or give the generation its `streaming_apis`".to_owned();
    }
    format!("take the mark off, or offer the counter on an API that streams: {}", names.join(", "))
}
