//! Plans, against Mesa's.

use gpu_counters::Catalog;
use gpu_counters::plan::PlanOptions;

use super::sheet;

#[test]
fn a_plan_is_the_shortest_and_never_longer_than_mesas() {
    let mut chip = None;
    let mut shorter_plans = 0;
    for (keyword, words) in sheet::lines("passes.txt") {
        if keyword == "chip" {
            chip = Some(sheet::chip(&words));
            continue;
        }
        let chip = chip.as_ref().unwrap();
        let requests = words[1..].iter().map(|name| chip.find_public(name).unwrap());
        let plan = chip.plan(requests, &PlanOptions::new()).unwrap();
        let (ours, mesas) = (plan.passes().len(), words[0].parse().unwrap());
        assert!(ours <= mesas, "{ours} passes on {} for {words:?}", chip.generation());
        assert_eq!(plan.lower_bound(), ours);
        shorter_plans += usize::from(ours < mesas);
    }
    assert!(shorter_plans > 0);
}

/// Mesa reads `L3_READ` in the set of `PIXEL_BLEND`, but with another set's formula, and so gives
/// the count of `L3_WRITE`.
#[test]
fn a_counter_has_the_formula_of_the_set_that_reads_it() {
    let chip = sheet::chip(&["ptl".to_owned()]);
    let reads = chip.find_public("L3_READ").unwrap();
    for (companion, formula) in [("PIXEL_BLEND", "OA.PEC37"), ("GPGPU_DISPATCH", "OA.PEC38")] {
        let requests = [chip.find_public(companion).unwrap(), reads];
        let plan = chip.plan(requests, &PlanOptions::new()).unwrap();
        let planned = plan.counter(reads).unwrap().counter().unwrap();
        assert_eq!(planned.formula().to_string(), formula);
    }
}

#[test]
fn every_platform_plans_all_its_counters_at_the_bound() {
    let platforms = Catalog::builtin().generations().filter(|own| own.vendor_id() == 0x8086);
    for platform in platforms {
        let chip = sheet::chip(&[platform.name().to_owned()]);
        let plan = chip.plan(chip.public(), &PlanOptions::new()).unwrap();
        assert_eq!(plan.lower_bound(), plan.passes().len(), "{platform}");
    }
}
