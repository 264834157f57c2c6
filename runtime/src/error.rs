//! What lookup, topology and evaluation can refuse.

use core::fmt;

use crate::tables::rows::ABSENT;
use crate::{Block, Counter, DeviceId, Event, Generation, MetricSet};

/// Why a catalog has no counters to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LookupError {
    /// No generation lists this device.
    #[non_exhaustive]
    UnknownDevice {
        /// What was asked for.
        id: DeviceId,
    },
    /// No generation has this name.
    UnknownGeneration,
    /// No API has this name.
    UnknownApi,
    /// The vendor is known, and the catalog has none of its GPUs.
    #[non_exhaustive]
    UnsupportedHardware {
        /// The vendor's name for people.
        vendor: &'static str,
    },
    /// The generation has no counters for this API.
    #[non_exhaustive]
    ApiNotOffered {
        /// The generation.
        generation: Generation,
        /// The API.
        api: &'static str,
    },
    /// The generation's tables were left out of this build.
    #[non_exhaustive]
    NotCompiledIn {
        /// The generation, and the cargo feature that adds it.
        generation: &'static str,
    },
    /// The device is listed, and the definitions refuse its chip.
    #[non_exhaustive]
    UnsupportedDevice {
        /// What was asked for.
        id: DeviceId,
        /// Why, such as that the chip's counters are unverified.
        reason: &'static str,
    },
    /// Other chips of the device's generation [have counters](Generation::chip_of) for this API, and
    /// the device's chip has none.
    #[non_exhaustive]
    ChipLacksApi {
        /// The device's chip.
        chip: &'static str,
        /// The API.
        api: &'static str,
    },
    /// The alias stands for [several generations](crate::Alias::generations), and none is the usual one.
    #[non_exhaustive]
    AmbiguousAlias {
        /// The alias.
        alias: &'static str,
    },
}

/// Why a fact about the chip cannot be taken or given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TopologyError {
    /// No constant has this name.
    UnknownConstant,
    /// The generation has no variant of this name.
    #[non_exhaustive]
    UnknownVariant {
        /// The generation.
        generation: Generation,
    },
    /// No chip can have this value.
    #[non_exhaustive]
    ImpossibleValue {
        /// The constant.
        name: &'static str,
        /// What was given.
        value: u64,
        /// The least that is possible.
        min: u64,
        /// The most that is possible.
        max: u64,
    },
    /// The block cannot have so few or so many instances.
    #[non_exhaustive]
    ImpossibleInstances {
        /// The block.
        block: Block,
        /// The count that was given, or the length of the mask.
        count: u64,
        /// The most that is possible.
        max: u32,
    },
    /// Masks with holes cover more than 8,192 instances in all.
    #[non_exhaustive]
    TooManyMasks {
        /// The block whose mask did not fit.
        block: Block,
    },
    /// The result needs a constant that nobody has supplied.
    #[non_exhaustive]
    MissingConstant {
        /// The constant.
        name: &'static str,
    },
    /// The result needs an instance count that follows a topology which is not known.
    #[non_exhaustive]
    UnknownInstances {
        /// The block.
        block: Block,
        /// A constant that is missing; `None` where the constants give no possible count.
        constant: Option<&'static str>,
    },
    /// The hardware [counts all at once](crate::Collection::All), and the block's size follows a
    /// constant. Formulas divide by that constant, so the instances cannot be set apart from it.
    #[non_exhaustive]
    InstancesFollowConstant {
        /// The block.
        block: Block,
        /// The constant to set.
        name: &'static str,
    },
    /// The event's id differs between variants, and the variant is not known.
    #[non_exhaustive]
    VariantNeeded {
        /// The event.
        event: Event,
        /// Its generation.
        generation: Generation,
    },
    /// The block belongs to another generation or API.
    #[non_exhaustive]
    ForeignBlock {
        /// The block.
        block: Block,
    },
    /// The metric set belongs to another generation.
    #[non_exhaustive]
    ForeignMetricSet {
        /// The set.
        set: MetricSet,
    },
    /// The chip lacks the event, or its id there is not known. The message names the chips that
    /// have it.
    #[non_exhaustive]
    AbsentEvent {
        /// The event.
        event: Event,
        /// Its generation.
        generation: Generation,
    },
}

