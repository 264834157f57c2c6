//! The devices that the rows came from: the call's target, or what the profile notes of them.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context as _, Result, anyhow, bail};
use gpu_counters::{Counters, DeviceId, TopologyError};

use super::files;
use super::layout::Layout;
use super::likeness::Likeness;
use super::machine::{self, Description};
use super::meaning::{Meaning, ROCM};
use super::messages::{listed, note, warn};
use crate::context::{Context, wrong_call};
use crate::targets::{self, Target};

/// A kind of GPU, and where a sample of it keeps each reading.
pub struct Device {
    /// No other device of the input has it.
    pub index: usize,
    pub name: String,
    pub counters: Counters,
    pub layout: Layout,
}

struct Entry {
    description: Option<Description>,
    /// A machine may have a GPU that the catalog lacks, which matters only once a row names it.
    counters: Result<Counters>,
    /// The file that describes it.
    file: String,
}

pub struct Devices<'a> {
    target: &'a Target,
    context: &'a Context,
    /// The target's counters, before the call's overrides.
    named: Option<Counters>,
    entries: Vec<Entry>,
    /// The description that was read last: the passes of a folder often share one.
    last: Option<(PathBuf, Agents)>,
}

/// The devices of one file's agents.
#[derive(Clone)]
pub struct Agents {
    /// The file that lists them.
    pub file: String,
    /// The logical node, the node and the device of each GPU.
    gpus: Vec<(Option<u64>, Option<u64>, usize)>,
}

impl Agents {
    /// The device of every row, where the GPUs are all of one kind.
    #[inline]
    pub fn only(&self) -> Option<usize> {
        let (.., first) = *self.gpus.first()?;
        self.gpus.iter().all(|(.., device)| *device == first).then_some(first)
    }

    /// rocprofv3 writes `4` or `Agent 4` for a node, and `GPU 0` for the first of the GPUs.
    pub fn find(&self, agent: &str) -> Option<usize> {
        let digits = agent.trim_start_matches(|c: char| !c.is_ascii_digit());
        let number = digits.parse().ok()?;
        let gpu = if agent.to_lowercase().starts_with("gpu") {
            self.gpus.get(usize::try_from(number).ok()?)
        } else {
            let logical = self.gpus.iter().find(|gpu| gpu.0 == Some(number));
            logical.or_else(|| self.gpus.iter().find(|gpu| gpu.1 == Some(number)))
        };
        gpu.map(|(.., device)| *device)
    }
}

impl<'a> Devices<'a> {
    pub fn new(target: &'a Target, context: &'a Context) -> Result<Self> {
        let named = target.is_given().then(|| target.lookup(context)).transpose()?;
        Ok(Self { target, context, named, entries: Vec::new(), last: None })
    }

    /// The agents of a file of readings that was found under `root`.
    pub fn beside(&mut self, file: &Path, root: &Path) -> Result<Agents> {
        let is_wanted = self.named.as_ref().is_none_or(|named| named.api() == ROCM);
        let listing = is_wanted.then(|| files::of_machine(file, root)).flatten();
        let agents = match listing.map(|listing| self.listed_in(listing)) {
            Some(agents) if agents.is_ok() || self.named.is_none() => agents?,
            unread if self.named.is_some() => {
                // With a target, a broken description or another tool's file need not stop the run.
                if let Some(Err(error)) = unread {
                    warn(format!("{error:#}; going by the target alone"));
                }
                Agents { file: String::new(), gpus: vec![(None, None, self.add(None, ""))] }
            }
            _ => {
                return Err(wrong_call(format!(
                    "no agent_info.csv or sysinfo.csv says which GPU {} came from: name it with \
                     `--device ID` or `--generation NAME`",
                    file.display()
                )));
            }
        };
        if self.usable().next().is_none() {
            self.entries.swap_remove(0).counters?;
        }
        Ok(agents)
    }

    fn listed_in(&mut self, listing: PathBuf) -> Result<Agents> {
        if let Some((_, agents)) = self.last.as_ref().filter(|(last, _)| *last == listing) {
            return Ok(agents.clone());
        }
        let file = listing.display().to_string();
        let gpus = machine::read(&listing)?.into_iter();
        let gpus = gpus.map(|it| (it.logical_node, it.node, self.add(Some(it.description), &file)));
        let agents = Agents { gpus: gpus.collect(), file };
        self.last = Some((listing, agents.clone()));
        Ok(agents)
    }

