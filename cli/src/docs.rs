//! `docs`: writes the counter reference, a static site that works from disk.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use gpu_counters_export::site::{self, Site};
use gpu_counters_text::wording::counted;

use crate::context::Context;
use crate::output::{print, write_file};

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the site; open its index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    context.format(&[])?;
    let site = site::render(context.definitions()?)?;
    let folder = &args.out;
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create `{}`", folder.display()))?;
    for (name, text) in site.files() {
        write_file(&folder.join(name), text)?;
    }
    let pages = counted(site.page_count(), "page");
    print(format_args!("wrote {pages}: open {}", folder.join(Site::FRONT_PAGE).display()))
}
