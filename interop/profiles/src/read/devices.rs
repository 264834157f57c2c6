//! Finds the device of each row, from the caller's target and the profile's description of its GPUs.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use gpu_counters::{Block, Collection, Counters, DeviceId, TopologyError};
use gpu_counters_text::wording::listed;

use super::agents::Agents;
use super::options::Target;
use crate::error::{Error, ErrorKind, Result, fail};
use crate::listener::{Listener, NoticeKind};
use crate::names;
use crate::rocm::database::Database;
use crate::rocm::machine::{self, Description, NodeIds};
use crate::rocm::{self, Listings, topology};
use crate::sample::{Device, Meaning, fold_columns};

/// The kinds of GPU that the input mentions. Their indices become those of the [`Device`]s.
pub struct Devices<'a> {
    target: &'a Target<'a>,
    kinds: Vec<Kind>,
    listings: Listings,
    /// The file of agents that was read last, since the passes of a folder often share one.
    last_read: Option<(PathBuf, Agents)>,
}

struct Kind {
    /// `None` if only the target says what the GPU is.
    description: Option<Description>,
    /// The file that has the description.
    file: String,
    /// A machine may have a GPU that the catalog lacks. That matters only once a row names it.
    counters: Result<Counters>,
    /// Why the described topology cannot be the GPU's, and what was done about it.
    doubt: Option<String>,
}

impl<'a> Devices<'a> {
    pub fn new(target: &'a Target<'a>) -> Self {
        Self { target, kinds: Vec::new(), listings: Listings::default(), last_read: None }
    }

    /// Finds the agents of a file of readings that lies under `root`, and learns their devices.
    pub fn agents_of(
        &mut self,
        file: &Path,
        root: &Path,
        listener: &mut dyn Listener,
    ) -> Result<Agents> {
        let named = self.target.named.as_ref();
        let may_be_rocm = named.is_none_or(|named| named.api() == rocm::API);
        let listing = if may_be_rocm { self.listings.nearest(file, root) } else { None };
        let listed = listing.map(|listing| self.read_agents(listing));
        self.settle_agents(listed, file, listener)
    }

    /// Does the same for a database, which lists its own agents.
    pub fn agents_of_database(
        &mut self,
        database: &Database,
        root: &Path,
        listener: &mut dyn Listener,
    ) -> Result<Agents> {
        let file = Path::new(&*database.file);
        let gpus: Result<Vec<_>> = database.gpus()?.iter().map(machine::of_properties).collect();
        if gpus.as_ref().is_ok_and(Vec::is_empty) {
            return self.agents_of(file, root, listener);
        }
        let listed = gpus.and_then(|gpus| self.learn_gpus(gpus, &database.file));
        self.settle_agents(Some(listed), file, listener)
    }

    /// Takes the agents that were listed for a file, or else the target.
    fn settle_agents(
        &mut self,
        listed: Option<Result<Agents>>,
        file: &Path,
        listener: &mut dyn Listener,
    ) -> Result<Agents> {
        let agents = match (listed, self.target.named.as_ref()) {
            (Some(Ok(agents)), _) => agents,
            (Some(Err(error)), None) => return Err(error),
            // With a target, a broken description or another tool's file need not stop the run.
            (Some(Err(error)), Some(named)) => {
                let message = format!("{error}; going by the target alone");
                NoticeKind::DoubtfulDevice.tell(listener, message);
                self.agents_of_target(named)
            }
            (None, Some(named)) => self.agents_of_target(named),
            (None, None) => fail!(
                NoTarget,
                "no agent_info.csv or sysinfo.csv says which GPU {} came from: name it with \
                 `--device ID` or `--generation NAME`",
                file.display()
            ),
        };
        if self.usable().next().is_none() {
            // No row can be read, so the fault of the first GPU is reported at once.
            self.counters(0)?;
        }
        Ok(agents)
    }

    fn agents_of_target(&mut self, named: &Counters) -> Agents {
        let device = self.index_of(None).unwrap_or_else(|| {
            let counters = self.adjusted(named.clone());
            self.add(Kind { description: None, file: String::new(), counters, doubt: None })
        });
        Agents::only(device)
    }

    fn read_agents(&mut self, listing: PathBuf) -> Result<Agents> {
        if let Some((last_listing, agents)) = &self.last_read
            && *last_listing == listing
        {
            return Ok(agents.clone());
        }
        let agents = self.learn_gpus(machine::read(&listing)?, &listing.display().to_string())?;
        self.last_read = Some((listing, agents.clone()));
        Ok(agents)
    }

