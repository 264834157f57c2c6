//! The reductions of the formula language. Each gives `None` for no input, never 0.

use core::fmt;
use core::marker::PhantomData;
use core::ops::Add;

use super::breakpoint::Coordinate;
use super::reducer::Reducer;

mod sealed {
    pub trait Sealed {}
}

/// An input of the built-in reductions: `u64`, `i64` or `f64`.
///
/// Integers add up in 128 bits, exactly. Sums of `f64` keep the laws only up to rounding, and
/// one NaN among the inputs makes any result NaN.
pub trait Number: Copy + PartialOrd + sealed::Sealed {
    /// The type in which such numbers are added up.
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
    /// Returns the sum so far.
    pub fn sum(&self) -> N::Wide {
        self.sum
    }

    /// Returns the number of inputs that it has seen.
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

/// Returns the one that `beats` the other. NaN beats every number, or else the order of the inputs
/// would matter.
fn extreme<N: Number>(a: Option<N>, b: Option<N>, beats: fn(&N, &N) -> bool) -> Option<N> {
    let is_nan = |number: N| number.partial_cmp(&number).is_none();
    match (a, b) {
        (Some(a), Some(b)) if beats(&b, &a) || is_nan(b) => Some(b),
        _ => a.or(b),
    }
}

/// Defines a reduction from its state, its output, and the four functions that it needs.
macro_rules! reducer {
    (
        $doc:literal, $name:ident: $state:ty => $output:ty,
        empty: $empty:expr, of_one: $one:expr, merge: $merge:expr, convert: $convert:expr
    ) => {
        #[doc = $doc]
        #[derive(Clone, Copy, Debug, Default)]
        pub struct $name<N = u64>(PhantomData<N>);

        impl<N: Number> $name<N> {
            /// Makes the reduction.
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
    empty: Total::empty(), of_one: Total::of, merge: Total::plus,
    convert: |total: Total<N>| (total.count > 0).then_some(total.sum)
);

reducer!(
    "The total of the inputs, divided by their number.",
    Mean: Total<N> => f64,
    empty: Total::empty(), of_one: Total::of, merge: Total::plus,
    convert: |total: Total<N>| (total.count > 0).then(|| N::to_f64(total.sum) / total.count as f64)
);

reducer!(
    "The least input.",
    Min: Option<N> => N,
    empty: None, of_one: Some, merge: |a, b| extreme(a, b, N::lt),
    convert: core::convert::identity
);

reducer!(
    "The greatest input.",
    Max: Option<N> => N,
    empty: None, of_one: Some, merge: |a, b| extreme(a, b, N::gt),
    convert: core::convert::identity
);
