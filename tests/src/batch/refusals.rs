//! What a batch refuses, and what it leaves behind when it does.

use gpu_counters::batch::Batch;
use gpu_counters::{EvalError, Event};

use super::gpu::{gpu, hardware, run};

#[test]
fn preparing_fails_as_one_sample_does() {
    let formulas = ["CLOCK.T * unstated", "CORE[6].A", "sum(CORE.A * CACHE.H)"];
    let (mut counters, mut selection) = gpu(&formulas);
    counters.set_instance_mask(counters.block("CORE").unwrap(), &[0b01]).unwrap();
    counters.set_instance_mask(counters.block("CACHE").unwrap(), &[0b10]).unwrap();
    selection.extend(gpu(&["CLOCK.T"]).1);
    for counter in selection {
        let expected = counters.evaluate(counter, &|_: Event| Some(&[1; 7][..])).unwrap_err();
        assert_eq!(Batch::new(&counters, [counter]).unwrap_err(), expected);
    }
}

#[test]
fn prepare_names_the_first_counter_that_fails() {
    let (mut counters, selection) = gpu(&["CLOCK.T", "CLOCK.T * unstated", "unstated"]);
    let error = Batch::prepare(&counters, &selection).unwrap_err();
    assert_eq!(error.counter(), selection[1].into());
    assert_eq!(error.cause(), Batch::new(&counters, &selection).unwrap_err());
    let message = "C1 has no value: the constant `unstated` is not known and must be supplied";
    assert_eq!(error.to_string(), message);

    let absent = hardware(&counters, "CORE_A", 6);
    counters.set_instances(counters.block("CORE").unwrap(), 6).unwrap();
    assert_eq!(Batch::prepare(&counters, [absent]).unwrap_err().counter(), absent.into());
}

#[test]
fn a_hardware_counter_must_be_present_read_and_of_this_gpu() {
    let (mut counters, _) = gpu(&["CLOCK.T"]);
    let last = hardware(&counters, "CORE_A", 6);
    let unread = Batch::new(&counters, [last]).unwrap().columns::<u16>(|_| None).unwrap_err();
    assert!(matches!(unread, EvalError::MissingInstances { first: 6, last: 6, count: 1, .. }));
    let foreign = Batch::new(&gpu(&["CLOCK.T"]).0, [last]).unwrap_err();
    assert_eq!(foreign.to_string(), "the block CORE belongs to another generation or API");
    counters.set_instances(counters.block("CORE").unwrap(), 6).unwrap();
    assert!(matches!(Batch::new(&counters, [last]), Err(EvalError::NoInstance { .. })));
}

#[test]
fn buffers_that_do_not_fit_change_nothing() {
    let (counters, selection) = gpu(&["CORE[0].LEVEL", "CLOCK.T"]);
    let mut batch = Batch::new(&counters, selection).unwrap();
    let mut refusal = |columns: &[&[u16]], lengths: &[usize]| {
        let mut outputs: Vec<_> = lengths.iter().map(|&length| vec![-1.0; length]).collect();
        let error = batch.evaluate(columns, &mut outputs).unwrap_err();
        assert!(outputs.iter().flatten().all(|&value| value == -1.0));
        error.to_string()
    };
    assert_eq!(refusal(&[&[1]], &[1, 1]), "the batch takes a column per input: 2, not 1");
    assert_eq!(refusal(&[&[1], &[1]], &[1]), "the batch takes an output per counter: 2, not 1");
    assert_eq!(refusal(&[&[1], &[1]], &[1, 2]), "the output of C1 has length 2, and the first 1");
    let short = refusal(&[&[1, 1], &[1]], &[2, 2]);
    assert_eq!(short, "the column of CLOCK_T has length 1, and the outputs 2");
    assert_eq!(run(&mut batch, &[vec![5u16], vec![9]], 2), [[5.0], [9.0]]);
}

#[test]
fn a_value_beyond_f64_is_named_and_the_others_are_written() {
    let (counters, selection) = gpu(&["CLOCK.T".to_owned(), ["CLOCK.T"; 17].join(" * ")]);
    let mut batch = Batch::new(&counters, selection).unwrap();
    let mut column = vec![1u64; 2100];
    (column[1100], column[2060]) = (u64::MAX, u64::MAX);
    let mut outputs = [[0.0; 2100]; 2];
    let error = batch.evaluate(&[&column], &mut outputs).unwrap_err();
    assert_eq!(error.to_string(), "C1 is beyond the range of f64 in sample 1100");
    assert_eq!(outputs[1].iter().filter(|&&value| value == 1.0).count(), 2098);
    assert_eq!(outputs[0][1100], u64::MAX as f64);
}

#[test]
fn an_empty_selection_has_nothing_to_do() {
    let (counters, selection) = gpu(&["CLOCK.T"]);
    let mut batch = Batch::new(&counters, selection.into_iter().take(0)).unwrap();
    assert_eq!(batch.evaluate::<u16>(&[], &mut [[0.0; 0]; 0]), Ok(()));
}
