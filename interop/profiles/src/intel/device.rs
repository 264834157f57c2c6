//! Finds the counters of a recording, and checks them against the file and the caller's target.

use gpu_counters::{Counters, DeviceId, LookupError, MetricSet};
use gpu_counters_drivers::intel::Kernel;

use super::description::{Description, DeviceRecord};
use super::records::error_at;
use crate::error::{Error, ErrorKind, Result};
use crate::listener::{Listener, NoticeKind};
use crate::names;
use crate::read::Target;

/// Returns the recording's metric set, and its counters with the chip's constants. The caller's
/// adjustments win over the file's constants.
pub fn resolve(
    description: &Description,
    target: &Target,
    listener: &mut dyn Listener,
) -> Result<(Counters, MetricSet)> {
    let record = &description.device;
    require_named_device(description, target)?;
    let platform = platform_of(description, target, listener)?;
    let set = names::metric_set(platform.generation(), &record.set_name);
    let set = set.map_err(|error| error_at(&record.place, error.kind(), error))?;
    require_format(description, set)?;

    let counters = target.adjusted(with_constants(platform, set, description, target)?)?;
    if let Some(named) = counters.metric_set().filter(|named| named.name() != set.name()) {
        let cause = format!("the recording is of the metric set {set}, and the call names {named}");
        return Err(error_at(&record.place, ErrorKind::Options, cause));
    }
    // An adjustment may have moved the counters to other tables, which have a set of their own.
    let set = counters.metric_set().unwrap_or(set);
    let (file, generation) = (record.place.file(), counters.generation());
    let eus = counters.constant("eus").unwrap_or_default();
    NoticeKind::DeviceFound
        .tell(listener, format!("{set} of {generation} with {eus} EUs, by {file}"));
    if !has_guid(set, record) {
        let message = format!(
            "{file} has the GUID `{}` for {set}, and the definitions have {}; if it was recorded \
             with other registers, the values are wrong",
            record.guid,
            set.guid()
        );
        NoticeKind::DoubtfulDevice.tell(listener, message);
    }
    Ok((counters, set))
}

fn require_named_device(description: &Description, target: &Target) -> Result<()> {
    let recorded = description.info.id();
    let is_recorded = |named: &DeviceId| match named.revision() {
        Some(_) => *named == recorded,
        None => named.with_revision(description.info.revision) == recorded,
    };
    let Some(named) = target.device_id.filter(|named| !is_recorded(named)) else { return Ok(()) };
    let cause = format!("the recording is of the device {recorded}, and the call names {named}");
    Err(error_at(&description.device.place, ErrorKind::Options, cause))
}

fn has_guid(set: MetricSet, record: &DeviceRecord) -> bool {
    set.guid().eq_ignore_ascii_case(&record.guid)
}

/// Finds the platform of the recorded device. The caller's target must be of the same one, and
/// stands in only for a device that the catalog does not list.
fn platform_of(
    description: &Description,
    target: &Target,
    listener: &mut dyn Listener,
) -> Result<Counters> {
    let (id, place) = (description.info.id(), &description.device.place);
    let found = match description.info.counters(target.catalog) {
        Ok(found) => with_recorded_registers(found, description, target),
        Err(error) => match (error.lookup_error(), &target.named) {
            (Some(LookupError::UnknownDevice { .. }), Some(named)) => {
                let message = format!("{place}: unknown device {id}; going by the target");
                NoticeKind::DoubtfulDevice.tell(listener, message);
                return Ok(named.clone());
            }
            (Some(LookupError::UnknownDevice { .. }), None) => {
                let cause = format!("unknown device {id}: name its platform with `--generation`");
                return Err(error_at(place, ErrorKind::Device, cause));
            }
            (Some(_), _) => return Err(error_at(place, ErrorKind::Device, error)),
            (None, _) => {
                return Err(error_at(&description.topology_place, ErrorKind::Device, error));
            }
        },
    };
    let recorded = found.generation();
    match target.named.as_ref().map(Counters::generation) {
        Some(named) if named != recorded => {
            let cause =
                format!("the recording is of {id}, a {recorded}, and the call names {named}");
            Err(error_at(place, ErrorKind::Options, cause))
        }
        _ => Ok(found),
    }
}

/// On Meteor and Arrow Lake, a driver chooses the platform by the EUs, and the recorders by the id.
/// The formulas must be those of the registers that were used, which the GUID names.
fn with_recorded_registers(
    by_eus: Counters,
    description: &Description,
    target: &Target,
) -> Counters {
    let record = &description.device;
    let has_recorded_set = |counters: &Counters| {
        let set = counters.generation().find_metric_set(&record.set_name);
        set.is_some_and(|set| has_guid(set, record))
    };
    match target.catalog.by_device(description.info.id(), by_eus.api()) {
        Ok(by_id) if has_recorded_set(&by_id) && !has_recorded_set(&by_eus) => by_id,
        _ => by_eus,
    }
}

fn require_format(description: &Description, set: MetricSet) -> Result<()> {
    let (interface, recorder) = match description.kernel {
        Kernel::I915 => ("i915", "i915"),
        Kernel::Xe => ("xe_file", "xe"),
    };
    let (layout, format) = (set.report_layout(), description.device.format);
    let expectation = match layout.id(interface) {
        Some(expected) if expected == format => return Ok(()),
        Some(expected) => format!("which is format {expected}"),
        None => format!("which {recorder} does not have"),
    };
    let cause =
        format!("the reports have format {format}, but {set} writes {layout}, {expectation}");
    Err(error_at(&description.device.place, ErrorKind::Format, cause))
}

/// Narrows the platform's counters to the set, and gives them what the recording knows.
fn with_constants(
    platform: Counters,
    set: MetricSet,
    description: &Description,
    target: &Target,
) -> Result<Counters> {
    let refusal = |error| Error::new(ErrorKind::Device, error);
    let mut counters = platform.in_metric_set(set).map_err(refusal)?;
    // This constant says how to read the topology, so the caller's value is needed beforehand.
    if let Some(cores) = target.adjusted(counters.clone())?.constant("cores_per_slice") {
        counters.set_constant("cores_per_slice", cores).map_err(refusal)?;
    }
    let outcome = description.info.set_constants(&mut counters);
    outcome.map_err(|error| error_at(&description.topology_place, ErrorKind::Device, error))?;
    counters.set_constant("query_mode", 0).map_err(refusal)?;
    if let max_frequency @ 1.. = description.device.max_frequency {
        counters.set_constant("max_frequency", max_frequency.into()).map_err(refusal)?;
    }
    Ok(counters)
}
