//! `generate --lang json`.

mod agreement;
mod consumer;
mod files;
mod sets;
mod support;
