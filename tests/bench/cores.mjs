// How much sooner the analysis board values every move with two engines than with one, in Chromium. It fails where
// the gain is too small.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Board, readObf } from "../engine/board.mjs";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { LONG_GAME } from "../support/study.mjs";

const LEAST_GAIN = 1.6;
const DEPTH = 18;

const after = (plies) =>
  LONG_GAME.slice(0, 2 * plies)
    .match(/../g)
    .reduce((board, move) => (board.moves().length > 0 ? board : board.passed()).play(move), Board.start("standard"));
const endgames = readObf(readFileSync("tests/data/twenty-empties.obf", "utf8"), "standard").map(({ board }) => board);
const SETS = {
  [`Middle games, to depth ${DEPTH}`]: [12, 16, 20, 24, 28, 30].map(after),
  "Endgames with 20 empties, exactly": endgames.slice(0, 12),
};
/** The engines load, and the browser compiles them, on positions that are not timed. */
const WARM_UP = [after(26), endgames.at(-1)];
/** It is solved at once, which leaves the engines idle. */
const TRIVIAL = after(54);

/** Runs in the page: the seconds from opening a position until its moves have deep or exact values. */
function timeAnalysis({ start, depth }) {
  return new Promise((resolve, reject) => {
    setTimeout(reject, 16_000, new Error(`the analysis of ${start} came to rest too early`));
    const began = performance.now();
    let isStale = true;
    new MutationObserver((_, watch) => {
      const text = document.querySelector(".standing small")?.textContent;
      const isDone = text === "exact" || Number(text?.match(/\d+/)) >= depth;
      isStale &&= isDone;
      if (isStale || !isDone) return;
      watch.disconnect();
      resolve((performance.now() - began) / 1000);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
    location.hash = `#/study?start=${start}`;
  });
}

const [host, browser] = await Promise.all([serve(), launch()]);

/** Opens Study as a device with so many cores, and returns a way to time a position there. */
async function device(cores) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(`${host.url}#/study`);
  await page.getByRole("grid").waitFor();
  const time = ({ cells, side }) => page.evaluate(timeAnalysis, { start: cells + side, depth: DEPTH });
  const seconds = (board) => time(board).finally(() => time(TRIVIAL));
  for (const board of WARM_UP) await seconds(board);
  return seconds;
}

try {
  assert.ok(availableParallelism() >= 2, "this benchmark needs two cores");
  const [withOne, withTwo] = [await device(1), await device(2)];
  const misses = [];
  for (const [name, boards] of Object.entries(SETS)) {
    let [one, two] = [0, 0];
    for (const board of boards) [one, two] = [one + (await withOne(board)), two + (await withTwo(board))];
    console.log(`${name}: ${one.toFixed(1)} s with one engine, ${two.toFixed(1)} s with two, ${(one / two).toFixed(2)} times as fast`);
    if (one / two < LEAST_GAIN) misses.push(name);
  }
  assert.deepEqual(misses, [], `two engines must be ${LEAST_GAIN} times as fast as one`);
} finally {
  await browser.close();
  host.close();
}
