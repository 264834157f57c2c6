//! The choice of vector instructions.
//!
//! A kernel is one loop without dependencies between samples, compiled once for the build's target
//! and once for AVX2. Neither reorders or fuses f64 operations, so both give the same bits. Other
//! targets, such as AArch64, have their vector instructions in the portable path.

/// The instructions that kernels run with. Only [`Path::best`] makes one that needs an extension.
#[derive(Clone, Copy)]
pub struct Path {
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only a batch names its path"))]
    avx2: bool,
}

impl Path {
    #[cfg(feature = "alloc")]
    pub(crate) const PORTABLE: Self = Self { avx2: false };

    /// Picks the fastest instructions that this processor has.
    #[inline]
    pub fn best() -> Self {
        #[cfg(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64")))]
        return Self { avx2: std::is_x86_feature_detected!("avx2") };
        #[cfg(not(all(feature = "std", any(target_arch = "x86", target_arch = "x86_64"))))]
        return Self { avx2: cfg!(target_feature = "avx2") };
    }

    /// Names the instructions, for a log.
    #[cfg(feature = "alloc")]
    pub fn name(self) -> &'static str {
        if self.avx2 { "avx2" } else { "portable" }
    }

    /// Tells whether the processor has AVX2, and kernels may use it.
    #[cfg(all(feature = "std", target_arch = "x86_64"))]
    #[inline(always)]
    pub fn has_avx2(self) -> bool {
        self.avx2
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

/// Counts below this add up without wrapping around, however many instances a block has. A sum
/// below it suits [`exact_to_f64`].
#[cfg(feature = "alloc")]
pub(crate) const EXACT_SUMMAND: u64 = crate::eval::counts::SMALL;

/// Converts a number below 2^52.
///
/// Not every vector unit converts 64-bit integers. But the bits of 2^52 with a number in the
/// mantissa are the f64 of their sum, so a subtraction leaves the number.
#[cfg(feature = "alloc")]
#[inline(always)]
pub(crate) fn exact_to_f64(number: u64) -> f64 {
    const OFFSET: f64 = (1u64 << 52) as f64;
    const { assert!(EXACT_SUMMAND as f64 <= OFFSET) };
    f64::from_bits(number | OFFSET.to_bits()) - OFFSET
}

/// Asks for a value to be brought into the cache. It is only a hint, and any address will do.
#[inline(always)]
pub fn prefetch<T>(value: *const T) {
    const LINE: usize = 64;
    for line in 0..size_of::<T>().div_ceil(LINE) {
        let _address = value.cast::<i8>().wrapping_add(line * LINE);
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        #[allow(unsafe_code, reason = "a vector instruction")]
        // SAFETY: the target has SSE, and a prefetch neither reads for the program nor faults.
        unsafe {
            core::arch::x86_64::_mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(_address);
        }
        #[cfg(target_arch = "aarch64")]
        #[allow(unsafe_code, reason = "stable Rust has no intrinsic for this instruction")]
        // SAFETY: a prefetch neither reads for the program nor faults.
        unsafe {
            core::arch::asm!(
                "prfm pldl1keep, [{address}]",
                address = in(reg) _address,
                options(nostack, readonly, preserves_flags),
            );
        }
    }
}
