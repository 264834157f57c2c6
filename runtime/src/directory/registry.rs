//! Builds a directory, checking every rule before anything changes.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::{
    Category, Class, CounterRecord, CounterSetRecord, DeviceRecord, Directory, Interpolation,
    Object, RuleError,
};

pub(super) const LAST_UID: u16 = 65_534;

/// Builds a [`Directory`] under Arm NN's rules. Unlike Arm NN it also refuses counters whose uids
/// overlap, and every unregistered device. A refused registration changes nothing.
///
/// ```
/// use gpu_counters::directory::{NewCounter, Registry};
///
/// let mut registry = Registry::new();
/// registry.register_category("Power")?;
/// let gpu = registry.register_device("GPU 0", 4, None)?;
/// let gated = NewCounter::new(10, "Gated", "Cycles without a clock.").on_device(gpu);
/// assert_eq!(registry.register_counter("Power", gated.clone())?, 10..=13);
/// assert!(registry.register_counter("Power", gated).is_err());
/// # Ok::<(), gpu_counters::directory::RuleError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Registry {
    directory: Directory,
    /// Each category's index in the directory.
    categories: BTreeMap<String, usize>,
    /// The names of the counters, by the index of their category.
    counter_names: Vec<BTreeSet<String>>,
    device_names: BTreeSet<String>,
    set_names: BTreeSet<String>,
    /// Devices and sets share one range of uids. For each uid that is taken, this has what took
    /// it, and that device's cores or that set's count.
    owners: BTreeMap<u16, (Object, u16)>,
    /// The last uid that the registry chose for a device or a set.
    last_drawn: u16,
    /// The first and last uid of each counter.
    counter_uids: BTreeMap<u16, u16>,
}

/// A counter to register. Unless stated it is a linear delta with the multiplier 1.
#[derive(Clone, Debug)]
#[must_use]
pub struct NewCounter {
    record: CounterRecord,
    cores: Option<u16>,
}

impl NewCounter {
    /// Describes a counter whose uids start at `uid`.
    pub fn new(uid: u16, name: impl Into<String>, description: impl Into<String>) -> Self {
        let record = CounterRecord {
            uid,
            max_uid: uid,
            device: 0,
            set: 0,
            class: Class::DELTA,
            interpolation: Interpolation::LINEAR,
            multiplier: 1.0,
            name: name.into(),
            description: description.into(),
            units: String::new(),
        };
        Self { record, cores: None }
    }

    /// Says whether a value is a change or a level.
    pub fn with_class(mut self, class: Class) -> Self {
        self.record.class = class;
        self
    }

    /// Says how a host draws it between samples.
    pub fn with_interpolation(mut self, interpolation: Interpolation) -> Self {
        self.record.interpolation = interpolation;
        self
    }

    /// Says what a host multiplies a captured integer by.
    pub fn with_multiplier(mut self, multiplier: f64) -> Self {
        self.record.multiplier = multiplier;
        self
    }

    /// Gives it units: an identifier, or nothing.
    pub fn with_units(mut self, units: impl Into<String>) -> Self {
        self.record.units = units.into();
        self
    }

    /// Gives it a uid for each of these cores, whatever its device has. 0 counts as 1.
    pub fn with_cores(mut self, cores: u16) -> Self {
        self.cores = Some(cores);
        self
    }

    /// Puts it on a device, and so gives it a uid for each core. 0 stands for none.
    pub fn on_device(mut self, uid: u16) -> Self {
        self.record.device = uid;
        self
    }

    /// Puts it in a counter set. 0 stands for none.
    pub fn in_set(mut self, uid: u16) -> Self {
        self.record.set = uid;
        self
    }
}

impl Registry {
    /// Creates an empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns what has been registered, each kind in the order of registration.
    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    /// Returns what has been registered, and gives up the registry.
    pub fn into_directory(self) -> Directory {
        self.directory
    }

    /// Adds a category. It must get a counter before the directory is encoded.
    pub fn register_category(&mut self, name: &str) -> Result<(), RuleError> {
        require_identifier("category name", name)?;
        require_unique(Object::Category, name, self.categories.contains_key(name))?;
        self.categories.insert(name.into(), self.directory.categories.len());
        self.counter_names.push(BTreeSet::new());
        self.directory.categories.push(Category { name: name.into(), counters: Vec::new() });
        Ok(())
    }

    /// Adds a device, and gives its uid. A `parent` category must be registered. It is checked,
    /// as in Arm NN, but packets have no place for it.
    pub fn register_device(
        &mut self,
        name: &str,
        cores: u16,
        parent: Option<&str>,
    ) -> Result<u16, RuleError> {
        self.with_next_uid(|registry, uid| registry.register_device_as(uid, name, cores, parent))
    }

    /// Adds a device under a uid that the caller chooses.
    pub fn register_device_as(
        &mut self,
        uid: u16,
        name: &str,
        cores: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        require_text("device name", name)?;
        require_unique(Object::Device, name, self.device_names.contains(name))?;
        self.claim(Object::Device, uid, cores, parent)?;
        self.device_names.insert(name.into());
        self.directory.devices.push(DeviceRecord { uid, cores, name: name.into() });
        Ok(())
    }

    /// Adds a set of which `count` counters can run at once, and gives its uid. A `parent` category
    /// must be registered. It is checked,
    /// as in Arm NN, but packets have no place for it.
    pub fn register_counter_set(
        &mut self,
        name: &str,
        count: u16,
        parent: Option<&str>,
    ) -> Result<u16, RuleError> {
        self.with_next_uid(|registry, uid| {
            registry.register_counter_set_as(uid, name, count, parent)
        })
    }

