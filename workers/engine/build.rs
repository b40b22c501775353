//! Caps the worker's memory, so that a leak fails here rather than on someone's phone.

const MAX_MEMORY_BYTES: usize = 128 << 20;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--max-memory={MAX_MEMORY_BYTES}");
    }
}
