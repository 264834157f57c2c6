//! The long explanation of each code, from the file `explanations/CODE.md` of this package.
//!
//! Such a file has some prose, then a wrong and a right example in a fenced block each. The tests
//! lay the examples over the invented GPU of `explanations/gpu.yaml`.

use include_dir::{Dir, include_dir};

static EXPLANATIONS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/explanations");
const EXAMPLE_GPU: &str = include_str!("../../explanations/gpu.yaml");

/// Explains a diagnostic's code in Markdown, with a wrong and a right example. Returns `None` for an
/// unknown code.
///
/// ```
/// let text = gpu_counters_codegen::explain_code("unknown-event").unwrap();
/// assert!(text.contains("Wrong") && text.contains("Right"));
/// ```
pub fn explain_code(code: &str) -> Option<String> {
    let text = EXPLANATIONS.get_file(format!("{code}.md"))?.contents_utf8()?;
    Some(format!(
        "# {code}\n\n{text}\n\
         To try an example, save it as `mine.yaml` and this invented GPU as `gpu.yaml`. Then run\n\
         `gpu-counters check --no-builtin --defs gpu.yaml --defs mine.yaml`.\n\n\
         ```yaml\n{EXAMPLE_GPU}```\n"
    ))
}
