//! A sample in memory, whatever file it came from.
//!
//! Each reading that the input can hold has a *position*, which the device's [`Layout`] assigns. A
//! [`Pass`] is then a row of numbers, and a [`Sample`] has one pass for each run of the work.

mod caveats;
mod choice;
mod folded;
mod layout;
mod meaning;
mod need;
mod pass;
mod record;
mod size;
mod stall;
mod subset;

pub use caveats::Caveats;
pub use choice::ChosenReadings;
pub use folded::fold_columns;
pub use layout::{Content, Destination, element_at};
pub use meaning::{Fold, Meaning};
pub use need::Need;
pub use pass::Pass;
pub use record::{Device, EmptyCell, Run, Sample, Silence};
pub use size::mask_of;
pub use subset::{Subset, Total};
