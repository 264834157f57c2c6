//! A metric set's GUID and register writes, in the shapes that the kernels take.

use core::fmt;

use gpu_counters::{Counters, MetricSet, TopologyError};

/// The kinds of register lists, in the order in which xe takes them.
const KINDS: [&str; 3] = ["mux", "boolean", "flex"];

/// What a driver gives the kernel to add a metric set. Each write is `[offset, value]`, so a list's
/// pointer and length go into `drm_i915_perf_oa_config` or `drm_xe_oa_config` as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Configuration<'a> {
    uuid: [u8; 36],
    writes: &'a [[u32; 2]],
    /// Where the boolean and the flex writes start.
    starts: [usize; 2],
}

/// Why a metric set gives no [`Configuration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ConfigurationError {
    /// The choice of a list needs a constant that is not known, or the set is of another generation.
    Topology(TopologyError),
    /// The buffer is too short for the set's writes.
    #[non_exhaustive]
    BufferTooShort {
        /// The set.
        set: MetricSet,
        /// How many writes it has.
        needed: usize,
    },
    /// The set has a list of a kind that the kernels do not take, or a GUID that is not 36 bytes.
    #[non_exhaustive]
    ForeignSet {
        /// The set.
        set: MetricSet,
    },
}

impl<'a> Configuration<'a> {
    /// Returns how many writes the set has on this chip, which is the room that [`new`](Self::new)
    /// needs.
    pub fn write_count(counters: &Counters, set: MetricSet) -> Result<usize, ConfigurationError> {
        Ok(counters.register_lists(set)?.map(|list| list.writes().count()).sum())
    }

    /// Puts the set's writes for this chip at the start of the buffer.
    pub fn new(
        counters: &Counters,
        set: MetricSet,
        buffer: &'a mut [[u32; 2]],
    ) -> Result<Self, ConfigurationError> {
        let lists = counters.register_lists(set)?;
        let has_known_kinds = lists.clone().all(|list| KINDS.contains(&list.kind()));
        let uuid = set.guid().as_bytes().try_into().ok().filter(|_| has_known_kinds);
        let uuid = uuid.ok_or(ConfigurationError::ForeignSet { set })?;

        let needed = Self::write_count(counters, set)?;
        let too_short = ConfigurationError::BufferTooShort { set, needed };
        let writes = buffer.get_mut(..needed).ok_or(too_short)?;
        let [mux, boolean, flex] = KINDS.map(|kind| {
            let of_kind = lists.clone().filter(move |list| list.kind() == kind);
            of_kind.flat_map(|list| list.writes())
        });
        let mux_count = mux.clone().count();
        let starts = [mux_count, mux_count + boolean.clone().count()];
        for (place, write) in writes.iter_mut().zip(mux.chain(boolean).chain(flex)) {
            *place = write.into();
        }
        Ok(Self { uuid, writes, starts })
    }

    /// Returns the GUID as both kernels' field `uuid` takes it, with no NUL.
    pub fn uuid(&self) -> [u8; 36] {
        self.uuid
    }

    /// Returns xe's one list: the mux, the boolean and the flex writes.
    pub fn all(&self) -> &'a [[u32; 2]] {
        self.writes
    }

    /// Returns i915's list for `mux_regs_ptr`.
    pub fn mux(&self) -> &'a [[u32; 2]] {
        self.writes.get(..self.starts[0]).unwrap_or_default()
    }

    /// Returns i915's list for `boolean_regs_ptr`.
    pub fn boolean(&self) -> &'a [[u32; 2]] {
        self.writes.get(self.starts[0]..self.starts[1]).unwrap_or_default()
    }

    /// Returns i915's list for `flex_regs_ptr`.
    pub fn flex(&self) -> &'a [[u32; 2]] {
        self.writes.get(self.starts[1]..).unwrap_or_default()
    }
}

impl fmt::Display for ConfigurationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Topology(error) => error.fmt(f),
            Self::BufferTooShort { set, needed } => {
                write!(f, "the buffer is too short for the {needed} writes of {set}")
            }
            Self::ForeignSet { set } => write!(
                f,
                "Intel's kernels cannot take {set}: they need a GUID of 36 characters, and lists \
                 of the kinds mux, boolean and flex"
            ),
        }
    }
}

impl core::error::Error for ConfigurationError {}

impl From<TopologyError> for ConfigurationError {
    fn from(error: TopologyError) -> Self {
        Self::Topology(error)
    }
}
