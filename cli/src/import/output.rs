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

/// The `--out` path, where it is a folder, or is new and has no extension.
pub fn as_folder(out: Option<&Path>) -> Option<&Path> {
    out.filter(|path| path.is_dir() || !path.exists() && path.extension().is_none())
}

/// As [`write`], for several files, by name, that make one layer.
pub fn write_folder(
    files: impl Iterator<Item = (String, impl serde::Serialize)>,
    folder: &Path,
    context: &Context,
) -> Result<()> {
    let files = files.map(|(name, it)| Ok((folder.join(name), serde_yaml::to_string(&it)?)));
    let files = files.collect::<Result<Vec<_>>>()?;
    let texts = files.iter().map(|(path, yaml)| (path.to_string_lossy(), yaml.as_str()));
    checked(&context.sources()?.texts(texts)).context("nothing was written")?;
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create `{}`", folder.display()))?;
    files.iter().try_for_each(|(path, yaml)| write_file(path, yaml))
}
