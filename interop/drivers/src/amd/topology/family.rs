//! What the kernel's number for a family of chips says about a GPU.

use gpu_counters::Generation;

use super::error::Fault;
use super::info::DeviceInfo;

// The values of the kernel's `AMDGPU_FAMILY_*`. They rise from each generation to the next, up to
// the first family of RDNA.
const SOUTHERN_ISLANDS: u32 = 110;
const SEA_ISLANDS: u32 = 120;
const KAVERI: u32 = 125;
const VOLCANIC_ISLANDS: u32 = 130;
const CARRIZO: u32 = 135;
const VEGA: u32 = 141;
const RAVEN: u32 = 142;
const NAVI: u32 = 143;
const VAN_GOGH: u32 = 144;
const NAVI_3: u32 = 145;
const REMBRANDT: u32 = 146;
const PHOENIX: u32 = 148;
const RAPHAEL: u32 = 149;
const STRIX: u32 = 150;
const MENDOCINO: u32 = 151;
const NAVI_4: u32 = 152;

/// The newest family that this file knows. A later one may still be of Gfx11 or Gfx12.
const NEWEST: u32 = NAVI_4;

/// The lowest `external_rev` of Raven2. Renoir's are higher still.
const FIRST_RAVEN_2: u32 = 0x81;

/// A family that does not contradict the device's id.
#[derive(Clone, Copy)]
pub(super) struct Family(u32);

impl Family {
    /// Checks the reported family against the generation that the catalog has for the device.
    pub fn of(info: &DeviceInfo, generation: Generation) -> Result<Self, Fault> {
        let family = info.family;
        let is_newer = family > NEWEST;
        let fits = match generation.name() {
            "gfx6" => family == SOUTHERN_ISLANDS,
            "gfx7" => matches!(family, SEA_ISLANDS | KAVERI),
            "gfx8" => matches!(family, VOLCANIC_ISLANDS | CARRIZO),
            "gfx9" => matches!(family, VEGA | RAVEN),
            "gfx10" => family == NAVI,
            "gfx103" => matches!(family, NAVI | VAN_GOGH | REMBRANDT | RAPHAEL | MENDOCINO),
            "gfx11" => matches!(family, NAVI_3 | PHOENIX | STRIX) || is_newer,
            "gfx12" => family == NAVI_4 || is_newer,
            // Nothing is known of a generation that private definitions add.
            _ => family >= SOUTHERN_ISLANDS,
        };
        if !fits {
            return Err(Fault::WrongFamily { family, device_id: info.device_id, generation });
        }
        Ok(Self(family))
    }

    /// Tells whether the register facts can steer past an engine that is fused off.
    pub fn can_lack_engines(self) -> bool {
        self.0 >= VEGA
    }

    /// Tells whether compute units come in pairs, the workgroup processors.
    pub fn pairs_compute_units(self) -> bool {
        self.0 >= NAVI
    }

    pub fn is_rdna_apu(self) -> bool {
        matches!(self.0, VAN_GOGH | REMBRANDT | PHOENIX | RAPHAEL | STRIX | MENDOCINO)
    }

    /// Tells whether GCEA has its early addresses, where the device's id does not settle that.
    pub fn has_early_gcea(self, external_rev: u32) -> Option<bool> {
        (self.0 == RAVEN).then_some(external_rev < FIRST_RAVEN_2)
    }
}
