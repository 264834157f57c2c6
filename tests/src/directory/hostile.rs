//! Properties of the decoder and the registry under arbitrary input.

use gpu_counters::directory::{ByteOrder, DecodeError, NewCounter, Packet, Registry};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use super::packets::known_packets;

const ORDERS: [ByteOrder; 2] = [ByteOrder::Little, ByteOrder::Big];

/// Adds up the heap that a packet's records and strings take.
fn size(packet: &Packet) -> usize {
    match packet {
        Packet::Directory(directory) => {
            let mut texts = Vec::new();
            texts.extend(directory.devices().iter().map(|device| device.name()));
            texts.extend(directory.counter_sets().iter().map(|set| set.name()));
            let mut records =
                size_of_val(directory.devices()) + size_of_val(directory.counter_sets());
            for category in directory.categories() {
                texts.push(category.name());
                records += size_of_val(category) + size_of_val(category.counters());
            }
            for counter in directory.counters() {
                texts.extend([counter.name(), counter.description(), counter.units()]);
            }
            records + texts.concat().len()
        }
        Packet::Selection(selection) => size_of_val(selection.uids()),
        Packet::Capture(capture) => size_of_val(capture.values()),
        other => panic!("{other:?}"),
    }
}

/// Checks that whatever decodes is small, and is the same after it is encoded and decoded again.
fn decodes_within_bounds(bytes: &[u8]) {
    for packet in ORDERS.into_iter().flat_map(|order| Packet::decode(bytes, order)) {
        assert!(size(&packet) <= 12 * bytes.len());
        if let Packet::Directory(directory) = &packet {
            // Either answer is right here. The check must only not panic.
            directory.check().ok();
        }
        if let Ok(again) = packet.encode(ByteOrder::Big) {
            let again = Packet::decode(&again, ByteOrder::Big).unwrap();
            // The packets are compared as text, because a multiplier may be NaN.
            assert_eq!(format!("{again:?}"), format!("{packet:?}"));
        }
    }
}

fn packet(kind: u32, words: &[u32], tail: &[u8]) -> Vec<u8> {
    let header = [kind, (4 * words.len() + tail.len()) as u32];
    header.iter().chain(words).flat_map(|word| word.to_le_bytes()).chain(tail.to_vec()).collect()
}

/// Generates mostly small offsets, small counts and extremes, which get further into a packet than
/// random words do.
fn word() -> impl Strategy<Value = u32> {
    prop_oneof![
        (0..40u32).prop_map(|words| words * 4),
        (0..4u32).prop_map(|count| count << 16),
        (0..8u32).prop_map(|below| u32::MAX - below),
        any::<u32>(),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes(bytes in vec(any::<u8>(), 0..40)) {
        decodes_within_bounds(&bytes);
    }

    #[test]
    fn any_body_under_a_valid_header(
        kind in select(&[0x0002_0000u32, 0x0004_0000, 0x0c00_0000][..]),
        words in vec(word(), 0..40),
        tail in vec(any::<u8>(), 0..4),
    ) {
        decodes_within_bounds(&packet(kind, &words, &tail));
    }

    #[test]
    fn a_known_packet_with_words_replaced(
        mut bytes in select(known_packets().into_iter().map(|case| case.bytes).collect::<Vec<_>>()),
        changes in vec((any::<Index>(), word()), 1..4),
    ) {
        for (place, word) in changes {
            let offset = place.index(bytes.len() / 4) * 4;
            bytes[offset..offset + 4].copy_from_slice(&word.to_le_bytes());
        }
        decodes_within_bounds(&bytes);
    }

    #[test]
    fn what_the_registry_accepts_a_reader_accepts(
        counters in vec((0..60u16, 0..6u16, 0..4u16, 0..4u16, 0..9usize), 0..12),
    ) {
        let mut registry = Registry::new();
        registry.register_category("c").unwrap();
        registry.register_counter("c", NewCounter::new(30, "first", "d")).unwrap();
        registry.register_device("gpu", 3, None).unwrap();
        registry.register_counter_set("s", 1, None).unwrap();
        for (uid, cores, device, set, length) in counters {
            let text = "x".repeat(length);
            let new = NewCounter::new(uid, &text, "d").with_units(&text[length / 2..]);
            registry.register_counter("c", new.with_cores(cores).on_device(device).in_set(set)).ok();
        }
        let directory = registry.into_directory();
        prop_assert_eq!(directory.check(), Ok(()));
        for order in ORDERS {
            let decoded = Packet::decode(&directory.encode(order).unwrap(), order);
            prop_assert_eq!(decoded, Ok(Packet::Directory(directory.clone())));
        }
    }
}

#[test]
fn offsets_that_repeat_one_long_record_are_refused() {
    // Every entry of the category table leads to one category, whose name has 64 KiB.
    let repeated = |entries: u32| {
        let mut words = vec![0, 24, 0, 24, entries << 16, 24];
        words.extend(std::iter::repeat_n(4 * entries, entries as usize));
        words.extend([0, 12, 12, 0x1_0000]);
        Packet::decode(&packet(0x0002_0000, &words, &[b'a'; 0x1_0000]), ByteOrder::Little)
    };
    assert!(repeated(2).is_ok());
    assert_eq!(repeated(65_535), Err(DecodeError::Inflated));
}
