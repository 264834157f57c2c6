//! A stable sort of records by a number, in bounded memory.
//!
//! Records that do not fit in memory go to a temporary file in sorted runs. The runs are merged as
//! they are read back. In a run, each record follows its key and its length, of 64 bits each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const RUN_BUFFER_BYTES: usize = 64 << 10;
const PREFIX_BYTES: usize = 16;

/// Returns the key of the first record in `bytes`, and where that record ends.
#[inline]
fn read_prefix(bytes: &[u8]) -> Option<(u64, usize)> {
    let [key, length] = bytes.as_chunks().0.first_chunk()?;
    Some((u64::from_le_bytes(*key), PREFIX_BYTES + u64::from_le_bytes(*length) as usize))
}

pub struct Sorter {
    memory_limit: usize,
    /// The records in memory, each after its prefix.
    bytes: Vec<u8>,
    /// The lowest and the highest key in memory.
    keys: Option<(u64, u64)>,
    /// Whether the records in memory came in order, as those of one pass mostly do.
    is_in_order: bool,
    file: Option<File>,
    /// Where each run lies in the file.
    runs: Vec<Range<u64>>,
    /// The highest key of the last run.
    last_key_in_file: u64,
}

impl Sorter {
    /// Creates a sorter that holds about `memory_limit` bytes of records at a time.
    pub fn new(memory_limit: usize) -> Self {
        Self {
            memory_limit,
            bytes: Vec::new(),
            keys: None,
            is_in_order: true,
            file: None,
            runs: Vec::new(),
            last_key_in_file: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, key: u64, record: &[u8]) -> io::Result<()> {
        let (lowest, highest) = self.keys.unwrap_or((key, key));
        self.is_in_order &= key >= highest;
        self.keys = Some((lowest.min(key), highest.max(key)));
        let prefix = [key, record.len() as u64].map(u64::to_le_bytes);
        self.bytes.extend_from_slice(prefix.as_flattened());
        self.bytes.extend_from_slice(record);
        // Once there is a file, records in order gain nothing by waiting: they continue its last run.
        let continues_run = self.is_in_order && self.continues_last_run(lowest);
        let limit = if continues_run { RUN_BUFFER_BYTES } else { usize::MAX };
        if self.bytes.len() >= limit.min(self.memory_limit) { self.move_to_file() } else { Ok(()) }
    }

    fn continues_last_run(&self, lowest_key: u64) -> bool {
        !self.runs.is_empty() && lowest_key >= self.last_key_in_file
    }

    fn move_to_file(&mut self) -> io::Result<()> {
        let Some((lowest, highest)) = self.keys.take() else { return Ok(()) };
        let file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        self.write_sorted(BufWriter::with_capacity(RUN_BUFFER_BYTES, &file))?;
        self.file = Some(file);

        let mut start = self.runs.last().map_or(0, |run| run.end);
        let end = start + self.bytes.len() as u64;
        if self.continues_last_run(lowest) {
            start = self.runs.pop().map_or(start, |run| run.start);
        }
        self.runs.push(start..end);
        self.last_key_in_file = highest;
        self.bytes.clear();
        self.is_in_order = true;
        Ok(())
    }

    /// Writes the records that are in memory in the order of their keys.
    fn write_sorted(&self, mut out: impl Write) -> io::Result<()> {
        if self.is_in_order {
            out.write_all(&self.bytes)?;
            return out.flush();
        }
        let (mut records, mut start) = (Vec::new(), 0);
        while let Some((key, length)) = read_prefix(&self.bytes[start..]) {
            records.push((key, start..start + length));
            start += length;
        }
        records.sort_by_key(|(key, _)| *key);
        for (_, range) in records {
            out.write_all(&self.bytes[range])?;
        }
        out.flush()
    }

    pub fn finish(mut self) -> io::Result<Sorted> {
        let mut in_memory = Vec::new();
        if self.file.is_some() {
            self.move_to_file()?;
        } else if self.is_in_order {
            in_memory = self.bytes;
        } else {
            in_memory.reserve_exact(self.bytes.len());
            self.write_sorted(&mut in_memory)?;
        }
        Ok(Sorted { file: self.file, runs: self.runs, in_memory })
    }
}

/// Sorted runs, which can be read any number of times.
pub struct Sorted {
    file: Option<File>,
    runs: Vec<Range<u64>>,
    /// The only run, if the records needed no file.
    in_memory: Vec<u8>,
}

impl Sorted {
    /// Returns about how many bytes the records have in all.
    pub fn total_bytes(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.end) + self.in_memory.len() as u64
    }

