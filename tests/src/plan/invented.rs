//! Properties of plans on random GPUs that are small enough for brute force.

use gpu_counters::Counters;
use gpu_counters::plan::{PlanError, Request};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::brute_force::BruteForce;
use super::rig::{gpu, seeded};
use super::rules::Rules;
use super::validator::Validator;

/// What a formula can read. Together these use every feature that the planner knows.
pub const TERMS: &[&str] = &[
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

/// Neighbours in [`TERMS`] compete for slots, so a window of this many makes the harder cases.
const WINDOW: usize = 8;

#[derive(Clone, Debug)]
struct Case {
    /// The slots of the blocks A, TEX, S, M and TIME.
    slots: [u32; 5],
    staged_id_limit: u32,
    /// The terms of each public counter.
    formulas: Vec<Vec<&'static str>>,
    /// Hardware counters to request. `true` asks for the whole event instead.
    hardware: Vec<(Index, bool)>,
    /// The mask of the instances of A that are present.
    present: u64,
    rules: Rules,
}

fn formulas(max_counters: usize) -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    let window = select(Vec::from_iter(TERMS.windows(WINDOW)));
    let terms = prop_oneof![window, Just(TERMS)];
    terms.prop_flat_map(move |terms| vec(vec(select(terms), 1..4), 1..=max_counters))
}

prop_compose! {
    fn rules()(
        streaming in any::<bool>(),
        separate_modes in any::<bool>(),
        slots_per_instance in any::<bool>(),
        cap in proptest::option::of(1..14u32),
    ) -> Rules {
        Rules { streaming, separate_modes, slots_per_instance, cap }
    }
}

prop_compose! {
    fn cases(max_counters: usize)(
        // M has at least the two slots that a mode takes.
        slots in [1..4u32, 1..4, 1..4, 2..5, 1..4],
        staged_id_limit in 1..4u32,
        formulas in formulas(max_counters),
        hardware in vec(any::<(Index, bool)>(), 0..=max_counters / 2),
        present in 1..8u64,
        rules in rules(),
    ) -> Case {
        Case { slots, staged_id_limit, formulas, hardware, present, rules }
    }
}

/// Returns the blocks that [`TERMS`] read, given the slots of A, TEX, S, M and TIME.
pub fn blocks(slots: [u32; 5]) -> String {
    // Streaming has one more slot on every other block, so that the two kinds differ.
    let [a_slots, tex_slots, s_slots, m_slots, time_slots] = std::array::from_fn(|block| {
        let slots = slots[block];
        format!("slots: {slots}, streaming_slots: {}", slots + block as u32 % 2)
    });
    format!(
        "blocks:
  A: {{ instances: 3, {a_slots}, events: {{ X: 0, Y: 1, Z: 2, W: 3, TWIN: {{ same_as: X }} }} }}
  TEX: {{ instances: 4, {tex_slots}, isolated: true, events: {{ X: 0, Y: 1, Z: 2 }} }}
  S: {{ instances: 2, {s_slots}, stages: [ps, vs], events: {{ X: 0, Y: 1, Z: 2 }} }}
  T: {{ instances: 1, slots: 1, streaming_slots: 1, stages: [ps], events: {{ X: 0, Y: 7 }} }}
  M: {{ instances: 2, {m_slots}, modes: {{ FINE: F, COARSE: C }}, events: {{ X: 0, Y: 1, F: 8, C: 9,
    X_FINE: {{ of: X, mode: FINE }}, X_COARSE: {{ of: X, mode: COARSE }},
    Y_FINE: {{ of: Y, mode: FINE }} }} }}
  TIME: {{ instances: 1, {time_slots}, events: {{ START: {{ id: 0, pass_group: top }},
    END: {{ id: 1, pass_group: top }}, SPAN: {{ id: 2, pass_group: bottom }} }} }}"
    )
}

impl Case {
    fn counters(&self) -> Counters {
        let (staged_id_limit, blocks) = (self.staged_id_limit, blocks(self.slots));
        let mut keys = format!(
            "staged_event_limit: ids
topology: {{ ids: {staged_id_limit} }}
{blocks}
counters:
"
        );
        for (index, terms) in self.formulas.iter().enumerate() {
            let sums: Vec<_> = terms.iter().map(|term| format!("sum({term})")).collect();
            let formula = sums.join("+");
            keys += &format!("  Counter{index}: {{ formula: '{formula}', description: A sum. }}\n");
        }
        let mut counters = gpu(&keys);
        counters.set_instance_mask(counters.block("A").unwrap(), &[self.present]).unwrap();
        counters
    }

    /// Lists every public counter, and then the picked hardware counters and events.
    fn requests(&self, counters: &Counters) -> Vec<Request> {
        let mut present: Vec<_> = counters.hardware().unwrap().collect();
        present.retain(|counter| {
            let instances = counters.instances(counter.event().block()).unwrap();
            instances.contains(counter.instance())
        });
        let mut requests: Vec<_> = counters.public().map(Request::from).collect();
        for &(index, whole_event) in &self.hardware {
            let counter = index.get(&present);
            requests.push(if whole_event { counter.event().into() } else { counter.into() });
        }
        requests
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn plans_are_valid_whatever_the_order_or_repetition(case in cases(12), rotation: Index) {
        let counters = case.counters();
        let mut requests = case.requests(&counters);
        let options = case.rules.options().search_steps(10_000);
        let plan = counters.plan(&requests, &options).unwrap();
        Validator { counters: &counters, rules: case.rules }.check(&requests, &plan);

        let rotation = rotation.index(requests.len());
        requests.reverse();
        requests.rotate_left(rotation);
        requests.extend_from_within(rotation..);
        prop_assert_eq!(counters.plan(&requests, &options).unwrap(), plan);
    }

    #[test]
    fn small_plans_are_the_shortest_and_bounds_are_true(case in cases(4)) {
        let counters = case.counters();
        let requests = case.requests(&counters);
        let rules = Rules { slots_per_instance: false, ..case.rules };
        let plan = counters.plan(&requests, &rules.options().search_steps(30_000)).unwrap();
        Validator { counters: &counters, rules }.check(&requests, &plan);

        // Brute force never exceeds the cap, so it cannot judge a plan that has to.
        let brute_force = BruteForce::new(&counters, rules);
        if requests.iter().all(|&request| brute_force.fits_cap(request)) {
            prop_assert!(!brute_force.has_plan(&requests, plan.passes().len() - 1));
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
