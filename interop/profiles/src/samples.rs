//! The samples of an open input, which are visited once and one at a time.

use std::fmt;
use std::rc::Rc;

use crate::error::{Error, Result, fail};
use crate::intel::Recording;
use crate::join::Joined;
use crate::listener::{Listener, NoticeKind};
use crate::read::{Wide, warn_of_misspellings};
use crate::rocm::Role;
use crate::rollup::{Groups, position_of};
use crate::sample::{Caveats, Device, Sample};
use crate::table::Style;

/// The label that tells the devices apart, where there are several.
const DEVICE_LABEL: &str = "Device";

/// Where the samples come from. Each shape of input is a variant.
pub enum Rows {
    Wide(Box<Wide>),
    Joined(Box<Joined>),
    Recording(Box<Recording>),
}

/// A step of [`Samples::walk`].
pub(crate) enum Visit<'a> {
    /// A sample that is about to be added to its group.
    Member(&'a mut Sample),
    /// A sample, or a whole group.
    Result(&'a Sample),
}

/// The samples of a file or a folder, from [`Reader::open`](crate::Reader::open).
#[must_use]
pub struct Samples {
    rows: Rows,
    groups: Option<Groups>,
    labels: Vec<String>,
    is_profile: bool,
    pub(crate) devices: Vec<Rc<Device>>,
    pub(crate) allow_missing: bool,
}

impl Samples {
    pub(crate) fn new(
        rows: Rows,
        is_profile: bool,
        allow_missing: bool,
        listener: &mut dyn Listener,
    ) -> Self {
        let (mut labels, devices) = match &rows {
            Rows::Wide(wide) => (wide.labels(), wide.devices()),
            Rows::Joined(joined) => (joined.labels.clone(), joined.devices()),
            Rows::Recording(recording) => (recording.labels(), recording.devices()),
        };
        warn_of_misspellings(&labels, &devices, listener);
        if devices.len() > 1 {
            labels.push(DEVICE_LABEL.to_owned());
        }
        Self { rows, groups: None, labels, is_profile, devices, allow_missing }
    }

    /// Returns the names of the labels that every sample has: the columns that are no counters. If
    /// the samples can have several devices, the label `Device` is added.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    /// Returns the indices of the [`labels`](Self::labels) that tell the samples apart for a person.
    /// Of a profile's dozens of labels these are the dispatch, the agent, the device and the kernel.
    /// Of a plain file or a roll-up they are all labels.
    pub fn main_labels(&self) -> Vec<usize> {
        if !self.is_profile || self.is_rolled_up() {
            return (0..self.labels.len()).collect();
        }
        let device = self.labels.iter().rposition(|label| label == DEVICE_LABEL);
        let [dispatch, agent, kernel] =
            [Role::Dispatch, Role::Agent, Role::Kernel].map(|role| role.column(&self.labels));
        [dispatch, agent, device, kernel].into_iter().flatten().collect()
    }

    /// Finds the index of the label that [`roll_up`](Self::roll_up) would take for a name.
    #[doc(hidden)]
    pub fn find_label(&self, name: &str) -> Option<usize> {
        position_of(name, &self.labels)
    }

    /// Returns what is known of the decimal mark in the labels.
    pub(crate) fn number_style(&self) -> Style {
        match &self.rows {
            Rows::Wide(wide) => wide.number_style(),
            Rows::Joined(_) | Rows::Recording(_) => Style::Unknown,
        }
    }

    /// Lists every device that a sample can have.
    pub fn devices(&self) -> impl ExactSizeIterator<Item = &Device> {
        self.devices.iter().map(Rc::as_ref)
    }

    /// Tells whether one of ROCm's profilers wrote the input.
    pub fn is_profile(&self) -> bool {
        self.is_profile
    }

    /// Tells whether the samples are the intervals of a recording.
    #[doc(hidden)]
    pub fn is_recording(&self) -> bool {
        matches!(self.rows, Rows::Recording(_))
    }

    /// Tells whether each sample stands for a group of the input's samples.
    pub fn is_rolled_up(&self) -> bool {
        self.groups.is_some()
    }

    /// Combines the samples that agree in these labels into one sample, which has only these labels.
    /// `kernel`, `dispatch`, `agent` and `process` find their column in the files of every ROCm
    /// profiler.
    ///
    /// Each event combines by its [`Rollup`](gpu_counters::Rollup). Samples of different devices
    /// are never combined. Samples can be rolled up only once.
    pub fn roll_up(mut self, labels: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        if self.is_rolled_up() {
            fail!(Options, "the samples are rolled up already");
        }
        let groups = Groups::new(labels, &self.labels, &self.devices)?;
        self.labels =
            groups.label_indices.iter().map(|&index| self.labels[index].clone()).collect();
        self.groups = Some(groups);
        Ok(self)
    }

    /// Combines all samples of each device into one, as [`roll_up`](Self::roll_up) does.
    pub fn total(self) -> Result<Self> {
        self.roll_up(std::iter::empty::<&str>())
    }

    /// Visits each sample, and stops at the first error of the input or of `visit`.
    ///
    /// Joined samples come in the order of their dispatch ids. All others come in the order in
    /// which they first appear.
    pub fn for_each<E: From<Error>>(
        self,
        listener: &mut dyn Listener,
        mut visit: impl FnMut(&Sample) -> Result<(), E>,
    ) -> Result<(), E> {
        self.walk(listener, |step| match step {
            Visit::Member(_) => Ok(()),
            Visit::Result(sample) => visit(sample),
        })
    }

    /// Does what [`for_each`](Self::for_each) does, and also shows the members of a roll-up.
    pub(crate) fn walk<E: From<Error>>(
        self,
        listener: &mut dyn Listener,
        mut visit: impl FnMut(Visit) -> Result<(), E>,
    ) -> Result<(), E> {
        let Self { rows, mut groups, devices, is_profile, .. } = self;
        let mut first_not_utf8 = None;
        let mut deliver = |step: Visit| {
            if let Visit::Result(sample) = step
                && first_not_utf8.is_none()
                && !has_utf8_labels(sample)
            {
                first_not_utf8 = Some(sample.place.clone());
            }
            visit(step)
        };
        let mut take = |sample: &mut Sample| {
            if is_profile {
                sample.finish_dispatch();
            }
            if devices.len() > 1 {
                sample.labels.push_field(sample.device.name.as_bytes());
            }
            let Some(groups) = &mut groups else { return deliver(Visit::Result(sample)) };
            deliver(Visit::Member(sample))?;
            groups.add(sample);
            Ok(())
        };
        let mut of_every_group = Caveats::default();
        match rows {
            Rows::Wide(wide) => wide.for_each(listener, &mut take)?,
            Rows::Joined(joined) => joined.for_each(listener, &mut take)?,
            Rows::Recording(recording) => {
                of_every_group = recording.for_each(listener, &mut take)?
            }
        }
        if let Some(groups) = groups {
            groups.for_each(|group| {
                group.caveats.absorb(of_every_group);
                deliver(Visit::Result(group))
            })?;
        }
        if let Some(place) = first_not_utf8 {
            let message = format!("{place}: a label is not UTF-8, and was read as Windows-1252");
            NoticeKind::LabelEncoding.tell(listener, message);
        }
        Ok(())
    }
}

fn has_utf8_labels(sample: &Sample) -> bool {
    // The first test is much faster, and nearly always enough.
    sample.labels.as_slice().is_ascii()
        || sample.labels.iter().all(|label| str::from_utf8(label).is_ok())
}

impl fmt::Debug for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Samples");
        fields.field("labels", &self.labels).field("devices", &self.devices).finish_non_exhaustive()
    }
}
