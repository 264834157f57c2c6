//! Reductions of one sample's counts in AVX2.
//!
//! A block has few instances. The loops that the compiler makes for so short a slice spend most of
//! their time on its ends, so these are written with intrinsics.

use core::arch::x86_64::*;

use crate::Reduction;
use crate::eval::counts::SMALL;

/// Returns the total, the greatest or the least of the counts. Returns `None` where there are fewer
/// than four, or where one is not [`SMALL`].
#[target_feature(enable = "avx2")]
pub(super) fn reduce(by: Reduction, counts: &[u64]) -> Option<i64> {
    // The last four counts cover those that fill no whole vector. They may overlap the others.
    let last = load(counts.last_chunk()?);
    let greater = |a, b| _mm256_cmpgt_epi64(a, b);
    match by {
        Reduction::Max => fold(counts, last, last, |a, b| _mm256_blendv_epi8(a, b, greater(b, a))),
        Reduction::Min => fold(counts, last, last, |a, b| _mm256_blendv_epi8(a, b, greater(a, b))),
        Reduction::Sum | Reduction::Avg | Reduction::Count => {
            // A count must not be added twice, so those that overlap are masked out.
            let left_over = _mm256_set1_epi64x(counts.len() as i64 % 4);
            let is_left_over = greater(left_over, _mm256_setr_epi64x(3, 2, 1, 0));
            let remainder = _mm256_and_si256(last, is_left_over);
            fold(counts, remainder, last, |a, b| _mm256_add_epi64(a, b))
        }
    }
}

/// Folds the whole vectors of `counts` into `total`, and then the lanes of `total` into one. The
/// counts' bits are gathered in `bits`, to find any that is not small.
#[inline]
#[target_feature(enable = "avx2")]
fn fold(
    counts: &[u64],
    mut total: __m256i,
    mut bits: __m256i,
    join: impl Fn(__m256i, __m256i) -> __m256i,
) -> Option<i64> {
    let (vectors, _) = counts.as_chunks::<4>();
    let (pairs, single) = vectors.as_chunks::<2>();
    for [a, b] in pairs {
        let (a, b) = (load(a), load(b));
        total = join(total, join(a, b));
        bits = _mm256_or_si256(bits, _mm256_or_si256(a, b));
    }
    if let [a] = single {
        total = join(total, load(a));
        bits = _mm256_or_si256(bits, load(a));
    }
    total = join(total, _mm256_permute4x64_epi64::<0b0100_1110>(total));
    total = join(total, _mm256_unpackhi_epi64(total, total));
    let all_small = _mm256_testz_si256(bits, _mm256_set1_epi64x(-(SMALL as i64))) == 1;
    all_small.then_some(_mm256_extract_epi64::<0>(total))
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(&[a, b, c, d]: &[u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}
