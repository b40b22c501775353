//! The worker for browsers without WebAssembly SIMD.

fn main() {
    reversi_engine_worker::listen();
}
