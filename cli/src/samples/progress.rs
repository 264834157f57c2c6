//! A line on the terminal that shows how far a long job has come.

use std::cell::Cell;
use std::io::{IsTerminal, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A job is long once it has passed so many bytes, or taken so long.
const LONG_BYTES: u64 = 8 << 20;
const LONG_TIME: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Turns a [`Progress`] on once nothing else is to be written to the terminal.
pub type Switch = Rc<Cell<bool>>;

/// It wipes its line when it is dropped.
pub struct Progress {
    /// `None` where there is no terminal.
    title: Option<String>,
    switch: Switch,
    /// 0 where the length is not known.
    total: u64,
    done: u64,
    started: Instant,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new(title: String, total: u64, switch: Switch) -> Self {
        let title = std::io::stderr().is_terminal().then_some(title);
        Self { title, switch, total, done: 0, started: Instant::now(), drawn: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        let Some(title) = self.title.as_ref().filter(|_| self.switch.get()) else { return };
        let due = match self.drawn {
            Some(drawn) => drawn.elapsed() >= REDRAW,
            None => self.done >= LONG_BYTES || self.started.elapsed() >= LONG_TIME,
        };
        if due {
            let amount = match (self.done * 100).checked_div(self.total) {
                Some(percent) => format!("{}%", percent.min(100)),
                None => format!("{} MB", self.done / 1_000_000),
            };
            // Progress that cannot be shown is no reason to stop.
            let _ = write!(std::io::stderr(), "\r{title}: {amount}\x1b[K");
            self.drawn = Some(Instant::now());
        }
    }

    pub fn wipe(&mut self) {
        if self.drawn.take().is_some() {
            let _ = write!(std::io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
