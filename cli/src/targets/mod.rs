//! TARGET: the flags that choose a device's or a generation's counters, and names among those.

mod device;
mod setting;
mod sysfs;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use gpu_counters::{
    AnyCounter, Catalog, Counters, EvalError, Generation, LookupError, Match, TopologyError,
};
use gpu_counters_text::suggest::did_you_mean;

use crate::context::{Context, wrong_call};
use crate::output::message;
use setting::Setting;

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Target")]
pub struct Target {
    /// A PCI id (1002:687f or 1002:687f:c1), a chip or product name, or `auto`
    #[arg(long, value_name = "ID", conflicts_with = "generation")]
    device: Option<String>,
    /// A generation, such as gfx9
    #[arg(long, value_name = "NAME")]
    generation: Option<String>,
    /// opengl, vulkan, dx11, dx12, opencl or rocm; needless where the generation has only one
    #[arg(long)]
    api: Option<String>,
    /// The generation's variant, where the device does not tell it
    #[arg(long, value_name = "NAME")]
    variant: Option<String>,
    /// A constant (compute_units=56), a block's instance count (TA.instances=40) or its mask
    /// (TA.mask=0xff0f); may be repeated
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<Setting>,
    /// Where `--device auto` finds sysfs
    #[arg(long, value_name = "DIR", default_value = "/sys", hide_short_help = true)]
    sysfs: PathBuf,
}

impl Target {
    /// Whether the call names a device or a generation.
    pub fn is_given(&self) -> bool {
        self.device.is_some() || self.generation.is_some()
    }

    /// The counters, with the call's overrides.
    pub fn counters(&self, context: &Context) -> Result<Counters> {
        let mut counters = self.lookup(context)?;
        self.apply_overrides(&mut counters)?;
        Ok(counters)
    }

    /// The counters as the catalog has them.
    pub fn lookup(&self, context: &Context) -> Result<Counters> {
        if !self.is_given() {
            return Err(wrong_call("name a target: `--device ID` or `--generation NAME`"));
        }
        let catalog = context.catalog()?;
        let Some(device) = &self.device else {
            let generation = generation(catalog, self.generation.as_deref().unwrap_or_default())?;
            return Ok(catalog.by_generation(generation.name(), self.api(catalog, generation)?)?);
        };
        let id = device::resolve(catalog, device, &self.sysfs)?;
        let generation = catalog.generation_of(id).map_err(|error| match error {
            LookupError::UnknownDevice { .. } => {
                anyhow!("{error} (`--generation NAME`, `--set NAME=VALUE`)")
            }
            _ => error.into(),
        })?;
        let counters = catalog.by_device(id, self.api(catalog, generation)?)?;
        let listed_whole = || {
            generation
                .devices()
                .any(|it| it.id() == gpu_counters::DeviceId::new(id.vendor(), id.device()))
        };
        if counters.matched() == Match::Device && id.revision().is_some() && !listed_whole() {
            message(format_args!(
                "note: the revision of {id} is not listed; only the constants of all listed revisions are known"
            ));
        }
        Ok(counters)
    }

    /// The API of the call, or the generation's only one.
    pub fn api(&self, catalog: Catalog, generation: Generation) -> Result<&str> {
        let offered: Vec<_> = generation.apis().collect();
        match (self.api.as_deref(), &offered[..]) {
            (Some(api), _) if catalog.apis().any(|it| it.eq_ignore_ascii_case(api)) => Ok(api),
            (Some(api), _) => {
                let known: Vec<_> = catalog.apis().collect();
                Err(wrong_call(format!("unknown API `{api}`: the APIs are {}", known.join(", "))))
            }
            (None, [only]) => Ok(only),
            (None, _) => Err(wrong_call(format!("add `--api` with one of {}", offered.join(", ")))),
        }
    }

    /// The API of the call, or else this one.
    pub fn api_or(&self, default: &'static str) -> &str {
        self.api.as_deref().unwrap_or(default)
    }

    /// Whether the call says which instances of the block exist.
    pub fn states_instances(&self, counters: &Counters, block: gpu_counters::Block) -> bool {
        let mut stated = self.set.iter().filter_map(|setting| counters.block(setting.block()?));
        stated.any(|it| it.unfiltered() == block.unfiltered())
    }

    /// Applies `--variant` and `--set`.
    pub fn apply_overrides(&self, counters: &mut Counters) -> Result<()> {
        if let Some(name) = &self.variant {
            counters.set_variant(name).map_err(|error| anyhow!("`--variant {name}`: {error}"))?;
        }
        self.set.iter().try_for_each(|setting| setting.apply(counters))
    }
}

/// The generation of that name.
pub fn generation(catalog: Catalog, name: &str) -> Result<Generation> {
    catalog.generation(name).map_err(|error| match error {
        LookupError::UnknownGeneration => {
            let known: Vec<_> = catalog.generations().map(Generation::name).collect();
            match known.is_empty() {
                true => anyhow!("unknown generation `{name}`: the definitions have none"),
                false => {
                    anyhow!("unknown generation `{name}`: the generations are {}", known.join(", "))
                }
            }
        }
        _ => error.into(),
    })
}

/// The public or hardware counter of that name.
pub fn counter(counters: &Counters, name: &str) -> Result<AnyCounter> {
    counters.find(name).ok_or_else(|| unknown_counter(counters, name))
}

/// The error for a name that is no counter of these, with the closest that is.
pub fn unknown_counter(counters: &Counters, name: &str) -> anyhow::Error {
    unknown_name(counters, name, std::iter::empty())
}

/// The same, for a command that takes other names too.
pub fn unknown_name(
    counters: &Counters,
    name: &str,
    others: impl Iterator<Item = String>,
) -> anyhow::Error {
    let place = format!("{} with {}", counters.generation().name(), counters.api());
    let public = counters.public().map(|counter| counter.name());
    let alike: Vec<_> = public.clone().filter(|it| it.eq_ignore_ascii_case(name)).collect();
    if alike.len() > 1 {
        return anyhow!(
            "`{name}` could be `{}` on {place}: letter case matters here",
            alike.join("` or `")
        );
    }
    let hardware = counters.hardware().into_iter().flatten().map(|counter| counter.to_string());
    let hint = did_you_mean(name, public.map(String::from).chain(others).chain(hardware));
    anyhow!("unknown counter `{name}` on {place}{hint}")
}

/// An error of the runtime, with the flag that mends it.
pub fn with_remedy(error: impl Into<EvalError>) -> anyhow::Error {
    let error = error.into();
    let remedy = match error {
        EvalError::Topology(
            TopologyError::MissingConstant { name, .. }
            | TopologyError::UnknownInstances { constant: Some(name), .. },
        ) => format!("--set {name}=N"),
        EvalError::Topology(TopologyError::UnknownInstances { block, .. }) => {
            format!("--set {block}.instances=N")
        }
        EvalError::Topology(TopologyError::VariantNeeded { .. }) => "--variant NAME".to_owned(),
        EvalError::MissingInstances { event, .. } => {
            format!("--set {}.instances=N", event.block().unfiltered())
        }
        _ => return error.into(),
    };
    anyhow!("{error} (`{remedy}`)")
}
