//! Pseudo-random choices for the search. The sequence is fixed, so that a plan is the same on every
//! run and on every platform.

/// The state of a SplitMix64 generator.
#[derive(Default)]
pub struct Random(u64);

impl Random {
    /// Returns a number below `end`, or 0 if `end` is 0.
    #[inline]
    pub fn below(&mut self, end: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        // The top 32 bits are a fraction between 0 and 1, which scales `end` without a division.
        let fraction = mixed >> 32;
        ((fraction * end as u64) >> 32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle(&mut self, values: &mut [usize]) {
        for last in 1..values.len() {
            values.swap(last, self.below(last + 1));
        }
    }

    /// Lists every number below `end`, starting at a random one and wrapping around.
    #[inline]
    pub fn rotation(&mut self, end: usize) -> impl Iterator<Item = usize> + use<> {
        let start = self.below(end);
        (start..end).chain(0..start)
    }
}
