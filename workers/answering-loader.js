// Starts a worker that gives one answer to each message: a request, or one followed by the files that it is about.
// The build copies it as NAME-loader.js for each such worker.

const binary = location.pathname.replace(/.*\/|-loader\.js$/g, "");
importScripts(`${binary}.js`);

/** @typedef {{ answer(request: string, files: Blob[]): string }} Shell */
/** @type {((options: { module_or_path: Promise<ArrayBuffer> }) => Promise<unknown>) & { Shell: { start(): Shell } }} */
// @ts-expect-error: the script imported above declares it.
const program = wasm_bindgen; // eslint-disable-line no-undef

/** @param {RequestCache} cache */
async function start(cache) {
  const { body } = await fetch(`${binary}.wasm.zlib`, { cache });
  await program({ module_or_path: new Response(body?.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer() });
  return program.Shell.start();
}

// A damaged copy is fetched again, past every cache.
const shell = start("default").catch(() => start("reload"));
shell.then(() => postMessage("ready"));

// The page hears of errors, but not of rejected promises.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

addEventListener("message", async ({ data }) => {
  const [request, ...files] = [data].flat();
  postMessage((await shell).answer(request, files));
});
