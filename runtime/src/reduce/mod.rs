//! Reductions in four roles, over the instances of a block or over samples.
//!
//! A [`Reducer`] prepares a state, folds inputs into it, merges states, and converts the last one.
//! [`Sum`], [`Min`], [`Max`] and [`Mean`] are built in. This one finds the busiest instance:
//!
//! ```
//! use gpu_counters::reduce::{Coordinate, Reducer};
//! use gpu_counters::{Catalog, api, generation};
//!
//! struct Busiest;
//!
//! impl Reducer for Busiest {
//!     type Input = u64;
//!     type State = Option<(u64, u32)>;
//!     type Output = Option<u32>;
//!
//!     fn initialize(&self) -> Self::State {
//!         None
//!     }
//!     fn accumulate(&self, state: &mut Self::State, count: u64, at: Coordinate) {
//!         self.combine(state, Some((count, at.instance())));
//!     }
//!     fn combine(&self, state: &mut Self::State, other: Self::State) {
//!         *state = other.max(*state);
//!     }
//!     fn convert(&self, state: Self::State) -> Option<u32> {
//!         state.map(|(_, instance)| instance)
//!     }
//! }
//!
//! let mut counters = Catalog::builtin().by_generation(generation::GFX9, api::VULKAN)?;
//! let busy = counters.find_event("TA_PERF_SEL_TA_BUSY").ok_or("no such event")?;
//! counters.set_instance_mask(busy.block(), &[0b1011])?;
//! assert_eq!(Busiest.over_instances(&counters, busy, &[5, 70, 999, 20])?, Some(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod breakpoint;
mod builtin;
mod reducer;

pub use breakpoint::{Breakpoint, Coordinate, Role};
pub use builtin::{Max, Mean, Min, Number, Sum, Total};
pub use reducer::{Reducer, Stop, Watched};
