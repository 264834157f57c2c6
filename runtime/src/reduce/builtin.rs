//! The reductions of the formula language. Each gives `None` for no input, never 0.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Add;

use super::{Coordinate, Reducer};

mod sealed {
    pub trait Sealed {}
}

/// An input of the built-in reductions: `u64`, `i64` or `f64`.
///
/// Integers add up in 128 bits, exactly. Sums of `f64` keep the laws only up to rounding, and
/// one NaN among the inputs makes any result NaN.
pub trait Number: Copy + PartialOrd + sealed::Sealed {
    /// What they add up in.
    type Wide: Copy + Default + PartialEq + fmt::Debug + From<Self> + Add<Output = Self::Wide>;

    #[doc(hidden)]
    fn to_f64(wide: Self::Wide) -> f64;
}

macro_rules! number {
    ($($narrow:ty => $wide:ty),*) => {$(
        impl sealed::Sealed for $narrow {}

        impl Number for $narrow {
            type Wide = $wide;

            fn to_f64(wide: $wide) -> f64 {
                wide as f64
            }
        }
    )*};
}

number!(u64 => u128, i64 => i128, f64 => f64);

/// The state of [`Sum`] and [`Mean`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total<N: Number> {
    sum: N::Wide,
    count: u64,
}

impl<N: Number> Total<N> {
    /// The sum so far.
    pub fn sum(&self) -> N::Wide {
        self.sum
    }

    /// How many inputs it has seen.
    pub fn count(&self) -> u64 {
        self.count
    }

    fn empty() -> Self {
        Self { sum: N::Wide::default(), count: 0 }
    }

    fn of(input: N) -> Self {
        Self { sum: input.into(), count: 1 }
    }

    fn plus(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, count: self.count + other.count }
    }
}

/// The one of the two that `beats` the other. NaN beats all, or the order of inputs would matter.
fn extreme<N: Number>(a: Option<N>, b: Option<N>, beats: fn(&N, &N) -> bool) -> Option<N> {
    let is_nan = |number: N| number.partial_cmp(&number).is_none();
    a.zip(b).map(|(a, b)| if beats(&b, &a) || is_nan(b) { b } else { a }).or(a).or(b)
}

macro_rules! reducer {
    ($doc:literal, $name:ident: $state:ty => $output:ty, $empty:expr, $one:expr, $merge:expr, $convert:expr) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name<N = u64>(PhantomData<N>);

        impl<N: Number> $name<N> {
            /// The reduction.
            pub const fn new() -> Self {
                Self(PhantomData)
            }
        }

        impl<N: Number> Reducer for $name<N> {
            type Input = N;
            type State = $state;
            type Output = Option<$output>;

            fn initialize(&self) -> $state {
                $empty
            }

            fn accumulate(&self, state: &mut $state, input: N, _: Coordinate) {
                self.combine(state, $one(input));
            }

            fn combine(&self, state: &mut $state, other: $state) {
                *state = $merge(*state, other);
            }

            fn convert(&self, state: $state) -> Option<$output> {
                $convert(state)
            }
        }
    };
}

reducer!(
    "The total of the inputs.",
    Sum: Total<N> => N::Wide,
    Total::empty(), Total::of, Total::plus,
    |total: Total<N>| (total.count > 0).then_some(total.sum)
);

reducer!(
    "The total of the inputs, divided by their number.",
    Mean: Total<N> => f64,
    Total::empty(), Total::of, Total::plus,
    |total: Total<N>| (total.count > 0).then(|| N::to_f64(total.sum) / total.count as f64)
);

reducer!(
    "The least input.",
    Min: Option<N> => N,
    None, Some, |a, b| extreme(a, b, N::lt), core::convert::identity
);

reducer!(
    "The greatest input.",
    Max: Option<N> => N,
    None, Some, |a, b| extreme(a, b, N::gt), core::convert::identity
);
