//! Known packets against their content, and the edge cases of gator's reader.

use gpu_counters::directory::{
    ByteOrder, Capture, Class, DecodeError, Directory, EncodeError, Interpolation, NewCounter,
    Packet, Registry, Selection,
};

pub(super) struct Case {
    name: &'static str,
    tag: &'static str,
    pub bytes: Vec<u8>,
    content: Vec<&'static str>,
}

fn cases(file: &'static str) -> Vec<Case> {
    let case = |text: &'static str| {
        let mut lines = text.lines();
        let (name, tag) = lines.next().unwrap().split_once('|').unwrap();
        let (hex, content): (Vec<_>, _) = lines.partition(|line| line.starts_with("hex|"));
        let hex: String = hex.iter().map(|line| &line[4..]).collect();
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap();
        Case { name, tag, bytes: (0..hex.len()).step_by(2).map(byte).collect(), content }
    };
    file.split("\n\n").skip(1).map(case).collect()
}

pub(super) fn known_packets() -> Vec<Case> {
    cases(include_str!("packets.txt"))
}

fn order(case: &Case) -> ByteOrder {
    if case.tag == "big" { ByteOrder::Big } else { ByteOrder::Little }
}

fn describe(packet: &Packet) -> Vec<String> {
    match packet {
        Packet::Directory(directory) => describe_directory(directory),
        Packet::Selection(it) => {
            let line = format!("selection|{}", it.period_us());
            vec![it.uids().iter().fold(line, |line, uid| format!("{line}|{uid}"))]
        }
        Packet::Capture(it) => {
            let line = format!("capture|{}", it.timestamp());
            vec![
                it.values().iter().fold(line, |line, (uid, value)| format!("{line}|{uid}|{value}")),
            ]
        }
        other => panic!("{other:?}"),
    }
}

fn describe_directory(directory: &Directory) -> Vec<String> {
    let mut lines = vec!["directory".to_owned()];
    for it in directory.devices() {
        lines.push(format!("device|{}|{}|{}", it.uid(), it.cores(), it.name()));
    }
    for it in directory.counter_sets() {
        lines.push(format!("set|{}|{}|{}", it.uid(), it.count(), it.name()));
    }
    for category in directory.categories() {
        lines.push(format!("category|{}", category.name()));
        for it in category.counters() {
            let (first, last) = it.uids().into_inner();
            let (device, set) = (it.device().unwrap_or(0), it.counter_set().unwrap_or(0));
            let (class, interpolation) = (it.class().code(), it.interpolation().code());
            let texts = [it.name(), it.description(), it.units()].join("|");
            let numbers = format!("{first}|{last}|{device}|{set}|{class}|{interpolation}");
            lines.push(format!("event|{numbers}|{:?}|{texts}", it.multiplier()));
        }
    }
    lines
}

/// Builds the packet from its content, without the decoder.
fn build(case: &Case) -> Packet {
    let (mut registry, mut category) = (Registry::new(), "");
    for line in &case.content {
        let fields: Vec<_> = line.split('|').collect();
        let wide = |at: usize| fields[at].parse::<u64>().unwrap();
        let half = |at: usize| wide(at) as u16;
        match fields[0] {
            "selection" if case.name == "selection_off_request" => {
                return Packet::Selection(Selection::stop());
            }
            "selection" => {
                let uids = (2..fields.len()).map(half);
                return Packet::Selection(Selection::new(wide(1) as u32, uids));
            }
            "capture" => {
                let values = (2..fields.len()).step_by(2).map(|at| (half(at), wide(at + 1) as u32));
                return Packet::Capture(Capture::new(wide(1), values));
            }
            "device" => registry.register_device_as(half(1), fields[3], half(2), None).unwrap(),
            "set" => registry.register_counter_set_as(half(1), fields[3], half(2), None).unwrap(),
            "category" => {
                category = fields[1];
                registry.register_category(category).unwrap();
            }
            "event" => {
                let counter = NewCounter::new(half(1), fields[8], fields[9])
                    .with_cores(half(2) - half(1) + 1)
                    .on_device(half(3))
                    .in_set(half(4))
                    .with_class(Class::from_code(half(5)))
                    .with_interpolation(Interpolation::from_code(half(6)))
                    .with_multiplier(fields[7].parse().unwrap())
                    .with_units(fields[10]);
                registry.register_counter(category, counter).unwrap();
            }
            other => assert_eq!(other, "directory"),
        }
    }
    Packet::Directory(registry.into_directory())
}

