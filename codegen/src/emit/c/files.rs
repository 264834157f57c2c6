//! Puts the header and the source file together, from the templates and the tables.

use gpu_counters::__private::limits;
use gpu_counters::{Operator, Reduction, Trend, Unit};

use super::counters::trend_name;
use super::output::{DEFAULT_PREFIX, Output};
use super::programs::{operator_name, reduction_name};
use crate::emit::options::GenerateOptions;
use crate::output::HEADER;

const API: &str = include_str!("../../../templates/c/api.h");
/// The line of [`API`] that the generated declarations replace.
const PLACEHOLDER: &str = "/* The generator puts the enums and the sizes here. */\n";
const ROWS: &str = include_str!("../../../templates/c/rows.c");
/// The code that follows the tables. Each part uses only those before it.
const CODE: [&str; 11] = [
    include_str!("../../../templates/c/common.c"),
    include_str!("../../../templates/c/arithmetic.c"),
    include_str!("../../../templates/c/evaluate.c"),
    include_str!("../../../templates/c/topology.c"),
    include_str!("../../../templates/c/lookup.c"),
    include_str!("../../../templates/c/describe.c"),
    include_str!("../../../templates/c/rules.c"),
    include_str!("../../../templates/c/split.c"),
    include_str!("../../../templates/c/plan.c"),
    include_str!("../../../templates/c/banks.c"),
    include_str!("../../../templates/c/registers.c"),
];

pub(super) fn header(out: &Output, options: &GenerateOptions) -> String {
    let declarations = [public_enums(out), public_sizes(out)].join("\n");
    let api = with_prefix(API, out).replace(PLACEHOLDER, &declarations);
    format!("{}\n\n{api}", HEADER.join(&options.command))
}

pub(super) fn source(out: &Output, options: &GenerateOptions) -> String {
    let mut parts = vec![
        HEADER.join(&options.command) + "\n",
        format!("#include \"{}.h\"\n", out.prefix),
        index_type(out),
        with_prefix(ROWS, out),
        private_enums(),
        private_sizes(out),
        out.texts.definition(),
    ];
    parts.extend(out.tables.definitions());
    parts.extend(CODE.map(|template| with_prefix(template, out)));
    parts.join("\n")
}

/// Gives a template's symbols their prefix. Text from the definitions must never pass through here.
fn with_prefix(template: &str, out: &Output) -> String {
    // A checkout may have changed the templates' line ends.
    let template = template.replace("\r\n", "\n");
    let functions = template.replace(&format!("{DEFAULT_PREFIX}_"), &format!("{}_", out.prefix));
    functions.replace(&format!("{}_", DEFAULT_PREFIX.to_uppercase()), &out.constant(""))
}

/// Prints the braces of an enum, with an enumerator on each line.
fn enumerators(names: impl IntoIterator<Item = String>) -> String {
    let lines: Vec<_> = names.into_iter().map(|name| format!("    {name}")).collect();
    format!("{{\n{}\n}}", lines.join(",\n"))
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
    ]
    .join("\n")
}

/// Prints the sizes of arrays. Each is at least 1, since C has no empty array.
fn array_sizes<const N: usize>(sizes: [(String, usize); N]) -> String {
    sizes.map(|(name, size)| format!("#define {name} {}\n", size.max(1))).concat()
}

fn public_sizes(out: &Output) -> String {
    let maxima = &out.maxima;
    let sizes = [
        ("MAX_COUNTERS", out.counter_names.len()),
        ("MAX_EVENTS", maxima.events),
        ("MAX_BLOCKS", maxima.blocks),
        ("MAX_SLOTS", maxima.slots),
        ("MAX_CONSTANTS", out.tables.constant_rows.count()),
        ("MAX_MASK_WORDS", maxima.mask_words),
        ("MAX_COUNTER_ROWS", maxima.counter_rows),
        ("MAX_INPUTS", maxima.inputs),
    ];
    let definitions = array_sizes(sizes.map(|(name, size)| (out.constant(name), size)));
    format!("/* Sizes that are enough for every generation of these tables. */\n{definitions}")
}

/// Chooses the width of offsets and row numbers. For one generation, 16 bits are usually enough.
fn index_type(out: &Output) -> String {
    let largest = out.texts.size().max(out.tables.most_rows());
    let bits = if largest <= u16::MAX.into() { 16 } else { 32 };
    format!(
        "/* It can hold any offset or row of these tables. */\ntypedef uint{bits}_t table_index;\n"
    )
}

fn private_enums() -> String {
    let operator = |&operator: &Operator| {
        format!("OPERATOR_{} = {}", operator_name(operator), operator as u32)
    };
    let operators = enumerators(Operator::ALL.iter().map(operator));
    let reductions = enumerators(Reduction::ALL.map(|by| format!("REDUCE_{}", reduction_name(by))));
    format!("enum operator_code {operators};\n\nenum reduction {reductions};\n")
}

fn private_sizes(out: &Output) -> String {
    let (maxima, tables) = (&out.maxima, &out.tables);
    let sizes = [
        ("MAX_INSTANCES", limits::INSTANCES as usize),
        ("MAX_OPERATIONS", maxima.operations),
        ("MAX_READS", maxima.reads),
        ("MAX_BODIES", maxima.bodies),
        ("MAX_COUNTER_INPUTS", maxima.counter_inputs),
        ("MAX_SCOPES", maxima.scopes),
    ];
    let counts = [
        ("VENDOR_COUNT", &tables.vendor_rows),
        ("API_COUNT", &tables.api_names),
        ("CONSTANT_COUNT", &tables.constant_rows),
        ("ID_COUNT", &tables.id_rows),
        ("GENERATION_COUNT", &tables.generation_rows),
    ];
    let counts = counts.map(|(name, table)| format!("#define {name} {}\n", table.count()));
    array_sizes(sizes.map(|(name, size)| (name.to_owned(), size))) + &counts.concat()
}
