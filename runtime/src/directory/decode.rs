//! Reads the body of a directory packet, trusting none of its counts and offsets.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use super::wire::HEADER_BYTES;
use super::{
    ByteOrder, Category, Class, CounterRecord, CounterSetRecord, DecodeError, DeviceRecord,
    Directory, Interpolation, Object,
};

/// Offsets may lead to the same bytes, so a short packet could describe gigabytes. The decoder
/// visits at most this many times the body's length.
const MOST_VISITS_PER_BYTE: u64 = 4;

pub(super) fn directory(body: &[u8], order: ByteOrder) -> Result<Directory, DecodeError> {
    let mut reader = Reader { body, order, budget: MOST_VISITS_PER_BYTE * body.len() as u64 };
    let [devices, device_table, sets, set_table, categories, category_table] =
        reader.words("body header", 0)?;
    let devices =
        reader.table("device table", devices, device_table.into(), |reader, position| {
            let (uid, cores, name) = reader.owner("device", position)?;
            Ok(DeviceRecord { uid, cores, name })
        })?;
    require_distinct(Object::Device, devices.iter().map(|device| device.uid))?;
    let sets = reader.table("counter set table", sets, set_table.into(), |reader, position| {
        let (uid, count, name) = reader.owner("counter set", position)?;
        Ok(CounterSetRecord { uid, count, name })
    })?;
    require_distinct(Object::CounterSet, sets.iter().map(|set| set.uid))?;
    let categories =
        reader.table("category table", categories, category_table.into(), Reader::category)?;
    Ok(Directory { devices, sets, categories })
}

/// Reads the parts of a body. Positions are u64, so that adding a few 32-bit offsets cannot wrap.
struct Reader<'a> {
    body: &'a [u8],
    order: ByteOrder,
    /// How many more bytes may be visited.
    budget: u64,
}

impl<'a> Reader<'a> {
    /// Returns bytes of the body, and charges them to the budget. `part` names them in an error.
    fn bytes(
        &mut self,
        part: &'static str,
        position: u64,
        length: u64,
    ) -> Result<&'a [u8], DecodeError> {
        let range = usize::try_from(position).ok().zip(usize::try_from(position + length).ok());
        let bytes = range.and_then(|(start, end)| self.body.get(start..end));
        let bytes = bytes
            .ok_or(DecodeError::PastTheEnd { part, offset: position + HEADER_BYTES as u64 })?;
        self.budget = self.budget.checked_sub(length).ok_or(DecodeError::Inflated)?;
        Ok(bytes)
    }

    fn word(&self, bytes: &[u8], index: usize) -> u32 {
        self.order.read(bytes, 4 * index).map_or(0, u32::from_le_bytes)
    }

    fn words<const N: usize>(
        &mut self,
        part: &'static str,
        position: u64,
    ) -> Result<[u32; N], DecodeError> {
        let bytes = self.bytes(part, position, 4 * N as u64)?;
        Ok(core::array::from_fn(|index| self.word(bytes, index)))
    }

    fn string(&mut self, record: u64, offset: u32) -> Result<String, DecodeError> {
        let position = record + u64::from(offset);
        let [length] = self.words("string", position)?;
        let bytes = self.bytes("text", position + 4, length.into())?;
        let without_nul = bytes.split_last().map_or(bytes, |(_, text)| text);
        Ok(String::from_utf8_lossy(without_nul).into_owned())
    }

    /// Reads the records of a table of offsets, whose length is the high half of `count`.
    fn table<T>(
        &mut self,
        part: &'static str,
        count: u32,
        start: u64,
        read_record: impl Fn(&mut Self, u64) -> Result<T, DecodeError>,
    ) -> Result<Vec<T>, DecodeError> {
        let (count, _) = halves(count);
        let entries = self.bytes(part, start, 4 * u64::from(count))?;
        let mut records = Vec::new();
        for index in 0..count {
            let offset = self.word(entries, index.into());
            records.push(read_record(self, start + u64::from(offset))?);
        }
        records.shrink_to_fit();
        Ok(records)
    }

    /// Reads a device or a counter set: its uid, its cores or count, and its name.
    fn owner(
        &mut self,
        part: &'static str,
        position: u64,
    ) -> Result<(u16, u16, String), DecodeError> {
        let [first, name] = self.words(part, position)?;
        let (uid, size) = halves(first);
        Ok((uid, size, self.string(position, name)?))
    }

    fn category(&mut self, position: u64) -> Result<Category, DecodeError> {
        let [count, table, name] = self.words("category", position)?;
        let name = self.string(position, name)?;
        let counters =
            self.table("event table", count, position + u64::from(table), Self::counter)?;
        require_distinct(Object::Counter, counters.iter().map(|counter| counter.uid))?;
        Ok(Category { name, counters })
    }

    fn counter(&mut self, position: u64) -> Result<CounterRecord, DecodeError> {
        let bytes = self.bytes("event", position, 32)?;
        let (max_uid, uid) = halves(self.word(bytes, 0));
        let (device, set) = halves(self.word(bytes, 1));
        let (class, interpolation) = halves(self.word(bytes, 2));
        // Words 3 and 4 are the multiplier, and the last three are offsets of strings.
        let [name, description, units] = [5, 6, 7].map(|index| self.word(bytes, index));
        Ok(CounterRecord {
            uid,
            max_uid,
            device,
            set,
            class: Class::from_code(class),
            interpolation: Interpolation::from_code(interpolation),
            multiplier: self.order.read(bytes, 12).map_or(0.0, f64::from_le_bytes),
            name: self.string(position, name)?,
            description: self.string(position, description)?,
            units: if units == 0 { String::new() } else { self.string(position, units)? },
        })
    }
}

/// Splits a word into its high and its low half.
fn halves(word: u32) -> (u16, u16) {
    ((word >> 16) as u16, word as u16)
}

fn require_distinct(
    object: Object,
    mut uids: impl Iterator<Item = u16>,
) -> Result<(), DecodeError> {
    let mut seen = BTreeSet::new();
    let repeated = uids.find(|&uid| !seen.insert(uid));
    repeated.map_or(Ok(()), |uid| Err(DecodeError::DuplicateUid { object, uid }))
}
