//! What each API shows of each block.

use gpu_counters::__private::{GenerationTables, Limits};

use super::rows::RowSource;
use super::source::list;

/// Prints the constant `LIMITS`.
pub(super) fn constant(tables: &'static GenerationTables) -> String {
    let mut lines = Vec::new();
    for (block, by_api) in tables.blocks.iter().zip(tables.limits.chunks(tables.apis.count())) {
        lines.push(format!("// {}", block.name()));
        lines.extend(by_api.iter().map(|limits| limits.expression() + ","));
    }
    Limits::blank_constant() + &list("LIMITS", "Limits", lines)
}
