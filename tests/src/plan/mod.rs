//! Tests of the planner. Plans are judged by a validator that shares no code with it.

mod all_at_once;
mod behaviour;
mod brute_force;
pub mod invented;
mod refusals;
mod register_refusals;
mod rig;
pub mod rules;
mod shipped;
mod validator;
