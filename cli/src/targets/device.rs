//! `--device`: a PCI id, a chip or product name, or `auto`.

use std::path::Path;

use anyhow::{Result, bail};
use gpu_counters::{Catalog, Device, DeviceId};
use gpu_counters_text::suggest::did_you_mean;
use indexmap::IndexMap;

use super::sysfs;
use crate::context::wrong_call;
use crate::output::message;

pub fn resolve(catalog: Catalog, text: &str, sysfs: &Path) -> Result<DeviceId> {
    match text.trim() {
        "auto" => detected(catalog, sysfs),
        id if id.contains(':') => parse_id(id).ok_or_else(|| {
            wrong_call(format!(
                "`{id}` is no PCI id: expected hex digits, as in 1002:687f or 1002:687f:c1"
            ))
        }),
        name => named(catalog, name),
    }
}

pub(super) fn hex(text: &str) -> Option<u32> {
    let text = text.trim().to_lowercase();
    u32::from_str_radix(text.strip_prefix("0x").unwrap_or(&text), 16).ok()
}

fn parse_id(text: &str) -> Option<DeviceId> {
    match text.split(':').map(hex).collect::<Option<Vec<_>>>()?[..] {
        [vendor, device] => Some(DeviceId::new(vendor, device)),
        [vendor, device, revision] => {
            Some(DeviceId::new(vendor, device).with_revision(revision.try_into().ok()?))
        }
        _ => None,
    }
}

/// The one GPU that the catalog has counters for, so that an integrated one of another vendor is
/// no obstacle.
fn detected(catalog: Catalog, root: &Path) -> Result<DeviceId> {
    let found = sysfs::gpus(root)?;
    let of_known_vendor =
        |id: &DeviceId| catalog.generations().any(|it| it.vendor_id() == id.vendor());
    let candidates: Vec<_> = found.iter().copied().filter(of_known_vendor).collect();
    match (&candidates[..], &found[..]) {
        ([only], _) | ([], [only, ..]) => {
            message(format_args!("note: found the device {only}"));
            Ok(*only)
        }
        ([], []) => bail!("no GPU under `{}`: name one with `--device ID`", root.display()),
        (several, _) => {
            let name =
                |id| catalog.devices().find(|it| it.id() == id).map_or("not listed", Device::name);
            let lines: String =
                several.iter().map(|&id| format!("\n  {id}  {}", name(id))).collect();
            bail!("this machine has several GPUs; name one with `--device ID`:{lines}")
        }
    }
}

/// Letters and digits apart, so that `RX7900XT` is `RX 7900 XT` and not a part of `RX 7900 XTX`.
fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase().replace("(tm)", " ");
    let chars: Vec<char> = text.chars().collect();
    let runs = chars.chunk_by(|a, b| {
        (a.is_alphabetic(), a.is_numeric()) == (b.is_alphabetic(), b.is_numeric())
    });
    runs.filter(|run| run[0].is_alphanumeric()).map(|run| run.iter().collect()).collect()
}

fn named(catalog: Catalog, name: &str) -> Result<DeviceId> {
    let wanted = words(name);
    let is_name = !wanted.is_empty();
    let fits: [&dyn Fn(Device) -> bool; 3] = [
        &|it| it.chip().eq_ignore_ascii_case(name) || words(it.name()) == wanted,
        &|it| it.asic().eq_ignore_ascii_case(name),
        &|it| is_name && words(it.name()).windows(wanted.len()).any(|part| part == wanted),
    ];
    let mut found =
        fits.iter().map(|fits| catalog.devices().filter(|&it| fits(it)).collect::<Vec<_>>());
    let Some(devices) = found.find(|devices| !devices.is_empty()) else {
        let hint = did_you_mean(name, catalog.devices().flat_map(|it| [it.chip(), it.name()]));
        let hint =
            if hint.is_empty() { "; `gpu-counters devices` lists them".to_owned() } else { hint };
        bail!("no device is named `{name}`{hint}");
    };
    let first = devices[0];
    // The devices of one ASIC have the same counters and the same topology.
    if devices.iter().all(|it| (it.generation(), it.asic()) == (first.generation(), first.asic())) {
        message(format_args!("note: `{name}` is taken as {}, {}", first.id(), first.name()));
        return Ok(first.id());
    }
    let candidates: IndexMap<_, _> =
        devices.iter().rev().map(|it| ((it.asic(), it.name()), it.id())).collect();
    let line = |((asic, name), id)| format!("\n  {id}  {name} ({asic})");
    let lines: String = candidates.into_iter().rev().map(line).collect();
    bail!("several devices fit `{name}`; name one by its id:{lines}")
}
