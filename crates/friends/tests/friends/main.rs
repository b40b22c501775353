//! Whole matches between simulated devices, over simulated relays.

mod device;
mod hostile;
mod matches;
mod relay;
mod simulation;
mod wire;
mod world;
