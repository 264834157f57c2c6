//! A stable sort of records by a number, in bounded memory.
//!
//! Records that do not fit in memory go to a temporary file in sorted runs. The runs are merged as
//! they are read back. In a run, each record follows its key of 64 bits and its length of 32.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const RUN_BUFFER_BYTES: usize = 64 << 10;
/// Records that come in order are written in pieces of this size, unless there are many runs already.
/// Each run needs a buffer while they are merged.
const EARLY_BYTES: usize = 256 << 10;
const MOST_EARLY_RUNS: usize = 64;
const PREFIX_BYTES: usize = 12;

/// Returns the key and the length of the record after a prefix.
#[inline]
fn unpack_prefix(prefix: [u8; PREFIX_BYTES]) -> (u64, usize) {
    let [key @ .., a, b, c, d] = prefix;
    (u64::from_le_bytes(key), u32::from_le_bytes([a, b, c, d]) as usize)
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
        // A new pass starts again at a low key. The end of the last pass stays out of its run.
        if let Some((lowest, highest)) = self.keys
            && key < highest
            && self.is_in_order
            && self.continues_last_run(lowest)
        {
            self.move_to_file()?;
        }
        let (lowest, highest) = self.keys.unwrap_or((key, key));
        self.is_in_order &= key >= highest;
        self.keys = Some((lowest.min(key), highest.max(key)));
        let length = u32::try_from(record.len()).map_err(|_| io::ErrorKind::FileTooLarge)?;
        self.bytes.extend_from_slice(&key.to_le_bytes());
        self.bytes.extend_from_slice(&length.to_le_bytes());
        self.bytes.extend_from_slice(record);
        if self.is_due() { self.move_to_file() } else { Ok(()) }
    }

    /// Tells whether the records in memory should go to the file. Once there is a file, records that
    /// come in order go early, while the cache has them, since the next ones will continue their run.
    #[inline]
    fn is_due(&self) -> bool {
        let may_go_early = self.is_in_order && (1..MOST_EARLY_RUNS).contains(&self.runs.len());
        self.bytes.len() >= self.memory_limit || (may_go_early && self.bytes.len() >= EARLY_BYTES)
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
        while let Some(&prefix) = self.bytes[start..].first_chunk() {
            let (key, length) = unpack_prefix(prefix);
            records.push((key, start));
            start += PREFIX_BYTES + length;
        }
        records.sort_by_key(|&(key, _)| key);
        for (_, start) in records {
            let (_, length) = unpack_prefix(self.bytes[start..].as_chunks().0[0]);
            out.write_all(&self.bytes[start..][..PREFIX_BYTES + length])?;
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
    let mut prefix = [0; PREFIX_BYTES];
    match reader.read_exact(&mut prefix) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(None),
        outcome => outcome?,
    }
    let (key, length) = unpack_prefix(prefix);
    Ok(Some(Head { key, run, length }))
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
    fn records_that_come_in_order_make_one_run_of_each_pass() {
        let mut sorter = Sorter::new(10 * (PREFIX_BYTES + 1));
        for pass in 0..3 {
            (0..99).for_each(|key| sorter.push(key / 3, &[pass]).unwrap());
        }
        let sorted = sorter.finish().unwrap();
        assert_eq!(sorted.runs.len(), 3);
        let (mut merge, mut records) = (sorted.merge().unwrap(), Vec::new());
        for key in 0..33 {
            assert_eq!(merge.next_key(&mut records).unwrap(), Some(key));
            assert_eq!(records, [0, 0, 0, 1, 1, 1, 2, 2, 2]);
        }
    }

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
