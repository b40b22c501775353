//! The worker for browsers with WebAssembly SIMD.

fn main() {
    reversi_engine_worker::listen();
}
