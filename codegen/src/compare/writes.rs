//! Words the writes of a register list, which can be thousands.

use gpu_counters_text::wording::listed;

/// An offset and the value that is written to it.
type Write = (u32, u32);

pub(super) fn whole(writes: &[Write]) -> String {
    if writes.is_empty() {
        return "none".to_owned();
    }
    Vec::from_iter(writes.iter().map(describe)).join("; ")
}

/// Words the first few of the writes that remain without the start and the end that `others` share.
pub(super) fn excerpt(writes: &[Write], others: &[Write]) -> String {
    let shared_start = writes.iter().zip(others).take_while(|(own, other)| own == other).count();
    let (writes, others) = (&writes[shared_start..], &others[shared_start..]);
    let from_end = writes.iter().rev().zip(others.iter().rev());
    let shared_end = from_end.take_while(|(own, other)| own == other).count();
    let text = match &writes[..writes.len() - shared_end] {
        [] => "none".to_owned(),
        differing => listed(differing.iter().map(describe)),
    };
    if shared_start == 0 { text } else { format!("after {shared_start} equal: {text}") }
}

fn describe((offset, value): &Write) -> String {
    format!("{offset:#x}={value:#x}")
}
