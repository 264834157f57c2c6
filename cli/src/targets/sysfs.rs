//! Finds the GPUs that Linux shows in sysfs.

use std::path::Path;
use std::{fmt, fs};

use anyhow::{Context, Result};
use gpu_counters::DeviceId;

use super::hex::parse_hex;

/// A device, with what its id does not tell.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gpu {
    pub id: DeviceId,
    /// How the GPU is split into compute partitions, if it can be: `CPX`, for example.
    pub partition_mode: Option<String>,
}

impl fmt::Display for Gpu {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.partition_mode {
            Some(mode) => write!(f, "{} in {mode} mode", self.id),
            None => write!(f, "{}", self.id),
        }
    }
}

/// Returns each kind of GPU once, however many cards and nodes are of that kind.
pub fn gpus(root: &Path) -> Result<Vec<Gpu>> {
    let class = root.join("class/drm");
    if !class.exists() {
        return Ok(Vec::new());
    }
    let nodes = fs::read_dir(&class).with_context(|| unreadable(&class))?;
    let mut gpus = Vec::new();
    for node in nodes {
        let folder = node?.path().join("device");
        // Connectors, devices that are not on PCI, and a GPU's further partitions have no ids.
        let vendor_and_device = read_hex(&folder, "vendor")?.zip(read_hex(&folder, "device")?);
        let Some((vendor, device)) = vendor_and_device else { continue };
        let id = DeviceId::new(vendor, device);
        let id = match read_hex(&folder, "revision")?.map(u8::try_from) {
            Some(Ok(revision)) => id.with_revision(revision),
            _ => id,
        };
        let partition_mode = read_line(&folder.join("current_compute_partition"))?;
        gpus.push(Gpu { id, partition_mode });
    }
    gpus.sort();
    gpus.dedup();
    Ok(gpus)
}

fn read_hex(folder: &Path, name: &str) -> Result<Option<u32>> {
    let path = folder.join(name);
    let Some(text) = read_line(&path)? else { return Ok(None) };
    parse_hex(&text).map(Some).with_context(|| format!("`{}` holds no hex number", path.display()))
}

/// Reads an attribute without its line end. Returns `None` if the device does not have it.
fn read_line(path: &Path) -> Result<Option<String>> {
    if !path.is_file() {
        return Ok(None);
    }
    let text = fs::read_to_string(path).with_context(|| unreadable(path))?;
    Ok(Some(text.trim().to_owned()))
}

fn unreadable(path: &Path) -> String {
    format!("cannot read `{}`", path.display())
}
