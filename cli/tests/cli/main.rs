//! The command, run as a user runs it.

mod authoring;
mod check;
mod device_info;
mod diff;
mod diff_markdown;
mod diff_revisions;
mod doubts;
mod errata;
mod eval;
mod events;
mod explain;
mod explain_example;
mod export;
mod generate_c;
mod import;
mod plan;
mod plan_rocprof;
mod radeon;
mod registers;
mod run;
mod site;
mod source;
mod target;
mod trend;
mod vendor;
