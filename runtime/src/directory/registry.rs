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
    /// Each category's place, and the names of its counters.
    categories: BTreeMap<String, (usize, BTreeSet<String>)>,
    device_names: BTreeSet<String>,
    set_names: BTreeSet<String>,
    /// Devices and sets draw from one sequence. Each uid has its kind, and its cores or count.
    owners: BTreeMap<u16, (Object, u16)>,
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
    /// A counter whose uids start at `uid`.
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
    /// An empty registry.
    pub fn new() -> Self {
        Self::default()
    }

    /// What has been registered, each kind in the order of registration.
    pub fn directory(&self) -> &Directory {
        &self.directory
    }

    /// The same, without the registry.
    pub fn into_directory(self) -> Directory {
        self.directory
    }

    /// Adds a category. It must get a counter before the directory is encoded.
    pub fn register_category(&mut self, name: &str) -> Result<(), RuleError> {
        identifier("category name", name)?;
        unique(Object::Category, name, self.categories.contains_key(name))?;
        self.categories.insert(name.into(), (self.directory.categories.len(), BTreeSet::new()));
        self.directory.categories.push(Category { name: name.into(), counters: Vec::new() });
        Ok(())
    }

    /// Adds a device, and gives its uid. A `parent` category must be registered, and is not kept.
    pub fn register_device(
        &mut self,
        name: &str,
        cores: u16,
        parent: Option<&str>,
    ) -> Result<u16, RuleError> {
        self.draw(|registry, uid| registry.register_device_as(uid, name, cores, parent))
    }

    /// As [`register_device`](Self::register_device), under a uid that the caller chooses.
    pub fn register_device_as(
        &mut self,
        uid: u16,
        name: &str,
        cores: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        text("device name", name)?;
        unique(Object::Device, name, self.device_names.contains(name))?;
        self.claim(Object::Device, uid, cores, parent)?;
        self.device_names.insert(name.into());
        self.directory.devices.push(DeviceRecord { uid, cores, name: name.into() });
        Ok(())
    }

    /// Adds a set of which `count` counters can run at once, and gives its uid. A `parent` category
    /// must be registered, and is not kept.
    pub fn register_counter_set(
        &mut self,
        name: &str,
        count: u16,
        parent: Option<&str>,
    ) -> Result<u16, RuleError> {
        self.draw(|registry, uid| registry.register_counter_set_as(uid, name, count, parent))
    }

    /// As [`register_counter_set`](Self::register_counter_set), under a uid that the caller chooses.
    pub fn register_counter_set_as(
        &mut self,
        uid: u16,
        name: &str,
        count: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        identifier("counter set name", name)?;
        unique(Object::CounterSet, name, self.set_names.contains(name))?;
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
        identifier("category name", category)?;
        check_fields(&record)?;
        let (place, names) = self.category(category)?;
        unique(Object::Counter, &record.name, names.contains(&record.name))?;
        self.owner_size(Object::CounterSet, record.set)?;
        let device_cores = self.owner_size(Object::Device, record.device)?;
        record.max_uid = self.last_of_free_uids(record.uid, cores.unwrap_or(device_cores))?;

        let (place, uids) = (*place, record.uids());
        self.counter_uids.insert(record.uid, record.max_uid);
        if let Some((_, names)) = self.categories.get_mut(category) {
            names.insert(record.name.clone());
        }
        self.directory.categories[place].counters.push(record);
        Ok(uids)
    }

    fn category(&self, name: &str) -> Result<&(usize, BTreeSet<String>), RuleError> {
        self.categories.get(name).ok_or_else(|| RuleError::UnknownCategory { name: name.into() })
    }

    /// Registers under the next free uid of the sequence, which a refusal does not use up.
    fn draw(
        &mut self,
        register: impl FnOnce(&mut Self, u16) -> Result<(), RuleError>,
    ) -> Result<u16, RuleError> {
        let free = (self.last_drawn + 1..=LAST_UID).find(|uid| !self.owners.contains_key(uid));
        let uid = free.unwrap_or(u16::MAX);
        register(self, uid)?;
        self.last_drawn = uid;
        Ok(uid)
    }

    /// The last checks of a device or a set, and its first change.
    fn claim(
        &mut self,
        object: Object,
        uid: u16,
        size: u16,
        parent: Option<&str>,
    ) -> Result<(), RuleError> {
        parent.map(|name| self.category(name)).transpose()?;
        if !(1..=LAST_UID).contains(&uid) {
            return Err(RuleError::UidOutOfRange { object, uid: uid.into() });
        }
        if self.owners.contains_key(&uid) {
            return Err(RuleError::DuplicateUid { object, uid });
        }
        self.owners.insert(uid, (object, size));
        Ok(())
    }

    /// The cores of a device or the count of a set; 0 for the uid 0, which stands for none.
    fn owner_size(&self, object: Object, uid: u16) -> Result<u16, RuleError> {
        match self.owners.get(&uid) {
            Some(&(kind, size)) if kind == object => Ok(size),
            _ if uid == 0 => Ok(0),
            _ => Err(RuleError::UnknownUid { object, uid }),
        }
    }

    fn last_of_free_uids(&self, first: u16, cores: u16) -> Result<u16, RuleError> {
        let object = Object::Counter;
        let uid = u32::from(first) + u32::from(cores.max(1)) - 1;
        let last = u16::try_from(uid).ok().filter(|&last| last <= LAST_UID);
        let last = last.ok_or(RuleError::UidOutOfRange { object, uid })?;
        match self.counter_uids.range(..=last).next_back() {
            Some((&start, &end)) if end >= first => {
                Err(RuleError::DuplicateUid { object, uid: start.max(first) })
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
    text("counter name", &record.name)?;
    text("description", &record.description)?;
    if record.units.is_empty() { Ok(()) } else { identifier("units", &record.units) }
}

fn identifier(field: &'static str, text: &str) -> Result<(), RuleError> {
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return Err(RuleError::NotIdentifier { field, text: text.into() });
    }
    Ok(())
}

fn text(field: &'static str, text: &str) -> Result<(), RuleError> {
    if text.is_empty() || !text.is_ascii() {
        return Err(RuleError::NotText { field, text: text.into() });
    }
    Ok(())
}

fn unique(object: Object, name: &str, taken: bool) -> Result<(), RuleError> {
    if taken { Err(RuleError::DuplicateName { object, name: name.into() }) } else { Ok(()) }
}
