//! The encoder's buffers, errors and firmware, and that a query allocates nothing. The simulated GPU
//! runs the packets in the tests across crates.

use gpu_counters::collect::Collector;
use gpu_counters::commands::Command;
use gpu_counters::plan::PlanOptions;
use gpu_counters::{Catalog, Counters, api, names};
use gpu_counters_drivers::amd::pm4::{Encoder, Pm4Error, Queue};

const ADDRESS: u64 = 0x12_3456_7800;

fn counters(generation: &str) -> Counters {
    Catalog::builtin().by_generation(generation, api::DX11).unwrap()
}

fn collector_of_busy(counters: &Counters) -> Collector {
    Collector::new(
        counters,
        counters.plan(counters.get(names::GPUBusy), &PlanOptions::new()).unwrap(),
    )
    .unwrap()
}

/// Lists what each packet of the first pass's begin does.
fn meanings(encoder: Encoder, counters: &Counters) -> Vec<String> {
    let mut meanings = Vec::new();
    let mut collector = collector_of_busy(counters);
    encoder
        .for_each_packet(collector.begin_query(0).unwrap(), ADDRESS, |packet| {
            meanings.push(packet.to_string())
        })
        .unwrap();
    meanings
}

#[test]
fn the_size_is_known_beforehand_and_a_failure_writes_nothing() {
    let counters = counters("gfx9");
    let mut collector = collector_of_busy(&counters);
    let encoder = Encoder::new(&counters, Queue::Graphics).unwrap();
    let end = collector.end_query(0).unwrap();
    let needed = encoder.dwords(end).unwrap();

    let mut buffer = vec![7; needed + 1];
    let short = encoder.encode(end, ADDRESS, &mut buffer[..needed - 1]);
    assert!(matches!(short, Err(Pm4Error::ShortBuffer { needed: told, .. }) if told == needed));
    let unaligned = encoder.encode(end, ADDRESS + 4, &mut buffer);
    assert!(matches!(unaligned, Err(Pm4Error::UnalignedAddress { .. })));
    let wrapping = encoder.encode(end, u64::MAX - 7, &mut buffer);
    assert!(matches!(wrapping, Err(Pm4Error::AddressTooHigh { .. })));
    assert!(buffer.iter().all(|&dword| dword == 7));

    assert_eq!(encoder.encode(end, ADDRESS, &mut buffer), Ok(needed));
    let mut listed = Vec::new();
    encoder.for_each_packet(end, ADDRESS, |packet| listed.extend(packet.dwords())).unwrap();
    listed.push(7);
    assert_eq!(buffer, listed);
}

#[test]
fn old_firmware_gets_only_packets_that_it_has() {
    for (generation, queue, first_version, meaning, is_new) in [
        ("gfx11", Queue::Graphics, 2240, "open the window", true),
        ("gfx11", Queue::Compute, 2290, "open the window", true),
        ("gfx10", Queue::Compute, 32, "wait for the fence", false),
        ("gfx103", Queue::Compute, 35, "wait for the fence", false),
    ] {
        let counters = counters(generation);
        let encoder = Encoder::new(&counters, queue).unwrap();
        let has_it = |encoder| meanings(encoder, &counters).iter().any(|other| other == meaning);
        assert_eq!(has_it(encoder), is_new, "{generation}");
        assert_eq!(has_it(encoder.with_firmware(first_version)), is_new, "{generation}");
        assert_eq!(has_it(encoder.with_firmware(first_version - 1)), !is_new, "{generation}");
    }
}

#[test]
fn gfx12_waits_only_for_the_engines_that_work() {
    let mut counters = counters("gfx12");
    counters.set_constant("shader_engines", 3).unwrap();
    let missing = Encoder::new(&counters, Queue::Graphics).unwrap_err();
    assert!(matches!(missing, Pm4Error::MissingConstant { name: "fused_shader_engines", .. }));

    counters.set_constant("fused_shader_engines", 0b10).unwrap();
    let meanings = meanings(Encoder::new(&counters, Queue::Graphics).unwrap(), &counters);
    let before_polls = meanings.windows(2).filter(|pair| pair[1].starts_with("poll"));
    let steerings = Vec::from_iter(before_polls.take(3).map(|pair| pair[0].as_str()));
    assert_eq!(
        steerings,
        ["write 0x30800 = 0x60000000", "write 0x30800 = 0x60020000", "write 0x30800 = 0x60030000"]
    );

    counters.set_constant("physical_shader_engines", 3).unwrap();
    assert_eq!(Encoder::new(&counters, Queue::Graphics).unwrap_err(), Pm4Error::ImpossibleEngines);
}

#[test]
fn a_generation_without_packets_is_named() {
    let instinct = Catalog::builtin().by_generation("gfx942", api::ROCM).unwrap();
    let error = Encoder::new(&instinct, Queue::Compute).unwrap_err();
    assert_eq!(error.to_string(), "no PM4 packets are known for gfx942");
}

#[test]
fn recording_and_resolving_a_query_allocate_nothing() {
    let counters = counters("gfx11");
    let busy = counters.get(names::GPUBusy).unwrap();
    let mut collector = collector_of_busy(&counters);
    let encoder = Encoder::new(&counters, Queue::Graphics).unwrap();

    // Every register reads 0 at the begin and 50 at the end.
    let mut results = vec![0; collector.query_size()];
    let begin =
        Vec::from_iter(collector.begin_query(0).unwrap().iter().map(|command| (command, 0)));
    let end = collector.end_query(0).unwrap().iter().map(|command| (command, 50_u32));
    for (command, count) in begin.into_iter().chain(end) {
        match command {
            Command::Mark { at, value, .. } => {
                results[at..][..8].copy_from_slice(&value.to_le_bytes())
            }
            Command::Copy { at, .. } => results[at..][..4].copy_from_slice(&count.to_le_bytes()),
            _ => {}
        }
    }

    let mut buffer = vec![0; 1000];
    let allocations = allocation_counter::measure(|| {
        encoder.encode(collector.begin_query(0).unwrap(), ADDRESS, &mut buffer).unwrap();
        encoder.encode(collector.end_query(0).unwrap(), ADDRESS, &mut buffer).unwrap();
        collector.resolve_query(&results).unwrap();
        assert_eq!(collector.value(busy), Ok(100.0));
    });
    assert_eq!(allocations.count_total, 0);
}
