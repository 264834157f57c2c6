//! What the decoder reads, and what it refuses.

use gpu_counters::batch::Prepared;
use gpu_counters::{EvalError, Readings, Reduction};
use gpu_counters_drivers::arm::SampleError::{self, *};

use crate::kernel::{CORE, G1, G52, ITEM_SIZE, blocks, count, dump, info, open, put, region};

/// The blocks of a chip with one slice, and the cores 0 and 2.
const BLOCKS: [(u8, u8); 5] = [(0, 0), (1, 0), (2, 0), (CORE, 0), (CORE, 2)];

fn outcome(region: &[u8]) -> Result<(), SampleError> {
    open(&info(G1, 0b101, 1)).1.kinstr(region, 0, ITEM_SIZE).map(drop)
}

fn outcome_with(offset: usize, field: &[u8]) -> Result<(), SampleError> {
    let mut region = region(&BLOCKS);
    put(&mut region, offset, field);
    outcome(&region)
}

#[test]
fn a_flagged_sample_is_an_error() {
    assert_eq!(outcome_with(40, &1u32.to_le_bytes()), Err(Overflow));
    assert_eq!(outcome_with(40, &(1u32 << 30).to_le_bytes()), Err(Failed));
    assert_eq!(outcome_with(40, &2u32.to_le_bytes()), Ok(()));
}

#[test]
fn a_malformed_list_is_an_error() {
    let offset = ITEM_SIZE;
    assert_eq!(outcome_with(0, &[0x01, 0x20]), Err(NoSampleItem));
    assert_eq!(outcome_with(offset, &[0x00, 0x20]), Err(SecondSampleItem { offset }));
    assert_eq!(outcome_with(offset + 2, &[1]), Err(ItemVersion { offset, version: 1 }));
    assert_eq!(outcome_with(offset + 10, &[2]), Err(OtherSet { offset, set: 2 }));
    assert_eq!(outcome_with(offset + 16, &[0xff; 4]), Err(CountsOutside { offset }));
    assert_eq!(outcome_with(16, &[9, 0]), Err(Backwards { start_ns: 1000, stop_ns: 9 }));

    let whole = region(&BLOCKS);
    assert_eq!(outcome(&whole[..whole.len() - 1]), Err(CountsOutside { offset }));
    assert_eq!(outcome(&whole[..offset + 1]), Err(CutShort { offset }));
    let (_, mut decoder) = open(&info(G1, 0b101, 1));
    assert!(matches!(decoder.kinstr(&whole, 0, 0), Err(ItemSize { size: 0, .. })));
}

#[test]
fn a_list_must_have_exactly_the_cores_of_the_chip() {
    let with_cores = |indices: &[u8]| {
        let cores = Vec::from_iter(indices.iter().map(|&index| (CORE, index)));
        outcome(&region(&[&BLOCKS[..3], &cores].concat()))
    };
    let unexpected = |item: usize, index| {
        Err(UnexpectedBlock { offset: item * ITEM_SIZE, block: "core", index })
    };
    assert_eq!((with_cores(&[0, 1]), with_cores(&[0, 2])), (Ok(()), Ok(())));
    assert_eq!(with_cores(&[0]), Err(MissingBlocks { block: "core", found: 1, expected: 2 }));
    assert_eq!(with_cores(&[0, 0]), unexpected(5, 0));
    assert_eq!(with_cores(&[0, 3]), unexpected(5, 3));
    assert_eq!(with_cores(&[0, 1, 2]), unexpected(6, 2));
}

#[test]
fn a_later_list_finds_its_counts_from_the_start_of_the_region() {
    let (counters, mut decoder) = open(&info(G1, 0b101, 1));
    // The type 4 is the firmware's.
    let mut region = region(&[&[(4, 0)], &BLOCKS[..]].concat());
    let start = region.len();
    region.extend_from_within(..8 * ITEM_SIZE);
    region[..8 * ITEM_SIZE].fill(0);
    let sample = decoder.kinstr(&region, start, ITEM_SIZE).unwrap();
    let cycles = counters.find_public("MaliGPUActiveCy").unwrap();
    assert_eq!(counters.evaluate(cycles, &sample), Ok(count(0, 0, 4).into()));
    assert_eq!(sample.duration_ns(), Some(500.0));
}

#[test]
fn a_dump_must_have_the_size_of_the_chip() {
    let (_, decoder) = open(&info(G52, 0b101, 1));
    for (core_mask, size) in [(0b11, 1280), (0b1001, 1792)] {
        let of_other_chip = dump(&info(G52, core_mask, 1));
        let refusal = decoder.dump(&of_other_chip, None).unwrap_err();
        assert_eq!(refusal, DumpSize { size, expected: 1536 });
    }
    assert_eq!(open(&info(G1, 1, 1)).1.dump_size(), Err(NoDumps { counts_per_block: 128 }));
}

#[test]
fn what_a_sample_lacks_is_an_error_and_not_0() {
    let chip = info(G52, 0b101, 1);
    let ((counters, mut decoder), bytes) = (open(&chip), dump(&chip));
    decoder.keep_only(counters.block("core").unwrap(), 1 << 4);
    let sample = decoder.dump(&bytes, None).unwrap();
    let value = |name| counters.evaluate(counters.find_public(name).unwrap(), &sample);
    assert_eq!(value("MaliFragActiveCy"), Ok((count(CORE, 0, 4) + count(CORE, 2, 4)).into()));
    assert!(matches!(value("MaliFragWarp"), Err(EvalError::MissingEvent { .. })));
    assert_eq!(value("MaliExtBusRdBPS"), Err(EvalError::MissingDuration));

    let (other_gpu, _) = open(&info(G1, 0b101, 1));
    let foreign = other_gpu.evaluate(other_gpu.find_public("MaliGPUActiveCy").unwrap(), &sample);
    assert!(matches!(foreign, Err(EvalError::MissingEvent { .. })));
}

#[test]
fn every_reduction_works_and_a_sum_cannot_wrap() {
    let (counters, mut decoder) = open(&info(G1, 0b101, 1));
    let mut region = region(&BLOCKS);
    // The counts of the last core come first.
    let last_core = (BLOCKS.len() + 2) * ITEM_SIZE;
    put(&mut region, last_core + 4 * 8, &u64::MAX.to_le_bytes());
    let sample = decoder.kinstr(&region, 0, ITEM_SIZE).unwrap();
    let event = counters.find_event("core_FRAG_ACTIVE").unwrap();
    let reduce = |by| counters.reduce_reading(by, event, sample.read(event)).unwrap();
    let small = count(CORE, 0, 4);
    let sum = (u128::from(u64::MAX) + u128::from(small)) as f64;
    let reductions = [Reduction::Sum, Reduction::Avg, Reduction::Max, Reduction::Min];
    assert_eq!(reductions.map(reduce), [sum, sum / 2.0, u64::MAX as f64, small.into()]);
}

#[test]
fn decoding_and_evaluating_allocate_nothing() {
    let chip = info(G52, 0b1101, 2);
    let (dump, region) = (dump(&chip), region(&blocks(&chip)));
    let (counters, _) = open(&chip);
    let mut prepared = Prepared::new(&counters, counters.public());
    let allocations = allocation_counter::measure(|| {
        let (_, mut decoder) = open(&chip);
        let sample = decoder.dump(&dump, Some(500)).unwrap();
        assert!(prepared.evaluate(&sample).all(|value| value.is_ok()));
        let sample = decoder.kinstr(&region, 0, ITEM_SIZE).unwrap();
        assert!(prepared.evaluate_all(&sample).is_ok());
    });
    assert_eq!(allocations.count_total, 0);
}
