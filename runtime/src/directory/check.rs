//! The checks that gator makes of a whole directory before it starts a session.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::{Directory, Object, RuleError};

impl Directory {
    /// Whether gator would start a session with it: no uids overlap, every device and set that a
    /// counter names is there, and no two counters have the same category, device, set and name.
    ///
    /// What a [`Registry`](super::Registry) built always passes.
    pub fn check(&self) -> Result<(), RuleError> {
        self.check_uids()?;
        let devices = numbered(self.devices.iter().map(|device| (device.uid, &*device.name)));
        let sets = numbered(self.sets.iter().map(|set| (set.uid, &*set.name)));
        let owner = |owners: &BTreeMap<u16, u16>, object, uid: Option<u16>| {
            let known =
                |uid| owners.get(&uid).copied().ok_or(RuleError::UnknownUid { object, uid });
            uid.map(known).transpose()
        };
        let mut seen = BTreeMap::<_, BTreeSet<_>>::new();
        for category in &self.categories {
            let seen = seen.entry(category.name()).or_default();
            for counter in &category.counters {
                let device = owner(&devices, Object::Device, counter.device())?;
                let set = owner(&sets, Object::CounterSet, counter.counter_set())?;
                if !seen.insert((device, set, counter.name())) {
                    let name = counter.name.clone();
                    return Err(RuleError::DuplicateName { object: Object::Counter, name });
                }
            }
        }
        Ok(())
    }

    fn check_uids(&self) -> Result<(), RuleError> {
        let ranges = self.counters().map(|it| (it.uid, it.max_uid.max(it.uid)));
        let mut ranges: Vec<_> = ranges.collect();
        ranges.sort_unstable();
        match ranges.iter().zip(ranges.iter().skip(1)).find(|(before, after)| before.1 >= after.0) {
            Some((_, &(uid, _))) => Err(RuleError::DuplicateUid { object: Object::Counter, uid }),
            None => Ok(()),
        }
    }
}

/// From each uid to the first uid of the same name, as gator tells owners apart by name.
fn numbered<'a>(owners: impl Iterator<Item = (u16, &'a str)>) -> BTreeMap<u16, u16> {
    let mut first = BTreeMap::new();
    owners.map(|(uid, name)| (uid, *first.entry(name).or_insert(uid))).collect()
}
