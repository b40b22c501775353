//! The worker for browsers with WebAssembly SIMD.

fn main() {
    reversi_worker::listen();
}
