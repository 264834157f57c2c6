//! The fields that the kernel reports.

/// The fields of Linux's `drm_amdgpu_info_device` that the topology follows from.
///
/// Start from the default, and copy every field from the answer to `AMDGPU_INFO_DEV_INFO`. Then call
/// [`counters`](Self::counters). A field that a later release adds will be optional.
///
/// ```
/// use gpu_counters::{Catalog, api};
/// use gpu_counters_drivers::amd::DeviceInfo;
///
/// // A Radeon RX 6800, whose second engine is fused off.
/// let mut info = DeviceInfo::default();
/// (info.device_id, info.pci_rev, info.family, info.external_rev) = (0x73bf, 0xc3, 143, 0x29);
/// (info.num_shader_engines, info.num_shader_arrays_per_engine) = (4, 2);
/// (info.num_cu_per_sh, info.cu_active_number) = (10, 60);
/// info.cu_bitmap = [[0x3ff, 0x3ff, 0, 0], [0; 4], [0x3ff, 0x3ff, 0, 0], [0x3ff, 0x3ff, 0, 0]];
/// (info.num_rb_pipes, info.enabled_rb_pipes_mask) = (16, 0xff0f);
/// (info.num_tcc_blocks, info.tcc_disabled_mask) = (16, 0);
/// info.gpu_counter_freq = 100_000;
///
/// let counters = info.counters(Catalog::builtin(), api::VULKAN)?;
/// assert_eq!(counters.constant("shader_engines"), Some(3));
/// assert_eq!(counters.constant("fused_shader_engines"), Some(0b10));
/// # Ok::<(), gpu_counters_drivers::amd::DeviceInfoError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DeviceInfo {
    /// The PCI device id.
    pub device_id: u32,
    /// The PCI revision.
    pub pci_rev: u32,
    /// The chip's family: one of the kernel's `AMDGPU_FAMILY_*`.
    pub family: u32,
    /// The revision that tells the chips of a family apart.
    pub external_rev: u32,
    /// The shader engines, fused-off ones included.
    pub num_shader_engines: u32,
    /// The shader arrays of one engine, fused-off ones included.
    pub num_shader_arrays_per_engine: u32,
    /// The compute units of one array, fused-off ones included.
    pub num_cu_per_sh: u32,
    /// The working compute units of the whole chip.
    pub cu_active_number: u32,
    /// A bit for each working compute unit. Array `a` of engine `e` is at `[e % 4][a + e / 4 * 2]`.
    pub cu_bitmap: [[u32; 4]; 4],
    /// The render backends of the whole chip, fused-off ones included.
    pub num_rb_pipes: u32,
    /// A bit for each working render backend.
    pub enabled_rb_pipes_mask: u32,
    /// The L2 channels, fused-off ones included.
    pub num_tcc_blocks: u32,
    /// A bit for each L2 channel that is fused off.
    pub tcc_disabled_mask: u64,
    /// The frequency of the timestamp clock, in kHz.
    pub gpu_counter_freq: u32,
}
