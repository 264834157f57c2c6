//! TARGET: the flags that choose the counters of a device or of a generation.

mod alias;
mod device;
mod device_info;
mod hex;
mod setting;
mod sysfs;

use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, anyhow};
use gpu_counters::{
    Alias, Catalog, Counters, Device, DeviceId, EvalError, Generation, LookupError, Match,
};
use gpu_counters_drivers::amd;
use gpu_counters_profiles::__private::names;
use gpu_counters_profiles::Reader;
use indexmap::IndexSet;

use crate::context::{Context, wrong_call};
use crate::output::message;
pub use alias::{
    chip_generation_names, generation, generation_names, is_of_chip, names_generation,
};
pub use device::id_text;
use setting::Setting;
pub use setting::parse_whole;
use sysfs::Gpu;

/// The constant that the end of a name such as `Mali-G57 MC2` gives.
const CORES: &str = "shader_cores";

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Target")]
pub struct Target {
    /// A PCI id (1002:687f or 1002:687f:c1), VENDOR:HEXID for a device that is not on PCI, a chip,
    /// a product, an alias such as navi31, or `auto`
    #[arg(long, value_name = "ID", conflicts_with = "generation")]
    device: Option<String>,
    /// A JSON file with what amdgpu reports of a GPU (drm_amdgpu_info_device); it gives the device
    /// and its whole topology
    #[arg(long, value_name = "FILE", conflicts_with_all = ["device", "generation"])]
    device_info: Option<PathBuf>,
    /// A generation, such as gfx9, or an alias, such as rdna3 or "Tiger Lake"
    #[arg(long, value_name = "NAME")]
    generation: Option<String>,
    /// opengl, vulkan, dx11, dx12, opencl, rocm, oa or perfetto; needless where the generation has only one
    #[arg(long)]
    api: Option<String>,
    /// The API to take where the generation has several and the call names none.
    #[arg(skip)]
    default_api: Option<&'static str>,
    /// The generation's variant, where the device does not tell it
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// One metric set, such as RenderBasic, where the hardware counts in sets
    #[arg(long, value_name = "NAME")]
    metric_set: Option<String>,
    /// A constant (compute_units=56), a block's instance count (TA.instances=40) or its mask
    /// (TA.mask=0xff0f); may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<Setting>,
    /// Where `--device auto` finds sysfs
    #[arg(long, value_name = "DIR", default_value = "/sys", hide_short_help = true)]
    sysfs: PathBuf,
}

impl Target {
    /// Returns the target's counters, with `--variant`, `--metric-set` and `--set` applied.
    pub fn counters(&self, context: &Context) -> Result<Counters> {
        self.counters_in(context.catalog()?)
    }

    /// Returns the [counters](Self::counters) for a command that takes any event by its name.
    pub fn counters_with_all_events(&self, context: &Context) -> Result<Counters> {
        self.counters_in(context.catalog_with_all_events()?)
    }

    /// Returns the same target, with this API where the call leaves several to choose from.
    pub fn with_default_api(&self, api: Option<&'static str>) -> Self {
        Self { default_api: api, ..self.clone() }
    }

    /// Returns the file that the target is read from, if there is one.
    pub fn file(&self) -> Option<&Path> {
        self.device_info.as_deref()
    }

    fn counters_in(&self, catalog: Catalog) -> Result<Counters> {
        let mut counters = self.lookup(catalog)?;
        self.apply_overrides(&mut counters)?;
        Ok(counters)
    }

