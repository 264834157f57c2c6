//! Reads the two words of a call as two generations, or as two sets of definitions.

use std::path::Path;

use anyhow::{Context as _, Result, anyhow, bail};
use gpu_counters::Catalog;
use gpu_counters_codegen::git::{self, Repository, Revision};
use gpu_counters_codegen::{Definitions, Sources};

use crate::context::{Context, checked, checked_quietly};
use crate::targets;

/// The name of the side that has no overlay.
const BASE: &str = "base";

/// The folder that two revisions are compared in, if they have it and the call names no other.
const USUAL_FOLDER: &str = "counter-defs";

pub enum Sides {
    Generations,
    Sets(Box<[Definitions; 2]>),
}

/// One word that stands for a set of definitions.
enum Side<'a> {
    Base,
    Folder(&'a str),
    /// The path starts at the repository's root. It is `None` where the word names only a revision.
    Revision(Repository, Revision, Option<String>),
}

/// Tries the readings in order: two folders, two generations, and then a revision for each word that
/// is no folder. Revisions come last, so that a new branch or tag cannot change what a call means.
pub fn read(words: [&str; 2], context: &Context) -> Result<Sides> {
    let has_revision = words.iter().any(|word| on_disk(word).is_none());
    let has_generations = has_revision && context.sources().is_ok();
    let catalog = has_generations.then(|| context.catalog()).transpose()?;
    let is_generation = |word| catalog.is_some_and(|known| targets::names_generation(known, word));
    let [old, new] = words;
    let generation_and_other = match (is_generation(old), is_generation(new)) {
        (true, true) => return Ok(Sides::Generations),
        (true, false) => Some((old, new)),
        (false, true) => Some((new, old)),
        (false, false) => None,
    };
    let sides = match (side(old), side(new), generation_and_other) {
        (Ok(old), Ok(new), _) => [old, new],
        (Err(fault), _, None) | (_, Err(fault), None) => return Err(fault),
        (_, _, Some((generation, other))) if side(other).is_ok() => {
            bail!("`{generation}` is a generation and `{other}` is not: name two of a kind")
        }
        // The other word is most likely a misspelt generation, for which there is a better message.
        (_, _, Some(_)) => return Ok(Sides::Generations),
    };
    let sets = check_sets(words, &sides, &context.layers())?;
    Ok(Sides::Sets(Box::new(sets)))
}

fn on_disk(word: &str) -> Option<Side<'_>> {
    if Path::new(word).exists() {
        return Some(Side::Folder(word));
    }
    (word == BASE).then_some(Side::Base)
}

fn side(word: &str) -> Result<Side<'_>> {
    if let Some(side) = on_disk(word) {
        return Ok(side);
    }
    let unknown = |fault| anyhow!("`{word}` is no generation or folder, and {fault}");
    let (name, path) = git::split_revision(word);
    let repository = Repository::containing(".").map_err(unknown)?;
    let revision = repository.revision(name).map_err(unknown)?;
    let path = path.map(|path| repository.path_after_colon(path)).transpose()?;
    Ok(Side::Revision(repository, revision, path))
}

/// Checks each side together with the `common` layers, which the call's options give.
fn check_sets(words: [&str; 2], sides: &[Side; 2], common: &Sources) -> Result<[Definitions; 2]> {
    let layers = [layer(&sides[0], &sides[1])?, layer(&sides[1], &sides[0])?];
    // Two folders are overlays whatever they hold, because released calls rely on that.
    let has_revision = sides.iter().any(|side| matches!(side, Side::Revision(..)));
    let is_catalog = |layer: &Sources| layer.redefines(Catalog::builtin());
    let are_catalogs = has_revision && common.has_shipped() && layers.iter().any(is_catalog);

    let check = |index: usize| {
        let (word, layer) = (words[index], layers[index].clone());
        let is_old_revision = index == 0 && matches!(sides[index], Side::Revision(..));
        let checked = if is_old_revision { checked_quietly } else { checked };
        if are_catalogs && !matches!(sides[index], Side::Base) {
            let sources = common.clone().in_place_of_shipped(layer);
            return checked(&sources).with_context(|| format!("in the catalog `{word}`"));
        }
        checked(&common.clone().under(layer)).with_context(|| {
            format!("in `{word}` (a whole set, not an overlay, needs `--no-builtin`)")
        })
    };
    // Check both before giving up, so that the faults of both are shown.
    let (old, new) = (check(0), check(1));
    Ok([old?, new?])
}

/// Reads a side's own files. A revision with no path takes that of the other side.
fn layer(side: &Side, other: &Side) -> Result<Sources> {
    let (repository, revision, own_path) = match side {
        Side::Base => return Ok(Sources::new()),
        Side::Folder(path) => return Ok(Sources::new().dir(path)),
        Side::Revision(repository, revision, path) => (repository, revision, path),
    };
    let path = match (own_path, other) {
        (Some(path), _) | (None, Side::Revision(_, _, Some(path))) => path.clone(),
        (None, Side::Folder(folder)) => match repository.path_from_root(folder) {
            Ok(path) => path,
            Err(fault) => bail!("{fault}: name the other folder as `{}:PATH`", revision.name()),
        },
        (None, Side::Revision(_, other, None)) => default_path(repository, &[revision, other])?,
        (None, Side::Base) => default_path(repository, &[revision])?,
    };
    Ok(revision.sources(&path)?)
}

/// Chooses the folder for a call that names none: the usual one, or else the current one.
fn default_path(repository: &Repository, revisions: &[&Revision]) -> Result<String> {
    let usual_path = repository.path_from_root(USUAL_FOLDER)?;
    for revision in revisions {
        if revision.has(&usual_path)? {
            return Ok(usual_path);
        }
    }
    Ok(repository.path_from_root(".")?)
}
