//! Builds what the kernels give: replies to their queries, reports and records.

use gpu_counters::{Catalog, Counters, MetricSet, api};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

pub fn seeded(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

pub fn in_set(platform: &str, set: &str) -> (Counters, MetricSet) {
    let counters = Catalog::builtin().by_generation(platform, api::OA).unwrap();
    let set = counters.generation().find_metric_set(set).unwrap();
    (counters.in_metric_set(set).unwrap(), set)
}

/// Builds i915's topology from a mask for each slice. Like xe's recorder, it sets the EU bits of
/// the subslices that are off too.
pub fn i915_topology(slices: &[u64], max_subslices: u16, eus_per_subslice: u16) -> Vec<u8> {
    let max_slices = slices.len() as u16;
    let (subslice_stride, eu_stride) = (max_subslices.div_ceil(8), eus_per_subslice.div_ceil(8));
    let eu_offset = 1 + max_slices * subslice_stride;
    let header =
        [0, max_slices, max_subslices, eus_per_subslice, 1, subslice_stride, eu_offset, eu_stride];
    let mut reply = Vec::from_iter(header.into_iter().flat_map(u16::to_le_bytes));
    reply.push((0..).zip(slices).map(|(slice, &mask)| u8::from(mask != 0) << slice).sum());
    for mask in slices {
        reply.extend(&mask.to_le_bytes()[..subslice_stride.into()]);
    }
    for _ in 0..max_slices * max_subslices {
        reply.extend(&((1_u64 << eus_per_subslice) - 1).to_le_bytes()[..eu_stride.into()]);
    }
    reply
}

/// Builds xe's topology from a GT, a kind and a mask for each entry.
pub fn xe_topology(entries: &[(u16, u16, u128)]) -> Vec<u8> {
    let mut reply = Vec::new();
    for (gt_id, kind, mask) in entries {
        reply.extend(gt_id.to_le_bytes().into_iter().chain(kind.to_le_bytes()));
        reply.extend(16_u32.to_le_bytes().into_iter().chain(mask.to_le_bytes()));
    }
    reply
}

/// Builds a report in which each raw counter has the value that `count` gives for its place.
pub fn report(
    set: MetricSet,
    first_word: u32,
    context: u32,
    count: impl Fn(usize) -> u64,
) -> Vec<u8> {
    let layout = set.report_layout();
    let mut report = vec![0; layout.size()];
    report[..4].copy_from_slice(&first_word.to_le_bytes());
    if let Some(offset) = layout.context_offset() {
        report[offset..][..4].copy_from_slice(&context.to_le_bytes());
    }
    for (place, field) in layout.fields().enumerate() {
        let bytes = count(place).to_le_bytes();
        let length = if field.bits() == 64 { 8 } else { 4 };
        report[field.offset()..][..length].copy_from_slice(&bytes[..length]);
        if let Some(offset) = field.high_byte() {
            report[offset] = bytes[4];
        }
    }
    report
}

pub fn record(kind: u32, content: &[u8]) -> Vec<u8> {
    let size = content.len() as u16 + 8;
    [&kind.to_le_bytes()[..], &[0, 0], &size.to_le_bytes(), content].concat()
}
