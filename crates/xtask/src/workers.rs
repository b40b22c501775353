//! Builds the web workers. Trunk could, but it would optimise each one again on every change to the page.

use crate::{
    files,
    profile::BuildKind,
    shell::{Run, command},
};
use anyhow::Result;
use miniz_oxide::deflate::compress_to_vec_zlib;
use std::{fs, path::Path};

/// A binary that runs in a worker.
struct Worker {
    package: &'static str,
    binary: &'static str,
    /// Cargo's profile for a release.
    release: &'static str,
    cargo_options: &'static str,
    wasm_opt_options: &'static str,
}

const WORKERS: &[Worker] = &[
    Worker {
        package: "reversi-engine-worker",
        binary: "engine-scalar",
        release: "release",
        cargo_options: "",
        wasm_opt_options: "-O3",
    },
    Worker {
        package: "reversi-engine-worker",
        binary: "engine-simd",
        release: "release",
        cargo_options: "--features simd",
        wasm_opt_options: "-O3 --enable-simd",
    },
    Worker {
        package: "reversi-files-worker",
        binary: "files",
        release: "page",
        cargo_options: "",
        wasm_opt_options: "-Oz",
    },
    Worker {
        package: "reversi-friends-worker",
        binary: "friends",
        release: "page",
        cargo_options: "",
        wasm_opt_options: "-Oz",
    },
];

/// What rustc uses by default on wasm32.
const WASM_FEATURES: &str = "--enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
                             --enable-mutable-globals --enable-reference-types --enable-multivalue";

/// Fills `folder` with the workers, their loaders and their data.
pub fn build(profile: BuildKind, folder: &Path) -> Result<()> {
    WORKERS.iter().try_for_each(|worker| worker.build(profile, folder))?;
    files::copy(Path::new("workers/engine/loader.js"), &folder.join("loader.js"))?;
    for name in ["files-loader.js", "friends-loader.js"] {
        files::copy(Path::new("workers/answering-loader.js"), &folder.join(name))?;
    }
    files::copy_folder(Path::new("assets/engine"), folder)
}

impl Worker {
    fn build(&self, profile: BuildKind, folder: &Path) -> Result<()> {
        let Self { package, binary, release, cargo_options, wasm_opt_options } = self;
        let (name, output) = if profile == BuildKind::Release { (*release, *release) } else { ("dev", "debug") };
        let target = "wasm32-unknown-unknown";
        command(&format!("cargo build --profile {name} --target {target} -p {package} --bin {binary} {cargo_options}"))
            .run()?;

        let compiled = files::target().join(format!("{target}/{output}/{binary}.wasm"));
        let bound = files::target().join(format!("workers/{output}/{binary}"));
        let packed = format!("{binary}.wasm.zlib");
        let stamp = bound.with_extension("fingerprint");
        let fingerprint = files::fingerprint((fs::read(&compiled)?, wasm_opt_options, WASM_FEATURES, &packed));
        if !files::read(&stamp).is_ok_and(|known| known == fingerprint) {
            command("wasm-bindgen --target no-modules --no-typescript --out-dir").args([&bound, &compiled]).run()?;
            let wasm = bound.join(format!("{binary}_bg.wasm"));
            if profile == BuildKind::Release {
                let line = format!("wasm-opt {wasm_opt_options} {WASM_FEATURES} --strip-debug -o");
                command(&line).args([&wasm, &wasm]).run()?;
            }
            // Like the workers' data, a program is compact as stored, whether or not the host compresses it.
            let level = if profile == BuildKind::Release { 10 } else { 1 };
            fs::write(bound.join(&packed), compress_to_vec_zlib(&fs::read(wasm)?, level))?;
            fs::write(stamp, fingerprint)?;
        }
        [format!("{binary}.js"), packed].iter().try_for_each(|name| files::copy(&bound.join(name), &folder.join(name)))
    }
}
