//! The call that gives counters' values at every timestamp of a stream.

use crate::abi::Stream;
use crate::pointer::{In, Out};
use crate::registry::Handle;
use crate::status::{Status, answer, require};
use crate::stream::Request;

// The lower-case `lib` is part of the ABI.
#[unsafe(no_mangle)]
pub extern "C" fn GpaCounterlibComputeDerivedSpmCounterResults(
    handle: Handle,
    stream: In<Stream>,
    count: u64,
    indices: In<u32>,
    results: Out<f64>,
) -> Status {
    answer(|| {
        let any_null = handle.is_null() || indices.is_null() || results.is_null();
        require(!any_null, Status::NullPointer)?;
        let stream = *stream.get()?;
        let any_null =
            stream.timestamps.is_null() || stream.columns.is_null() || stream.values.is_null();
        require(!any_null, Status::NullPointer)?;
        let value_count = u64::from(stream.timestamp_count) * u64::from(stream.column_count);
        let counts_agree = value_count != 0 && value_count == u64::from(stream.value_count);
        let width_is_known = matches!(stream.bytes_per_value, 2 | 4);
        require(counts_agree && width_is_known && count != 0, Status::InvalidParameter)?;
        let context = handle.context()?;

        let count = usize::try_from(count).map_err(|_| Status::InvalidParameter)?;
        let timestamp_count = stream.timestamp_count as usize;
        results.check_room(count.checked_mul(timestamp_count).ok_or(Status::InvalidParameter)?)?;
        let mut entries = Vec::new();
        for &index in indices.slice(count)? {
            entries.push(context.entry(index)?);
        }
        let request = Request { context: &context, entries, timestamp_count, results };
        let columns = stream.columns.slice(stream.column_count as usize)?;
        let value_count = value_count as usize;
        match stream.bytes_per_value {
            2 => request.compute(columns, stream.values.slice(value_count)?),
            _ => request.compute(columns, stream.values.cast::<u32>().slice(value_count)?),
        }
    })
}
