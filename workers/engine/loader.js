// Starts the engine that this browser can run. `loader.js?scalar` asks for the one without SIMD.

/** The smallest module with a SIMD instruction: one function that splats a constant and drops it. */
const SIMD_PROBE = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 9, 1, 7, 0, 65, 0, 253, 15, 26, 11,
]);

const wantsScalar = new URLSearchParams(self.location.search).has("scalar");
const build = !wantsScalar && WebAssembly.validate(SIMD_PROBE) ? "simd" : "scalar";

// The page hears of errors, but not of rejected promises.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

importScripts(`engine-${build}.js`);

/** @type {(options: { module_or_path: Response }) => Promise<unknown>} */
// @ts-expect-error: the script imported above declares it.
const instantiate = wasm_bindgen; // eslint-disable-line no-undef

/** @param {RequestCache} cache */
async function start(cache) {
  const { body } = await fetch(`engine-${build}.wasm.zlib`, { cache });
  const program = body?.pipeThrough(new DecompressionStream("deflate"));
  return instantiate({ module_or_path: new Response(program, { headers: { "Content-Type": "application/wasm" } }) });
}

// A damaged copy is fetched again, past every cache.
start("default").catch(() => start("reload"));