/// Why a counter has no value. None of these is ever read as 0.
///
/// [`CounterError`](crate::CounterError) holds such a cause together with its counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EvalError {
    /// Something about the chip is not known.
    Topology(TopologyError),
    /// There is no reading of an event.
    #[non_exhaustive]
    MissingEvent {
        /// The event.
        event: Event,
    },
    /// An event was read on only some of the instances that are present. On a chip that is smaller than
    /// its generation's largest, call [`fit_to_chip`](crate::Counters::fit_to_chip) first.
    #[non_exhaustive]
    MissingInstances {
        /// The event.
        event: Event,
        /// The first instance without a reading.
        first: u32,
        /// The last instance without a reading.
        last: u32,
        /// How many have none.
        count: u32,
    },
    /// The formula needs more of an event than its sum over the instances.
    #[non_exhaustive]
    OnlySum {
        /// The event.
        event: Event,
    },
    /// Every instance that a part of the formula reads is absent.
    #[non_exhaustive]
    NoInstance {
        /// The event of that part.
        event: Event,
    },
    /// The value is beyond the range of f64.
    NotFinite,
    /// The counter belongs to another generation or API.
    #[non_exhaustive]
    ForeignCounter {
        /// The counter.
        counter: Counter,
    },
    /// The counter's compiled formula has an operation that this runtime does not know.
    #[non_exhaustive]
    UnknownOperation {
        /// The counter.
        counter: Counter,
    },
    /// The formula reads the sample's length, and the readings [give](crate::Timed) none.
    MissingDuration,
    /// The counter was found outside its metric sets, and each of those has its own formula.
    #[non_exhaustive]
    NeedsMetricSet {
        /// The counter.
        counter: Counter,
    },
    /// The hardware [counts all at once](crate::Collection::All), and a reading has counts past the
    /// block's last instance. So the topology is too small, or the reading has holes.
    #[non_exhaustive]
    SurplusInstances {
        /// The event.
        event: Event,
    },
    /// The chip is [known to lack](crate::Counters::has_counter) the counter.
    #[non_exhaustive]
    AbsentCounter {
        /// The counter.
        counter: Counter,
    },
    /// The counter has the formula of another metric set than that of the readings.
    #[non_exhaustive]
    OtherMetricSet {
        /// The counter.
        counter: Counter,
        /// The set of the readings.
        set: MetricSet,
    },
    /// The metric set in which the readings were taken lacks the counter.
    #[non_exhaustive]
    NotInMetricSet {
        /// The counter.
        counter: Counter,
    },
}

fn write_list(
    f: &mut fmt::Formatter<'_>,
    names: impl Iterator<Item = &'static str>,
) -> fmt::Result {
    let mut numbered = names.enumerate();
    numbered.try_for_each(|(at, name)| write!(f, "{}{name}", if at == 0 { "" } else { ", " }))
}

impl fmt::Display for LookupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownDevice { id } => {
                write!(f, "unknown device {id}: ask by generation, and supply its topology")
            }
            Self::UnknownGeneration => f.write_str("unknown generation"),
            Self::UnknownApi => f.write_str("unknown API"),
            Self::UnsupportedHardware { vendor } => {
                write!(f, "hardware not supported: there are no counters for {vendor} GPUs")
            }
            Self::AmbiguousAlias { alias } => {
                write!(f, "{alias} stands for several generations: name one of them")
            }
            Self::ChipLacksApi { chip, api } => {
                write!(f, "no counters of the API {api} are defined for the chip {chip}")
            }
            Self::ApiNotOffered { generation, api } => {
                write!(f, "the API {api} is not offered on {}, which has ", generation.name())?;
                write_list(f, generation.apis())
            }
            Self::NotCompiledIn { generation } => {
                write!(f, "{generation} is not compiled in: enable the feature `{generation}`")
            }
            Self::UnsupportedDevice { id, reason } => {
                write!(f, "hardware not supported: the device {id} is refused. {reason}")
            }
        }
    }
}

