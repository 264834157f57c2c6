//! A line on the terminal that shows how far a long job has come.

use std::cell::Cell;
use std::io::{IsTerminal, Stderr, Write};
use std::rc::Rc;
use std::time::{Duration, Instant};

/// A job is long once it has passed so many bytes, or taken so long.
const LONG_BYTES: u64 = 8 << 20;
const LONG_TIME: Duration = Duration::from_millis(500);
const REDRAW: Duration = Duration::from_millis(100);

/// Turns a [`Progress`] on once nothing else is to be written to the terminal.
pub type Switch = Rc<Cell<bool>>;

/// It wipes its line when it is dropped.
pub struct Progress<W: Write = Stderr> {
    terminal: Option<W>,
    title: String,
    switch: Switch,
    /// 0 where the length is not known.
    total: u64,
    done: u64,
    started: Instant,
    drawn: Option<Instant>,
}

impl Progress {
    pub fn new(title: String, total: u64, switch: Switch) -> Self {
        Self::on(Some(std::io::stderr()).filter(Stderr::is_terminal), title, total, switch)
    }
}

impl<W: Write> Progress<W> {
    fn on(terminal: Option<W>, title: String, total: u64, switch: Switch) -> Self {
        Self { terminal, title, switch, total, done: 0, started: Instant::now(), drawn: None }
    }

    pub fn advance(&mut self, bytes: usize) {
        self.done += bytes as u64;
        let Some(terminal) = self.terminal.as_mut().filter(|_| self.switch.get()) else { return };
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
            let _ = write!(terminal, "\r{}: {amount}\x1b[K", self.title);
            self.drawn = Some(Instant::now());
        }
    }

    pub fn wipe(&mut self) {
        if let Some((terminal, _)) = self.terminal.as_mut().zip(self.drawn.take()) {
            let _ = write!(terminal, "\r\x1b[K");
        }
    }
}

impl<W: Write> Drop for Progress<W> {
    fn drop(&mut self) {
        self.wipe();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(bytes: u64, total: u64, is_on: bool) -> String {
        let mut terminal = Vec::new();
        let mut progress =
            Progress::on(Some(&mut terminal), "reading".into(), total, Rc::new(is_on.into()));
        // No time passes, however slow the machine.
        progress.started += Duration::from_secs(3600);
        progress.advance(bytes as usize);
        drop(progress);
        String::from_utf8(terminal).unwrap()
    }

    #[test]
    fn a_long_job_shows_how_far_it_is_and_wipes_the_line() {
        assert_eq!(shown(LONG_BYTES, 4 * LONG_BYTES, true), "\rreading: 25%\x1b[K\r\x1b[K");
        assert_eq!(shown(20_000_000, 0, true), "\rreading: 20 MB\x1b[K\r\x1b[K");
    }

    #[test]
    fn a_short_job_or_a_busy_terminal_shows_nothing() {
        assert_eq!(shown(1000, 1000, true), "");
        assert_eq!(shown(LONG_BYTES, LONG_BYTES, false), "");
    }
}
