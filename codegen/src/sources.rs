//! Where definitions come from: layers of files, each laid over those before.

use std::path::Path;

use crate::diagnostic::{Diagnostics, Report};
use crate::load::Layer;
use crate::model::Model;
use crate::{Definitions, check, examples, load, resolve};

/// Layers of definition files. Each call adds a layer over those before.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sources {
    layers: Vec<Layer>,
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
        Self::new().texts(paths.zip(texts))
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
        mut self,
        files: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Self {
        let files = files.into_iter().map(|(name, text)| (name.into(), text.into()));
        self.layers.push(Layer::Texts(files.collect()));
        self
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
        // In a debug build, the deepest formula within the limits needs more stack than a caller's
        // thread may have.
        const STACK_BYTES: usize = 32 << 20;
        let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
        let check = || self.check_on_this_thread();
        let outcome = std::thread::scope(|scope| match builder.spawn_scoped(scope, check) {
            Ok(thread) => thread.join(),
            Err(_) => Ok(check()),
        });
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    fn check_on_this_thread(&self) -> Result<Definitions, Diagnostics> {
        let mut report = Report::default();
        let model = run_stages(&self.layers, &mut report);
        let diagnostics = report.finish();
        match model {
            Some(model) if diagnostics.error_count() == 0 => {
                Ok(Definitions::new(model, diagnostics))
            }
            _ => Err(diagnostics),
        }
    }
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
