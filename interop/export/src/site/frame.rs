//! What surrounds every page: the title, the links to the generations, and the filters.

use gpu_counters_codegen::model::Model;

/// Names the page of a generation. The prefix keeps a generation called `index` from replacing the
/// front page.
pub fn page_name(generation: &str) -> String {
    format!("generation-{generation}.html")
}

pub struct Frame<'a> {
    pub model: &'a Model,
    pub title: &'a str,
    /// The page's generation; `None` on the front page.
    pub current: Option<&'a str>,
    /// The APIs that the page can be filtered by.
    pub apis: Vec<&'a str>,
}

impl Frame<'_> {
    pub fn link(&self, generation: &str) -> String {
        page_name(generation)
    }

    pub fn is_current(&self, generation: &str) -> bool {
        self.current == Some(generation)
    }
}
