//! `generate --lang json`.

mod agreement;
mod consumer;
mod files;
mod support;
