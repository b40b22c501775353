// The shipped worker: its download, each level's thinking time, how soon it stops, and its memory.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { Board, VARIANTS } from "../engine/board.mjs";
import { EngineWorker, UNLIMITED, shippedFolder } from "../engine/worker.mjs";

const DOWNLOAD = ["loader.js", "engine-simd.js", "engine-simd_bg.wasm", "standard.weights", "standard.book"];
const gzipped = DOWNLOAD.map((name) => gzipSync(readFileSync(new URL(name, shippedFolder()))).length);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const spread = (times) => `mean ${(sum(times) / times.length).toFixed(1)} ms, longest ${Math.max(...times).toFixed(0)} ms`;
console.log(`Download, gzipped: ${Math.round(sum(gzipped) / 1000)} kB`);

async function timed(work) {
  const start = performance.now();
  const result = await work;
  return [result, performance.now() - start];
}

const worker = await EngineWorker.start();
const met = [];

/** The times of a level's moves against level 8, in games with each colour in turn. */
async function thinkingTimes(variant, level, games) {
  const times = [];
  for (let seed = 0; seed < games; seed++) {
    for (let board = Board.start(variant); !board.over; ) {
      if (board.moves().length === 0) board = board.passed();
      const own = board.side === "XO"[seed % 2];
      const [{ move }, ms] = await timed(worker.choose(board, { level: own ? level : 8, seed }));
      if (own) times.push(ms);
      if (variant === "standard" && level === 10) met.push(board);
      board = board.play(move);
    }
  }
  return times;
}

for (const variant of VARIANTS) {
  const [, ms] = await timed(worker.load(variant));
  console.log(`${variant}: ready in ${ms.toFixed(0)} ms`);
  for (const [level, games] of [[8, 6], [9, 2], [10, variant.endsWith("six") ? 8 : 1]]) {
    console.log(`${variant}, level ${level}: ${spread(await thinkingTimes(variant, level, games))}`);
  }
}

await worker.load("standard");
const stops = [];
for (const position of met.filter((board) => board.count("-") >= 24)) {
  const ended = worker.ask({ analyse: { position, also: "", effort: UNLIMITED, stream: false } });
  await sleep(100);
  worker.stop();
  stops.push((await timed(ended))[1]);
}
console.log(`Stopping: ${spread(stops)}`);
console.log(`Memory: ${(worker.memoryBytes / 2 ** 20).toFixed(0)} MiB`);
await worker.close();
