//! The checks that gator makes of a whole directory before it starts a session.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{CounterRecord, Directory, Object, RuleError};

impl Directory {
    /// Checks that gator would start a session with it: no uids overlap, every device and set that
    /// a counter names is there, and no two counters have the same category, device, set and name.
    ///
    /// A directory that a [`Registry`](super::Registry) built always passes.
    pub fn check(&self) -> Result<(), RuleError> {
        self.check_uids()?;
        let devices = self.devices.iter().map(|device| (device.uid, device.name()));
        let devices = Owners::new(Object::Device, devices);
        let sets = self.sets.iter().map(|set| (set.uid, set.name()));
        let sets = Owners::new(Object::CounterSet, sets);

        let mut seen_by_category = BTreeMap::<_, BTreeSet<_>>::new();
        for category in &self.categories {
            let seen = seen_by_category.entry(category.name()).or_default();
            for counter in &category.counters {
                let device = devices.number_of(counter.device(), counter)?;
                let set = sets.number_of(counter.counter_set(), counter)?;
                if !seen.insert((device, set, counter.name())) {
                    let name = counter.name.clone();
                    return Err(RuleError::DuplicateName { object: Object::Counter, name });
                }
            }
        }
        Ok(())
    }

    fn check_uids(&self) -> Result<(), RuleError> {
        let mut counters: Vec<_> = self.counters().collect();
        counters.sort_by_key(|counter| counter.uid);
        for (earlier, later) in counters.iter().zip(counters.iter().skip(1)) {
            // A decoded counter's last uid may be below its first.
            if earlier.max_uid.max(earlier.uid) >= later.uid {
                let counter = Some(later.name.clone());
                let (object, uid) = (Object::Counter, later.uid);
                return Err(RuleError::DuplicateUid { object, uid, counter });
            }
        }
        Ok(())
    }
}

/// The devices or the counter sets of a directory. Gator tells them apart by name, so those of one
/// name get one number here. Numbers keep the comparisons short where names are long.
struct Owners {
    object: Object,
    numbers_by_uid: BTreeMap<u16, u16>,
}

impl Owners {
    fn new<'a>(object: Object, uids_and_names: impl Iterator<Item = (u16, &'a str)>) -> Self {
        let mut first_uid_by_name = BTreeMap::new();
        let mut numbers_by_uid = BTreeMap::new();
        for (uid, name) in uids_and_names {
            numbers_by_uid.insert(uid, *first_uid_by_name.entry(name).or_insert(uid));
        }
        Self { object, numbers_by_uid }
    }

    /// Returns the number of the owner that a counter refers to, if it refers to one.
    fn number_of(
        &self,
        uid: Option<u16>,
        counter: &CounterRecord,
    ) -> Result<Option<u16>, RuleError> {
        let Some(uid) = uid else { return Ok(None) };
        match self.numbers_by_uid.get(&uid) {
            Some(&number) => Ok(Some(number)),
            None => {
                let counter = Some(counter.name.clone());
                Err(RuleError::UnknownUid { object: self.object, uid, counter })
            }
        }
    }
}
