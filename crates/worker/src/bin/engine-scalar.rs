//! The worker for browsers without WebAssembly SIMD.

fn main() {
    reversi_worker::listen();
}
