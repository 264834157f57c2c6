//! `docs`: writes the counter reference, a static site that works from disk.

use std::path::{Path, PathBuf};

use anyhow::Result;
use gpu_counters_codegen::writer::{self, Author, Batch, Origin, Syntax};
use gpu_counters_export::earlier;
use gpu_counters_export::site::{self, Site};
use gpu_counters_text::wording::counted;

use crate::context::Context;
use crate::output::{Force, print};

const AUTHOR: Author = Author("docs");

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the site; open its index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    context.format(&[])?;
    let site = site::render(context.definitions()?)?;
    let folder = &args.out;
    let mut batch = context.batch(&args.force);
    batch.create_folder(folder);
    for (name, text) in site.files() {
        let marked = AUTHOR.mark(text, syntax_of(name));
        batch.put(&folder.join(name), &marked, |old| origin(name, old))?;
    }
    let removed = remove_old_pages(&mut batch, &site, folder)?;
    batch.commit()?;

    for path in removed {
        print(format_args!("removed {}", path.display()))?;
    }
    let pages = counted(site.page_count(), "page");
    print(format_args!("wrote {pages}: open {}", folder.join(Site::FRONT_PAGE).display()))
}

fn syntax_of(name: &str) -> Syntax {
    match name.rsplit('.').next() {
        Some("js") => Syntax::Slashes,
        Some("css") => Syntax::Css,
        _ => Syntax::Html,
    }
}

fn origin(name: &str, text: &str) -> Origin {
    AUTHOR.origin(text, |unmarked| earlier::is_site_file(name, unmarked))
}

/// Removes the pages of generations and vendors that the site no longer has, so that a private one
/// is not published with it. Returns their paths. The user's own pages stay.
fn remove_old_pages(batch: &mut Batch, site: &Site, folder: &Path) -> Result<Vec<PathBuf>> {
    let mut removed = Vec::new();
    for path in writer::files_in(folder)? {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if !Site::could_have_page(&name) || site.files().any(|(current, _)| current == name) {
            continue;
        }
        let text = writer::text_of(&path)?.unwrap_or_default();
        let origin = origin(&name, &text);
        if Site::is_page_named(&name, &text) && matches!(origin, Origin::Ours | Origin::Edited) {
            batch.remove(&path, origin);
            removed.push(path);
        }
    }
    Ok(removed)
}
