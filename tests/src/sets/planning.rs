//! A plan is the fewest sets that cover the selection.

use gpu_counters::Counters;
use gpu_counters::plan::{Plan, PlanError, PlanOptions};
use proptest::collection::vec;
use proptest::prop_assert_eq;

use super::gpu::{narrowed, omega, omega_under, open};
use crate::toy::seeded;

fn plan(counters: &Counters, names: &str, options: PlanOptions) -> Result<Plan, PlanError> {
    counters.plan(names.split(' ').map(|name| counters.find(name).unwrap()), &options)
}

fn sets_of(plan: &Plan) -> Vec<&'static str> {
    plan.passes().iter().map(|pass| pass.metric_set().unwrap().name()).collect()
}

#[test]
fn a_shared_counter_joins_a_set_that_is_needed_anyway() {
    let counters = omega(&[]);
    let plan = plan(&counters, "Reads Writes", PlanOptions::new()).unwrap();
    assert_eq!(sets_of(&plan), ["Memory"]);
    let reads = plan.counter(counters.find("Reads").unwrap()).unwrap();
    assert_eq!(reads.counter().unwrap().formula().to_string(), "2 * RAW.R0");
}

#[test]
fn the_cause_names_counters_that_share_no_set() {
    let plan = plan(&omega(&[]), "Cycles Reads Busy Writes", PlanOptions::new()).unwrap();
    assert_eq!((sets_of(&plan), plan.lower_bound()), (vec!["Draw", "Memory"], 2));
    let blamed = Vec::from_iter(plan.causes()[0].counters().iter().map(ToString::to_string));
    assert_eq!(blamed, ["Busy", "Writes"]);
}

#[test]
fn what_no_set_can_give_is_refused() {
    let counters = omega(&[]);
    let one_pass = plan(&counters, "Busy Writes", PlanOptions::new().one_pass(true));
    assert!(matches!(one_pass, Err(PlanError::NotOnePass { .. })));

    let raw = plan(&counters, "RAW_R0", PlanOptions::new());
    assert!(matches!(raw, Err(PlanError::NeedsMetricSet { .. })));
    let raw_in_set = plan(&narrowed(&counters, "Tiles"), "RAW_R0", PlanOptions::new());
    assert_eq!(sets_of(&raw_in_set.unwrap()), ["Tiles"]);

    let mut without_tile = counters.clone();
    without_tile.set_constant("tile_mask", 2).unwrap();
    let absent = without_tile.plan(counters.find("Tile0Jobs"), &PlanOptions::new());
    assert!(matches!(absent, Err(PlanError::AbsentCounter { .. })));
}

const SETS: usize = 9;

/// Makes an heir with a counter for each need, which has a bit for each set that has the counter.
fn gpu_with(needs: &[u32]) -> Counters {
    let mut keys = "generation: omega2\nextends: omega1\nmetric_sets:\n".to_owned();
    for set in 0..SETS {
        keys +=
            &format!("  S{set}: {{ guid: 10000000-0000-4000-8000-{set:012}, report: Short }}\n");
    }
    keys += "defaults: { group: Work, unit: items }\ncounters:\n";
    for (index, need) in needs.iter().enumerate() {
        let sets = (0..SETS).filter(|set| need >> set & 1 == 1).map(|set| format!("S{set}"));
        let sets = Vec::from_iter(sets).join(", ");
        keys +=
            &format!("  N{index}: {{ formula: RAW.R0, description: A count., sets: [{sets}] }}\n");
    }
    open(&omega_under(&keys), "omega2")
}

#[test]
fn no_choice_of_sets_is_smaller_than_the_plan() {
    let needs_of_three_sets = vec([0..SETS, 0..SETS, 0..SETS], 1..24);
    let outcome = seeded(60).run(&needs_of_three_sets, |needs| {
        let as_bits = |sets: &[usize; 3]| sets.iter().fold(0, |bits, set| bits | 1 << set);
        let needs = Vec::from_iter(needs.iter().map(as_bits));
        let covers = (0u32..1 << SETS).filter(|sets| needs.iter().all(|need| need & sets != 0));
        let fewest = covers.map(u32::count_ones).min().unwrap() as usize;

        let names = Vec::from_iter((0..needs.len()).map(|index| format!("N{index}")));
        let plan = plan(&gpu_with(&needs), &names.join(" "), PlanOptions::new()).unwrap();
        prop_assert_eq!((plan.passes().len(), plan.lower_bound()), (fewest, fewest));
        for planned in plan.counters() {
            let sets =
                Vec::from_iter(planned.passes().map(|pass| plan.passes()[pass].metric_set()));
            prop_assert_eq!(sets, [planned.counter().unwrap().metric_set()]);
        }
        Ok(())
    });
    outcome.unwrap();
}
