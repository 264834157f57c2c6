//! The counter reference, as a static site that works from disk.

mod frame;
mod generation;
mod matrix;
mod sets;

use std::fmt;

use askama::Template;
use gpu_counters_codegen::Definitions;

use frame::{PREFIXES, page_name, vendor_pages};

const ASSETS: [(&str, &str); 2] = [
    ("filter.js", include_str!("../../templates/filter.js")),
    ("style.css", include_str!("../../templates/style.css")),
];

/// The files of the site. They link to each other by name, so they belong in one folder.
#[derive(Clone, Debug)]
pub struct Site {
    pages: Vec<(String, String)>,
}

impl Site {
    /// The name of the page to open first.
    pub const FRONT_PAGE: &str = frame::FRONT_PAGE;

    /// Lists the name and the text of each page, script and style sheet.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let pages = self.pages.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        pages.chain(ASSETS)
    }

    /// Counts the files that are pages.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Tells whether a file's name is that of some generation's or vendor's page.
    #[doc(hidden)]
    pub fn could_have_page(name: &str) -> bool {
        name.ends_with(".html") && PREFIXES.iter().any(|prefix| name.starts_with(prefix))
    }

    /// Tells whether a page was rendered under this name, and is no copy under another. Every page
    /// links to itself.
    #[doc(hidden)]
    pub fn is_page_named(name: &str, text: &str) -> bool {
        let link = format!("href=\"{name}\"");
        text.lines().any(|line| line.contains(&link) && line.contains("aria-current"))
    }
}

/// A page could not be rendered.
#[derive(Debug)]
pub struct RenderError {
    page: String,
    cause: askama::Error,
}

impl fmt::Display for RenderError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot render `{}`: {}", self.page, self.cause)
    }
}

impl std::error::Error for RenderError {}

/// Renders a page for each vendor that lists its counters, and a page for each generation. The first
/// vendor has the front page.
///
/// ```
/// use gpu_counters_codegen::Sources;
/// use gpu_counters_export::site::{self, Site};
///
/// let site = site::render(&Sources::shipped().check()?)?;
/// let folder = tempfile::tempdir()?;
/// for (name, text) in site.files() {
///     std::fs::write(folder.path().join(name), text)?;
/// }
/// assert!(folder.path().join(Site::FRONT_PAGE).exists());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn render(definitions: &Definitions) -> Result<Site, RenderError> {
    let model = definitions.model();
    let mut pages = Vec::new();
    for (vendor, name) in vendor_pages(model) {
        pages.push(render_page(name, matrix::Page::new(model, Some(vendor)))?);
    }
    if pages.is_empty() {
        pages.push(render_page(Site::FRONT_PAGE.into(), matrix::Page::new(model, None))?);
    }
    for generation in &model.generations {
        let page = generation::Page::new(model, generation);
        pages.push(render_page(page_name(&generation.name), page)?);
    }
    Ok(Site { pages })
}

fn render_page(name: String, page: impl Template) -> Result<(String, String), RenderError> {
    match page.render() {
        Ok(text) => Ok((name, text)),
        Err(cause) => Err(RenderError { page: name, cause }),
    }
}
