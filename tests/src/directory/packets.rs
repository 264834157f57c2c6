//! Known packets against their content, and the edge cases of gator's reader.

use gpu_counters::directory::{
    ByteOrder, Capture, Class, DecodeError, Directory, EncodeError, Interpolation, NewCounter,
    Packet, Registry, Selection,
};

pub(super) struct Case {
    name: &'static str,
    /// The byte order of a known packet, or how far an edge case gets in gator.
    tag: &'static str,
    pub bytes: Vec<u8>,
    content: Vec<&'static str>,
}

/// Reads a file of cases. Blank lines separate them, and the first paragraph is a comment.
fn cases(file: &'static str) -> Vec<Case> {
    file.split("\n\n").skip(1).map(parse_case).collect()
}

fn parse_case(text: &'static str) -> Case {
    let mut lines = text.lines();
    let (name, tag) = lines.next().unwrap().split_once('|').unwrap();
    let (hex_lines, content): (Vec<_>, _) = lines.partition(|line| line.starts_with("hex|"));
    let hex = hex_lines.concat().replace("hex|", "");
    let byte_at = |digit| u8::from_str_radix(&hex[digit..digit + 2], 16).unwrap();
    Case { name, tag, bytes: (0..hex.len()).step_by(2).map(byte_at).collect(), content }
}

pub(super) fn known_packets() -> Vec<Case> {
    cases(include_str!("packets.txt"))
}

fn order(case: &Case) -> ByteOrder {
    if case.tag == "big" { ByteOrder::Big } else { ByteOrder::Little }
}

/// Writes a packet's content in the form of `packets.txt`.
fn describe(packet: &Packet) -> Vec<String> {
    match packet {
        Packet::Directory(directory) => describe_directory(directory),
        Packet::Selection(selection) => {
            let mut line = format!("selection|{}", selection.period_us());
            line.extend(selection.uids().iter().map(|uid| format!("|{uid}")));
            vec![line]
        }
        Packet::Capture(capture) => {
            let mut line = format!("capture|{}", capture.timestamp());
            line.extend(capture.values().iter().map(|(uid, value)| format!("|{uid}|{value}")));
            vec![line]
        }
        other => panic!("{other:?}"),
    }
}

fn describe_directory(directory: &Directory) -> Vec<String> {
    let mut lines = vec!["directory".to_owned()];
    for device in directory.devices() {
        lines.push(format!("device|{}|{}|{}", device.uid(), device.cores(), device.name()));
    }
    for set in directory.counter_sets() {
        lines.push(format!("set|{}|{}|{}", set.uid(), set.count(), set.name()));
    }
    for category in directory.categories() {
        lines.push(format!("category|{}", category.name()));
        for counter in category.counters() {
            let (first, last) = counter.uids().into_inner();
            let (device, set) = (counter.device().unwrap_or(0), counter.counter_set().unwrap_or(0));
            let (class, interpolation) = (counter.class().code(), counter.interpolation().code());
            let texts = [counter.name(), counter.description(), counter.units()].join("|");
            let numbers = format!("{first}|{last}|{device}|{set}|{class}|{interpolation}");
            lines.push(format!("event|{numbers}|{:?}|{texts}", counter.multiplier()));
        }
    }
    lines
}

/// Builds the packet from its content, without the decoder.
fn build(case: &Case) -> Packet {
    let (mut registry, mut category) = (Registry::new(), "");
    for line in &case.content {
        let fields: Vec<_> = line.split('|').collect();
        let wide = |field: usize| fields[field].parse::<u64>().unwrap();
        let half = |field: usize| wide(field) as u16;
        match fields[0] {
            "selection" if case.name == "selection_off_request" => {
                return Packet::Selection(Selection::stop());
            }
            "selection" => {
                let uids = (2..fields.len()).map(half);
                return Packet::Selection(Selection::new(wide(1) as u32, uids));
            }
            "capture" => {
                let values =
                    (2..fields.len()).step_by(2).map(|field| (half(field), wide(field + 1) as u32));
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
            Ok(Packet::Directory(directory)) if directory.check().is_err() => {
                let message = directory.check().unwrap_err().to_string();
                let mut quoted_names =
                    directory.counters().map(|counter| format!("{:?}", counter.name()));
                assert!(quoted_names.any(|name| message.contains(&name)), "{message}");
                "decoded"
            }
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
