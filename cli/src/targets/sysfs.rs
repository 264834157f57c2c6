//! The PCI ids of the GPUs that Linux shows in sysfs.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use gpu_counters::DeviceId;

use super::device::hex;

/// Each id once, however many cards and nodes have it.
pub fn gpus(root: &Path) -> Result<Vec<DeviceId>> {
    let class = root.join("class/drm");
    if !class.exists() {
        return Ok(Vec::new());
    }
    let mut ids = Vec::new();
    for node in
        fs::read_dir(&class).with_context(|| format!("cannot read `{}`", class.display()))?
    {
        let device = node?.path().join("device");
        // Connectors and devices that are not on PCI have no ids.
        if let Some((vendor, id)) = number(&device, "vendor")?.zip(number(&device, "device")?) {
            let id = DeviceId::new(vendor, id);
            let revision = number(&device, "revision")?.and_then(|it| u8::try_from(it).ok());
            ids.push(revision.map_or(id, |revision| id.with_revision(revision)));
        }
    }
    ids.sort();
    ids.dedup();
    Ok(ids)
}

fn number(folder: &Path, name: &str) -> Result<Option<u32>> {
    let path = folder.join(name);
    if !path.is_file() {
        return Ok(None);
    }
    let text =
        fs::read_to_string(&path).with_context(|| format!("cannot read `{}`", path.display()))?;
    Ok(Some(hex(&text).with_context(|| format!("`{}` holds no hex number", path.display()))?))
}