    fn add(&mut self, description: Option<Description>, file: &str) -> usize {
        let known = self.entries.iter().position(|entry| entry.description == description);
        known.unwrap_or_else(|| {
            let counters = self.resolve(description.as_ref(), file);
            self.entries.push(Entry { description, counters, file: file.to_owned() });
            self.entries.len() - 1
        })
    }

    /// The target settles the generation. The description has the counts unless it is of another
    /// generation, and `--set` wins over both.
    fn resolve(&self, description: Option<&Description>, file: &str) -> Result<Counters> {
        let described = description.map(|it| self.look_up(it).with_context(|| file.to_owned()));
        let mut counters = match (self.named.clone(), described) {
            (Some(named), Some(Ok(found))) if found.generation() != named.generation() => named,
            (Some(named), _) => with_topology(named, description, file)?,
            (None, found) => with_topology(found.context("no target")??, description, file)?,
        };
        self.target.apply_overrides(&mut counters)?;
        Ok(counters)
    }

    /// By PCI id where the catalog lists it, and else by the architecture's name.
    fn look_up(&self, description: &Description) -> Result<Counters> {
        let catalog = self.context.catalog()?;
        let named = targets::generation(catalog, &description.architecture);
        let vendor = description.vendor.or(named.as_ref().ok().map(|it| it.vendor_id()));
        let id = vendor.zip(description.device).map(|(vendor, id)| DeviceId::new(vendor, id));
        let listed = id.and_then(|id| Some((id, catalog.generation_of(id).ok()?)));
        Ok(match listed.filter(|(_, it)| named.as_ref().ok().is_none_or(|named| named == it)) {
            Some((id, _)) => catalog.by_device(id, self.target.api_or(ROCM))?,
            None => catalog.by_generation(named?.name(), self.target.api_or(ROCM))?,
        })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn usable(&self) -> impl Iterator<Item = &Counters> {
        self.entries.iter().flat_map(|entry| &entry.counters)
    }

    pub fn counters(&self, device: usize) -> Result<&Counters> {
        self.entries[device].counters.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    /// A profiler's release may know counters that the device's definitions do not.
    pub fn may_be_profilers_counter(&self, name: &str, likeness: &Likeness) -> bool {
        self.usable().filter(|counters| counters.api() == ROCM).take(1).any(|counters| {
            let catalog = counters.generation().catalog();
            let each = catalog.generations().map(|it| catalog.by_generation(it.name(), ROCM));
            each.flatten().any(|it| it.find_public(name).is_some_and(|it| it.name() == name))
                || likeness.looks_like_hardware(name)
        })
    }

    /// The device with slots for these columns of `input`.
    pub fn lay_out(
        &self,
        device: usize,
        columns: &[(&str, Option<Meaning>)],
        input: &str,
    ) -> Result<Rc<Device>> {
        let counters = self.counters(device)?;
        let mut ignored = Vec::new();
        for &(name, meaning) in columns {
            let Some(Meaning::Beyond(event, _)) = meaning else { continue };
            let block = event.block().unfiltered();
            if !self.target.states_instances(counters, block) {
                let count =
                    counters.instance_count(block).map(|count| format!(", which has {count}"));
                bail!(
                    "{input}: {name} is past the last instance of {block}{} on this target, so \
                     the file is of another device or topology",
                    count.unwrap_or_default()
                );
            }
            ignored.push(name);
        }
        if !ignored.is_empty() {
            warn(format!("ignored, as past the last instance: {}", listed(ignored.iter())));
        }
        let generation = counters.generation().name();
        let name = match counters.constant("compute_units") {
            Some(units) => format!("{generation} with {units} compute units"),
            None => generation.to_owned(),
        };
        if let Entry { description: Some(description), file, .. } = &self.entries[device] {
            match self.look_up(description).map(|found| found.generation()) {
                Ok(found) if found != counters.generation() => {
                    warn(format!("{file} says {}, and the call {generation}", found.name()));
                }
                _ => note(format!("{name}, by {file}")),
            }
        }
        let layout = Layout::new(counters, columns);
        Ok(Rc::new(Device { index: device, name, counters: counters.clone(), layout }))
    }
}

/// A constant that already has the described value stays derived, so that it follows `--set`.
fn with_topology(
    mut counters: Counters,
    description: Option<&Description>,
    file: &str,
) -> Result<Counters> {
    for &(name, value) in description.iter().flat_map(|it| &it.constants) {
        if counters.constant(name) != Some(value) {
            match counters.set_constant(name, value) {
                Ok(()) | Err(TopologyError::UnknownConstant) => {}
                Err(error) => bail!("{file}: {error}"),
            }
        }
    }
    Ok(counters)
}
