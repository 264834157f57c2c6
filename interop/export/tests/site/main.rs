//! The reference site: its files, and what a reader sees of them in a browser.

mod browsing;
#[path = "../chromium/mod.rs"]
mod chromium;
mod invented;
mod pages;
mod truth;
