//! Reads the body of a directory packet, trusting none of its counts and offsets.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::wire::HEADER;
use super::{
    ByteOrder, Category, Class, CounterRecord, CounterSetRecord, DecodeError, DeviceRecord,
    Directory, Interpolation, Object,
};

/// Offsets may lead to the same bytes, so a short packet could describe gigabytes. The decoder
/// visits at most this many times the body's length.
const VISITS: u64 = 4;

pub(super) fn directory(body: &[u8], order: ByteOrder) -> Result<Directory, DecodeError> {
    let mut reader = Reader { body, order, budget: VISITS * body.len() as u64 };
    let [devices, device_table, sets, set_table, categories, category_table] =
        reader.words("body header", 0)?;
    let devices = reader.table("device table", devices, device_table.into(), |reader, at| {
        let (uid, cores, name) = reader.owner("device", at)?;
        Ok(DeviceRecord { uid, cores, name })
    })?;
    distinct(Object::Device, devices.iter().map(|device| device.uid))?;
    let sets = reader.table("counter set table", sets, set_table.into(), |reader, at| {
        let (uid, count, name) = reader.owner("counter set", at)?;
        Ok(CounterSetRecord { uid, count, name })
    })?;
    distinct(Object::CounterSet, sets.iter().map(|set| set.uid))?;
    let categories =
        reader.table("category table", categories, category_table.into(), Reader::category)?;
    Ok(Directory { devices, sets, categories })
}

/// Places are u64, in which sums of a few words cannot wrap.
struct Reader<'a> {
    body: &'a [u8],
    order: ByteOrder,
    budget: u64,
}

impl<'a> Reader<'a> {
    fn bytes(&mut self, part: &'static str, at: u64, length: u64) -> Result<&'a [u8], DecodeError> {
        let range = usize::try_from(at).ok().zip(usize::try_from(at + length).ok());
        let bytes = range.and_then(|(start, end)| self.body.get(start..end));
        let bytes = bytes.ok_or(DecodeError::PastTheEnd { part, offset: at + HEADER as u64 })?;
        self.budget = self.budget.checked_sub(length).ok_or(DecodeError::Inflated)?;
        Ok(bytes)
    }

    fn word(&self, bytes: &[u8], index: usize) -> u32 {
        self.order.read(bytes, 4 * index).map_or(0, u32::from_le_bytes)
    }

    fn words<const N: usize>(
        &mut self,
        part: &'static str,
        at: u64,
    ) -> Result<[u32; N], DecodeError> {
        let bytes = self.bytes(part, at, 4 * N as u64)?;
        Ok(core::array::from_fn(|index| self.word(bytes, index)))
    }

    fn string(&mut self, record: u64, offset: u32) -> Result<String, DecodeError> {
        let at = record + u64::from(offset);
        let [length] = self.words("string", at)?;
        let bytes = self.bytes("text", at + 4, length.into())?;
        let without_nul = bytes.split_last().map_or(bytes, |(_, text)| text);
        Ok(String::from_utf8_lossy(without_nul).into_owned())
    }

    /// The records of a table whose length is the high half of `count`.
    fn table<T>(
        &mut self,
        part: &'static str,
        count: u32,
        start: u64,
        record: impl Fn(&mut Self, u64) -> Result<T, DecodeError>,
    ) -> Result<Vec<T>, DecodeError> {
        let (count, _) = halves(count);
        let entries = self.bytes(part, start, 4 * u64::from(count))?;
        let mut records = Vec::new();
        for index in 0..count {
            records.push(record(self, start + u64::from(self.word(entries, index.into())))?);
        }
        records.shrink_to_fit();
        Ok(records)
    }

    /// A device or a counter set.
    fn owner(&mut self, part: &'static str, at: u64) -> Result<(u16, u16, String), DecodeError> {
        let [first, name] = self.words(part, at)?;
        let (uid, size) = halves(first);
        Ok((uid, size, self.string(at, name)?))
    }

    fn category(&mut self, at: u64) -> Result<Category, DecodeError> {
        let [count, table, name] = self.words("category", at)?;
        let name = self.string(at, name)?;
        let counters = self.table("event table", count, at + u64::from(table), Self::counter)?;
        distinct(Object::Counter, counters.iter().map(|counter| counter.uid))?;
        Ok(Category { name, counters })
    }

    fn counter(&mut self, at: u64) -> Result<CounterRecord, DecodeError> {
        let bytes = self.bytes("event", at, 32)?;
        let [(max_uid, uid), (device, set), (class, interpolation)] =
            [0, 1, 2].map(|index| halves(self.word(bytes, index)));
        let [name, description, units] = [5, 6, 7].map(|index| self.word(bytes, index));
        Ok(CounterRecord {
            uid,
            max_uid,
            device,
            set,
            class: Class::from_code(class),
            interpolation: Interpolation::from_code(interpolation),
            multiplier: self.order.read(bytes, 12).map_or(0.0, f64::from_le_bytes),
            name: self.string(at, name)?,
            description: self.string(at, description)?,
            units: if units == 0 { String::new() } else { self.string(at, units)? },
        })
    }
}

fn halves(word: u32) -> (u16, u16) {
    ((word >> 16) as u16, word as u16)
}

fn distinct(object: Object, mut uids: impl Iterator<Item = u16>) -> Result<(), DecodeError> {
    let mut seen = BTreeSet::new();
    let repeated = uids.find(|&uid| !seen.insert(uid));
    repeated.map_or(Ok(()), |uid| Err(DecodeError::DuplicateUid { object, uid }))
}
