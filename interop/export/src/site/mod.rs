//! The counter reference, as a static site that works from disk.

mod chips;
mod coverage;
mod errata;
mod events;
mod frame;
mod front;
mod generation;
mod index;
mod sets;

use std::fmt;

use askama::Template;
use gpu_counters_codegen::Definitions;

use frame::{GENERATION_PREFIX, VENDOR_PREFIX, page_name, vendor_page_name};
use index::Index;

const ASSETS: [(&str, &str); 6] = [
    ("view.js", include_str!("../../templates/site/view.js")),
    ("find.js", include_str!("../../templates/site/find.js")),
    ("scope.js", include_str!("../../templates/site/scope.js")),
    ("search.js", include_str!("../../templates/site/search.js")),
    ("filter.js", include_str!("../../templates/site/filter.js")),
    ("style.css", include_str!("../../templates/site/style.css")),
];

/// The files of the site. They link to each other by name, so they belong in one folder.
#[derive(Clone, Debug)]
pub struct Site {
    pages: Vec<(String, String)>,
    search_index: String,
}

impl Site {
    /// The name of the page to open first.
    pub const FRONT_PAGE: &str = frame::FRONT_PAGE;

    /// Lists the name and the text of each page, script and style sheet.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str)> {
        let pages = self.pages.iter().map(|(name, text)| (name.as_str(), text.as_str()));
        pages.chain(ASSETS).chain([("search-index.js", self.search_index.as_str())])
    }

    /// Counts the files that are pages.
    #[doc(hidden)]
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Tells whether a file's name is that of some generation's or vendor's page.
    #[doc(hidden)]
    pub fn could_have_page(name: &str) -> bool {
        let prefixes = [GENERATION_PREFIX, VENDOR_PREFIX];
        name.ends_with(".html") && prefixes.iter().any(|prefix| name.starts_with(prefix))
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

/// Renders a front page that searches all definitions, a coverage table for each vendor, and a page
/// for each generation.
///
/// ```no_run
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
    let catalog = definitions.leak_catalog();
    let catalog = catalog.with_all_events().unwrap_or(catalog);
    let mut pages = vec![render_page(Site::FRONT_PAGE.into(), front::Page::new(model))?];
    let mut index = Index::default();
    for (vendor, generations) in frame::vendors(model) {
        let mut coverage = coverage::Page::new(vendor);
        for generation in generations {
            let page = generation::Page::new(model, catalog, generation);
            index.add(&page);
            coverage.add(&page);
            pages.push(render_page(page_name(&generation.name), page)?);
        }
        pages.push(render_page(vendor_page_name(vendor), coverage)?);
    }
    Ok(Site { pages, search_index: index.script() })
}

fn render_page(name: String, page: impl Template) -> Result<(String, String), RenderError> {
    match page.render() {
        Ok(text) => Ok((name, text)),
        Err(cause) => Err(RenderError { page: name, cause }),
    }
}
