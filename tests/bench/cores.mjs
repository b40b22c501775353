// How much sooner the analysis board values every move with two engines than with one, in Chromium. It fails where
// the gain is too small.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { LONG_GAME } from "../support/study.mjs";

const LEAST_GAIN = 1.6;
const DEPTH = 18;

const start = (line) => `start=${line.slice(0, 64)}${line[65]}`;
const SETS = {
  [`Middle games, to depth ${DEPTH}`]: [12, 16, 20, 24, 28, 30].map((plies) => `moves=${LONG_GAME.slice(0, 2 * plies)}`),
  "Endgames with 20 empties, exactly": readFileSync("tests/data/twenty-empties.obf", "utf8").split("\n").slice(0, 8).map(start),
};

/** Runs in the page: the seconds from the first values, when the engines have loaded, to the deep ones. */
function timeAnalysis(depth) {
  return new Promise((resolve) => {
    let began;
    new MutationObserver(() => {
      const text = document.querySelector(".standing small")?.textContent;
      if (text) began ??= performance.now();
      if (text === "exact" || Number(text?.match(/\d+/)) >= depth) resolve((performance.now() - began) / 1000);
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

const [host, browser] = await Promise.all([serve(), launch()]);

async function seconds(game, cores) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
  await page.goto(`${host.url}#/study?${game}`);
  await page.getByRole("grid").waitFor();
  const timed = page.evaluate(timeAnalysis, DEPTH);
  await page.getByRole("button", { name: "Analyse", exact: true }).last().click();
  return timed.finally(() => page.close());
}

try {
  assert.ok(availableParallelism() >= 2, "this benchmark needs two cores");
  const misses = [];
  for (const [name, games] of Object.entries(SETS)) {
    let [one, two] = [0, 0];
    for (const game of games) [one, two] = [one + (await seconds(game, 1)), two + (await seconds(game, 2))];
    console.log(`${name}: ${one.toFixed(1)} s with one engine, ${two.toFixed(1)} s with two, ${(one / two).toFixed(2)} times as fast`);
    if (one / two < LEAST_GAIN) misses.push(name);
  }
  assert.deepEqual(misses, [], `two engines must be ${LEAST_GAIN} times as fast as one`);
} finally {
  await browser.close();
  host.close();
}
