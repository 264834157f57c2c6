//! The same proof for metric sets, their register lists and their reports.

use core::hint::black_box as opaque;

use gpu_counters::report::Deltas;
use gpu_counters::{Catalog, DeviceId, api, names};

pub fn evaluate_reports(catalog: Catalog) -> Option<()> {
    let tiger_lake = DeviceId::new(0x8086, 0x9a49);
    let mut counters = catalog.by_device(opaque(tiger_lake), opaque(api::OA)).ok()?;
    counters.set_constant(opaque("subslice_mask"), opaque(0b10)).ok()?;
    opaque(counters.absent_counters().last()?.condition_constants().count());

    let set = opaque(counters.generation().find_metric_set(opaque("renderbasic"))?);
    opaque((set.guid(), set.report_layout().id(opaque("xe")), set.report_layout().fields().last()));
    for list in counters.register_lists(set).ok()? {
        opaque((list.kind(), list.writes().last()));
    }
    for counter in counters.in_metric_set(set).ok()?.public() {
        opaque((counters.has_counter(counter).is_ok(), counter.metric_sets().count()));
    }

    let (start, mut end) = ([0; 256], [0; 256]);
    // These are the low bytes of the clock and of the busy cycles.
    (end[12], end[16]) = (200, 50);
    let deltas = Deltas::between(set, opaque(&start[..]), opaque(&end[..])).ok()?;
    let gpu_busy = counters.get(opaque(names::GpuBusy))?;
    (counters.evaluate_deltas(opaque(gpu_busy), opaque(&deltas)).ok()?.value() == 25.0)
        .then_some(())
}
