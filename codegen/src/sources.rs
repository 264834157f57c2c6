//! Where definitions come from: layers of files, each laid over those before.

use std::path::{Path, PathBuf};

use gpu_counters::Catalog;

use crate::diagnostic::{Diagnostics, Report};
use crate::load::{Edit, Layer};
use crate::model::Model;
use crate::{Definitions, check, examples, load, resolve};

/// Layers of definition files. Each call adds a layer over those before.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sources {
    layers: Vec<Layer>,
    has_shipped: bool,
}

impl Sources {
    /// Starts from no definitions.
    pub fn new() -> Self {
        Self::default()
    }

    /// Starts from the shipped definitions.
    #[cfg(feature = "shipped")]
    pub fn shipped() -> Self {
        let paths = gpu_counters_defs::PATHS.iter().map(|path| format!("counter-defs/{path}"));
        let texts = gpu_counters_defs::FILES.iter().map(|(_, text)| *text);
        Self { has_shipped: true, ..Self::new().texts(paths.zip(texts)) }
    }

    /// Adds the `.yaml` and `.yml` files anywhere under a folder, or one file.
    pub fn dir(mut self, path: impl AsRef<Path>) -> Self {
        self.layers.push(Layer::Path(path.as_ref().to_owned()));
        self
    }

    /// Adds one file's text. Messages show `name` as its path.
    pub fn text(self, name: impl Into<String>, yaml: impl Into<String>) -> Self {
        self.texts([(name, yaml)])
    }

    /// Adds several files' names and texts as one layer.
    pub fn texts(
        self,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let files = files.into_iter().map(|(name, text)| (name.into(), text.into().into_bytes()));
        self.contents(files.collect())
    }

    /// Adds several files' names and undecoded bytes as one layer.
    pub(crate) fn contents(mut self, files: Vec<(String, Vec<u8>)>) -> Self {
        self.layers.push(Layer::Contents(files));
        self
    }

    /// Adds the layers of `upper` over these.
    pub fn under(mut self, upper: Self) -> Self {
        self.has_shipped |= self.layers.is_empty() && upper.has_shipped;
        self.layers.extend(upper.layers);
        self
    }

    /// Lists the files on disk that the layers are read from.
    #[doc(hidden)]
    pub fn paths(&self) -> Vec<PathBuf> {
        self.layers.iter().flat_map(Layer::paths).collect()
    }

    /// Tells whether a file would belong to one of the layers, if it existed.
    #[doc(hidden)]
    pub fn would_read(&self, path: &Path) -> bool {
        self.layers.iter().filter_map(Layer::root).any(|root| load::would_list(root, path))
    }

    /// Returns the layers as they would be if each of these files had its new text, or were removed.
    #[doc(hidden)]
    pub fn with_edits(&self, edits: &[Edit]) -> Self {
        let edited = |layer: &Layer| match layer.root() {
            Some(root) => Layer::Edited(root.to_owned(), edits.to_vec()),
            None => layer.clone(),
        };
        Self { layers: self.layers.iter().map(edited).collect(), ..*self }
    }

    /// Tells whether the lowest layer is the shipped definitions.
    #[doc(hidden)]
    pub fn has_shipped(&self) -> bool {
        self.has_shipped
    }

    /// Puts another catalog under these layers, and drops the shipped definitions if they are there.
    #[doc(hidden)]
    pub fn in_place_of_shipped(self, mut catalog: Self) -> Self {
        catalog.layers.extend(self.layers.into_iter().skip(self.has_shipped.into()));
        catalog
    }

    /// Tells whether these files are another version of a catalog, and no overlay for it. They are
    /// if they declare vendors and APIs, and state the `vendor` of one of its generations.
    ///
    /// It does not check the files, so a version with a faulty formula is still recognised.
    #[doc(hidden)]
    pub fn redefines(&self, catalog: Catalog) -> bool {
        let documents = load::load(&self.layers, &mut Report::default()).unwrap_or_default();
        let files = || documents.iter().map(|document| &document.file);
        let with_vendor = files().filter(|file| file.vendor.is_some());
        let mut founded = with_vendor.flat_map(|file| file.generation.iter());
        let is_known = |name: &str| catalog.generations().any(|known| known.name() == name);
        files().any(|file| !file.vendors.is_empty())
            && files().any(|file| !file.apis.is_empty())
            && founded.any(|name| is_known(name))
    }

    /// Reads and checks everything, and runs the worked examples.
    ///
    /// ```
    /// let errors = gpu_counters_codegen::Sources::new()
    ///     .text("gpu.yaml", "format: 1\ncountres: {}")
    ///     .check()
    ///     .unwrap_err();
    /// assert!(errors.to_string().contains("did you mean `counters`?"));
    /// ```
    pub fn check(&self) -> Result<Definitions, Diagnostics> {
        check_with(|report| run_stages(&self.layers, report))
    }

    pub(crate) fn layers(&self) -> &[Layer] {
        &self.layers
    }
}

/// Runs stages that build a model, and gives the definitions unless they report an error.
pub(crate) fn check_with(
    stages: impl Fn(&mut Report) -> Option<Model> + Sync,
) -> Result<Definitions, Diagnostics> {
    let check = || {
        let mut report = Report::default();
        let model = stages(&mut report);
        let diagnostics = report.finish();
        match model {
            Some(model) if diagnostics.error_count() == 0 => {
                Ok(Definitions::new(model, diagnostics))
            }
            _ => Err(diagnostics),
        }
    };
    // In a debug build, the deepest formula within the limits needs more stack than a caller's
    // thread may have.
    const STACK_BYTES: usize = 32 << 20;
    let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
    let outcome = std::thread::scope(|scope| match builder.spawn_scoped(scope, check) {
        Ok(thread) => thread.join(),
        Err(_) => Ok(check()),
    });
    outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Takes the files through the stages that can find a fault. [`Definitions`] does the last two,
/// `lower` and `emit`, when a caller asks for tables.
fn run_stages(layers: &[Layer], report: &mut Report) -> Option<Model> {
    let documents = load::load(layers, report)?;
    let resolved = resolve::resolve(&documents, report);
    let model = check::check(&resolved, report);
    examples::run(&model, report);
    Some(model)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lower::lower_for_examples;

    #[test]
    fn checking_again_leaks_no_further_tables() {
        let gpu = Sources::new().text("gpu.yaml", include_str!("../explanations/gpu.yaml"));
        let tables_with = |counter: &str, formula: &str| {
            let overlay = format!(
                "format: 1\ngeneration: rocket1\ncounters:\n  \
                 {counter}: {{ formula: {formula}, group: Work, unit: items, description: Mine. }}"
            );
            let definitions = gpu.clone().text("mine.yaml", overlay).check().unwrap();
            let model = definitions.model();
            lower_for_examples(model, &model.generations[0], &["CoreBusy", "Tested"]).tables()
        };
        assert!(std::ptr::eq(tables_with("Tested", "1"), tables_with("Tested", "1")));
        assert!(std::ptr::eq(tables_with("Other", "1"), tables_with("Other", "2")));
        assert!(tables_with("Tested", "1") != tables_with("Tested", "2"));
    }
}
