//! A stable sort of records by a number, in bounded memory.
//!
//! Records that do not fit in memory go to a temporary file in sorted runs. The runs are merged as
//! they are read back. In a run, each record follows its key and its length, of 64 bits each.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const RUN_BUFFER_BYTES: usize = 64 << 10;

pub struct Sorter {
    memory_limit: usize,
    bytes: Vec<u8>,
    /// The key of each record in memory, and where the record lies in `bytes`.
    records: Vec<(u64, Range<usize>)>,
    file: Option<File>,
    /// Where each run lies in the file.
    runs: Vec<Range<u64>>,
}

impl Sorter {
    /// Creates a sorter that holds about `memory_limit` bytes of records at a time.
    pub fn new(memory_limit: usize) -> Self {
        Self { memory_limit, bytes: Vec::new(), records: Vec::new(), file: None, runs: Vec::new() }
    }

    pub fn push(&mut self, key: u64, record: &[u8]) -> io::Result<()> {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(record);
        self.records.push((key, start..self.bytes.len()));
        if self.bytes.len() >= self.memory_limit { self.move_to_file() } else { Ok(()) }
    }

    fn move_to_file(&mut self) -> io::Result<()> {
        let mut file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        let start = file.stream_position()?;
        self.write_run(BufWriter::with_capacity(RUN_BUFFER_BYTES, &file))?;
        self.runs.push(start..file.stream_position()?);
        self.file = Some(file);
        Ok(())
    }

    /// Writes the records that are in memory as one sorted run, and forgets them.
    fn write_run(&mut self, mut out: impl Write) -> io::Result<()> {
        self.records.sort_by_key(|(key, _)| *key);
        for (key, range) in self.records.drain(..) {
            out.write_all(&key.to_le_bytes())?;
            out.write_all(&(range.len() as u64).to_le_bytes())?;
            out.write_all(&self.bytes[range])?;
        }
        self.bytes.clear();
        out.flush()
    }

    pub fn finish(mut self) -> io::Result<Sorted> {
        let mut last_run = Vec::new();
        self.write_run(&mut last_run)?;
        Ok(Sorted { file: self.file, runs: self.runs, last_run })
    }
}

/// Sorted runs, which can be read any number of times.
pub struct Sorted {
    file: Option<File>,
    runs: Vec<Range<u64>>,
    /// This one stays in memory.
    last_run: Vec<u8>,
}

impl Sorted {
    /// Returns about how many bytes the records have in all.
    pub fn total_bytes(&self) -> u64 {
        self.runs.last().map_or(0, |run| run.end) + self.last_run.len() as u64
    }

    pub fn merge(&self) -> io::Result<Merge<'_>> {
        let mut runs: Vec<Box<dyn Read>> = Vec::new();
        if let Some(file) = &self.file {
            for unread in self.runs.iter().cloned() {
                let run = RunInFile { file, unread };
                runs.push(Box::new(BufReader::with_capacity(RUN_BUFFER_BYTES, run)));
            }
        }
        runs.push(Box::new(self.last_run.as_slice()));
        let mut merge = Merge { runs, heads: BinaryHeap::new() };
        for run in 0..merge.runs.len() {
            merge.read_head(run)?;
        }
        Ok(merge)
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

/// The next record of a run. Of equal keys the earlier run comes first, which keeps the sort stable.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Head {
    key: u64,
    run: usize,
    length: usize,
}

pub struct Merge<'a> {
    runs: Vec<Box<dyn Read + 'a>>,
    heads: BinaryHeap<Reverse<Head>>,
}

impl Merge<'_> {
    fn read_head(&mut self, run: usize) -> io::Result<()> {
        let mut words = [[0; 8]; 2];
        match self.runs[run].read_exact(words.as_flattened_mut()) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
            outcome => outcome?,
        }
        let [key, length] = words.map(u64::from_le_bytes);
        self.heads.push(Reverse(Head { key, run, length: length as usize }));
        Ok(())
    }

    /// Returns the next key, and fills `records` with all records of that key, one after another.
    pub fn next_key(&mut self, records: &mut Vec<u8>) -> io::Result<Option<u64>> {
        records.clear();
        let Some(&Reverse(Head { key, .. })) = self.heads.peek() else { return Ok(None) };
        while let Some(&Reverse(head)) = self.heads.peek()
            && head.key == key
        {
            self.heads.pop();
            let start = records.len();
            records.resize(start + head.length, 0);
            self.runs[head.run].read_exact(&mut records[start..])?;
            self.read_head(head.run)?;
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
