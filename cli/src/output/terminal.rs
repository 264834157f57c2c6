//! Shows the notices and the progress of a reader of profiles on stderr.

use std::time::{Duration, Instant};

use gpu_counters_profiles::{Listener, Notice, NoticeKind, Progress};
use gpu_counters_text::wording::terminal_safe;
use indicatif::{ProgressBar, ProgressStyle};

use super::streams::message;

/// A step shows its progress once it has handled this many bytes, or has taken this long.
const LONG_BYTES: u64 = 8 << 20;
const LONG_TIME: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Terminal {
    /// Whether results are going to the terminal, where a line of progress would garble them.
    pub is_busy: bool,
    step_start: Option<Instant>,
    /// indicatif draws this only on a terminal, and wipes it when it is dropped.
    bar: Option<ProgressBar>,
    /// The warnings about single values. They wait for the end of the result, so that they are seen.
    closing_notices: Vec<Notice>,
}

impl Terminal {
    /// Prints what belongs below the result.
    pub fn finish(self) {
        self.closing_notices.iter().for_each(print_notice);
    }
}

impl Listener for Terminal {
    fn notice(&mut self, notice: Notice) {
        use NoticeKind::{DoubtfulValue, EmptyValues, Erratum};
        if matches!(notice.kind(), EmptyValues | Erratum | DoubtfulValue) {
            self.closing_notices.push(notice);
        } else if let Some(bar) = &self.bar {
            bar.suspend(|| print_notice(&notice));
        } else {
            print_notice(&notice);
        }
    }

    fn progress(&mut self, progress: Progress) {
        if progress.is_finished() || self.is_busy {
            (self.step_start, self.bar) = (None, None);
            return;
        }
        let elapsed = self.step_start.get_or_insert_with(Instant::now).elapsed();
        if progress.done() >= LONG_BYTES || elapsed >= LONG_TIME {
            self.bar.get_or_insert_with(|| new_bar(progress)).set_position(progress.done());
        }
    }
}

fn print_notice(notice: &Notice) {
    let level = if notice.is_warning() { "warning" } else { "note" };
    message(format_args!("{level}: {notice}"));
}

fn new_bar(progress: Progress) -> ProgressBar {
    let (bar, template) = match progress.total() {
        Some(total) => (ProgressBar::new(total), "{msg}: {percent}%"),
        None => (ProgressBar::no_length(), "{msg}: {decimal_bytes}"),
    };
    let style = ProgressStyle::with_template(template).expect("both templates are valid");
    bar.with_style(style).with_message(terminal_safe(progress.step()).into_owned())
}
