// How fast each build solves endgames, in turn with the last release's worker, whose dist/ is named by BASELINE.
// It fails on a wrong score, or where the worker is slower than that one.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { readObf } from "../engine/board.mjs";

/** Two runs of the same build differ by about this much. */
const NOISE = 1.03;
const WORKER = [process.execPath, "tests/wasm-engine.mjs"];
const BUILDS = {
  "baseline's worker": [...WORKER, "--site", process.env.BASELINE],
  "SIMD worker": WORKER,
  "scalar worker": [...WORKER, "--scalar"],
  native: [process.env.REVERSI ?? "target/release/reversi"],
};
const FFO = "../shared/data/endgames/fforum-40-59.obf";

assert.ok(process.env.BASELINE, "BASELINE must name the dist/ of the last release: `cargo xtask bench` builds it");
const sets = [{ name: "Self-play, 20 empties", input: readFileSync("tests/data/twenty-empties.obf", "utf8"), runs: 5 }];
if (existsSync(FFO)) sets.push({ name: "FFO 40–49", input: readFileSync(FFO, "utf8").split("\n").slice(0, 10).join("\n"), runs: 1 });
else console.log("FFO 40–49: skipped, as ../shared is not here");

function solve([program, ...options], input) {
  const printed = execFileSync(program, [...options, "solve", "-"], { input, encoding: "utf8" });
  const rows = printed.trim().split("\n").map((row) => row.split(" ").map(Number));
  const expected = readObf(input, "standard").map(({ scores }) => Math.max(...Object.values(scores)));
  assert.deepEqual(rows.map((row) => row[2]), expected);
  const [seconds, nodes] = [3, 4].map((column) => rows.reduce((sum, row) => sum + row[column], 0));
  return { seconds, nodes };
}

const slower = [];
for (const { name, input, runs } of sets) {
  const turns = Array.from({ length: runs }, () => Object.values(BUILDS).map((command) => solve(command, input)));
  const [released, worker] = Object.keys(BUILDS).map((build, index) => {
    const { seconds, nodes } = turns.map((turn) => turn[index]).sort((a, b) => a.seconds - b.seconds)[runs >> 1];
    console.log(`${name}, ${build}: ${seconds.toFixed(2)} s, ${(nodes / 1e6).toFixed(0)} million nodes`);
    return seconds;
  });
  console.log(`${name}: ${(worker / released).toFixed(2)} times the baseline's time`);
  if (worker > released * NOISE) slower.push(name);
}
assert.deepEqual(slower, [], "the solver is slower than the baseline's");
