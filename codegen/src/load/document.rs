//! Takes each file through the steps of loading: text, YAML tree, check of its shape, typed value.

use std::sync::LazyLock;

use super::read::{self, Layer};
use super::tree::{self, Content, Node};
use super::{empty, schema, shape};
use crate::diagnostic::{Code, Diagnostic, Report, Span, Text};

/// The version of the definition format that this release reads.
const FORMAT: u64 = 1;

static SCHEMA: LazyLock<serde_json::Value> = LazyLock::new(|| {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<schema::File>().to_value();
    empty::allow_only_for_collections(&mut schema);
    schema
});

/// Returns the JSON Schema of a definition file, for editors. The loader checks files against it.
///
/// ```
/// assert!(gpu_counters_codegen::json_schema().contains("\"streaming_slots\""));
/// ```
pub fn json_schema() -> String {
    format!("{:#}\n", *SCHEMA)
}

/// One loaded file, without the parts that had errors.
#[derive(Clone)]
pub(crate) struct Document {
    pub layer: usize,
    pub start: Span,
    /// The keys at the top of the file that have a value.
    pub keys: Vec<Text>,
    pub file: schema::File,
}

/// Loads the files of all layers, lowest layer first.
///
/// Returns `None` if a whole file could not be loaded. Everything that it defines would be missing,
/// so later stages would bury the one real error under false ones.
pub(crate) fn load(layers: &[Layer], report: &mut Report) -> Option<Vec<Document>> {
    let mut documents = Vec::new();
    for (index, layer) in layers.iter().enumerate() {
        for start in read::read_layer(layer, index, report) {
            documents.push(start.and_then(|start| load_file(start, report)));
        }
    }
    documents.into_iter().collect()
}

fn load_file(start: Span, report: &mut Report) -> Option<Document> {
    let layer = report.layer(start);
    let root = tree::parse(start, report)?;
    if root.is_null() {
        // An empty file has always loaded, but it may be what a failed save left of a full one.
        let help = format!("every file states `format: {FORMAT}`: restore it, or remove it");
        let empty = Diagnostic::new(Code::FormatVersion, start, "the file defines nothing");
        report.add(empty.help(help).warning_if(true));
        return Some(Document { layer, start, keys: Vec::new(), file: schema::File::default() });
    }
    // The keys of another format would only give noise, so nothing else is checked then.
    if let Some(diagnostic) = format_fault(&root) {
        report.add(diagnostic);
        return None;
    }
    let value = shape::conform(&root, &SCHEMA, report)?;
    let Content::Map(entries) = root.content else { return None };
    let mut keys: Vec<Text> = entries.into_iter().map(|(key, _)| key).collect();
    keys.retain(|key| value.get(key.as_str()).is_some());
    match serde_yaml::from_value(value) {
        Ok(file) => Some(Document { layer, start, keys, file }),
        Err(error) => {
            report.error(Code::WrongType, start, error);
            None
        }
    }
}

/// Says what is wrong with the key `format`, if anything is.
fn format_fault(root: &Node) -> Option<Diagnostic> {
    let Content::Map(entries) = &root.content else { return None };
    let Some((_, stated)) = entries.iter().find(|(key, _)| key.value == "format") else {
        let fault = Diagnostic::new(Code::FormatVersion, root.head(), "the file states no format");
        return Some(fault.help(format!("begin it with `format: {FORMAT}`")));
    };
    let (message, help) = match stated.integer() {
        Some(FORMAT) => return None,
        Some(_) => (
            "unknown format",
            format!("this release reads format {FORMAT}; a later format needs a later release"),
        ),
        None => {
            ("the format is a whole number", format!("write `format: {FORMAT}`, without quotes"))
        }
    };
    Some(Diagnostic::new(Code::FormatVersion, stated.span, message).help(help))
}
