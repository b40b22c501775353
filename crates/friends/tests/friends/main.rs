//! Whole matches between simulated devices, over simulated relays.

mod clocks;
mod device;
mod fairness;
mod hostile;
mod matches;
mod reaching;
mod relay;
mod seeds;
mod simulation;
mod slow;
mod wire;
mod world;
