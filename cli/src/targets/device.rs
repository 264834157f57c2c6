//! `--device`: an id, the name of a chip or a product, an alias, or `auto`.

use std::path::Path;

use anyhow::{Result, bail};
use gpu_counters::{Alias, Catalog, Device, DeviceId, Generation};
use gpu_counters_profiles::__private::names;
use gpu_counters_text::suggest::did_you_mean;
use indexmap::IndexMap;

use super::hex::parse_hex;
use super::sysfs::{self, Gpu};
use crate::context::wrong_call;
use crate::output::message;

/// Turns the text of `--device` into an id. Only `auto` can also find a partition mode.
pub fn resolve(catalog: Catalog, text: &str, sysfs: &Path) -> Result<Gpu> {
    let id = match text.trim() {
        "auto" => return detect(catalog, sysfs),
        id if id.contains(':') => parse_id(catalog, id)?,
        name => find_by_name(catalog, name)?,
    };
    Ok(Gpu { id, partition_mode: None })
}

/// Spells a device's id as `--device` takes it.
pub fn id_text(device: Device) -> String {
    names::id_text(device.id(), device.generation().platform_vendor())
}

/// Spells any id as `--device` takes it, even one that the catalog does not list.
pub fn any_id_text(catalog: Catalog, id: DeviceId) -> String {
    let mut of_vendor = catalog.generations().filter(|listed| listed.vendor_id() == id.vendor());
    names::id_text(id, of_vendor.find_map(|generation| generation.platform_vendor()))
}

/// Parses `VENDOR:DEVICE` or `VENDOR:DEVICE:REVISION`. On PCI the vendor is a number. Off PCI it is
/// a name, and the device's id can have 64 bits.
fn parse_id(catalog: Catalog, text: &str) -> Result<DeviceId> {
    let mut parts = text.splitn(3, ':');
    let [vendor, device] = [parts.next(), parts.next()].map(Option::unwrap_or_default);
    let revision = parts.next();
    let platform_vendors: IndexMap<_, _> = (catalog.generations())
        .filter_map(|generation| Some((generation.platform_vendor()?, generation.vendor_id())))
        .collect();

    if let Some(&vendor_id) = platform_vendors.get(vendor.trim().to_lowercase().as_str()) {
        let id = parse_hex(device).map(|device| DeviceId::platform(vendor_id, device));
        return with_revision(id, revision).ok_or_else(|| {
            wrong_call(format!("`{text}` is no id: expected up to 16 hex digits after `{vendor}:`"))
        });
    }
    if vendor.contains(char::is_alphabetic) && parse_hex::<u64>(vendor).is_none() {
        let is_named = |listed: &Generation| listed.vendor_name().eq_ignore_ascii_case(vendor);
        let mut on_pci = catalog.generations().filter(|listed| listed.platform_vendor().is_none());
        return Err(wrong_call(match on_pci.find(is_named).map(Generation::vendor_id) {
            Some(id) => format!("`{text}` is no PCI id: write its vendor as a number, {id:04x}"),
            None => format!(
                "unknown vendor `{vendor}`: expected a PCI id such as 1002:687f, or VENDOR:HEXID \
                 as `gpu-counters devices` lists it{}",
                did_you_mean(vendor, platform_vendors.keys())
            ),
        }));
    }
    let numbers = parse_hex(vendor).zip(parse_hex(device));
    let id = numbers.map(|(vendor, device)| DeviceId::new(vendor, device));
    with_revision(id, revision).ok_or_else(|| {
        let expected = "expected hex digits, as in 1002:687f or 1002:687f:c1";
        let hint = did_you_mean(vendor, platform_vendors.keys());
        wrong_call(format!("`{text}` is no PCI id: {expected}{hint}"))
    })
}

/// Adds the revision if one is given. Returns `None` if it is no hex byte.
fn with_revision(id: Option<DeviceId>, revision: Option<&str>) -> Option<DeviceId> {
    match revision {
        Some(digits) => Some(id?.with_revision(parse_hex(digits)?)),
        None => id,
    }
}

/// Finds the machine's one GPU of a vendor that the catalog has counters for. An integrated GPU of
/// another vendor is therefore no obstacle, and neither is one of an optional vendor.
fn detect(catalog: Catalog, sysfs: &Path) -> Result<Gpu> {
    let found = sysfs::gpus(sysfs)?;
    let of_vendors = |are_optional: bool| {
        let generations =
            catalog.generations().filter(|own| own.has_optional_vendor() == are_optional);
        let vendors = Vec::from_iter(generations.map(Generation::vendor_id));
        Vec::from_iter(found.iter().filter(|gpu| vendors.contains(&gpu.id.vendor())))
    };
    let mut supported = of_vendors(false);
    if supported.is_empty() {
        supported = of_vendors(true);
    }
    let gpu = match (&supported[..], found.first()) {
        // An unsupported GPU is taken too, so that the lookup can say why it is refused.
        (&[gpu], _) | (&[], Some(gpu)) => gpu,
        ([], None) => bail!("no GPU under `{}`: name one with `--device ID`", sysfs.display()),
        (several, _) => {
            let mut choices = String::new();
            for gpu in several {
                let listed = catalog.devices().find(|device| device.id() == gpu.id);
                choices += &format!("\n  {gpu}  {}", listed.map_or("not listed", Device::name));
            }
            let is_partitioned = several.iter().any(|gpu| gpu.partition_mode.is_some());
            let hint = if is_partitioned { ", and its partition with `--set xccs=N`" } else { "" };
            bail!("this machine has several GPUs; name one with `--device ID`{hint}:{choices}")
        }
    };
    message(format_args!("note: found the device {gpu}"));
    Ok(gpu.clone())
}

