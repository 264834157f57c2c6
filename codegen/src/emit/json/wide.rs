//! Numbers of 64 bits.

use schemars::JsonSchema;
use serde::Serialize;

/// A whole number of up to 64 bits, as a string of decimal digits. Many readers of JSON would round
/// it if it were a number.
#[derive(Serialize, JsonSchema)]
pub(super) struct U64(#[schemars(pattern(r"^(0|[1-9][0-9]{0,19})$"))] String);

impl From<u64> for U64 {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}
