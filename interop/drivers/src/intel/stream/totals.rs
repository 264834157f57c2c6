//! Adds up the intervals of a stream in 64 bits.

use gpu_counters::report::{Deltas, ReportError};

use super::error::StreamError;
use super::interval::Losses;
use super::pairing::Stream;

/// What each raw counter has counted in all the intervals of a [`Stream`].
#[derive(Clone, Debug)]
pub struct Totals {
    stream: Stream,
    deltas: Deltas,
    interval_count: u64,
    overflow: Option<ReportError>,
}

impl Totals {
    /// Starts with totals of 0.
    pub fn new(stream: Stream) -> Self {
        let deltas = Deltas::new(stream.format().metric_set());
        Self { stream, deltas, interval_count: 0, overflow: None }
    }

    /// Adds each interval that these bytes complete.
    pub fn read(&mut self, bytes: &[u8]) -> Result<(), StreamError> {
        self.stream.read(bytes, |_, start, end| {
            self.interval_count += 1;
            if let Err(error) = self.deltas.add(start, end) {
                self.overflow = Some(error);
            }
        })?;
        self.partial_deltas().map(drop)
    }

    /// Does what [`Stream::note_xe_status`] does.
    pub fn note_xe_status(&mut self, status: u64) -> Result<(), StreamError> {
        self.stream.note_xe_status(status)
    }

    /// Returns the totals. It fails if a buffer was lost, or if a read has failed. Smaller
    /// [losses](Self::losses) leave the totals in place.
    pub fn deltas(&self) -> Result<&Deltas, StreamError> {
        let deltas = self.partial_deltas()?;
        if self.losses().buffer { Err(StreamError::BufferLost) } else { Ok(deltas) }
    }

    /// Returns the totals of the intervals that are there, even if a buffer was lost. Their time
    /// leaves out the gap too, so ratios hold for the time that was seen.
    pub fn partial_deltas(&self) -> Result<&Deltas, StreamError> {
        self.stream.require_no_fault()?;
        self.overflow.map_or(Ok(&self.deltas), |error| Err(StreamError::Report(error)))
    }

    /// Returns all that was lost since the totals were 0, in any context.
    pub fn losses(&self) -> Losses {
        self.stream.losses()
    }

    /// Returns how many intervals were added.
    pub fn interval_count(&self) -> u64 {
        self.interval_count
    }

    /// Returns the stream.
    pub fn stream(&self) -> &Stream {
        &self.stream
    }

    /// Sets the totals to 0. The next ones start at the last report, so no interval is missed.
    pub fn clear(&mut self) {
        self.deltas.clear();
        self.stream.forget_past_losses();
        (self.interval_count, self.overflow) = (0, None);
    }
}
