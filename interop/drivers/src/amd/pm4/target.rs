//! The hardware that packets are for.

/// The kind of queue that runs the packets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Queue {
    /// The queue that can draw, which AMD also calls the universal one.
    Graphics,
    /// An asynchronous compute queue.
    Compute,
}

/// The generations whose packets differ, oldest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Level {
    Gfx6,
    /// Gfx8 has the same packets.
    Gfx7,
    Gfx9,
    Gfx10,
    Gfx103,
    Gfx11,
    Gfx12,
}

impl Level {
    /// Finds the level that a `command_format` of the definitions names.
    pub fn named(format: &str) -> Option<Self> {
        Some(match format {
            "pm4_gfx6" => Self::Gfx6,
            "pm4_gfx7" => Self::Gfx7,
            "pm4_gfx9" => Self::Gfx9,
            "pm4_gfx10" => Self::Gfx10,
            "pm4_gfx103" => Self::Gfx103,
            "pm4_gfx11" => Self::Gfx11,
            "pm4_gfx12" => Self::Gfx12,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub level: Level,
    pub queue: Queue,
    /// The version of the queue's firmware.
    pub firmware: u32,
    /// A bit for each physical shader engine that works. Only Gfx12 needs it.
    pub engines: u32,
}

impl Target {
    pub fn is_graphics(&self) -> bool {
        self.queue == Queue::Graphics
    }

    /// Tells whether accesses to the counters must stand within a window, which Gfx11's firmware
    /// has gained.
    pub fn has_window(&self) -> bool {
        let first_version = if self.is_graphics() { 2240 } else { 2290 };
        self.level == Level::Gfx11 && self.firmware >= first_version
    }

    /// Tells whether only a fence can wait for idle, because the queue has no working flush event.
    pub fn waits_on_fence(&self) -> bool {
        match (self.level, self.queue) {
            (Level::Gfx12, _) | (Level::Gfx9, Queue::Compute) => true,
            (Level::Gfx10, Queue::Compute) => self.firmware < 32,
            (Level::Gfx103, Queue::Compute) => self.firmware < 35,
            _ => false,
        }
    }
}
