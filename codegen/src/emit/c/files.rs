//! Puts the header and the source file together, from the templates and the tables.

use gpu_counters::__private::limits;
use gpu_counters::{Level, Operator, Reduction, Trend, Unit};

use super::counters::{level_name, trend_name};
use super::features::Features;
use super::output::{DEFAULT_PREFIX, Output};
use super::programs::{operator_name, reduction_name};
use super::registers::pipe_kind;
use crate::emit::options::GenerateOptions;
use crate::output::HEADER;

const API: &str = include_str!("../../../templates/c/api.h");
/// The line of [`API`] that the generated declarations replace.
const PLACEHOLDER: &str = "/* The generator puts the enums and the sizes here. */\n";
/// The line of [`API`] that the kinds of the pipes' writes replace.
const PIPES_PLACEHOLDER: &str = "    /* The generator puts a kind for each pipe here. */\n";
const ROWS: &str = include_str!("../../../templates/c/rows.c");
/// The most instances that a block of a raw sample may have. One column of them is on the stack.
const MAX_ROWS: usize = 128;
/// The most counts in a row of a raw sample, which is as many as an enable mask has bits.
const MAX_ROW_LENGTH: usize = 128;

/// Lists the code that follows the tables. Each part uses only those before it.
fn code(features: Features) -> impl Iterator<Item = &'static str> {
    let Features { conditions, metric_sets, raw_samples, .. } = features;
    let parts = [
        (true, include_str!("../../../templates/c/common.c")),
        (metric_sets, include_str!("../../../templates/c/set_masks.c")),
        (true, include_str!("../../../templates/c/offer.c")),
        (true, include_str!("../../../templates/c/arithmetic.c")),
        (true, include_str!("../../../templates/c/evaluate.c")),
        (true, include_str!("../../../templates/c/prepare.c")),
        (true, include_str!("../../../templates/c/selection.c")),
        (raw_samples || metric_sets, include_str!("../../../templates/c/failures.c")),
        (raw_samples, include_str!("../../../templates/c/raw_samples.c")),
        (conditions, include_str!("../../../templates/c/conditions.c")),
        (true, include_str!("../../../templates/c/topology.c")),
        (true, include_str!("../../../templates/c/lookup.c")),
        (true, include_str!("../../../templates/c/describe.c")),
        (metric_sets, include_str!("../../../templates/c/metric_sets.c")),
        (metric_sets, include_str!("../../../templates/c/reports.c")),
        (metric_sets, include_str!("../../../templates/c/cover.c")),
        (metric_sets, include_str!("../../../templates/c/plan_sets.c")),
        (true, include_str!("../../../templates/c/rules.c")),
        (true, include_str!("../../../templates/c/split.c")),
        (true, include_str!("../../../templates/c/plan.c")),
        (metric_sets, include_str!("../../../templates/c/set_passes.c")),
        (true, include_str!("../../../templates/c/banks.c")),
        (true, include_str!("../../../templates/c/registers.c")),
    ];
    parts.into_iter().filter_map(|(is_needed, template)| is_needed.then_some(template))
}

pub(super) fn header(out: &Output, options: &GenerateOptions) -> String {
    let declarations = [feature_macros(out), public_enums(out), public_sizes(out)].join("\n");
    let api = instantiate(API, out).replace(PLACEHOLDER, &declarations);
    let pipe_kinds = out.pipe_names.iter().map(|pipe| format!("    {},\n", pipe_kind(out, pipe)));
    let api = api.replace(PIPES_PLACEHOLDER, &String::from_iter(pipe_kinds));
    format!("{}\n\n{api}", HEADER.join(&options.command))
}

pub(super) fn source(out: &Output, options: &GenerateOptions) -> String {
    let mut parts = vec![
        HEADER.join(&options.command) + "\n",
        format!("#include \"{}.h\"\n", out.prefix),
        index_type(out),
        instantiate(ROWS, out),
        private_enums(),
        private_sizes(out),
        out.texts.definition(),
    ];
    parts.extend(out.tables.definitions());
    if out.features.conditions {
        parts.extend(out.condition_tables.definitions());
    }
    if out.features.metric_sets {
        parts.extend(out.set_tables.definitions());
    }
    if out.features.pipes {
        parts.extend(out.pipe_tables.definitions());
    }
    if out.features.also_select {
        parts.extend(out.select_tables.definitions());
    }
    parts.extend(code(out.features).map(|template| instantiate(template, out)));
    parts.join("\n")
}

/// Keeps the parts of a template that are needed, and gives its symbols their prefix. Text from the
/// definitions must never pass through here.
fn instantiate(template: &str, out: &Output) -> String {
    // This also undoes a checkout's change of the templates' line ends.
    let template = out.features.select(template);
    let functions = template.replace(&format!("{DEFAULT_PREFIX}_"), &format!("{}_", out.prefix));
    functions.replace(&format!("{}_", DEFAULT_PREFIX.to_uppercase()), &out.constant(""))
}

/// Prints the braces of an enum, with an enumerator on each line.
fn enumerators(names: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = names.into_iter().map(|name| format!("    {name}")).collect();
    format!("{{\n{}\n}}", lines.join(",\n"))
}

fn feature_macros(out: &Output) -> String {
    let define = |(name, is_on)| format!("#define {} {}\n", out.constant(name), u8::from(is_on));
    let definitions = out.features.macros().map(define).concat();
    format!("/* Whether these tables have what each feature needs. */\n{definitions}")
}

