//! Reads from a sample's labels what it is called, and on which GPU it ran.

use std::borrow::Cow;

use gpu_counters_profiles::__private::Starts;
use gpu_counters_profiles::{Sample, Samples};

/// A kernel's name can have thousands of characters. Longer labels are cut.
const LONGEST_LABEL: usize = 400;

/// Where the labels of one input stand.
pub(crate) struct Labels {
    /// The index and the name of each label that tells the samples apart for a person.
    main: Vec<(usize, String)>,
    start: Option<usize>,
    duration: Option<usize>,
    kernel: Option<usize>,
    agent: Option<usize>,
}

impl Labels {
    pub fn new(samples: &Samples) -> Self {
        let is_profile = samples.is_profile();
        let of_profile = |name| samples.find_label(name).filter(|_| is_profile);
        let main = samples.main_labels().into_iter();
        Self {
            main: main.map(|index| (index, samples.labels()[index].clone())).collect(),
            start: Starts::new(samples).label(),
            duration: samples.find_label("duration_ns").filter(|_| !samples.is_rolled_up()),
            kernel: of_profile("kernel").filter(|_| !samples.is_rolled_up()),
            agent: of_profile("agent"),
        }
    }

    /// Tells whether the samples are single dispatches that name their kernels.
    pub fn has_kernels(&self) -> bool {
        self.kernel.is_some()
    }

    /// Returns the profiler's name for the GPU that ran the sample.
    pub fn agent(&self, sample: &Sample) -> Option<String> {
        Some(label(sample, self.agent?))
    }

    /// Lists the name and the text of each main label.
    pub fn pairs(&self, sample: &Sample) -> impl Iterator<Item = (&str, String)> {
        self.main.iter().map(|(index, name)| (name.as_str(), label(sample, *index)))
    }

    /// Returns the kernel of a dispatch, and of any other sample the labels that are no times. It
    /// is `None` if they are all empty.
    pub fn name(&self, sample: &Sample) -> Option<String> {
        let is_time = |index| [self.start, self.duration].contains(&Some(index));
        let main = self.main.iter().map(|&(index, _)| index).filter(|&index| !is_time(index));
        let indices = match self.kernel {
            Some(kernel) => vec![kernel],
            None => main.collect(),
        };
        joined(indices.into_iter().map(|index| label(sample, index)))
    }
}

/// Returns all the labels of a group as its name. It is `None` if they are all empty.
pub(crate) fn name_of_group(group: &Sample) -> Option<String> {
    joined(group.labels().map(shortened))
}

fn joined(texts: impl Iterator<Item = String>) -> Option<String> {
    let texts = Vec::from_iter(texts.filter(|text| !text.is_empty()));
    (!texts.is_empty()).then(|| texts.join(", "))
}

fn label(sample: &Sample, index: usize) -> String {
    sample.labels().nth(index).map(shortened).unwrap_or_default()
}

fn shortened(text: Cow<'_, str>) -> String {
    match text.char_indices().nth(LONGEST_LABEL) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into_owned(),
    }
}