    /// Adds a counter set under a uid that the caller chooses.
    pub fn register_counter_set_as(
        &mut self,
        uid: u16,
        name: &str,
        count: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        require_identifier("counter set name", name)?;
        require_unique(Object::CounterSet, name, self.set_names.contains(name))?;
        self.claim(Object::CounterSet, uid, count, parent)?;
        self.set_names.insert(name.into());
        self.directory.sets.push(CounterSetRecord { uid, count, name: name.into() });
        Ok(())
    }

    /// Adds a counter to a category, and gives the uids of its cores.
    pub fn register_counter(
        &mut self,
        category: &str,
        counter: NewCounter,
    ) -> Result<RangeInclusive<u16>, RuleError> {
        let NewCounter { mut record, cores } = counter;
        let (index, last_uid) = self
            .check_counter(category, &record, cores)
            .map_err(|error| error.about_counter(&record.name))?;
        record.max_uid = last_uid;
        let uids = record.uids();
        self.counter_uids.insert(record.uid, last_uid);
        self.counter_names[index].insert(record.name.clone());
        self.directory.categories[index].counters.push(record);
        Ok(uids)
    }

    /// Checks a new counter, in the order in which Arm NN does. Returns the index of its category
    /// and its last uid.
    fn check_counter(
        &self,
        category: &str,
        record: &CounterRecord,
        cores: Option<u16>,
    ) -> Result<(usize, u16), RuleError> {
        require_identifier("category name", category)?;
        check_fields(record)?;
        let index = self.category_index(category)?;
        let is_taken = self.counter_names[index].contains(&record.name);
        require_unique(Object::Counter, &record.name, is_taken)?;
        self.owner_size(Object::CounterSet, record.set)?;
        let device_cores = self.owner_size(Object::Device, record.device)?;
        let last_uid = self.last_of_free_uids(record.uid, cores.unwrap_or(device_cores))?;
        Ok((index, last_uid))
    }

    fn category_index(&self, name: &str) -> Result<usize, RuleError> {
        let index = self.categories.get(name).copied();
        index.ok_or_else(|| RuleError::UnknownCategory { name: name.into() })
    }

    /// Registers a device or a set under the next free uid. A refusal does not use that uid up.
    fn with_next_uid(
        &mut self,
        register: impl FnOnce(&mut Self, u16) -> Result<(), RuleError>,
    ) -> Result<u16, RuleError> {
        let free = (self.last_drawn + 1..=LAST_UID).find(|uid| !self.owners.contains_key(uid));
        // With none left, a uid out of range makes the registration fail after its other checks.
        let uid = free.unwrap_or(u16::MAX);
        register(self, uid)?;
        self.last_drawn = uid;
        Ok(uid)
    }

    /// Takes a uid for a device or a set. Call it after all other checks, as it changes the registry.
    fn claim(
        &mut self,
        object: Object,
        uid: u16,
        size: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        parent.map(|name| self.category_index(name)).transpose()?;
        if !(1..=LAST_UID).contains(&uid) {
            return Err(RuleError::UidOutOfRange { object, uid: uid.into(), counter: None });
        }
        if self.owners.contains_key(&uid) {
            return Err(RuleError::DuplicateUid { object, uid, counter: None });
        }
        self.owners.insert(uid, (object, size));
        Ok(())
    }

    /// Returns the cores of a device or the count of a set. The uid 0 stands for none, and gives 0.
    fn owner_size(&self, object: Object, uid: u16) -> Result<u16, RuleError> {
        match self.owners.get(&uid) {
            Some(&(kind, size)) if kind == object => Ok(size),
            _ if uid == 0 => Ok(0),
            _ => Err(RuleError::UnknownUid { object, uid, counter: None }),
        }
    }

    /// Returns the last uid of a counter, if all its uids are in range and free.
    fn last_of_free_uids(&self, first: u16, cores: u16) -> Result<u16, RuleError> {
        let object = Object::Counter;
        let uid = u32::from(first) + u32::from(cores.max(1)) - 1;
        let last = u16::try_from(uid).ok().filter(|&last| last <= LAST_UID);
        let last = last.ok_or(RuleError::UidOutOfRange { object, uid, counter: None })?;
        match self.counter_uids.range(..=last).next_back() {
            Some((&start, &end)) if end >= first => {
                Err(RuleError::DuplicateUid { object, uid: start.max(first), counter: None })
            }
            _ => Ok(last),
        }
    }
}

fn check_fields(record: &CounterRecord) -> Result<(), RuleError> {
    if ![Class::DELTA, Class::ABSOLUTE].contains(&record.class) {
        return Err(RuleError::UnknownClass);
    }
    if ![Interpolation::LINEAR, Interpolation::STEP].contains(&record.interpolation) {
        return Err(RuleError::UnknownInterpolation);
    }
    if record.multiplier == 0.0 {
        return Err(RuleError::ZeroMultiplier);
    }
    require_text("counter name", &record.name)?;
    require_text("description", &record.description)?;
    if record.units.is_empty() { Ok(()) } else { require_identifier("units", &record.units) }
}

fn require_identifier(field: &'static str, text: &str) -> Result<(), RuleError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Err(RuleError::NotIdentifier { field, text: text.into(), counter: None });
    }
    Ok(())
}

fn require_text(field: &'static str, text: &str) -> Result<(), RuleError> {
    if text.is_empty() || !text.is_ascii() {
        return Err(RuleError::NotText { field, text: text.into(), counter: None });
    }
    Ok(())
}

fn require_unique(object: Object, name: &str, taken: bool) -> Result<(), RuleError> {
    if taken { Err(RuleError::DuplicateName { object, name: name.into() }) } else { Ok(()) }
}