impl fmt::Display for TopologyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownConstant => f.write_str("unknown constant"),
            Self::UnknownVariant { generation } => {
                write!(f, "unknown variant: {} has ", generation.name())?;
                write_list(f, generation.variants())
            }
            Self::ImpossibleValue { name, value, min, max: u64::MAX } => {
                write!(f, "`{name}` cannot be {value}: it is at least {min}")
            }
            Self::ImpossibleValue { name, value, min, max } => {
                write!(f, "`{name}` cannot be {value}: it is {min} to {max}")
            }
            Self::ImpossibleInstances { block, count, max } => {
                write!(f, "{block} cannot have {count} instances: it has 1 to {max}")
            }
            Self::TooManyMasks { block } => {
                write!(f, "no room for the mask of {block}: masks cover at most 8192 instances")
            }
            Self::MissingConstant { name } => {
                write!(f, "the constant `{name}` is not known and must be supplied")
            }
            Self::UnknownInstances { block, constant: Some(name) } => {
                write!(f, "the number of {block} instances follows `{name}`, which is not known")
            }
            Self::UnknownInstances { block, constant: None } => {
                write!(f, "the topology gives no possible number of {block} instances")
            }
            Self::InstancesFollowConstant { block, name } => {
                write!(f, "the {block} instances follow `{name}`, and have no holes: set that")
            }
            Self::VariantNeeded { event, generation } => {
                write!(f, "the id of {event} depends on the variant, which is one of ")?;
                write_list(f, generation.variants())
            }
            Self::ForeignBlock { block } => {
                write!(f, "the block {block} belongs to another generation or API")
            }
            Self::ForeignMetricSet { set } => {
                write!(f, "the metric set {set} belongs to another generation")
            }
            Self::AbsentEvent { event, generation } => {
                write!(f, "this chip lacks the event {event}")?;
                write_chips_with(f, event, generation)
            }
        }
    }
}

/// Names each chip that has the event, once.
fn write_chips_with(
    f: &mut fmt::Formatter<'_>,
    event: Event,
    generation: Generation,
) -> fmt::Result {
    let tables = generation.tables;
    let chips = tables.devices.iter().filter_map(|device| {
        let variant = tables.asics.fields(device.asic.into())?.variant;
        (event.id_on(variant) != ABSENT).then(|| device.detail())
    });
    let mut separator = "; it exists on ";
    for (position, chip) in chips.clone().enumerate() {
        if chips.clone().position(|other| other == chip) == Some(position) {
            write!(f, "{separator}{chip}")?;
            separator = ", ";
        }
    }
    Ok(())
}

impl fmt::Display for EvalError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Topology(error) => error.fmt(f),
            Self::MissingEvent { event } => write!(f, "no reading of {event}"),
            Self::MissingInstances { event, first, last, count } => {
                write!(f, "no reading of {event} on ")?;
                match count {
                    1 => write!(f, "instance {first}")?,
                    _ if last - first + 1 == count => write!(f, "instances {first} to {last}")?,
                    _ => write!(f, "{count} of the instances {first} to {last}")?,
                }
                let block = event.block().unfiltered();
                write!(f, "; if the chip lacks them, set which instances of {block} exist")
            }
            Self::OnlySum { event } => {
                write!(
                    f,
                    "the formula needs single instances of {event}, and only their sum is there"
                )
            }
            Self::NoInstance { event } => {
                write!(f, "every instance of {event} that the formula reads is absent")
            }
            Self::NotFinite => f.write_str("the value is beyond the range of f64"),
            Self::ForeignCounter { counter } => {
                let other = if counter.metric_set().is_some() { "metric set" } else { "API" };
                write!(f, "the counter {counter} belongs to another generation or {other}")
            }
            Self::UnknownOperation { counter } => {
                write!(f, "{counter} has an unknown operation: generate the tables again")
            }
            Self::NeedsMetricSet { counter } => {
                write!(f, "{counter} has a formula only in the metric set in which it was read; ")?;
                f.write_str("call `in_metric_set` first, and find the counter in what it returns")
            }
            Self::SurplusInstances { event } => {
                write!(f, "the reading of {event} has counts past the last instance")
            }
            Self::AbsentCounter { counter } => {
                write!(f, "this chip lacks the unit that {counter} counts")
            }
            Self::OtherMetricSet { counter, set } => {
                write!(f, "the readings are of {set}, and {counter} has the formula of another set")
            }
            Self::NotInMetricSet { counter } => {
                write!(f, "the readings are of a metric set that lacks {counter}; it is in ")?;
                write_list(f, counter.metric_sets().map(MetricSet::name))
            }
            Self::MissingDuration => f.write_str(
                "the formula needs the sample's length: give it in nanoseconds with `Timed::new`",
            ),
        }
    }
}

impl From<TopologyError> for EvalError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}

impl core::error::Error for LookupError {}
impl core::error::Error for TopologyError {}
impl core::error::Error for EvalError {}
