//! The settings that a file states: the generation keys without a list of their own in `replace`.

use crate::diagnostic::{Span, Text};
use crate::load::Document;
use crate::load::schema::registers::Registers;

pub(super) struct Setting {
    /// The path to it, such as `offers` or `topology.simds`.
    pub name: String,
    pub span: Span,
    /// See `Claim::is_whole`.
    pub is_whole: bool,
}

pub(super) fn stated_in(document: &Document) -> Vec<Setting> {
    // Every generation has had its vendor and its APIs from the start, so these are never new.
    const ONLY_AS_A_CHANGE: [&str; 5] = ["extends", "vendor", "offers", "added_apis", "collection"];
    const WHOLE: [&str; 5] =
        ["title", "chip_of", "streaming_apis", "hardware_names", "staged_event_limit"];

    let mut settings = Vec::new();
    for key in &document.keys {
        let is_whole = WHOLE.contains(&key.as_str());
        if is_whole || ONLY_AS_A_CHANGE.contains(&key.as_str()) {
            settings.push(Setting { name: key.to_string(), span: key.span, is_whole });
        }
    }
    for constant in document.file.topology.keys() {
        settings.push(entry("topology", constant, true));
    }
    for block in document.file.event_lists.keys() {
        settings.push(entry("event_lists", block, true));
    }
    for (variant, blocks) in &document.file.variants {
        for (block, ids) in blocks {
            let path = format!("variants.{variant}.{block}");
            settings.extend(ids.keys().map(|event| entry(&path, event, true)));
        }
    }
    if let Some(key) = document.keys.iter().find(|key| key.value == "registers") {
        add_registers(&mut settings, &document.file.registers, key.span);
    }
    settings
}

fn entry(path: &str, name: &Text, is_whole: bool) -> Setting {
    Setting { name: format!("{path}.{name}"), span: name.span, is_whole }
}

/// Adds the register facts. Those that all blocks share are never whole: if one silently took the
/// place of a lower layer's, that layer's blocks would be programmed wrongly.
fn add_registers(settings: &mut Vec<Setting>, registers: &Registers, span: Span) {
    let shared_keys = [
        ("steering", registers.steering.is_some()),
        ("stage_registers", registers.stage_registers.is_some()),
        ("stage_masks", registers.stage_masks.is_some()),
        ("hold", registers.hold.is_some()),
        ("setup", registers.setup.is_some()),
        ("start", registers.start.is_some()),
        ("stop", registers.stop.is_some()),
        ("finish", registers.finish.is_some()),
        ("command_format", registers.command_format.is_some()),
        ("timer_frequency", registers.timer_frequency.is_some()),
        ("timestamps", registers.timestamps.is_some()),
    ];
    for (key, _) in shared_keys.into_iter().filter(|&(_, is_stated)| is_stated) {
        settings.push(Setting { name: format!("registers.{key}"), span, is_whole: false });
    }
    for name in registers.scopes.keys() {
        settings.push(entry("registers.scopes", name, false));
    }
    for (name, block) in &registers.blocks {
        let is_whole = block.slots.is_some() || block.supplied.is_some();
        settings.push(entry("registers.blocks", name, is_whole));
    }
    for name in registers.remove.scopes.iter() {
        settings.push(entry("registers.remove.scopes", name, false));
    }
    for name in registers.remove.blocks.iter() {
        settings.push(entry("registers.remove.blocks", name, false));
    }
}
