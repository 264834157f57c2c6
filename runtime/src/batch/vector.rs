//! The choice of vector instructions.
//!
//! A kernel is one loop without dependencies between samples, compiled once for the build's target
//! and once for AVX2. Neither reorders or fuses f64 operations, so both give the same bits. Other
//! targets, such as AArch64, have their vector instructions in the portable path.

use crate::Reduction;

/// The instructions that kernels run with. Only [`Path::best`] makes one that needs an extension.
#[derive(Clone, Copy)]
pub(super) struct Path {
    avx2: bool,
}

impl Path {
    pub const PORTABLE: Self = Self { avx2: false };

    /// Picks the fastest instructions that this processor has.
    pub fn best() -> Self {
        #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
        return Self { avx2: std::is_x86_feature_detected!("avx2") };
        #[cfg(not(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64"))))]
        return Self { avx2: cfg!(target_feature = "avx2") };
    }

    /// Names the instructions, for a log.
    pub fn name(self) -> &'static str {
        if self.avx2 { "avx2" } else { "portable" }
    }

    /// Returns the total, the greatest or the least of one sample's counts.
    #[inline(always)]
    pub fn reduce_counts(self, by: Reduction, counts: &[u64]) -> f64 {
        #[cfg(all(feature = "std", target_arch = "x86_64"))]
        #[allow(unsafe_code, reason = "vector instructions chosen at run time")]
        if self.avx2 {
            // SAFETY: `avx2` is set only where the processor has reported it.
            if let Some(total) = unsafe { super::avx2::reduce(by, counts) } {
                return total as f64;
            }
        }
        crate::eval::counts::reduce_counts(by, counts)
    }

    /// Runs a kernel with these instructions. To be compiled for each path, the kernel and all that
    /// it calls must be `#[inline(always)]`.
    #[inline(always)]
    pub fn run<R>(self, kernel: impl FnOnce() -> R) -> R {
        // Without `std`, the build's target has already chosen for the portable path.
        #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
        if self.avx2 {
            #[target_feature(enable = "avx2")]
            fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
                kernel()
            }
            #[allow(unsafe_code, reason = "vector instructions chosen at run time")]
            // SAFETY: `avx2` is set only where the processor has reported it.
            return unsafe { with_avx2(kernel) };
        }
        kernel()
    }
}

/// Asks for a value to be brought into the cache. It is only a hint, and any address will do.
#[inline(always)]
pub(super) fn prefetch<T>(value: *const T) {
    const LINE: usize = 64;
    for line in 0..size_of::<T>().div_ceil(LINE) {
        let _address = value.cast::<i8>().wrapping_add(line * LINE);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        #[allow(unsafe_code, reason = "a vector instruction")]
        // SAFETY: the target has SSE, and a prefetch neither reads for the program nor faults.
        unsafe {
            core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(_address);
        }
    }
}
