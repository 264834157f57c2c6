//! From what the kernel reports of a GPU to the counters of that very chip.

mod error;
mod family;
mod floorplan;
mod info;
mod masks;

use gpu_counters::{Catalog, Counters, DeviceId};

pub use error::DeviceInfoError;
pub use info::DeviceInfo;

use error::{Fault, require_range};
use family::Family;
use floorplan::Floorplan;

const AMD: u32 = 0x1002;

impl DeviceInfo {
    /// Returns the GPU's PCI id and revision. Fails if a field is too large to be one.
    pub fn id(&self) -> Result<DeviceId, DeviceInfoError> {
        require_range("device_id", self.device_id, 0..=u16::MAX.into())?;
        require_range("pci_rev", self.pci_rev, 0..=u8::MAX.into())?;
        Ok(DeviceId::new(AMD, self.device_id).with_revision(self.pci_rev as u8))
    }

    /// Returns the counters that this GPU offers through an API, with its constants set and its
    /// fused-off instances marked as absent. Under ROCm only the constants are set. It allocates
    /// nothing.
    ///
    /// It fails for fields that are impossible or contradict each other, for a device that the
    /// catalog does not support, and for an Instinct GPU of the CDNA generations.
    pub fn counters(&self, catalog: Catalog, api: &str) -> Result<Counters, DeviceInfoError> {
        let id = self.id()?;
        let generation = catalog.generation_of(id).map_err(Fault::Lookup)?;
        // The kernel lays out the bitmaps of these GPUs in other ways, and reports those of only one
        // die of an MI300, whatever its partition mode.
        if generation.apis().eq(["rocm"]) {
            return Err(Fault::Instinct { id, generation }.into());
        }
        let family = Family::of(self, generation)?;
        let floorplan = Floorplan::of(self, family)?;

        let mut counters = catalog.by_device(id, api).map_err(Fault::Lookup)?;
        self.set_constants(&mut counters, family, &floorplan)?;
        // ROCm numbers the instances in a way of its own, and reads the fused-off ones too.
        if counters.generation() == generation {
            counters.fit_to_chip();
            masks::mark_fused_instances(&mut counters, &floorplan)?;
        }
        Ok(counters)
    }

    fn set_constants(
        &self,
        counters: &mut Counters,
        family: Family,
        floorplan: &Floorplan,
    ) -> Result<(), Fault> {
        require_range("gpu_counter_freq", self.gpu_counter_freq, 1..=u32::MAX)?;
        let hertz = u64::from(self.gpu_counter_freq) * 1000;
        counters.set_constant("timestamp_frequency", hertz)?;

        for (name, value) in [
            ("physical_shader_engines", self.num_shader_engines),
            ("fused_shader_engines", floorplan.fused_engines),
            ("shader_engines", floorplan.engine_count),
            ("shader_arrays", floorplan.arrays().len() as u32),
            ("compute_units", self.cu_active_number),
            ("compute_units_per_array", floorplan.compute_units_per_array),
            ("render_backends_per_array", floorplan.render_backends_per_array),
            ("l2_channels", floorplan.l2_channel_count),
        ] {
            counters.set_constant(name, value.into())?;
        }

        if let Some(is_early) = family.has_early_gcea(self.external_rev) {
            counters.set_constant("early_gcea", is_early.into())?;
        }
        // The definitions lack this figure for the APUs that PAL does not list. Every RDNA APU that
        // it does list has one interface for each L2 channel.
        if family.is_rdna_apu() && counters.constant("memory_interfaces").is_none() {
            counters.set_constant("memory_interfaces", floorplan.l2_channel_count.into())?;
        }
        Ok(())
    }
}
