// How fast each build solves endgames. It fails on a wrong score.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { readObf } from "../engine/board.mjs";

const BUILDS = {
  native: [process.env.REVERSI ?? "target/release/reversi"],
  "SIMD worker": [process.execPath, "tests/wasm-engine.mjs"],
  "scalar worker": [process.execPath, "tests/wasm-engine.mjs", "--scalar"],
};
const FFO = "../shared/data/endgames/fforum-40-59.obf";

const sets = { "Self-play, 20 empties": readFileSync("tests/data/twenty-empties.obf", "utf8") };
if (existsSync(FFO)) sets["FFO 40–49"] = readFileSync(FFO, "utf8").split("\n").slice(0, 10).join("\n");
else console.log("FFO 40–49: skipped, as ../shared is not here");

for (const [name, input] of Object.entries(sets)) {
  const expected = readObf(input, "standard").map(({ scores }) => Math.max(...Object.values(scores)));
  for (const [build, [program, ...options]] of Object.entries(BUILDS)) {
    const printed = execFileSync(program, [...options, "solve", "-"], { input, encoding: "utf8" });
    const rows = printed.trim().split("\n").map((row) => row.split(" ").map(Number));
    assert.deepEqual(rows.map((row) => row[2]), expected);
    const [seconds, nodes] = [3, 4].map((column) => rows.reduce((sum, row) => sum + row[column], 0));
    console.log(`${name}, ${build}: ${seconds.toFixed(2)} s, ${(nodes / 1e6).toFixed(0)} million nodes`);
  }
}
