//! A stable sort of records by a number, in bounded memory: what does not fit goes to a temporary
//! file in sorted runs, which are merged as they are read back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::rc::Rc;

const RUN_BUFFER_BYTES: usize = 64 << 10;

pub struct Sorter {
    limit: usize,
    bytes: Vec<u8>,
    records: Vec<(u64, Range<usize>)>,
    file: Option<File>,
    /// Where each run lies in the file.
    runs: Vec<Range<u64>>,
}

impl Sorter {
    /// It holds about `limit` bytes of records at a time.
    pub fn new(limit: usize) -> Self {
        Self { limit, bytes: Vec::new(), records: Vec::new(), file: None, runs: Vec::new() }
    }

    pub fn push(&mut self, key: u64, record: &[u8]) -> io::Result<()> {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(record);
        self.records.push((key, start..self.bytes.len()));
        if self.bytes.len() >= self.limit { self.spill() } else { Ok(()) }
    }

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

    fn spill(&mut self) -> io::Result<()> {
        let mut file = self.file.take().map_or_else(tempfile::tempfile, Ok)?;
        let start = file.stream_position()?;
        self.write_run(BufWriter::with_capacity(RUN_BUFFER_BYTES, &file))?;
        self.runs.push(start..file.stream_position()?);
        self.file = Some(file);
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Sorted> {
        let mut last = Vec::new();
        self.write_run(&mut last)?;
        let bytes = self.runs.last().map_or(0, |run| run.end) + last.len() as u64;
        let mut runs: Vec<Box<dyn Read>> = Vec::new();
        if let Some(file) = self.file.map(Rc::new) {
            for left in self.runs {
                let run = Run { file: Rc::clone(&file), left };
                runs.push(Box::new(BufReader::with_capacity(RUN_BUFFER_BYTES, run)));
            }
        }
        runs.push(Box::new(Cursor::new(last)));
        let mut sorted = Sorted { runs, heads: BinaryHeap::new(), bytes };
        (0..sorted.runs.len()).try_for_each(|run| sorted.read_head(run))?;
        Ok(sorted)
    }
}

struct Run {
    file: Rc<File>,
    left: Range<u64>,
}

impl Read for Run {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut file = &*self.file;
        file.seek(SeekFrom::Start(self.left.start))?;
        let length = file.take(self.left.end - self.left.start).read(buffer)?;
        self.left.start += length as u64;
        Ok(length)
    }
}

pub struct Sorted {
    runs: Vec<Box<dyn Read>>,
    /// The key, run and length of each run's next record.
    heads: BinaryHeap<Reverse<(u64, usize, usize)>>,
    /// About how many bytes the records have in all.
    pub bytes: u64,
}

impl Sorted {
    fn read_head(&mut self, run: usize) -> io::Result<()> {
        let mut head = [[0; 8]; 2];
        match self.runs[run].read_exact(head.as_flattened_mut()) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => return Ok(()),
            read => read?,
        }
        let [key, length] = head.map(u64::from_le_bytes);
        self.heads.push(Reverse((key, run, length as usize)));
        Ok(())
    }

    /// Fills `records` with all that have the next key, one after another, and gives that key.
    pub fn next_key(&mut self, records: &mut Vec<u8>) -> io::Result<Option<u64>> {
        records.clear();
        let wanted = self.heads.peek().map(|head| head.0.0);
        while let Some(&Reverse((key, run, length))) = self.heads.peek()
            && Some(key) == wanted
        {
            self.heads.pop();
            let start = records.len();
            records.resize(start + length, 0);
            self.runs[run].read_exact(&mut records[start..])?;
            self.read_head(run)?;
        }
        Ok(wanted)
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
            let (mut sorted, mut records) = (sorter.finish().unwrap(), Vec::new());
            for (key, bytes) in expected {
                assert_eq!(sorted.next_key(&mut records).unwrap(), Some(key));
                assert_eq!(records, bytes);
            }
            assert_eq!(sorted.next_key(&mut records).unwrap(), None);
        }
    }
}
