//! Plans, and their enable masks.

use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, api};

use crate::fact_sheet::lines;

#[test]
fn a_plan_is_one_pass_with_arms_masks() {
    let lines = lines("mali/masks.txt");
    assert!(!lines.is_empty());
    for [(_, request), (_, expected)] in lines.as_chunks().0 {
        let counters = Catalog::builtin().by_generation(&request[0], api::HWCNT).unwrap();
        let selection = request[1..].iter().map(|name| counters.find_public(name).unwrap());
        let plan = counters.plan(selection, &PlanOptions::new()).unwrap();
        let [pass] = plan.passes() else { panic!("{request:?}: {plan:?}") };

        let mut masks = Vec::new();
        for block in counters.blocks() {
            let mask = pass.enable_mask(block).unwrap();
            if mask.per_event() != 0 {
                masks.push(format!("{block}={:x},{:x}", mask.per_event(), mask.per_four()));
            }
        }
        assert_eq!(&masks, expected, "{request:?}");
    }
}