    /// Returns a reader of profiles for this target. A profile can name its own device, so the call
    /// need not name one.
    pub fn reader(&self, context: &Context) -> Result<Reader<'_>> {
        let catalog = context.catalog_with_all_events()?;
        let mut reader = Reader::new(catalog);
        if self.device.is_some() || self.device_info.is_some() || self.generation.is_some() {
            reader = reader.target(self.lookup(catalog)?);
        }
        // A name may stand for several ids, so only a literal id is held against a recording.
        if let Some(id) = self.device.as_ref().filter(|device| device.contains(':')) {
            reader = reader.device_id(device::resolve(catalog, id, &self.sysfs)?.id);
        }
        if let Some(api) = &self.api {
            reader = reader.api(api);
        }
        for block in self.set.iter().filter_map(Setting::block) {
            reader = reader.trust_instances(block);
        }
        Ok(reader.adjust(|counters| Ok(self.apply_overrides(counters)?)))
    }

    /// Returns the target's counters as the catalog and the machine give them.
    fn lookup(&self, catalog: Catalog) -> Result<Counters> {
        let counters = self.lookup_by_flag(catalog)?;
        if counters.matched() == Match::AssumedChip {
            note_assumed_chip(&counters);
        }
        Ok(counters)
    }

    fn lookup_by_flag(&self, catalog: Catalog) -> Result<Counters> {
        if let Some(path) = &self.device_info {
            return self.lookup_device_info(catalog, path);
        }
        match (&self.device, &self.generation) {
            (Some(device), _) => self.lookup_named_device(catalog, device),
            (None, Some(name)) => {
                if let Some(alias) = catalog.alias(name) {
                    return self.lookup_alias(catalog, alias);
                }
                let generation = generation(catalog, name)?;
                Ok(catalog.by_generation(generation.name(), self.api(catalog, generation)?)?)
            }
            (None, None) => Err(wrong_call(
                "name a target: `--device ID`, `--device-info FILE` or `--generation NAME`",
            )),
        }
    }

    fn lookup_alias(&self, catalog: Catalog, alias: Alias) -> Result<Counters> {
        let generation = alias::usual_generation(catalog, alias)?;
        Ok(alias.counters(self.api(catalog, generation)?)?)
    }

    /// Looks up the text of `--device`, which may be an alias, or end in a number of cores.
    fn lookup_named_device(&self, catalog: Catalog, text: &str) -> Result<Counters> {
        let (name, cores) = device::split_core_count(catalog, text.trim());
        let mut counters = match device::alias_for(catalog, name) {
            Some(alias) => self.lookup_alias(catalog, alias)?,
            None => self.lookup_device(catalog, name)?,
        };
        if let Some(cores) = cores {
            counters.set_constant(CORES, cores).with_context(|| format!("`--device {text}`"))?;
            message(format_args!("note: `{text}` gives {CORES}={cores}"));
        }
        Ok(counters)
    }

    fn lookup_device_info(&self, catalog: Catalog, path: &Path) -> Result<Counters> {
        let flag = || format!("`--device-info {}`", path.display());
        let info = device_info::read(path).with_context(flag)?;
        // A device that has no generation needs no API to be refused, with the library's message.
        let api = match catalog.generation_of(info.id().with_context(flag)?) {
            Ok(generation) => self.api(catalog, generation)?,
            Err(_) => "",
        };
        info.counters(catalog, api).with_context(flag)
    }

    fn lookup_device(&self, catalog: Catalog, device: &str) -> Result<Counters> {
        let Gpu { id, partition_mode } = device::resolve(catalog, device, &self.sysfs)?;
        let id_text = device::any_id_text(catalog, id);
        let generation = catalog.generation_of(id).map_err(|error| match error {
            LookupError::UnknownDevice { .. } => anyhow!(
                "unknown device {id_text}: ask by generation, and supply its topology \
                 (`--generation NAME`, `--set NAME=VALUE`)"
            ),
            _ => error.into(),
        })?;
        let counters = catalog.by_device(id, self.api(catalog, generation)?)?;
        if counters.matched() == Match::Device && id.revision().is_some() {
            let covers_every_revision = |listed: Device| {
                listed.id() == DeviceId::platform(id.vendor(), id.platform_id() & listed.id_mask())
            };
            if !generation.devices().any(covers_every_revision) {
                message(format_args!(
                    "note: the revision of {id_text} is not listed; only the constants of all \
                     listed revisions are known"
                ));
            }
        }
        let Some(mode) = partition_mode else { return Ok(counters) };
        amd::partition_of(&counters, &mode).map_err(|error| {
            anyhow!(
                "sysfs has `{mode}` as the `current_compute_partition` of {id_text}, but {error}: \
                 name the device with `--device {id_text} --set xccs=N`"
            )
        })
    }

    /// Returns the API that the call names, or else the generation's only API.
    fn api(&self, catalog: Catalog, generation: Generation) -> Result<&str> {
        let Some(api) = &self.api else {
            if let [only] = Vec::from_iter(generation.apis())[..] {
                return Ok(only);
            }
            if let Some(api) = self.default_api {
                return Ok(api);
            }
            let of_chips = names::chips_of(catalog, generation.name()).flat_map(Generation::apis);
            let offered: IndexSet<_> = generation.apis().chain(of_chips).collect();
            let offered = Vec::from_iter(offered).join(", ");
            return Err(wrong_call(format!("add `--api` with one of {offered}")));
        };
        let known: Vec<_> = catalog.apis().collect();
        if !known.iter().any(|name| name.eq_ignore_ascii_case(api)) {
            let known = known.join(", ");
            return Err(wrong_call(format!("unknown API `{api}`: the APIs are {known}")));
        }
        Ok(api)
    }

    /// Applies `--variant`, `--metric-set` and `--set`.
    fn apply_overrides(&self, counters: &mut Counters) -> Result<()> {
        if let Some(name) = &self.variant {
            counters.set_variant(name).map_err(|error| anyhow!("`--variant {name}`: {error}"))?;
        }
        if let Some(name) = &self.metric_set {
            *counters = counters.in_metric_set(names::metric_set(counters.generation(), name)?)?;
        }
        self.set.iter().try_for_each(|setting| setting.apply(counters))
    }
}

/// Says which chip's counters stand in for a target that may be any of several chips.
fn note_assumed_chip(counters: &Counters) {
    let (assumed, api) = (counters.generation(), counters.api());
    let family = assumed.chip_of().unwrap_or_default();
    let chips = Vec::from_iter(names::chips_of(assumed.catalog(), family).map(Generation::name));
    message(format_args!(
        "note: {api} defines counters for each chip of {family}; taking those of {assumed}, with no \
         topology. To choose, give `--generation` one of {}",
        chips.join(", ")
    ));
}

/// Builds the error for a name that is neither a counter nor an event.
pub fn unknown_counter_or_event(counters: &Counters, name: &str) -> anyhow::Error {
    let events = counters.blocks().flat_map(|block| block.events());
    names::unknown_name(counters, name, events.map(|event| event.full_name().to_string())).into()
}

/// Adds to an error of the runtime the flag that mends it.
pub fn with_remedy(error: impl Into<EvalError>) -> anyhow::Error {
    anyhow!(names::with_remedy(error.into()))
}
