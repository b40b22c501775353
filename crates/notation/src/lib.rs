//! Reading and writing games, positions and links.

pub mod link;
