//! The kernel's stream of running counts.

use gpu_counters::{Catalog, Counters, Event, api};
use gpu_counters_drivers::qualcomm::{Stream, StreamError};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::toy::seeded;

const TICKS_PER_SECOND: u64 = 19_200_000;

/// A timestamp, a sequence number, and two counts.
type Record = [u64; 4];
/// The ticks and the counts of an interval, or why there is none.
type Outcome = Result<(u64, Vec<u64>), StreamError>;

fn chip() -> Counters {
    Catalog::builtin().by_generation("a7xx", api::PERFETTO).unwrap()
}

fn events() -> [Event; 2] {
    ["CP_PERF_CP_ALWAYS_COUNT", "SP_PERF_SP_PIXELS"].map(|name| chip().find_event(name).unwrap())
}

fn bytes(records: &[Record]) -> Vec<u8> {
    records.as_flattened().iter().flat_map(|word| word.to_le_bytes()).collect()
}

/// Reads the bytes in pieces of this length. An error of `finish` comes last.
fn outcomes(bytes: &[u8], piece_length: usize) -> Vec<Outcome> {
    let (events, mut buffer) = (events(), [u64::MAX; 5]);
    let mut stream = Stream::new(&events, TICKS_PER_SECOND, &mut buffer).unwrap();
    let mut outcomes = Vec::new();
    for mut piece in bytes.chunks(piece_length) {
        loop {
            match stream.read(&mut piece) {
                Ok(Some(own)) => outcomes.push(Ok((own.ticks(), own.counts().to_vec()))),
                Ok(None) | Err(StreamError::Malformed { .. }) => break,
                Err(error) => outcomes.push(Err(error)),
            }
        }
    }
    outcomes.extend(stream.finish().err().map(Err));
    outcomes
}

#[test]
fn an_interval_gives_a_rate_and_no_reading_of_another_event() {
    let (chip, events, mut buffer) = (chip(), events(), [0; 4]);
    let mut stream = Stream::new(&events, TICKS_PER_SECOND, &mut buffer).unwrap();
    let bytes = bytes(&[[500, 8, u64::MAX - 600_000, 1], [19_700, 9, u64::MAX, 4]]);
    let interval = stream.read(&mut &bytes[..]).unwrap().unwrap();
    let value = |name| chip.evaluate(chip.find_public(name).unwrap(), &interval).ok();
    assert_eq!(interval.start_ticks(), 500);
    let values = ["GpuFrequency", "FragmentRate", "VertexRate"].map(value);
    assert_eq!(values, [Some(6e8), Some(3000.0), None]);
}

#[test]
fn each_fault_is_named_and_gives_no_value() {
    let records = [
        [10, 0, 100, 100],
        [20, 0, 200, 200],
        [30, 2, 300, 300],
        [40, 3, 400, 299],
        [39, 4, 500, 500],
        [50, 5, 501, 502],
        [60, u32::MAX.into(), 600, 600],
        [70, 0, 700, 700],
        [80, 1 << 32 | 1, 800, 800],
        [90, 2, 900, 900],
    ];
    let describe =
        |outcome: Outcome| outcome.map_or_else(|e| e.to_string(), |own| format!("{own:?}"));
    let expected = [
        "the stream has a gap: record 0 follows record 0",
        "the stream has a gap: record 2 follows record 0",
        "the count of SP.PERF_SP_PIXELS went back in record 3",
        "record 4 has an earlier time than the one before it",
        "(11, [1, 2])",
        "the stream has a gap: record 4294967295 follows record 5",
        "the stream has a gap: record 0 follows record 4294967295",
        "the word at byte 264 is no sequence number: the stream is damaged, or has another number of events",
    ];
    assert_eq!(Vec::from_iter(outcomes(&bytes(&records), 7).into_iter().map(describe)), expected);
    let cut_short = outcomes(&bytes(&records)[..40], 7);
    assert!(matches!(cut_short[..], [Err(StreamError::Truncated { missing: 24, .. })]));
}

#[test]
fn a_stream_that_could_not_be_read_is_refused_at_once() {
    let [clock, pixels] = events();
    let refusal = |events: &[Event], frequency, length| {
        Stream::new(events, frequency, &mut vec![0; length]).unwrap_err()
    };
    assert_eq!(refusal(&[clock], 0, 2), StreamError::NoFrequency);
    assert!(matches!(refusal(&[clock, pixels], 1, 3), StreamError::ShortBuffer { needed: 4, .. }));
    assert!(matches!(refusal(&[clock, pixels, clock], 1, 6), StreamError::OutOfOrder { .. }));
}

#[test]
fn pieces_of_any_length_give_every_step_but_those_across_a_gap() {
    let steps = vec((0..1_u64 << 40, [0..1_u64 << 58, 0..9], any::<bool>()), 0..20);
    let property = |(steps, piece_length): (Vec<(u64, [u64; 2], bool)>, usize)| {
        let (mut records, mut expected) = (vec![[7, 3, 1 << 40, 9]], Vec::new());
        for (ticks, counts, is_gap) in steps {
            let [time, sequence, first, second] = *records.last().unwrap();
            let sequence = if is_gap { 0 } else { sequence + 1 };
            records.push([time + ticks, sequence, first + counts[0], second + counts[1]]);
            expected.push((!is_gap).then(|| (ticks, counts.to_vec())));
        }
        let outcomes = outcomes(&bytes(&records), piece_length);
        assert_eq!(Vec::from_iter(outcomes.into_iter().map(Result::ok)), expected);
        Ok(())
    };
    seeded(200).run(&(steps, 1..100_usize), property).unwrap();
}

#[test]
fn damaged_bytes_give_the_same_outcomes_in_pieces_of_any_length() {
    let whole = bytes(&Vec::from_iter((0..8).map(|step| [step * 10, step, step * 99, step])));
    let damage = vec((0..whole.len(), any::<u8>()), 0..40);
    let property = |(damage, length, piece_length): (Vec<(usize, u8)>, usize, usize)| {
        let mut damaged = whole.clone();
        damage.into_iter().for_each(|(place, byte)| damaged[place] = byte);
        damaged.truncate(length);
        assert_eq!(outcomes(&damaged, piece_length), outcomes(&damaged, whole.len()));
        Ok(())
    };
    seeded(500).run(&(damage, 0..=whole.len(), 1..50_usize), property).unwrap();
}
