//! The generation key `registers`, through every stage: schema, merge, checks, rows and source.

mod blocks;
mod check;
mod emit;
mod merge;
mod rows;
mod schema;
mod scopes;

pub(crate) use emit::tokens;
pub(crate) use rows::Rows;
pub(crate) use schema::Registers;
