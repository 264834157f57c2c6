//! What a recording shows to be missing from a sample's readings.

/// Each field gives the sample's values the [`Mark`](crate::Mark) of the same name.
#[derive(Clone, Copy, Default)]
pub struct Caveats {
    pub reports_lost: bool,
    pub buffer_lost: bool,
    pub may_have_wrapped: bool,
}

impl Caveats {
    #[inline]
    pub fn absorb(&mut self, other: Self) {
        self.reports_lost |= other.reports_lost;
        self.buffer_lost |= other.buffer_lost;
        self.may_have_wrapped |= other.may_have_wrapped;
    }
}
