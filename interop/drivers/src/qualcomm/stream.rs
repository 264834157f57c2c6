//! Turns the records of the kernel's stream into intervals.
//!
//! A record consists of little-endian words of 64 bits: a timestamp, a sequence number whose high
//! half is 0, and the running count of each event.

use gpu_counters::Event;

use super::{Interval, StreamError};

const WORD_BYTES: usize = size_of::<u64>();
const HEADER_WORDS: usize = 2;

#[derive(Clone, Copy, Debug, Default)]
struct Header {
    ticks: u64,
    sequence: u32,
}

/// A reader of the stream that `MSM_PERFCNTR_CONFIG` opens.
#[derive(Debug)]
pub struct Stream<'a> {
    events: &'a [Event],
    ticks_per_second: u64,
    /// The last running count of each event, and how far it lies above the one before.
    totals: &'a mut [u64],
    differences: &'a mut [u64],
    /// The header of the last whole record.
    previous: Option<Header>,
    /// The header of the record that is being read, and the first of its events that went back.
    current: Header,
    went_back: Option<Event>,
    /// The bytes of a word that has not come whole yet.
    word: [u8; WORD_BYTES],
    bytes_read: u64,
    /// Once this is set, nothing tells where a record begins.
    fault: Option<StreamError>,
}

impl<'a> Stream<'a> {
    /// Creates a reader for `events`, in the order in which the kernel was given them.
    /// `ticks_per_second` is the frequency of the GPU's always-on clock, and `buffer` needs two
    /// places for each event.
    pub fn new(
        events: &'a [Event],
        ticks_per_second: u64,
        buffer: &'a mut [u64],
    ) -> Result<Self, StreamError> {
        if ticks_per_second == 0 {
            return Err(StreamError::NoFrequency);
        }
        require_grouped(events)?;
        let (length, needed) = (buffer.len(), 2 * events.len());
        let used = buffer.get_mut(..needed).ok_or(StreamError::ShortBuffer { length, needed })?;
        let (totals, differences) = used.split_at_mut(events.len());
        Ok(Self {
            events,
            ticks_per_second,
            totals,
            differences,
            previous: None,
            current: Header::default(),
            went_back: None,
            word: [0; WORD_BYTES],
            bytes_read: 0,
            fault: None,
        })
    }

    /// Returns the size of a record in bytes.
    pub fn record_size(&self) -> usize {
        (HEADER_WORDS + self.events.len()) * WORD_BYTES
    }

    /// Takes bytes from the front of `unread` until an interval is complete. Returns `None` once
    /// they are used up. They may come in pieces of any length.
    ///
    /// Two records that give no interval are an error. Call this again to go on from the second of
    /// them. Only [`StreamError::Malformed`] is final.
    pub fn read(&mut self, unread: &mut &[u8]) -> Result<Option<Interval<'_>>, StreamError> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        while let Some(word) = self.next_word(unread) {
            self.take_word(word).inspect_err(|&fault| self.fault = Some(fault))?;
            if self.bytes_into_record() != 0 {
                continue;
            }
            let went_back = self.went_back.take();
            if let Some(previous) = self.previous.replace(self.current) {
                return self.interval_since(previous, went_back).map(Some);
            }
        }
        Ok(None)
    }

    /// Checks that the bytes have ended between two records.
    pub fn finish(&self) -> Result<(), StreamError> {
        match (self.fault, self.bytes_into_record()) {
            (Some(fault), _) => Err(fault),
            (None, 0) => Ok(()),
            (None, read) => {
                Err(StreamError::Truncated { missing: self.record_size() as u64 - read })
            }
        }
    }

    fn bytes_into_record(&self) -> u64 {
        self.bytes_read % self.record_size() as u64
    }

    fn next_word(&mut self, unread: &mut &[u8]) -> Option<u64> {
        let filled = (self.bytes_read % WORD_BYTES as u64) as usize;
        for place in self.word.iter_mut().skip(filled) {
            *place = *unread.split_off_first()?;
            self.bytes_read += 1;
        }
        Some(u64::from_le_bytes(self.word))
    }

    /// Puts the word that has just been read in its place in the record.
    fn take_word(&mut self, word: u64) -> Result<(), StreamError> {
        let offset = self.bytes_read - WORD_BYTES as u64;
        match (offset % self.record_size() as u64) as usize / WORD_BYTES {
            0 => self.current.ticks = word,
            1 => {
                let sequence = u32::try_from(word);
                self.current.sequence = sequence.map_err(|_| StreamError::Malformed { offset })?;
            }
            position => self.take_count(position - HEADER_WORDS, word),
        }
        Ok(())
    }

    fn take_count(&mut self, index: usize, count: u64) {
        let places = self.totals.get_mut(index).zip(self.differences.get_mut(index));
        let Some((total, difference)) = places else { return };
        match count.checked_sub(*total) {
            Some(counted) => *difference = counted,
            None => self.went_back = self.went_back.or(self.events.get(index).copied()),
        }
        *total = count;
    }

    fn interval_since(
        &self,
        previous: Header,
        went_back: Option<Event>,
    ) -> Result<Interval<'_>, StreamError> {
        let Header { ticks: end_ticks, sequence } = self.current;
        // The kernel starts again at 0 after a gap, so a sequence that wraps around counts as one too.
        if previous.sequence.checked_add(1) != Some(sequence) {
            return Err(StreamError::Gap { previous: previous.sequence, sequence });
        }
        if let Some(event) = went_back {
            return Err(StreamError::CountWentBack { sequence, event });
        }
        let ticks = end_ticks.checked_sub(previous.ticks);
        Ok(Interval {
            events: self.events,
            counts: self.differences,
            start_ticks: previous.ticks,
            ticks: ticks.ok_or(StreamError::TimeWentBack { sequence })?,
            ticks_per_second: self.ticks_per_second,
        })
    }
}

/// Checks that the events of each block stand together, as they do in a record.
fn require_grouped(events: &[Event]) -> Result<(), StreamError> {
    let groups = events.chunk_by(|one, next| one.block() == next.block());
    let leaders = groups.filter_map(<[Event]>::first);
    for (position, &event) in leaders.clone().enumerate() {
        if leaders.clone().take(position).any(|earlier| earlier.block() == event.block()) {
            return Err(StreamError::OutOfOrder { event });
        }
    }
    Ok(())
}