#[test]
fn known_packets_decode_to_their_content() {
    assert_eq!(known_packets().len(), 11);
    for case in known_packets() {
        assert_eq!(ByteOrder::of_packet(&case.bytes), Some(order(&case)), "{}", case.name);
        let packet = Packet::decode(&case.bytes, order(&case)).unwrap();
        assert_eq!(describe(&packet), case.content, "{}", case.name);
    }
}

#[test]
fn known_content_encodes_to_its_bytes() {
    for case in known_packets() {
        assert_eq!(build(&case).encode(order(&case)).unwrap(), case.bytes, "{}", case.name);
    }
}

#[test]
fn big_endian_selections_and_captures_swap_each_integer() {
    let selection = Packet::Selection(Selection::new(0x0102_0304, [0x0506, 0x0708]));
    let capture = Packet::Capture(Capture::new(0x0102_0304_0506_0708, [(0x090a, 0x0b0c_0d0e)]));
    for (packet, header, body) in [
        (selection, [0, 4, 0, 0, 0, 0, 0, 8], 1..=8),
        (capture, [12, 0, 0, 0, 0, 0, 0, 14], 1..=14),
    ] {
        let bytes: Vec<u8> = header.into_iter().chain(body).collect();
        assert_eq!(packet.encode(ByteOrder::Big).unwrap(), bytes);
        assert_eq!(Packet::decode(&bytes, ByteOrder::Big), Ok(packet));
    }
}

#[test]
fn edge_cases_get_as_far_as_in_gator() {
    let cases = cases(include_str!("edge_cases.txt"));
    assert_eq!(cases.len(), 12);
    for case in cases {
        let reached = match Packet::decode(&case.bytes, ByteOrder::Little) {
            Err(_) => "refused",
            Ok(Packet::Directory(directory)) if directory.check().is_err() => "decoded",
            Ok(_) => "session",
        };
        assert_eq!(reached, case.tag, "{}", case.name);
    }
}

#[test]
fn a_header_must_be_known_and_tell_the_length() {
    let error = |bytes: &[u8]| Packet::decode(bytes, ByteOrder::Little).unwrap_err();
    assert!(matches!(error(&[]), DecodeError::WrongLength { needed: 8, given: 0, .. }));
    let stray_bit = [1, 0, 4, 0, 0, 0, 0, 0];
    assert!(matches!(error(&stray_bit), DecodeError::UnknownPacket { word: 0x4_0001, .. }));
    let trailing = [0, 0, 4, 0, 0, 0, 0, 0, 9];
    assert!(matches!(error(&trailing), DecodeError::WrongLength { needed: 8, given: 9, .. }));
    assert_eq!(Packet::length(&trailing, ByteOrder::Little), Some(8));
    assert_eq!(Packet::length(&trailing[..7], ByteOrder::Little), None);
    let half_a_period = [0, 0, 4, 0, 2, 0, 0, 0, 1, 1];
    assert!(matches!(error(&half_a_period), DecodeError::PartialEntry { length: 2, .. }));
}

#[test]
fn a_buffer_that_is_too_small_stays_as_it_was() {
    let (directory, mut buffer) = (Directory::default(), [7; 40]);
    let error = directory.encode_into(ByteOrder::Little, &mut buffer[..31]).unwrap_err();
    assert!(matches!(error, EncodeError::BufferTooSmall { needed: 32, .. }));
    assert_eq!(buffer, [7; 40]);
    assert_eq!(directory.encode_into(ByteOrder::Little, &mut buffer), Ok(32));
    assert_eq!(buffer[..32], known_packets()[0].bytes);
}
