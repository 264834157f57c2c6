//! Compares Mali's definitions and decoders with what Arm's library gives. The files are in
//! `data/mali`.

mod lookup;
mod masks;
mod values;
