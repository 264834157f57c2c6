//! The units of a chip that are switched on, whichever kernel has reported them.

use super::error::Fault;

/// `subslice_mask` has 64 bits, and up to 8 for each slice.
pub const MOST_SLICES: usize = 8;
const MOST_EUS_IN_SUBSLICE: u32 = 16;

/// The slices, subslices and EUs of a chip that are on. From Gfx12 on, a subslice is a dual
/// subslice or an Xe core.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topology {
    /// A mask for each slice. From DG2 on, the kernels put all subslices in the first.
    pub(super) subslices: [u64; MOST_SLICES],
    pub(super) eus: u32,
    pub(super) most_eus_in_subslice: u32,
    /// This is 0 where the kernel does not report it.
    pub(super) l3_bank_mask: u64,
}

impl Topology {
    pub(super) const EMPTY: Self =
        Self { subslices: [0; MOST_SLICES], eus: 0, most_eus_in_subslice: 0, l3_bank_mask: 0 };

    /// Returns how many EUs are on.
    pub fn eus(&self) -> u32 {
        self.eus
    }

    /// Switches on a subslice that has these EUs. Its number must be below 64.
    pub(super) fn add_subslice(
        &mut self,
        slice: usize,
        subslice: usize,
        eu_mask: u64,
    ) -> Result<(), Fault> {
        let count = eu_mask.count_ones();
        if count == 0 {
            return Err(Fault::NoEu { slice, subslice });
        }
        if count > MOST_EUS_IN_SUBSLICE {
            return Err(Fault::TooManyEus { count, most: MOST_EUS_IN_SUBSLICE });
        }
        let beyond = Fault::BitBeyond { mask: "slices", limit: MOST_SLICES };
        *self.subslices.get_mut(slice).ok_or(beyond)? |= 1 << subslice;
        self.eus += count;
        self.most_eus_in_subslice = self.most_eus_in_subslice.max(count);
        Ok(())
    }
}
