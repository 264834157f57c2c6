//! Properties of plans on random GPUs that are small enough for brute force.

use gpu_counters::Counters;
use gpu_counters::plan::{PlanError, Request};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::gpu;
use super::validator::{Rules, Validator};

/// What a formula can read, with every feature that the planner knows.
const TERMS: &[&str] = &[
    "A.X",
    "A.Y",
    "A.Z",
    "A.W",
    "A.TWIN",
    "A[..2].X",
    "A[..1].Y",
    "A[2].X",
    "TEX.X",
    "TEX.Y",
    "TEX.Z",
    "S.X",
    "S.Y",
    "S_PS.X",
    "S_PS.Y",
    "S_PS.Z",
    "S_VS.X",
    "T.X",
    "T_PS.Y",
    "M.X",
    "M.Y",
    "M.X_FINE",
    "M.X_COARSE",
    "M.Y_FINE",
    "TIME.START",
    "TIME.END",
    "TIME.SPAN",
];

#[derive(Clone, Debug)]
struct Case {
    slots: Vec<u32>,
    ids: u32,
    formulas: Vec<Vec<&'static str>>,
    hardware: Vec<(Index, bool)>,
    present: u64,
    rules: Rules,
}

fn cases(most_counters: usize) -> impl Strategy<Value = Case> {
    // Neighbours in the list compete, so a window of it makes harder cases than the whole.
    let formulas = (0..TERMS.len() - 7, any::<bool>()).prop_flat_map(move |(start, narrow)| {
        let terms = if narrow { &TERMS[start..start + 8] } else { TERMS };
        vec(vec(select(terms), 1..4), 1..=most_counters)
    });
    let rules = (any::<[bool; 3]>(), proptest::option::of(1..14u32)).prop_map(|(flags, cap)| {
        let [streaming, separate_modes, slots_per_instance] = flags;
        Rules { streaming, separate_modes, slots_per_instance, cap }
    });
    let hardware = vec(any::<(Index, bool)>(), 0..most_counters / 2 + 1);
    (vec(1..4u32, 5), 1..4u32, formulas, hardware, 1..8u64, rules).prop_map(
        |(slots, ids, formulas, hardware, present, rules)| Case {
            slots,
            ids,
            formulas,
            hardware,
            present,
            rules,
        },
    )
}

impl Case {
    fn build(&self) -> (Counters, Vec<Request>) {
        let slots = |block: usize, more| {
            let count = self.slots[block] + more;
            format!("slots: {count}, streaming_slots: {}", count + block as u32 % 2)
        };
        let mut keys = format!(
            "staged_event_limit: ids
topology: {{ ids: {} }}
blocks:
  A: {{ instances: 3, {}, events: {{ X: 0, Y: 1, Z: 2, W: 3, TWIN: {{ same_as: X }} }} }}
  TEX: {{ instances: 4, {}, isolated: true, events: {{ X: 0, Y: 1, Z: 2 }} }}
  S: {{ instances: 2, {}, stages: [ps, vs], events: {{ X: 0, Y: 1, Z: 2 }} }}
  T: {{ instances: 1, slots: 1, streaming_slots: 1, stages: [ps], events: {{ X: 0, Y: 7 }} }}
  M: {{ instances: 2, {}, modes: {{ FINE: F, COARSE: C }}, events: {{ X: 0, Y: 1, F: 8, C: 9,
    X_FINE: {{ of: X, mode: FINE }}, X_COARSE: {{ of: X, mode: COARSE }},
    Y_FINE: {{ of: Y, mode: FINE }} }} }}
  TIME: {{ instances: 1, {}, events: {{ START: {{ id: 0, pass_group: top }},
    END: {{ id: 1, pass_group: top }}, SPAN: {{ id: 2, pass_group: bottom }} }} }}
counters:
",
            self.ids,
            slots(0, 0),
            slots(1, 0),
            slots(2, 0),
            slots(3, 1),
            slots(4, 0),
        );
        for (index, terms) in self.formulas.iter().enumerate() {
            let formula = Vec::from_iter(terms.iter().map(|term| format!("sum({term})"))).join("+");
            keys += &format!("  Counter{index}: {{ formula: '{formula}', description: A sum. }}\n");
        }
        let mut counters = gpu(&keys);
        counters.set_instance_mask(counters.block("A").unwrap(), &[self.present]).unwrap();

        let mut hardware = Vec::from_iter(counters.hardware().unwrap());
        hardware
            .retain(|it| counters.instances(it.event().block()).unwrap().contains(it.instance()));
        let picked = self.hardware.iter().map(|(index, whole)| match *index.get(&hardware) {
            counter if *whole => Request::from(counter.event()),
            counter => Request::from(counter),
        });
        let requests = counters.public().map(Request::from).chain(picked).collect();
        (counters, requests)
    }
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(5);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn plans_are_valid_whatever_the_order_or_repetition(case in cases(12), turn: Index) {
        let (counters, mut requests) = case.build();
        let options = case.rules.options().search_steps(10_000);
        let plan = counters.plan(&requests, &options).unwrap();
        Validator { counters: &counters, rules: case.rules }.check(&requests, &plan);

        let turn = turn.index(requests.len());
        requests.reverse();
        requests.rotate_left(turn);
        requests.extend_from_within(turn..);
        prop_assert_eq!(counters.plan(&requests, &options).unwrap(), plan);
    }

    #[test]
    fn small_plans_are_the_shortest_and_bounds_are_true(case in cases(4)) {
        let (counters, requests) = case.build();
        let rules = Rules { slots_per_instance: false, ..case.rules };
        let validator = Validator { counters: &counters, rules };
        let plan = counters.plan(&requests, &rules.options().search_steps(30_000)).unwrap();
        validator.check(&requests, &plan);
        // Brute force knows no pass above the cap.
        if requests.iter().all(|&request| validator.fits_cap(request)) {
            prop_assert!(!validator.is_possible(&requests, plan.passes().len() - 1));
        }

        match counters.plan(&requests, &rules.options().one_pass(true)) {
            Ok(single) => prop_assert_eq!((single.passes().len(), plan.passes().len()), (1, 1)),
            Err(PlanError::NotOnePass { causes, .. }) => {
                prop_assert!(plan.passes().len() > 1 && !causes.is_empty());
                prop_assert!(causes.iter().all(|cause| !cause.counters().is_empty()));
            }
            Err(other) => panic!("{other}"),
        }
    }
}
