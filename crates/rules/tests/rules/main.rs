//! The rules, against known answers and against a naive board.

mod games;
mod known;
mod naive;
mod properties;
