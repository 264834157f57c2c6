//! Recognises this crate's output by its content, where it has no mark: a packet has no room for
//! one, and release 0.1.0 wrote none.
//!
//! It serves the command, and may change in any release.

use gpu_counters::Unit;
use gpu_counters::directory::{ByteOrder, CounterRecord, Directory, Packet};
use serde_json::Value;

use crate::perfetto;
use crate::site::Site;

/// Tells whether the bytes are a packet of [`armnn::directory`](crate::armnn::directory), and not
/// one that was captured from Arm NN.
pub fn is_directory(bytes: &[u8]) -> bool {
    let Ok(Packet::Directory(directory)) = Packet::decode(bytes, ByteOrder::Little) else {
        return false;
    };
    let is_all = directory.encode(ByteOrder::Little).is_ok_and(|encoded| encoded == bytes);
    is_all && describes_one_gpu(&directory)
}

/// Tells whether every counter is on the one device, and is an event in a set or has one of our units.
fn describes_one_gpu(directory: &Directory) -> bool {
    let [device] = directory.devices() else { return false };
    let is_ours = |counter: &CounterRecord| {
        let has_our_unit = Unit::ALL.iter().any(|unit| unit.name() == counter.units());
        let is_event = counter.counter_set().is_some() && counter.units().is_empty();
        counter.device() == Some(device.uid()) && (has_our_unit || is_event)
    };
    let first_uid = directory.counters().map(|counter| *counter.uids().start()).min();
    first_uid == Some(1) && directory.counters().all(is_ours)
}

/// Tells whether a text has exactly the keys and the layout of the release's Vulkan fields.
pub fn is_vulkan_json(text: &str) -> bool {
    const COUNTER_KEYS: [&str; 9] =
        ["name", "category", "description", "unit", "scope", "storage", "uuid", "flags", "scale"];
    let has_keys = |value: &Value, keys: &[&str]| {
        value.as_object().is_some_and(|object| object.keys().eq(keys.iter().copied()))
    };
    let Ok(document) = serde_json::from_str::<Value>(text) else { return false };
    let Some(counters) = document["counters"].as_array() else { return false };
    has_keys(&document, &["generation", "api", "counters"])
        && counters.iter().all(|counter| has_keys(counter, &COUNTER_KEYS))
        && format!("{document:#}\n") == text
}

/// Tells whether a text is a descriptor for Perfetto. Anyone's may have the same header, so it must
/// also describe an event in our words, and have no other comment.
pub fn is_descriptor(text: &str) -> bool {
    let Some(body) = text.strip_prefix(perfetto::HEADER) else { return false };
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    body.contains(", summed over its instances.\"\n") && !body.lines().any(is_comment)
}

/// Tells whether a text is the page, the script or the style sheet that the release wrote as `name`.
pub fn is_site_file(name: &str, text: &str) -> bool {
    let digest = || sha1_smol::Sha1::from(text).digest().to_string();
    match name {
        "filter.js" => digest() == "0732a8ca12e7a9fe4affbb0b9d52fe160bc79a18",
        "style.css" => digest() == "9d659cc1fda34d7bc799eb822ce1db0dcdab8538",
        _ => {
            Site::is_page_named(name, text)
                && text.starts_with("<!doctype html>\n")
                && text.contains(" · gpu-counters</title>")
                && text.trim_end().ends_with("tried on a GPU.</footer>\n</body>\n</html>")
        }
    }
}