    fn learn_gpus(&mut self, gpus: Vec<(NodeIds, Description)>, file: &str) -> Result<Agents> {
        let mut devices = Vec::new();
        for (ids, description) in gpus {
            let known = self.index_of(Some(&description));
            devices.push((ids, known.unwrap_or_else(|| self.add(self.kind_of(description, file)))));
        }
        Agents::new(file, devices)
    }

    /// Resolves a description, and gives it more dies if it has too few for its shader engines.
    fn kind_of(&self, description: Description, file: &str) -> Kind {
        let mut counters = self.resolve(&description, file);
        let described = counters.as_ref().ok();
        // What the caller sets is taken on trust, so the file must be at fault by itself too.
        let recorded =
            self.look_up(&description).and_then(|found| with_topology(found, &description, file));
        let is_recorded_wrong =
            recorded.as_ref().map_or(true, |own| topology::impossibility(own).is_some());
        let fault = described.filter(|_| is_recorded_wrong).and_then(topology::impossibility);
        let mut doubt = fault.map(|fault| {
            format!("the topology in {file} cannot exist: {fault}; `--set` corrects a constant")
        });
        if let Some(dies) = described.and_then(topology::dies_needed) {
            let mut corrected = description.clone();
            corrected.constants.retain(|&(name, _)| name != "xccs");
            corrected.constants.insert(0, ("xccs", dies));
            counters = self.resolve(&corrected, file);
            if counters.as_ref().is_ok_and(|counters| counters.constant("xccs") == Some(dies)) {
                doubt = doubt.map(|doubt| format!("{doubt}, and `xccs={dies}` is assumed"));
            }
        }
        Kind { description: Some(description), file: file.to_owned(), counters, doubt }
    }

