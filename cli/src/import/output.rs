//! Writes what an importer made, once it is known to pass `check`.

use std::path::Path;

use anyhow::{Context as _, Result};

use crate::context::{Context, checked};
use crate::output::{print, write_file};

/// `document` is one definition file, to be laid over the definitions of the call.
pub fn write(
    document: &impl serde::Serialize,
    out: Option<&Path>,
    context: &Context,
) -> Result<()> {
    let yaml = serde_yaml::to_string(document)?;
    let name = out.map_or("the imported definitions".into(), Path::to_string_lossy);
    checked(&context.sources()?.text(name, yaml.as_str())).context("nothing was written")?;
    match out {
        Some(path) => write_file(path, yaml),
        None => print(yaml.trim_end()),
    }
}