    pub fn merge(&self) -> io::Result<Merge<'_>> {
        let mut sources: Vec<Box<dyn Read>> = vec![Box::new(self.in_memory.as_slice())];
        if let Some(file) = &self.file {
            for unread in self.runs.iter().cloned() {
                sources.push(Box::new(RunInFile { file, unread }));
            }
        }
        let (mut runs, mut heads) = (Vec::new(), BinaryHeap::new());
        for (run, source) in sources.into_iter().enumerate() {
            let mut reader = BufReader::with_capacity(RUN_BUFFER_BYTES, source);
            heads.extend(next_head(&mut reader, run)?.map(Reverse));
            runs.push(reader);
        }
        Ok(Merge { runs, heads })
    }
}

/// All runs share one open file, so each seeks to its own part before it reads.
struct RunInFile<'a> {
    file: &'a File,
    unread: Range<u64>,
}

impl Read for RunInFile<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = self.file;
        file.seek(SeekFrom::Start(self.unread.start))?;
        let length = file.take(self.unread.end - self.unread.start).read(buffer)?;
        self.unread.start += length as u64;
        Ok(length)
    }
}

type RunReader<'a> = BufReader<Box<dyn Read + 'a>>;

/// Reads the prefix of a run's next record. Returns `None` at the end of the run.
#[inline]
fn next_head(reader: &mut RunReader, run: usize) -> io::Result<Option<Head>> {
    let mut words = [[0; 8]; 2];
    match reader.read_exact(words.as_flattened_mut()) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        outcome => outcome?,
    }
    let [key, length] = words.map(u64::from_le_bytes);
    Ok(Some(Head { key, run, length: length as usize }))
}

/// The next record of a run. Of equal keys the earlier run comes first, which keeps the sort stable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Head {
    key: u64,
    run: usize,
    length: usize,
}

pub struct Merge<'a> {
    runs: Vec<RunReader<'a>>,
    heads: BinaryHeap<Reverse<Head>>,
}

impl Merge<'_> {
    /// Returns the next key, and fills `records` with all records of that key, one after another.
    pub fn next_key(&mut self, records: &mut Vec<u8>) -> io::Result<Option<u64>> {
        records.clear();
        let Some(&Reverse(Head { key, .. })) = self.heads.peek() else { return Ok(None) };
        while let Some(mut first) = self.heads.peek_mut()
            && first.0.key == key
        {
            let Head { run, length, .. } = first.0;
            let reader = &mut self.runs[run];
            if let Some(record) = reader.buffer().get(..length) {
                records.extend_from_slice(record);
                reader.consume(length);
            } else {
                let start = records.len();
                records.resize(start + length, 0);
                reader.read_exact(&mut records[start..])?;
            }
            match next_head(reader, run)? {
                Some(next) => first.0 = next,
                None => _ = PeekMut::pop(first),
            }
        }
        Ok(Some(key))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn records_come_back_by_key_and_in_their_order_however_little_fits() {
        for limit in [1, 50, 1 << 20] {
            let mut sorter = Sorter::new(limit);
            let mut expected = BTreeMap::<u64, Vec<u8>>::new();
            for number in 0..200u8 {
                let key = u64::from(number) * 7 % 23;
                let record = vec![number; usize::from(number % 5)];
                sorter.push(key, &record).unwrap();
                expected.entry(key).or_default().extend(record);
            }
            let sorted = sorter.finish().unwrap();
            let (mut merge, mut records) = (sorted.merge().unwrap(), Vec::new());
            for (key, bytes) in expected {
                assert_eq!(merge.next_key(&mut records).unwrap(), Some(key));
                assert_eq!(records, bytes);
            }
            assert_eq!(merge.next_key(&mut records).unwrap(), None);
        }
    }
}
