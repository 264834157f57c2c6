//! `docs`: the counter reference, as a static site that works from disk.

mod generation;
mod matrix;

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use askama::Template;
use gpu_counters_codegen::model::Model;

use crate::context::Context;
use crate::output::{counted, print, write_file};

const ASSETS: [(&str, &str); 2] = [
    ("filter.js", include_str!("../../templates/filter.js")),
    ("style.css", include_str!("../../templates/style.css")),
];

#[derive(clap::Args)]
pub struct Args {
    /// The folder for the site; open its index.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

/// The prefix keeps a generation named `index` off the front page.
fn page_of(generation: &str) -> String {
    format!("generation-{generation}.html")
}

/// What the frame of every page shows.
struct Frame<'a> {
    model: &'a Model,
    title: &'a str,
    /// The page's generation; `None` on the front page.
    current: Option<&'a str>,
    apis: Vec<&'a str>,
}

impl Frame<'_> {
    fn link(&self, generation: &str) -> String {
        page_of(generation)
    }

    fn is_current(&self, generation: &str) -> bool {
        self.current == Some(generation)
    }
}

pub fn run(args: &Args, context: &Context) -> Result<()> {
    context.format(&[])?;
    let model = context.definitions()?.model();
    let mut pages = vec![("index.html".to_owned(), matrix::Page::new(model).render()?)];
    for generation in &model.generations {
        pages.push((page_of(&generation.name), generation::Page::new(model, generation).render()?));
    }
    let out = &args.out;
    std::fs::create_dir_all(out).with_context(|| format!("cannot create `{}`", out.display()))?;
    pages.iter().try_for_each(|(name, text)| write_file(&out.join(name), text))?;
    ASSETS.iter().try_for_each(|(name, text)| write_file(&out.join(name), text))?;
    print(format_args!(
        "wrote {}: open {}",
        counted(pages.len(), "page"),
        out.join("index.html").display()
    ))
}
