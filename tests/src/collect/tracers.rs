//! Tracers: their order, their pairing, and their states.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};

use gpu_counters::collect::{CollectError, Collector, Phase};
use gpu_counters::trace::{Arguments, Callback, Callbacks, Function, TraceError, Traced, TracerId};

use super::rig::small;

/// The user data of most tracers here. They share the log.
struct Tool {
    name: usize,
    log: Log,
    other: Option<TracerId>,
}

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<String>>>);

impl Log {
    /// Returns the entries so far, and clears them.
    fn take(&self) -> String {
        std::mem::take(&mut *self.0.lock().unwrap()).join(" ")
    }

    /// Creates a disabled tracer with these callbacks on every function.
    fn tracer(
        &self,
        collector: &mut Collector,
        name: usize,
        [before, after]: [Callback; 2],
    ) -> TracerId {
        let tracers = collector.tracers();
        let id = tracers.create(Tool { name, log: self.clone(), other: None });
        tracers.set_prologues(id, Callbacks::all(before)).unwrap();
        tracers.set_epilogues(id, Callbacks::all(after)).unwrap();
        id
    }

    fn enabled(
        &self,
        collector: &mut Collector,
        name: usize,
        callbacks: [Callback; 2],
    ) -> TracerId {
        let id = self.tracer(collector, name, callbacks);
        collector.tracers().enable(id).unwrap();
        id
    }
}

fn note(traced: &mut Traced, what: &str) {
    let tool = traced.user_data::<Tool>().unwrap();
    tool.log.0.lock().unwrap().push(format!("{what}{}", tool.name));
}

/// Logs a prologue as `<` and the tracer's name.
fn open(traced: &mut Traced) {
    note(traced, "<");
}

/// Logs an epilogue as `>` and the tracer's name.
fn close(traced: &mut Traced) {
    note(traced, ">");
}

#[test]
fn four_tracers_add_up_their_user_data() {
    /// The starting value, and the total.
    type Data = (usize, usize);
    fn prologue(traced: &mut Traced) {
        assert_eq!((*traced.slot(), traced.result()), (0, Ok(())));
        let (start, total) = traced.user_data::<Data>().unwrap();
        *total += *start;
        *traced.slot() = *start;
    }
    fn add_slot(traced: &mut Traced) {
        let passed = *traced.slot();
        traced.user_data::<Data>().unwrap().1 += passed;
    }
    fn epilogue_alone(traced: &mut Traced) {
        assert_eq!(*traced.slot(), 0);
        let (start, total) = traced.user_data::<Data>().unwrap();
        *total += *start;
    }

    fn on_begin(callback: Option<Callback>) -> Callbacks {
        match callback {
            Some(callback) => Callbacks::new().on(Function::BeginPass, callback),
            None => Callbacks::new(),
        }
    }

    let (mut rig, mut collector, _) = small(["GPUBusy"]);
    let tracers = collector.tracers();
    let cases: [(usize, Option<Callback>, Option<Callback>); 4] = [
        (1, Some(prologue), Some(add_slot)),
        (11, Some(prologue), None),
        (21, None, Some(epilogue_alone)),
        (31, Some(prologue), Some(add_slot)),
    ];
    let ids = cases.map(|(start, prologue, epilogue)| {
        let id = tracers.create((start, start));
        tracers.set_prologues(id, on_begin(prologue)).unwrap();
        tracers.set_epilogues(id, on_begin(epilogue)).unwrap();
        tracers.enable(id).unwrap();
        id
    });
    collector.collect(&mut rig, |_| {}).unwrap();
    let totals = ids.map(|id| {
        collector.tracers().disable(id).unwrap();
        collector.tracers().destroy(id).unwrap().downcast::<Data>().unwrap().1
    });
    assert_eq!(totals, [3, 22, 42, 93]);
}

#[test]
fn both_sides_run_in_the_order_of_enabling() {
    let (log, (_, mut collector, _)) = (Log::default(), small([]));
    let [a, b, c] = [0, 1, 2].map(|name| log.tracer(&mut collector, name, [open, close]));
    collector.reset().unwrap();
    assert_eq!(log.take(), "");

    [c, a, b, c].into_iter().try_for_each(|id| collector.tracers().enable(id)).unwrap();
    collector.reset().unwrap();
    assert_eq!(log.take(), "<2 <0 <1 >2 >0 >1");

    collector.tracers().disable(c).unwrap();
    collector.tracers().enable(c).unwrap();
    collector.reset().unwrap();
    assert_eq!(log.take(), "<0 <1 <2 >0 >1 >2");
}

#[test]
fn every_function_is_traced_once_with_its_result_and_a_fresh_slot() {
    fn before(traced: &mut Traced) {
        assert_eq!((std::mem::replace(traced.slot(), 5), traced.result()), (0, Ok(())));
    }
    fn after(traced: &mut Traced) {
        assert_eq!(*traced.slot(), 5);
        note(traced, &format!("{:?}:{}:", traced.function(), traced.result().is_ok()));
    }
    let (log, (mut rig, mut collector, [busy])) = (Log::default(), small(["GPUBusy"]));
    log.enabled(&mut collector, 0, [before, after]);
    assert_eq!(collector.cancel_pass(&mut rig), Err(CollectError::NoPassOpen));
    assert!(collector.set_configuration(&mut rig, &[], &[]).is_err());
    collector.collect(&mut rig, |_| {}).unwrap();
    collector.value(busy).unwrap();
    collector.reset().unwrap();
    assert_eq!(
        log.take(),
        "CancelPass:false:0 SetConfiguration:false:0 BeginPass:true:0 EndPass:true:0 \
         Value:true:0 Reset:true:0"
    );
}

