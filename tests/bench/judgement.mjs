// How well the worker judges solved positions with 30 empties, in turn with the last release's worker, whose dist/ is
// named by BASELINE. It fails where it is worse than that one.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { readObf } from "../engine/board.mjs";
import { EngineWorker } from "../engine/worker.mjs";

const POSITIONS = "../shared/data/midgames/hard-30-half.obf";
const best = (scores) => Math.max(...Object.values(scores));

const MEASURES = [
  {
    name: "Score error at depth 12",
    limit: 1,
    seeds: [0],
    async fault(worker, { board, scores }) {
      const { lines } = await worker.analyse(board, { effort: { depth: 12, exact_empties: 0 } });
      return { discs: Math.abs(lines[0].discs - best(scores)), move: lines[0].moves[0] };
    },
  },
  {
    name: "Loss by level 10's move at 250 ms",
    // A timed search varies from run to run.
    limit: 1.2,
    seeds: [1, 2],
    async fault(worker, { board, scores }, seed) {
      const { move } = await worker.choose(board, { level: 10, seed, maxMs: 250 });
      return { discs: best(scores) - scores[move], move };
    },
  },
];

/** For the baseline and for this build, the mean fault and the share of best moves. */
async function measure({ seeds, fault }, positions) {
  const totals = [0, 1].map(() => ({ discs: 0, right: 0, ms: 0 }));
  for (const seed of seeds) {
    // New workers, so that no search finds an earlier one of the same position in its hash table.
    const workers = [await EngineWorker.start({ site: process.env.BASELINE }), await EngineWorker.start()];
    for (const worker of workers) await worker.load("standard");
    for (const position of positions) {
      for (const [index, worker] of workers.entries()) {
        const start = performance.now();
        const { discs, move } = await fault(worker, position, seed);
        const found = { discs, right: position.scores[move] === best(position.scores), ms: performance.now() - start };
        for (const key in found) totals[index][key] += found[key] / positions.length / seeds.length;
      }
    }
    await Promise.all(workers.map((worker) => worker.close()));
  }
  return totals;
}

if (existsSync(POSITIONS)) {
  assert.ok(process.env.BASELINE, "BASELINE must name the dist/ of the last release: `cargo xtask bench` builds it");
  const positions = readObf(readFileSync(POSITIONS, "utf8"), "standard");
  const told = ({ discs, right, ms }) => `${discs.toFixed(2)} discs (best move ${Math.round(100 * right)}%, ${ms.toFixed(0)} ms)`;
  const misses = [];
  for (const { name, limit, ...how } of MEASURES) {
    const [released, now] = await measure(how, positions);
    const ratio = now.discs / released.discs;
    console.log(`${name}: ${told(now)} against ${told(released)}, ${ratio.toFixed(2)} times`);
    if (ratio > limit) misses.push(`${name} is over ${limit} times the baseline's`);
  }
  assert.deepEqual(misses, []);
} else console.log("Judgement: skipped, as ../shared is not here");
