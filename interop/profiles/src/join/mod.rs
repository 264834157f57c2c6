//! Joins rows into samples: the rows of a long file or of a database, and those of several files.
//!
//! | Word | Meaning |
//! |---|---|
//! | Work | A kernel on a kind of GPU, with the sizes and resources of its launch. |
//! | Series | The dispatches of one work by one thread of one process, on one queue of one GPU. |
//! | Fragment | The adjacent rows of one dispatch. |
//! | Pass | All readings that one run has of one dispatch. |
//! | Strand | The passes of a series that collected one set of counters. |
//! | Run | One execution of the program. Mostly that is a process in a file. |
//! | Family | The runs that collected the same counters, such as the ranks of a job. |
//! | Lane | The passes of a series in one run. |
//! | Track | Lanes of different families that are certain to be the same dispatches. |
//!
//! The rows of one dispatch can lie anywhere, and its id can differ between runs. So:
//!
//! 1. [`Scan`] reads every file, and sorts the fragments by dispatch id. They go to a temporary
//!    file, so memory does not grow with them.
//! 2. `census` goes through them, and counts the passes of each strand.
//! 3. `pairing` makes tracks from the lanes. If a track's lanes have different ids, its fragments
//!    are sorted again, under the same ids.
//! 4. [`Joined`] takes the fragments of one id at a time, and makes a sample for each track.

mod census;
mod database;
mod doubts;
mod families;
mod fragment;
mod joined;
mod lanes;
mod packing;
mod pairing;
mod passes;
mod rows;
mod scan;
mod series;
mod sort;
mod walk;

pub use database::scan_database;
pub use joined::Joined;
pub use rows::scan_rows;
pub use scan::Scan;
