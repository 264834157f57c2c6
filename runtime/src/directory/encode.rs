//! Writes a directory packet.

use alloc::vec::Vec;

use super::wire::{DIRECTORY, Writer};
use super::{ByteOrder, Category, CounterRecord, Directory, EncodeError};

impl Directory {
    /// Encodes its packet, header included.
    ///
    /// ```
    /// use gpu_counters::directory::{ByteOrder, Registry};
    ///
    /// let packet = Registry::new().directory().encode(ByteOrder::Big)?;
    /// assert_eq!(packet[..8], [0, 2, 0, 0, 0, 0, 0, 24]);
    /// # Ok::<(), gpu_counters::directory::EncodeError>(())
    /// ```
    pub fn encode(&self, order: ByteOrder) -> Result<Vec<u8>, EncodeError> {
        let mut out = Writer::new(DIRECTORY, order);
        let body = out.position();
        let mut tables =
            [self.devices.len(), self.sets.len(), self.categories.len()].map(Table::new);
        for table in &mut tables {
            table.announce(&mut out)?;
        }
        for table in &mut tables {
            table.reserve(&mut out, body);
        }
        let [devices, sets, categories] = tables;
        for (index, device) in self.devices.iter().enumerate() {
            devices.enter(&mut out, index);
            write_owner(&mut out, device.uid, device.cores, &device.name);
        }
        for (index, set) in self.sets.iter().enumerate() {
            sets.enter(&mut out, index);
            write_owner(&mut out, set.uid, set.count, &set.name);
        }
        for (index, category) in self.categories.iter().enumerate() {
            categories.enter(&mut out, index);
            write_category(&mut out, category)?;
        }
        out.finish()
    }

    /// Puts its packet at the start of a buffer, and gives the length. After an error the buffer is
    /// as it was.
    pub fn encode_into(&self, order: ByteOrder, buffer: &mut [u8]) -> Result<usize, EncodeError> {
        let packet = self.encode(order)?;
        let needed = packet.len();
        let place = buffer.get_mut(..needed).ok_or(EncodeError::BufferTooSmall { needed })?;
        place.copy_from_slice(&packet);
        Ok(needed)
    }
}

/// A table of offsets, which count from its own start.
struct Table {
    entries: usize,
    /// The position of the word that holds the table's offset.
    pointer: usize,
    start: usize,
}

impl Table {
    fn new(entries: usize) -> Self {
        Self { entries, pointer: 0, start: 0 }
    }

    /// Writes its length, and leaves room for its offset.
    fn announce(&mut self, out: &mut Writer) -> Result<(), EncodeError> {
        out.halves(self.entries.try_into().map_err(|_| EncodeError::TooLarge)?, 0);
        self.pointer = out.reserve(1);
        Ok(())
    }

    /// Leaves room for its entries here, and fills in its offset from `base`.
    fn reserve(&mut self, out: &mut Writer, base: usize) {
        out.point(self.pointer, base);
        self.start = out.reserve(self.entries);
    }

    /// Makes an entry lead to what is written next.
    fn enter(&self, out: &mut Writer, index: usize) {
        out.point(self.start + 4 * index, self.start);
    }
}

/// Writes a device or a counter set. `size` is the cores of the one, or the count of the other.
fn write_owner(out: &mut Writer, uid: u16, size: u16, name: &str) {
    out.halves(uid, size);
    // The name follows these two words.
    out.word(8);
    out.string(name);
}

fn write_category(out: &mut Writer, category: &Category) -> Result<(), EncodeError> {
    if category.counters.is_empty() {
        return Err(EncodeError::EmptyCategory { name: category.name.clone() });
    }
    let start = out.position();
    let mut table = Table::new(category.counters.len());
    table.announce(out)?;
    let name = out.reserve(1);
    table.reserve(out, start);
    out.point(name, start);
    out.string(&category.name);
    for (index, counter) in category.counters.iter().enumerate() {
        table.enter(out, index);
        write_counter(out, counter);
    }
    Ok(())
}

fn write_counter(out: &mut Writer, counter: &CounterRecord) {
    let start = out.position();
    out.halves(counter.max_uid, counter.uid);
    out.halves(counter.device, counter.set);
    out.halves(counter.class.code(), counter.interpolation.code());
    out.integer(counter.multiplier.to_le_bytes());
    let offsets = out.reserve(3);
    let units = Some(&counter.units).filter(|units| !units.is_empty());
    // Without units, the third offset stays 0.
    let texts = [&counter.name, &counter.description].into_iter().chain(units);
    for (index, text) in texts.enumerate() {
        out.point(offsets + 4 * index, start);
        out.string(text);
    }
}
