//! Gives each sample of one GPU its place in time.
//!
//! A counter's track holds one value at a time. Samples that overlap, as those of two processes or
//! two passes can, therefore go to separate *lanes*, each of which has its own tracks.

/// A sample that would need a further lane is moved to the end of the first one instead.
const MOST_LANES: usize = 8;
/// The length of a sample that has none, in nanoseconds.
const ASSUMED_LENGTH: u64 = 1_000_000;
/// Perfetto's times are signed.
const LATEST_TIME: u64 = i64::MAX as u64;

/// How many samples could not be given their true time.
#[derive(Default)]
pub(super) struct Liberties {
    pub without_start: u64,
    pub without_length: u64,
    pub moved: u64,
}

#[derive(Debug, PartialEq)]
pub(super) struct Slot {
    pub lane: usize,
    pub start: u64,
    pub end: u64,
    /// Whether the lane's previous sample ends where this one starts.
    pub is_adjacent: bool,
}

#[derive(Default)]
pub(super) struct Schedule {
    /// The time at which each lane's last sample ends.
    lane_ends: Vec<u64>,
}

impl Schedule {
    pub fn place(
        &mut self,
        start: Option<u64>,
        length: Option<u64>,
        liberties: &mut Liberties,
    ) -> Slot {
        let start = start.filter(|&start| start < LATEST_TIME);
        liberties.without_start += u64::from(start.is_none());
        liberties.without_length += u64::from(length.is_none());
        let end_of_first_lane = self.lane_ends.first().copied().unwrap_or(0);
        let mut start = start.unwrap_or(end_of_first_lane);

        // Times that were rounded to nanoseconds can be off by one.
        let free_lane = self.lane_ends.iter().position(|&end| end <= start + 1);
        let mut lane = free_lane.unwrap_or(self.lane_ends.len());
        if lane == MOST_LANES {
            liberties.moved += 1;
            (lane, start) = (0, end_of_first_lane);
        }
        let mut end = start.saturating_add(length.unwrap_or(ASSUMED_LENGTH));
        let adjacent_end = self.lane_ends.get(lane).filter(|end| end.abs_diff(start) <= 1).copied();
        start = adjacent_end.unwrap_or(start);
        end = end.max(start + 1).min(LATEST_TIME);
        match self.lane_ends.get_mut(lane) {
            Some(lane_end) => *lane_end = end,
            None => self.lane_ends.push(end),
        }
        Slot { lane, start, end, is_adjacent: adjacent_end.is_some() }
    }
}
