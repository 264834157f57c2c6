//! Finds the PCI ids of the GPUs that Linux shows in sysfs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gpu_counters::DeviceId;

use super::hex::parse_hex;

/// Returns each id once, however many cards and nodes have it.
pub fn gpus(root: &Path) -> Result<Vec<DeviceId>> {
    let class = root.join("class/drm");
    if !class.exists() {
        return Ok(Vec::new());
    }
    let nodes = fs::read_dir(&class).with_context(|| unreadable(&class))?;
    let mut ids = Vec::new();
    for node in nodes {
        let folder = node?.path().join("device");
        // Connectors, and devices that are not on PCI, have no ids.
        let vendor_and_device = read_hex(&folder, "vendor")?.zip(read_hex(&folder, "device")?);
        let Some((vendor, device)) = vendor_and_device else { continue };
        let id = DeviceId::new(vendor, device);
        ids.push(match read_hex(&folder, "revision")?.map(u8::try_from) {
            Some(Ok(revision)) => id.with_revision(revision),
            _ => id,
        });
    }
    ids.sort();
    ids.dedup();
    Ok(ids)
}

fn read_hex(folder: &Path, name: &str) -> Result<Option<u32>> {
    let path = folder.join(name);
    if !path.is_file() {
        return Ok(None);
    }
    let text = fs::read_to_string(&path).with_context(|| unreadable(&path))?;
    parse_hex(&text).map(Some).with_context(|| format!("`{}` holds no hex number", path.display()))
}

fn unreadable(path: &Path) -> String {
    format!("cannot read `{}`", path.display())
}