    fn index_of(&self, description: Option<&Description>) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.description.as_ref() == description)
    }

    fn add(&mut self, kind: Kind) -> usize {
        self.kinds.push(kind);
        self.kinds.len() - 1
    }

    /// Finds the counters of a described GPU. The target settles the generation. The description
    /// gives the topology, unless it is of another generation. The adjustments win over both.
    fn resolve(&self, description: &Description, file: &str) -> Result<Counters> {
        let counters = match (self.target.named.clone(), self.look_up(description)) {
            (Some(named), Ok(found)) if found.generation() != named.generation() => named,
            (Some(counters), _) | (None, Ok(counters)) => {
                with_topology(counters, description, file)?
            }
            (None, Err(error)) => fail!(Device, "{file}: {error}"),
        };
        self.adjusted(counters)
    }

    /// Applies the caller's adjustments, which must name a metric set where there are any.
    fn adjusted(&self, counters: Counters) -> Result<Counters> {
        let counters = self.target.adjusted(counters)?;
        if counters.collection() == Collection::Sets && counters.metric_set().is_none() {
            fail!(
                Options,
                "a reading of {} has a meaning only in its metric set: name that with \
                 `--metric-set NAME` (`gpu-counters list --sets` has the names)",
                counters.generation()
            );
        }
        Ok(counters)
    }

    /// Looks a GPU up by its PCI id, provided that the catalog lists the id and the architecture
    /// does not contradict it. Otherwise looks it up by its architecture.
    fn look_up(&self, description: &Description) -> Result<Counters> {
        let Target { catalog, api, .. } = self.target;
        let by_name = names::generation(*catalog, &description.architecture);
        let architecture = by_name.as_ref().ok().copied();
        let vendor_id = description.vendor_id.or(architecture.map(|named| named.vendor_id()));
        let is_other_chip = |found: &Counters, named| {
            let generation = found.generation();
            let is_assumed = found.matched() == gpu_counters::Match::AssumedChip;
            generation.chip_of().is_some() && (generation != named || is_assumed)
        };
        let counters = if let Some((vendor_id, device_id)) = vendor_id.zip(description.device_id)
            && let id = DeviceId::new(vendor_id, device_id)
            && let Ok(listed) = catalog.generation_of(id)
            && architecture
                .is_none_or(|named| named == listed || named.chip_of() == Some(listed.name()))
        {
            // Between two chips of one generation, the name decides. A chip that has no counters is
            // refused under any name, as `HSA_OVERRIDE_GFX_VERSION` can give it another's.
            let named_chip = architecture.filter(|named| named.chip_of().is_some());
            catalog.by_device(id, api).and_then(|found| match named_chip {
                Some(named) if is_other_chip(&found, named) => {
                    catalog.by_generation(named.name(), api)
                }
                _ => Ok(found),
            })
        } else {
            catalog.by_generation(by_name?.name(), api)
        };
        counters.map_err(|error| Error::new(ErrorKind::Device, error))
    }

    pub fn len(&self) -> usize {
        self.kinds.len()
    }

    /// Lists the counters of the GPUs that the catalog has.
    pub fn usable(&self) -> impl Iterator<Item = &Counters> {
        self.kinds.iter().flat_map(|kind| &kind.counters)
    }

    pub fn counters(&self, device: usize) -> Result<&Counters> {
        self.kinds[device].counters.as_ref().map_err(Error::clone)
    }

    /// Builds a device with positions for these columns. `input` names the file or the folder, and
    /// `is_older` says whether rocprof v1 or v2 wrote it.
    pub fn lay_out(
        &self,
        index: usize,
        columns: &[(&str, Meaning)],
        input: &str,
        is_older: bool,
        listener: &mut dyn Listener,
    ) -> Result<Rc<Device>> {
        let counters = self.counters(index)?;
        self.check_instances(counters, columns, input, listener)?;
        let mut columns = columns.to_vec();
        if is_older && let Some(warning) = fold_columns(&mut columns, counters) {
            NoticeKind::OtherInstances.tell(listener, format!("{input}: {warning}"));
        }
        let mut device = Device::new(index, counters, &columns, &self.trusted_blocks(counters));
        device.name += &self.distinction(index);
        device.doubt.clone_from(&self.kinds[index].doubt);
        if let Kind { description: Some(description), file, .. } = &self.kinds[index] {
            let used = counters.generation();
            match self.look_up(description).map(|found| found.generation()) {
                // An adjustment may have moved the counters to other tables, so names are compared.
                Ok(described) if described.name() != used.name() => {
                    let (described, used) = (described.name(), used.name());
                    let message = format!("{file} says {described}, and the call {used}");
                    NoticeKind::DoubtfulDevice.tell(listener, message);
                }
                _ => NoticeKind::DeviceFound.tell(listener, format!("{}, by {file}", device.name)),
            }
        }
        Ok(Rc::new(device))
    }

    /// Returns what must follow a device's name to tell it from the other kinds of that name.
    fn distinction(&self, index: usize) -> String {
        let name_of = |kind: &Kind| kind.counters.as_ref().ok().map(Device::name_of);
        let id_of = |kind: &Kind| kind.description.as_ref().and_then(|gpu| gpu.device_id);
        let kind = &self.kinds[index];
        let namesakes = self.kinds.iter().filter(|other| name_of(other) == name_of(kind));
        let with_same_id = namesakes.clone().filter(|other| id_of(other) == id_of(kind)).count();
        match id_of(kind) {
            _ if namesakes.count() == 1 => String::new(),
            Some(id) if with_same_id == 1 => format!(" (device {id:04x})"),
            _ => format!(" (kind {})", index + 1),
        }
    }

    /// Lists the blocks whose instances the caller has stated.
    fn trusted_blocks(&self, counters: &Counters) -> Vec<Block> {
        let blocks = self.target.trusted_blocks.iter().filter_map(|name| counters.block(name));
        blocks.map(Block::unfiltered).collect()
    }

    /// Refuses a column past a block's last instance, which shows that the file is of another chip.
    /// If the caller has stated that block's instances, the column is only warned of.
    fn check_instances(
        &self,
        counters: &Counters,
        columns: &[(&str, Meaning)],
        input: &str,
        listener: &mut dyn Listener,
    ) -> Result<()> {
        let trusted = self.trusted_blocks(counters);
        let mut ignored = Vec::new();
        for &(name, meaning) in columns {
            let Meaning::PastLastInstance(event) = meaning else { continue };
            let block = event.block().unfiltered();
            if !trusted.contains(&block) {
                let count = counters.instance_count(block);
                let size = count.map(|count| format!(", which has {count}")).unwrap_or_default();
                fail!(
                    Device,
                    "{input}: {name} is past the last instance of {block}{size} on this target, so \
                     the file is of another device or topology"
                );
            }
            ignored.push(name);
        }
        if !ignored.is_empty() {
            let message = format!("ignored, as past the last instance: {}", listed(ignored.iter()));
            NoticeKind::UnknownColumn.tell(listener, message);
        }
        Ok(())
    }
}

fn with_topology(
    mut counters: Counters,
    description: &Description,
    file: &str,
) -> Result<Counters> {
    for &(name, value) in &description.constants {
        // A derived constant that already has this value stays derived, so that it still follows
        // the caller's adjustments.
        if counters.constant(name) == Some(value) {
            continue;
        }
        match counters.set_constant(name, value) {
            Ok(()) | Err(TopologyError::UnknownConstant) => {}
            Err(error) => fail!(Device, "{file}: {error}"),
        }
    }
    Ok(counters)
}
