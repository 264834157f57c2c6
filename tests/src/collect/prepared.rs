//! `PreparedQuery` gives the values and the errors that a collector gives.
//!
//! The queries on the simulator compare the two as well. Here the results are made up, so that they
//! have what a simulated GPU does not write.

use gpu_counters::collect::{CollectError, Collector};
use gpu_counters::commands::Command;
use gpu_counters::plan::{PlanOptions, Request};
use gpu_counters::{Catalog, Checked, Counter, EvalError, api, generation, names};

use super::cards::{collector_of, navi21, navi32, navi48, polaris12, vega10};
use super::truth::collectable_counters;
use crate::batch::random::Random;

/// Compares all of a plan's counters on one query. Tells whether its results were accepted.
pub fn compare_with_collector(collector: &mut Collector, results: &[u8]) -> bool {
    let planned = collector.plan().counters().iter();
    let selection = planned.filter_map(|planned| match planned.request() {
        Request::Public(counter) => Some(counter),
        _ => None,
    });
    let selection: Vec<Counter> = selection.collect();
    let mut prepared = collector.prepare_query(selection.iter().copied()).unwrap();
    let expected = collector.resolve_query(results).map(|()| {
        Vec::from_iter(selection.iter().map(|&counter| collector.value_checked(counter).unwrap()))
    });

    let bits = |values: &[f64]| Vec::from_iter(values.iter().map(|value| value.to_bits()));
    let bits_of = |checked: &Vec<Checked>| bits(&Vec::from_iter(checked.iter().map(|c| c.value())));
    assert_eq!(
        prepared.evaluate_all(results).map(bits),
        expected.as_ref().map(bits_of).map_err(|e| *e)
    );
    assert_eq!(prepared.evaluate_all_checked(results).map(Vec::from_iter), expected);
    expected.is_ok()
}

/// Writes the marks and some timestamps. `pair` gives what each register holds before and after the
/// work. A byte that no command writes is not 0.
fn made_up_results(collector: &Collector, mut pair: impl FnMut(bool) -> [u32; 2]) -> Vec<u8> {
    let mut results = vec![0xa5; collector.query_size()];
    let mut write = |at: usize, bytes: &[u8]| results[at..][..bytes.len()].copy_from_slice(bytes);
    for pass in 0..collector.plan().passes().len() {
        let mut copies = [Vec::new(), Vec::new()];
        for (half, commands) in collector.query_commands(pass).unwrap().into_iter().enumerate() {
            for command in commands.iter() {
                match command {
                    Command::Mark { at, value, .. } => write(at, &value.to_le_bytes()),
                    Command::Timestamp { at, .. } => write(at, &(at as u64).to_le_bytes()),
                    Command::Copy { at, .. } => copies[half].push(at),
                    _ => {}
                }
            }
        }
        let [baselines, counts] = copies;
        for (position, at) in counts.into_iter().enumerate() {
            let is_high_half = at % 8 == 4;
            let [before, after] = pair(is_high_half);
            write(at, &after.to_le_bytes());
            baselines.get(position).inspect(|&&at| write(at, &before.to_le_bytes()));
        }
    }
    results
}

#[test]
fn counts_of_any_size_give_the_collectors_values() {
    let mut random = Random(18);
    let cut_down = navi32().without_engine(0).without_units(1, 0, 0xc).without_backends(0x10f);
    for card in [polaris12(), vega10(), navi21(), cut_down, navi48()] {
        let counters = card.counters();
        let mut collector = collector_of(&counters, &collectable_counters(&counters));
        // The low halves wrap around at will. The high halves grow, first a little and then hugely.
        for (first_high, most_growth) in
            [(0, 1), (7, 9), (1 << 30, 9), (3 << 30, 9), (0, 1 << 14), (0, 1 << 31)]
        {
            let results = made_up_results(&collector, |is_high_half| match is_high_half {
                true => [first_high, first_high + 1 + (random.next() % most_growth) as u32 / 2],
                false => [random.reading() as u32, random.reading() as u32],
            });
            assert!(compare_with_collector(&mut collector, &results), "{}", card.generation);
        }
        let idle = made_up_results(&collector, |_| [0, 0]);
        assert!(compare_with_collector(&mut collector, &idle));
    }
}

#[test]
fn a_change_to_any_number_of_the_results_gives_the_collectors_outcome() {
    let counters = navi32().counters();
    let selection = [
        names::GPUTime,
        names::CSBusy,
        names::L2CacheHit,
        names::FetchSize,
        names::CSWavefrontsLaunched,
    ];
    let mut collector = collector_of(&counters, &selection.map(|name| counters.get(name).unwrap()));
    let sound = made_up_results(&collector, |_| [5, 6]);
    let (mut accepted, mut refused) = (0, 0);
    for at in (0..sound.len()).step_by(8) {
        for number in [0, u64::MAX - 9] {
            let mut results = sound.clone();
            results[at..at + 8].copy_from_slice(&number.to_le_bytes());
            *if compare_with_collector(&mut collector, &results) {
                &mut accepted
            } else {
                &mut refused
            } += 1;
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted} accepted, {refused} refused");
    assert!(!compare_with_collector(&mut collector, &sound[..sound.len() - 1]));
}

#[test]
fn a_counter_that_can_have_no_value_is_refused_at_once() {
    let counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN).unwrap();
    let [time, busy] = [names::GPUTime, names::GPUBusy].map(|name| counters.get(name).unwrap());
    let collector =
        Collector::new(&counters, counters.plan([time], &PlanOptions::new()).unwrap()).unwrap();
    assert!(matches!(collector.prepare_query([busy]), Err(CollectError::NotPlanned { .. })));

    let error = collector.prepare_query([time]).unwrap_err();
    assert!(matches!(error, CollectError::NoValue { cause: EvalError::Topology(_), .. }));
    assert!(error.to_string().starts_with("GPUTime has no value: the constant"), "{error}");
}