/// Splits off the number of cores with which Android ends a name, as in `Mali-G57 MC2`.
pub fn split_core_count(catalog: Catalog, name: &str) -> (&str, Option<u64>) {
    let Some((product, last_word)) = name.rsplit_once(' ') else { return (name, None) };
    let last_word = last_word.to_lowercase();
    let digits = last_word.strip_prefix("mc").or_else(|| last_word.strip_prefix("mp"));
    match digits.and_then(|digits| digits.parse().ok()) {
        Some(cores) if best_fits(catalog, name).is_empty() => (product, Some(cores)),
        _ => (name, None),
    }
}

/// Returns the alias of a name, unless the name is better taken as that of a device.
///
/// It is where the devices that fit it are of one ASIC, and the alias either adds no further ASIC or
/// means other hardware. So a new alias takes no name away from an overlay's device.
pub fn alias_for(catalog: Catalog, name: &str) -> Option<Alias> {
    let alias = catalog.alias(name)?;
    let fitting = best_fits(catalog, name);
    let supported = fitting.first().filter(|first| first.unsupported_reason().is_none());
    let Some(&device) = supported.filter(|_| are_of_one_asic(&fitting)) else { return Some(alias) };
    if !fitting.iter().any(|&device| alias.covers(device)) {
        message(format_args!(
            "note: `{name}` fits a product that is no {alias}. For {alias} itself, give \
             `--generation \"{alias}\"`"
        ));
        return None;
    }
    let covered = catalog.devices().filter(|&listed| alias.covers(listed));
    let adds_asics = !are_of_one_asic(&Vec::from_iter(covered.chain([device])));
    adds_asics.then_some(alias)
}

/// Lists the devices that a name fits best. Refused ones count too, so that the lookup can say why they
/// are refused.
fn best_fits(catalog: Catalog, name: &str) -> Vec<Device> {
    let listed = catalog.devices().chain(catalog.unsupported_devices());
    let fits = Vec::from_iter(listed.filter_map(|device| Some((fit(device, name)?, device))));
    let best_fit = fits.iter().map(|(fit, _)| *fit).min();
    fits.into_iter().filter(|(fit, _)| Some(*fit) == best_fit).map(|(_, device)| device).collect()
}

fn are_of_one_asic(devices: &[Device]) -> bool {
    let asic_of = |device: &Device| (device.generation(), device.asic());
    devices.windows(2).all(|pair| asic_of(&pair[0]) == asic_of(&pair[1]))
}

fn find_by_name(catalog: Catalog, name: &str) -> Result<DeviceId> {
    let devices = best_fits(catalog, name);
    let Some(&first) = devices.first() else {
        let listed = catalog.devices().chain(catalog.unsupported_devices());
        let known = listed.flat_map(|device| [device.chip(), device.name()]);
        match did_you_mean(name, known.chain(catalog.aliases().map(Alias::name))).as_str() {
            "" => bail!("no device is named `{name}`; `gpu-counters devices` lists them"),
            hint => bail!("no device is named `{name}`{hint}"),
        }
    };
    // The devices of one ASIC have the same counters and the same topology, so any of them will do.
    if are_of_one_asic(&devices) {
        message(format_args!("note: `{name}` is taken as {}, {}", id_text(first), first.name()));
        return Ok(first.id());
    }
    // A product with several ids is listed once, under its first id.
    let mut products = IndexMap::new();
    for device in devices.iter().rev() {
        products.insert((device.asic(), device.name()), id_text(*device));
    }
    let mut choices = String::new();
    for ((asic, product), id) in products.into_iter().rev() {
        choices += &format!("\n  {id}  {product} ({asic})");
    }
    bail!("several devices fit `{name}`; name one by its id:{choices}")
}

/// The ways in which a name can fit a device, from best to worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    ChipOrProduct,
    Asic,
    /// `RX 9060 XT` means that product, and not the `RX 9060 XT LP`.
    EndOfProduct,
    PartOfProduct,
}

fn fit(device: Device, name: &str) -> Option<Fit> {
    let (wanted, product) = (words(name), words(device.name()));
    if device.chip().eq_ignore_ascii_case(name) || product == wanted {
        Some(Fit::ChipOrProduct)
    } else if device.asic().eq_ignore_ascii_case(name) {
        Some(Fit::Asic)
    } else if !wanted.is_empty() && product.ends_with(&wanted) {
        Some(Fit::EndOfProduct)
    } else if !wanted.is_empty() && product.windows(wanted.len()).any(|part| part == wanted) {
        Some(Fit::PartOfProduct)
    } else {
        None
    }
}

/// Splits a name into runs of letters and runs of digits. `RX7900XT` then equals `RX 7900 XT`, and
/// is no part of `RX 7900 XTX`.
fn words(name: &str) -> Vec<String> {
    let chars: Vec<char> = name.to_lowercase().replace("(tm)", " ").chars().collect();
    let class = |c: &char| (c.is_alphabetic(), c.is_numeric());
    let runs = chars.chunk_by(|a, b| class(a) == class(b));
    runs.filter(|run| run[0].is_alphanumeric()).map(String::from_iter).collect()
}
