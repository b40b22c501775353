//! Thin wrappers around what only a browser can do.

pub mod browser;
pub mod engine;
pub mod lifecycle;
pub mod shelf;
pub mod storage;
pub mod worker;
