//! `eval`, on small files in each dialect, and on the invented GPUs in `gpus/`.

mod chip_size;
mod containers;
mod count;
mod doubtful;
mod formulas;
mod intel_readings;
mod joining;
mod marks;
mod padding;
mod plain;
mod profiles;
mod rates;
mod recorder;
mod recordings;
mod report;
mod rollup;
mod shipped;
mod skipped_rows;
mod spreadsheets;
mod support;
mod trace;
