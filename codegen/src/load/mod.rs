//! The first stage: from files to typed documents whose every scalar knows its place.

mod empty;
mod read;
pub(crate) mod schema;
mod shape;
mod tree;
mod value;

use std::sync::LazyLock;

use crate::diagnostic::{Code, Diagnostic, Report, Span};
use crate::sources::Layer;
use tree::{Content, Node};

/// The version of the definition format that this release reads.
const FORMAT: u64 = 1;

static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<schema::File>().to_value();
    empty::settle(&mut schema);
    schema
});

/// The JSON Schema of a definition file, for editors. The loader checks files against the same.
///
/// ```
/// assert!(gpu_counters_codegen::json_schema().contains("\"streaming_slots\""));
/// ```
pub fn json_schema() -> String {
    format!("{:#}\n", *SCHEMA)
}

pub(crate) struct Document {
    pub layer: usize,
    pub start: Span,
    /// The keys of `file` that have a value.
    pub keys: Vec<schema::Text>,
    pub file: schema::File,
}

/// `None` where a whole file is lost. A document leaves out the parts that were reported.
pub(crate) fn load(layers: &[Layer], report: &mut Report) -> Option<Vec<Document>> {
    let mut documents = Vec::new();
    let mut whole = true;
    for (layer, source) in layers.iter().enumerate() {
        for start in read::read_layer(source, report) {
            match start.and_then(|start| load_file(layer, start, report)) {
                Some(document) => documents.push(document),
                None => whole = false,
            }
        }
    }
    whole.then_some(documents)
}

fn load_file(layer: usize, start: Span, report: &mut Report) -> Option<Document> {
    let root = tree::parse(start, report)?;
    if root.is_null() {
        return Some(Document { layer, start, keys: Vec::new(), file: schema::File::default() });
    }
    check_format(&root, report)?;
    let value = shape::conform(&root, &SCHEMA, report)?;
    let Content::Map(entries) = root.content else { return None };
    let keys = entries.into_iter().map(|(key, _)| key);
    let keys = keys.filter(|key| value.get(key.as_str()).is_some()).collect();
    let file = serde_yaml::from_value(value);
    let file = file.map_err(|error| report.error(Code::WrongType, start, error)).ok()?;
    Some(Document { layer, start, keys, file })
}

/// It comes before all else: the keys of another format would only be noise.
fn check_format(root: &Node, report: &mut Report) -> Option<()> {
    let Content::Map(entries) = &root.content else { return Some(()) };
    let diagnostic = match entries.iter().find(|(key, _)| key.value == "format") {
        Some((_, value)) if value.integer() == Some(FORMAT) => return Some(()),
        Some((_, value)) if value.integer().is_none() => {
            Diagnostic::new(Code::FormatVersion, value.span, "the format is a whole number")
                .help(format!("write `format: {FORMAT}`, without quotes"))
        }
        Some((_, value)) => Diagnostic::new(Code::FormatVersion, value.span, "unknown format")
            .help(format!("this release reads format {FORMAT}; a later format needs a later one")),
        None => Diagnostic::new(Code::FormatVersion, root.head(), "the file states no format")
            .help(format!("begin it with `format: {FORMAT}`")),
    };
    report.add(diagnostic);
    None
}
