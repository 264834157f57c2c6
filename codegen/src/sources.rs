//! Where definitions come from: layers of files, each laid over those before.

use std::path::{Path, PathBuf};

use crate::diagnostic::Report;
use crate::{Definitions, Diagnostics, check, load, resolve};

#[derive(Clone, Debug)]
pub(crate) enum Layer {
    /// A folder, or one file.
    Path(PathBuf),
    /// Names and contents.
    Texts(Vec<(String, String)>),
}

/// Layers of definition files. Each call adds a layer over those before.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Sources {
    layers: Vec<Layer>,
}

impl Sources {
    /// No definitions at all.
    pub fn new() -> Self {
        Self::default()
    }

    /// The shipped definitions.
    #[cfg(feature = "shipped")]
    pub fn shipped() -> Self {
        let files = gpu_counters_defs::FILES.iter();
        Self::new().texts(files.map(|(path, text)| (format!("counter-defs/{path}"), *text)))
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
        // The deepest formula within the limits outgrows a small stack in a debug build.
        const STACK_BYTES: usize = 32 << 20;
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            match thread.spawn_scoped(scope, || self.run_stages()) {
                Ok(thread) => thread.join().unwrap_or_else(|it| std::panic::resume_unwind(it)),
                Err(_) => self.run_stages(),
            }
        })
    }

    fn run_stages(&self) -> Result<Definitions, Diagnostics> {
        let mut report = Report::default();
        // A file that cannot be read would make errors of everything that it defines.
        let Some(documents) = load::load(&self.layers, &mut report) else {
            return Err(report.finish());
        };
        let resolved = resolve::resolve(documents, &mut report);
        let model = check::check(&resolved, &mut report);
        let diagnostics = report.finish();
        if diagnostics.error_count() > 0 {
            return Err(diagnostics);
        }
        Ok(Definitions::new(model, diagnostics))
    }
}
