//! `eval`, on small files in each dialect, and on the invented GPUs in `gpus/`.

mod chip_size;
mod count;
mod marks;
mod padding;
mod plain;
mod profiles;
mod rates;
mod rollup;
mod shipped;
mod spreadsheets;
mod support;