#[test]
fn the_function_sees_the_arguments_that_a_prologue_changed() {
    fn change(traced: &mut Traced) {
        match traced.arguments() {
            Arguments::BeginPass { pass, .. } => *pass = 0,
            Arguments::SetConfiguration { values, .. } => values[0] += 1,
            _ => {}
        }
    }
    let (log, (mut rig, mut collector, _)) = (Log::default(), small(["GPUBusy"]));
    log.enabled(&mut collector, 0, [change, |_| {}]);
    collector.set_configuration(&mut rig, &[0x30800], &[6]).unwrap();
    assert_eq!(rig.log, [(Phase::Configure, vec![(0x30800, 7)])]);
    collector.begin_pass(&mut rig, 99).unwrap();
    assert_eq!(collector.open_pass(), Some(0));
}

#[test]
fn calls_of_a_callback_are_traced_by_no_tracer() {
    fn configure(traced: &mut Traced) {
        open(traced);
        let (collector, backend) = traced.collector_and_backend().unwrap();
        collector.set_configuration(backend, &[0x30800], &[1]).unwrap();
    }
    let (log, (mut rig, mut collector, _)) = (Log::default(), small(["GPUBusy"]));
    log.enabled(&mut collector, 0, [configure, close]);
    log.enabled(&mut collector, 1, [open, close]);
    collector.begin_pass(&mut rig, 0).unwrap();
    assert_eq!(log.take(), "<0 <1 >0 >1");
    assert_eq!(rig.log[0], (Phase::Configure, vec![(0x30800, 1)]));
}

#[test]
fn a_tracer_changes_only_while_disabled() {
    let (log, (_, mut collector, _)) = (Log::default(), small([]));
    let id = log.enabled(&mut collector, 0, [open, close]);
    let tracers = collector.tracers();
    assert_eq!(tracers.set_prologues(id, Callbacks::new()), Err(TraceError::NotDisabled));
    assert_eq!(tracers.set_epilogues(id, Callbacks::new()), Err(TraceError::NotDisabled));
    assert_eq!(tracers.destroy(id).err(), Some(TraceError::InUse));
    collector.reset().unwrap();
    assert_eq!(log.take(), "<0 >0");

    let tracers = collector.tracers();
    assert_eq!([tracers.disable(id), tracers.disable(id)], [Ok(()); 2]);
    tracers.set_prologues(id, Callbacks::new().on(Function::Value, open)).unwrap();
    tracers.enable(id).unwrap();
    collector.reset().unwrap();
    assert_eq!(log.take(), ">0", "a table replaces the one before it");

    let tracers = collector.tracers();
    tracers.disable(id).unwrap();
    tracers.destroy(id).unwrap();
    assert_ne!(tracers.create(()), id);
    assert_eq!(tracers.enable(id), Err(TraceError::UnknownTracer));
}

#[test]
fn a_switch_in_mid_call_counts_from_the_next_call() {
    fn hand_over(traced: &mut Traced) {
        open(traced);
        let (own, other) = (traced.tracer(), traced.user_data::<Tool>().unwrap().other.unwrap());
        let tracers = traced.collector().tracers();
        tracers.enable(other).unwrap();
        tracers.disable(own).unwrap();
        assert_eq!([tracers.enable(own), tracers.disable(own)], [Err(TraceError::InUse); 2]);
        assert_eq!(tracers.set_epilogues(own, Callbacks::new()), Err(TraceError::NotDisabled));
        assert_eq!(tracers.destroy(own).err(), Some(TraceError::InUse));
    }
    let (log, (_, mut collector, _)) = (Log::default(), small([]));
    let first = log.enabled(&mut collector, 0, [hand_over, close]);
    let second = log.tracer(&mut collector, 1, [open, close]);
    collector.tracers().user_data::<Tool>(first).unwrap().other = Some(second);
    collector.reset().unwrap();
    assert_eq!(log.take(), "<0 >0");
    collector.reset().unwrap();
    assert_eq!(log.take(), "<1 >1");
    assert_eq!(
        collector.tracers().enable(first),
        Ok(()),
        "the call has returned, and so released it"
    );
}

#[test]
fn a_callback_that_panics_does_not_lock_the_tracers() {
    let (log, (_, mut collector, _)) = (Log::default(), small([]));
    let faulty = log.enabled(&mut collector, 0, [|_| panic!("a tool's fault"), close]);
    log.enabled(&mut collector, 1, [open, close]);
    assert!(catch_unwind(AssertUnwindSafe(|| collector.reset())).is_err());
    collector.tracers().disable(faulty).unwrap();
    collector.tracers().destroy(faulty).unwrap();
    collector.reset().unwrap();
    assert_eq!(log.take(), "<1 >1");
}
