//! The writes that configure a set.

use gpu_counters::collect::{Backend, BackendError, Collector, Phase};
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Counters, RegisterList, TopologyError};

use super::gpu::{omega, set};

fn lists_of_draw(counters: &Counters) -> Vec<(&'static str, Vec<(u32, u32)>)> {
    let lists = counters.register_lists(set(counters, "Draw")).unwrap();
    lists.map(|list| (list.kind(), list.writes().collect())).collect()
}

#[test]
fn of_each_kind_the_last_list_that_applies_is_used() {
    let filter = ("filter", vec![(0x200, u32::MAX)]);
    let early = ("route", vec![(0x100, 1), (0x100, 2), (0x104, 3), (0x100, 4)]);
    assert_eq!(lists_of_draw(&omega(&[("stepping", 1)])), [early, filter.clone()]);
    assert_eq!(lists_of_draw(&omega(&[("stepping", 2)])), [("route", vec![(0x100, 5)]), filter]);
}

#[test]
fn no_list_is_guessed() {
    let counters = omega(&[]);
    let error = counters.register_lists(set(&counters, "Draw")).err();
    assert!(matches!(error, Some(TopologyError::MissingConstant { name: "stepping", .. })));
}

#[derive(Default)]
struct Recorder(Vec<(u32, u32)>);

impl Backend for Recorder {
    fn apply(&mut self, _: Phase, writes: &[(u32, u32)]) -> Result<(), BackendError> {
        self.0.extend(writes);
        Ok(())
    }

    fn read(&mut self, offset: u32) -> Result<u32, BackendError> {
        panic!("a set has no result register, but {offset:#x} is read")
    }
}

#[test]
fn set_configuration_takes_the_lists_of_a_pass() {
    let counters = omega(&[("stepping", 0)]);
    let plan = counters.plan(counters.find_public("Busy"), &PlanOptions::new()).unwrap();
    let lists = counters.register_lists(plan.passes()[0].metric_set().unwrap()).unwrap();
    let writes = Vec::from_iter(lists.flat_map(RegisterList::writes));
    assert_eq!(counters.registers(&plan).unwrap().passes()[0].configuration(), writes);

    let (offsets, values): (Vec<_>, Vec<_>) = writes.iter().copied().unzip();
    let mut gpu = Recorder::default();
    let mut collector = Collector::new(&counters, plan).unwrap();
    collector.set_configuration(&mut gpu, &offsets, &values).unwrap();
    assert_eq!(gpu.0, writes);
}