fn public_enums(out: &Output) -> String {
    let typedef = |comment: &str, name: &str, constants: Vec<String>| {
        let name = format!("{}_{name}", out.prefix);
        let body = enumerators(constants.iter().map(|constant| out.constant(constant)));
        format!("/* {comment} */\ntypedef enum {name} {body} {name};\n")
    };
    let mut counters: Vec<_> =
        out.counter_names.iter().map(|name| format!("COUNTER_{name}")).collect();
    // This keeps the enum from being empty.
    counters.push("NO_COUNTER = 0xffff".to_owned());
    let units = Unit::ALL.iter().map(|unit| format!("UNIT_{}", unit.name().to_uppercase()));
    let trends = [None, Some(Trend::HigherBetter), Some(Trend::LowerBetter)].map(trend_name);
    let levels = [None].into_iter().chain(Level::ALL.iter().copied().map(Some)).map(level_name);
    [
        typedef(
            "The counters of all generations. A chip offers some of them.",
            "counter",
            counters,
        ),
        typedef("What a counter's value measures.", "unit", units.collect()),
        typedef(
            "Which of two values is the better one, for the same work.",
            "trend",
            trends.into(),
        ),
        typedef("Whom a counter is meant for, from the lowest level.", "level", levels.collect()),
    ]
    .join("\n")
}

/// Prints the sizes of arrays. Each is at least 1, since C has no empty array.
fn array_sizes(sizes: impl Iterator<Item = (String, usize)>) -> String {
    sizes.map(|(name, size)| format!("#define {name} {}\n", size.max(1))).collect()
}

fn public_sizes(out: &Output) -> String {
    let maxima = &out.maxima;
    let mut sizes = vec![
        ("MAX_COUNTERS", out.counter_names.len()),
        ("MAX_EVENTS", maxima.events),
        ("MAX_BLOCKS", maxima.blocks),
        ("MAX_SLOTS", maxima.slots),
        ("MAX_CONSTANTS", out.tables.constant_rows.count()),
        ("MAX_MASK_WORDS", maxima.mask_words),
        ("MAX_COUNTER_ROWS", maxima.counter_rows),
        ("MAX_INPUTS", maxima.inputs),
        ("MAX_STEPS", maxima.steps),
    ];
    if out.features.raw_samples {
        sizes.push(("MAX_ROWS", MAX_ROWS));
        sizes.push(("MAX_ROW_LENGTH", MAX_ROW_LENGTH));
    }
    if out.features.conditions {
        sizes.push(("MAX_CONDITIONS", maxima.conditions));
    }
    if out.features.metric_sets {
        sizes.push(("MAX_METRIC_SETS", maxima.metric_sets));
        sizes.push(("MAX_REGISTER_LISTS", maxima.register_lists));
    }
    let definitions = array_sizes(sizes.into_iter().map(|(name, size)| (out.constant(name), size)));
    format!("/* Sizes that are enough for every generation of these tables. */\n{definitions}")
}

/// Chooses the width of offsets and row numbers. For one generation, 16 bits are usually enough.
fn index_type(out: &Output) -> String {
    let most_rows = [
        out.tables.most_rows(),
        out.condition_tables.most_rows(),
        out.set_tables.most_rows(),
        out.pipe_tables.most_rows(),
        out.select_tables.most_rows(),
    ];
    let largest = out.texts.size().max(most_rows.into_iter().max().unwrap_or(0));
    let bits = if largest <= u16::MAX.into() { 16 } else { 32 };
    format!(
        "/* It can hold any offset or row of these tables. */\ntypedef uint{bits}_t table_index;\n"
    )
}

fn private_enums() -> String {
    let enumerator = |(position, &operator): (usize, &Operator)| {
        format!("OPERATOR_{} = FIRST_OPERATOR + {position}", operator_name(operator))
    };
    // A test of a bit is an operation of its own.
    let applied = Operator::ALL.iter().filter(|&&operator| operator != Operator::Bit);
    let operators = enumerators(applied.enumerate().map(enumerator));
    let reductions = enumerators(Reduction::ALL.map(|by| format!("REDUCE_{}", reduction_name(by))));
    format!("enum operator_code {operators};\n\nenum reduction {reductions};\n")
}

fn private_sizes(out: &Output) -> String {
    let (maxima, tables) = (&out.maxima, &out.tables);
    let mut sizes = vec![
        ("MAX_INSTANCES", limits::INSTANCES as usize),
        ("MAX_OPERATIONS", maxima.operations),
        ("MAX_READS", maxima.reads),
        ("MAX_BODIES", maxima.bodies),
        ("MAX_COUNTER_INPUTS", maxima.counter_inputs),
        ("MAX_SCOPES", maxima.scopes),
    ];
    if out.features.metric_sets {
        sizes.push(("MAX_SET_MASKS", maxima.set_masks));
    }
    let counts = [
        ("VENDOR_COUNT", &tables.vendor_rows),
        ("API_COUNT", &tables.api_names),
        ("CONSTANT_COUNT", &tables.constant_rows),
        ("ID_COUNT", &tables.id_rows),
        ("GENERATION_COUNT", &tables.known_generation_rows),
    ];
    let counts = counts.map(|(name, table)| format!("#define {name} {}\n", table.count()));
    array_sizes(sizes.into_iter().map(|(name, size)| (name.to_owned(), size))) + &counts.concat()
}
