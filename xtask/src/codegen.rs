//! Writes or checks every generated file of the repository.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gpu_counters_codegen::model::Model;
use gpu_counters_codegen::{GenerateOptions, Sources, json_schema};

const COMMAND: &str = "cargo xtask codegen";
const TABLES: &str = "runtime/src/generated";
pub const MANIFEST: &str = "runtime/Cargo.toml";
pub const BEGIN: &str = "# BEGIN generations: written by `cargo xtask codegen`\n";
const END: &str = "# END generations";

pub fn run(check: bool) -> Result<()> {
    let root = crate::cargo::root();
    // Messages then show paths as an author knows them.
    std::env::set_current_dir(&root)
        .with_context(|| format!("cannot enter `{}`", root.display()))?;
    let definitions = match Sources::new().dir("counter-defs").check() {
        Ok(definitions) => definitions,
        Err(diagnostics) => {
            eprintln!("{diagnostics}\n");
            bail!(
                "the definitions have errors ({}), so nothing was written",
                diagnostics.error_count()
            );
        }
    };
    if definitions.warnings().warning_count() > 0 {
        eprintln!("{}\n", definitions.warnings());
    }
    let model = definitions.model();
    let options = GenerateOptions::new().command(COMMAND).feature_per_generation();
    let others = [
        (root.join(MANIFEST), manifest(model)?),
        (root.join("counter-defs/schema.json"), json_schema()),
    ];
    let others = others.into_iter().chain(legal_copies(&root)?);
    let generated = definitions.generate(&options)?.in_repository(others);

    let changes = if check { generated.compare(TABLES)? } else { generated.write(TABLES)? };
    for change in &changes {
        let path = change.path().strip_prefix(&root).unwrap_or(change.path());
        match check {
            true => eprint!("{change}\n{}", change.diff()),
            false => println!("{}d {}", change.action(), path.display()),
        }
    }
    if check && !changes.is_empty() {
        bail!("generated files are out of date: run `{COMMAND}`");
    }
    let (generations, files) = (model.generations.len(), generated.files().count());
    let forms = model.generations.iter().flat_map(|it| &it.counters).flat_map(|it| &it.forms);
    let counters: usize = forms.map(|form| form.apis.len()).sum();
    let tables: usize = model.generations.iter().map(|it| it.apis.len()).sum();
    println!(
        "{generations} generations, {tables} tables, {counters} public counters: {} of {files} files changed",
        changes.len()
    );
    Ok(())
}

/// A package holds only its own folder, and links would dangle in a copy of that.
fn legal_copies(root: &Path) -> Result<Vec<(PathBuf, String)>> {
    let mut copies = Vec::new();
    for name in ["LICENSE", "NOTICE"] {
        let text = read(name)?;
        let folders = [
            "capi",
            "cli",
            "codegen",
            "counter-defs",
            "interop/export",
            "interop/import",
            "interop/profiles",
            "runtime",
            "text",
        ];
        copies.extend(folders.map(|folder| (root.join(folder).join(name), text.clone())));
    }
    Ok(copies)
}

fn read(path: &str) -> Result<String> {
    let text = std::fs::read_to_string(path).with_context(|| format!("cannot read `{path}`"))?;
    Ok(text.replace("\r\n", "\n"))
}

/// The runtime's manifest, with a feature for each generation in its marked block.
fn manifest(model: &Model) -> Result<String> {
    let text = read(MANIFEST)?;
    let marked =
        text.split_once(BEGIN).and_then(|(before, rest)| Some((before, rest.split_once(END)?.1)));
    let (before, after) = marked.with_context(|| {
        format!("`{MANIFEST}` has lost its lines `{}` and `{END}`", BEGIN.trim())
    })?;
    let (mut all, mut features) = (String::new(), String::new());
    for name in model.generations.iter().map(|generation| &generation.name) {
        let others = before.rsplit("[features]").next().unwrap_or_default();
        if others.lines().any(|line| line.starts_with(&format!("{name} ="))) {
            bail!(
                "the generation `{name}` cannot have a feature: `{MANIFEST}` has one of that name"
            );
        }
        all += &format!("    \"{name}\",\n");
        features += &format!("{name} = [\"builtin\"]\n");
    }
    Ok(format!("{before}{BEGIN}all-generations = [\n{all}]\n{features}{END}{after}"))
}
