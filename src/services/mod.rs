//! Thin wrappers around what only a browser can do.

pub mod archive;
pub mod backup;
pub mod browser;
pub mod engine;
pub mod feedback;
pub mod fetch;
pub mod files;
pub mod lifecycle;
pub mod outbox;
pub mod preferences;
pub mod stopwatch;
pub mod storage;
pub mod worker;
