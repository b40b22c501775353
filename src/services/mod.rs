//! Thin wrappers around what only a browser can do.

pub mod archive;
pub mod browser;
pub mod engine;
pub mod fetch;
pub mod lifecycle;
pub mod storage;
pub mod worker;
