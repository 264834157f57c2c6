//! Calls lookup and evaluation with values that the optimiser cannot see.
//!
//! There is no allocator, and the panic handler calls a symbol that does not exist. So this links
//! only where nothing that it calls can allocate or panic.

#![no_std]
#![no_main]

#[cfg(feature = "batch")]
mod batch;
mod sets;

use core::hint::black_box as opaque;

use gpu_counters::{
    AnyCounter, Catalog, Counters, DeviceId, Event, LookupError, Reading, Readings, api, names,
};

// SAFETY: the function is never called, because a program that could call it does not link.
#[link(name = "c")]
unsafe extern "C" {
    safe fn a_panic_is_reachable() -> !;
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    a_panic_is_reachable()
}

struct Any;

impl Readings<'static> for Any {
    fn read(&self, _: Event) -> Reading<'static> {
        opaque(Reading::values(&[1.0; 64]))
    }

    fn duration_ns(&self) -> Option<f64> {
        opaque(None)
    }
}

fn look_at_catalog(catalog: Catalog) {
    opaque(catalog.by_generation(opaque("gfx942"), opaque(api::ROCM)).is_ok());
    for device in catalog.devices() {
        opaque((device.id(), device.name(), device.chip(), device.asic()));
        opaque((device.constants().count(), device.generation().vendor_name()));
    }
}

fn correct_topology(counters: &mut Counters) -> Option<()> {
    let block = counters.block(opaque("TA"))?;
    counters.set_constant(opaque("compute_units"), opaque(56)).ok()?;
    counters.set_variant(opaque("default")).ok()?;
    counters.set_instances(block, opaque(56)).ok()?;
    counters.set_instance_mask(block, opaque(&[0b1101])).ok()
}

fn list_and_find(counters: &Counters) -> Option<()> {
    for counter in counters.public() {
        opaque((counter.name(), counter.description(), counter.group(), counter.unit()));
        opaque((counter.is_streaming(), counter.former_names().count(), counter.as_reduction()));
        opaque(counter.needs_duration());
        opaque((counter.formula().term(), counter.formula().operands().last()));
        opaque(counters.find_uuid(counter.uuid())?);
        counter
            .inputs()
            .for_each(|input| _ = opaque(counters.instances_read(input).map(|it| it.len())));
    }
    for counter in counters.hardware().ok()? {
        let event = opaque(counter).event();
        opaque((event.name(), event.description(), event.rollup(), event.block().stage()));
        opaque(counters.event_id(event).ok()?);
    }
    opaque(counters.find_public(opaque("gpubusy"))?);
    matches!(counters.find(opaque("ta12_perf_sel_ta_busy"))?, AnyCounter::Hardware(_)).then_some(())
}

fn evaluate(counters: &Counters) -> Option<()> {
    let counter = counters.get(opaque(names::TexUnitBusy))?;
    let event = |name| counters.find_event(opaque(name));
    let readings: [(Event, &[u64]); 2] = [
        (event("TA_PERF_SEL_TA_BUSY")?, &[10, 999, 50, 20]),
        (event("CPF_PERF_SEL_CPF_STAT_BUSY")?, &[200]),
    ];
    let value = counters.evaluate(opaque(counter), opaque(&readings)).ok()?;
    let checked = counters.evaluate_checked(opaque(counter), &Any).ok()?;
    (value == 25.0 && checked.value() == 100.0).then_some(())
}

fn run() -> Option<()> {
    let catalog = opaque(Catalog::builtin());
    look_at_catalog(catalog);
    let vega = DeviceId::new(0x1002, 0x687f).with_revision(0xc1);
    let mut counters = catalog.by_device(opaque(vega), opaque(api::VULKAN)).ok()?;
    correct_topology(opaque(&mut counters))?;
    list_and_find(opaque(&counters))?;
    evaluate(opaque(&counters))?;
    sets::evaluate_reports(catalog)?;
    #[cfg(feature = "batch")]
    batch::evaluate();
    if cfg!(feature = "may-panic") {
        opaque([1, 2][opaque(1)]);
    }
    let switched_off = catalog.by_device(DeviceId::new(0x1002, 0x744c), api::VULKAN);
    matches!(switched_off, Err(LookupError::NotCompiledIn { generation: "gfx11", .. }))
        .then_some(())
}

// SAFETY: the C runtime calls this, and nothing else has the name.
#[unsafe(no_mangle)]
extern "C" fn main() -> core::ffi::c_int {
    run().is_none().into()
}
