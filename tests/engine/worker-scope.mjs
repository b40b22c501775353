// Makes a Node thread look enough like a web worker to run the shipped loader, with files in place of a network.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { parentPort, workerData } from "node:worker_threads";

const location = new URL(workerData.loader);
const read = (name) => readFileSync(new URL(name, location));

const FAULTS = {
  missing: () => Buffer.from("Not found"),
  short: (bytes) => bytes.subarray(0, bytes.length - 1),
  flipped: (bytes) => bytes.map((byte, index) => (index === bytes.length >> 1 ? ~byte : byte)),
  stalled: () => new ReadableStream(),
  // Each of its four parts takes most of the time that the worker allows for one.
  slow: (bytes) => {
    const parts = [0, 1, 2, 3].map((part) => bytes.subarray((part * bytes.length) >> 2, ((part + 1) * bytes.length) >> 2));
    const pull = async (stream) => {
      await new Promise((resolve) => setTimeout(resolve, 6000));
      return parts.length ? stream.enqueue(parts.shift()) : stream.close();
    };
    return new ReadableStream({ pull }, { highWaterMark: 0 });
  },
};

let memory;
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (...parameters) => {
  const loaded = await instantiateStreaming(...parameters);
  memory = loaded.instance.exports.memory;
  return loaded;
};

Object.assign(globalThis, {
  self: globalThis,
  location,
  // Node itself turns a rejected promise into the thread's error.
  addEventListener: () => {},
  importScripts: (name) => runInThisContext(read(name).toString(), { filename: name }),
  postMessage: (posted) => parentPort.postMessage({ posted, memoryBytes: memory.buffer.byteLength }),
  fetch: async (name, { cache }) => {
    parentPort.postMessage({ fetched: { name, cache } });
    const spoil = FAULTS[workerData.faults[name]?.shift()] ?? ((bytes) => bytes);
    return new Response(spoil(read(name)), { headers: { "Content-Type": "application/wasm" } });
  },
});

// A browser's timers are numbers.
for (const [name, start] of Object.entries({ setInterval, setTimeout })) {
  globalThis[name] = (run, delay) => Number(start(run, delay / workerData.haste));
}

parentPort.on("message", (data) => globalThis.onmessage({ data }));
globalThis.importScripts("loader.js");
