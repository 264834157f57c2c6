//! Earlier definitions from git, against which the author's edit is compared.

use anyhow::{Context, Result, anyhow};
use gpu_counters_codegen::Definitions;
use gpu_counters_codegen::git::{Repository, Revision};

use crate::cargo;

/// The definitions of one commit.
pub struct Baseline {
    /// The commit's abbreviated hash.
    pub commit: String,
    pub definitions: Definitions,
}

/// Loads the baseline that [`baseline`] chooses when the tables differ from the committed ones, as
/// they do after most edits. This needs no new tables, so it can run while they are generated.
pub fn likely_baseline(folder: &str, tables: &str) -> Option<Baseline> {
    let repository = Repository::containing(cargo::root()).ok()?;
    let revision = repository.last_commit(Some(tables)).ok()??;
    load(&repository, &revision, folder).ok()
}

/// Loads the committed definitions in `folder` that the committed `tables` were generated from, or
/// returns `likely` if it has them.
///
/// They are those of `HEAD` if its tables are up to date. Otherwise the YAML may have been committed
/// without the tables, so they are those of the last commit that changed the tables.
pub fn baseline(folder: &str, tables: &str, likely: Option<Baseline>) -> Result<Baseline> {
    let repository = Repository::containing(cargo::root())?;
    let outdated_tables = repository.has_uncommitted(tables)?.then_some(tables);
    let revision = repository.last_commit(outdated_tables)?;
    let revision = revision.with_context(|| format!("no commit has `{tables}`"))?;
    match likely {
        Some(likely) if likely.commit == revision.name() => Ok(likely),
        _ => load(&repository, &revision, folder),
    }
}

fn load(repository: &Repository, revision: &Revision, folder: &str) -> Result<Baseline> {
    let commit = revision.name().to_owned();
    let checked = revision.sources(&repository.path_from_root(folder)?)?.check();
    let definitions = checked.map_err(|_| anyhow!("the definitions of {commit} have errors"))?;
    // The comparison reads the tables too, so they are built on this thread.
    definitions.leak_catalog();
    Ok(Baseline { commit, definitions })
}
