//! What an author may add to the definitions that GPUPerfAPI never had, on an invented GPU.

use std::sync::LazyLock;

use gpu_counters::Catalog;
use gpu_counters_codegen::Sources;

use super::harness::*;
use super::stream::Recorded;
use crate::abi::{ENABLE_HARDWARE_COUNTERS, HwCounter};
use crate::context::Context;
use crate::numbering::FIRST_UNLISTED_NUMBER;
use crate::registry::Handle;
use crate::status::Status;

const GPU: &str = "
format: 1
vendors: { amd: { id: 0x1002, name: AMD } }
apis: { vulkan: Vulkan }
groups: [All]
constants: { engines: { description: Engines. } }
generation: invented
vendor: amd
offers: [vulkan]
blocks:
  SQ: { instances: 1, slots: 2, stages: [ps, mesh], events: { WAVES: 4 } }
  SQG: { instances: 1, slots: 2, events: { WAVES: 4 } }
  UTCL1: { instances: 1, slots: 2, events: { MISS: 1 } }
  NPU: { instances: 4, slots: 2, events: { BUSY: 1, IDLE: 2 } }
  ENGINE: { instances: engines, slots: 2, events: { BUSY: 1 } }
  LAST: { instances: 1, slots: 2, events: { BUSY: 1 } }
defaults: { group: All, unit: items }
counters:
  Total: { formula: sum(NPU.BUSY), description: A sum. }
  Mean: { formula: avg(NPU.BUSY), description: A mean. }
  Least: { formula: min(NPU.BUSY), description: A minimum. }
  Padded: { formula: sum(NPU.BUSY + NPU.IDLE + 1), description: A sum of a formula. }
  EngineBusy: { formula: sum(ENGINE.BUSY), description: A sum over a count that varies. }
  Engines: { formula: engines, description: A constant. }
  Rate: { formula: LAST.BUSY / duration_ns, description: A rate. }
  AfterRate: { formula: LAST.BUSY, description: A count. }
";

fn open_invented(engines: Option<u64>) -> Opened {
    static CATALOG: LazyLock<Catalog> =
        LazyLock::new(|| Sources::new().text("gpu.yaml", GPU).check().unwrap().leak_catalog());
    let mut counters = CATALOG.by_generation("invented", "vulkan").unwrap();
    if let Some(engines) = engines {
        counters.set_constant("engines", engines).unwrap();
    }
    let context = Context::new(&counters, false, ENABLE_HARDWARE_COUNTERS).unwrap();
    Opened(Handle::open(context).unwrap())
}

#[test]
fn a_counter_that_needs_the_samples_length_is_left_out() {
    let context = open_invented(Some(2));
    assert_eq!(context.find("Rate"), Err(Status::CounterNotFound));
    assert_eq!(context.find("AfterRate").unwrap(), context.find("Engines").unwrap() + 1);
}

#[test]
fn blocks_and_stages_that_the_abi_lacks_get_numbers_of_their_own() {
    let context = open_invented(Some(2));
    let numbers = |name| context.numbers(context.find(name).unwrap());
    assert_eq!(numbers("UTCL1_MISS").block, 45, "it is `kGpaHwBlockUtcl1`");
    // 2^30 plus the low 30 bits of the first field of the name's UUID, by Python's `uuid.uuid5`.
    assert_eq!(numbers("NPU0_BUSY").block, 0x551f_1af4);
    assert_eq!(numbers("SQ_MESH_WAVES").block, 6);
    assert!(numbers("SQ_MESH_WAVES").stage >= FIRST_UNLISTED_NUMBER);
    assert!(numbers("SQG_WAVES").block >= FIRST_UNLISTED_NUMBER, "`SQ` has taken its number");
    for index in context.hardware() {
        assert_eq!(context.find_numbered(context.numbers(index)), Ok(index));
    }
    assert_eq!(context.value_of("Total", |input| input.instance.into()), Ok(6.0));
}

#[test]
fn each_context_lists_the_instances_of_its_own_topology() {
    let [small, large, unknown] = [Some(2), Some(5), None].map(open_invented);
    assert_eq!(small.value_of("EngineBusy", |_| 10), Ok(20.0));
    assert_eq!(large.value_of("EngineBusy", |_| 10), Ok(50.0));
    assert_eq!(small.find("ENGINE4_BUSY"), Err(Status::CounterNotFound));
    assert_eq!(large.name(large.find("ENGINE4_BUSY").unwrap()), "ENGINE4_BUSY");

    assert_eq!(unknown.value_of("EngineBusy", |_| 10), Err(Status::InvalidCounterEquation));
    assert_eq!(unknown.find("ENGINE0_BUSY"), Err(Status::CounterNotFound));
    assert_eq!(unknown.value_of("Total", |_| 10), Ok(40.0));
}

#[test]
fn a_counter_that_reads_no_event_takes_no_readings() {
    let context = open_invented(Some(3));
    let [engines, total] = ["Engines", "Total"].map(|name| context.find(name).unwrap());
    assert_eq!(context.inputs(engines), Ok(&[][..]));
    assert_eq!(context.compute(engines, &[]), Ok(3.0));
    assert_eq!(context.compute(total, &[]), Err(Status::InvalidParameter));

    let stream = Recorded::new(&context, &[total], |_| Some(vec![0u16; 2]));
    assert_eq!(stream.compute(&context, &[engines]), Ok(vec![3.0; 2]));
}

#[test]
fn an_instance_without_a_column_drops_out_of_every_reduction() {
    let context = open_invented(Some(2));
    let indices = ["Mean", "Total", "Least", "Padded"].map(|name| context.find(name).unwrap());
    let column = |input: HwCounter| match input.instance {
        0 => Some(vec![10u16]),
        2 => Some(vec![30]),
        _ => None,
    };
    let stream = Recorded::new(&context, &indices, column);
    assert_eq!(stream.compute(&context, &indices), Ok(vec![20.0, 40.0, 10.0, 82.0]));
}
