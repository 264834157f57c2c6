//! `Flat`, the C library's shortcut through one counter.

use gpu_counters::batch::Flat;
use gpu_counters::{Event, HardwareCounter};

use super::gpu::{LANES, gpu};
use super::random::Random;

#[test]
fn it_reads_every_count_of_every_length() {
    let (mut counters, selection) = gpu(&["sum(LANE.X)", "max(LANE.X)", "min(LANE.X)"]);
    let place = |input: HardwareCounter| Some(input.instance());
    for length in 2..=21 {
        counters.set_instances(counters.block("LANE").unwrap(), length as u32).unwrap();
        let compile = |&counter| Flat::new(&counters, counter, &place).unwrap();
        let flats: Vec<Flat> = selection.iter().map(compile).collect();
        for position in 0..length {
            for odd_count in [3, 1 << 40, 1 << 63] {
                let mut counts = [8u64; 22];
                counts[position] = odd_count;
                let expected =
                    [odd_count + 8 * (length as u64 - 1), odd_count.max(8), odd_count.min(8)];
                let values: Vec<_> = flats.iter().map(|flat| flat.evaluate(&counts)).collect();
                assert_eq!(
                    values,
                    expected.map(|count| Some(count as f64)),
                    "{position} of {length}"
                );
            }
        }
    }
}

#[test]
fn random_formulas_give_the_bits_of_the_evaluator() {
    let mut compared = 0;
    for seed in 200..230 {
        let mut random = Random(seed);
        let (counters, selection) = random.gpu();
        let events: Vec<Event> = counters.blocks().flat_map(|block| block.events()).collect();
        let starts =
            std::collections::HashMap::<_, _>::from_iter(events.iter().zip((0..).step_by(LANES)));
        let place = |input: HardwareCounter| Some(starts[&input.event()] as u32 + input.instance());
        for counter in selection {
            // Holes in a mask can part the counts of a reduction.
            let Some(flat) = Flat::new(&counters, counter, &place) else { continue };
            for shift in [0, 12, 13, 40] {
                let counts: Vec<_> =
                    (0..events.len() * LANES).map(|_| random.reading() >> shift).collect();
                let read = |event| Some(&counts[starts[&event]..][..LANES]);
                let expected = counters.evaluate(counter, &read).unwrap();
                assert_eq!(flat.evaluate(&counts).map(f64::to_bits), Some(expected.to_bits()));
                compared += 1;
            }
            assert_eq!(flat.evaluate(&[]), None);
        }
    }
    assert!(compared > 800, "only {compared}");
}
