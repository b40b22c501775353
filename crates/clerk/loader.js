// Starts the worker that reads and writes game files. A message is a request followed by any files that it is about.

importScripts("clerk.js");

/** @type {((options: { module_or_path: string }) => Promise<unknown>) & { answer(request: string, files: Blob[]): string }} */
// @ts-expect-error: the script imported above declares it.
const clerk = wasm_bindgen; // eslint-disable-line no-undef

const ready = clerk({ module_or_path: "clerk_bg.wasm" });

// The page hears of errors, but not of rejected promises.
self.addEventListener("unhandledrejection", (event) => {
  throw event.reason;
});

addEventListener("message", async ({ data: [request, ...files] }) => {
  await ready;
  postMessage(clerk.answer(request, files));
});
