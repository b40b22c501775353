// How long the computer takes to reply with the coach on and off, with the page's thread slowed four times.
import assert from "node:assert/strict";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const GAMES = 3;
/** A reply is later if it comes this long after the median without the coach, which is about three frames. */
const LATER_MS = 50;
const LEAST_SHARE = 0.95;

/** Runs in the page. Plays a game at random and briskly, and gives the wait for each reply that was not held by a warning. */
async function playGame(seed) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const legal = () => document.querySelectorAll('[aria-label$="legal move"]');
  const empties = () => document.querySelectorAll('[aria-label*=", empty"]').length;
  const grid = document.querySelector("[role=grid]");
  const waits = [];
  while (!document.querySelector(".status.over")) {
    await pause(600);
    if (legal().length === 0) continue;
    const [before, start] = [empties(), performance.now()];
    let replied;
    const watch = new MutationObserver(() => empties() === before - 2 && (replied ??= performance.now()));
    watch.observe(grid, { subtree: true, attributeFilter: ["aria-label"] });
    seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) >>> 0;
    legal()[(seed >>> 16) % legal().length].click();
    const isOtherwise = () => document.querySelector(".play-on, .status.over") || (empties() === before - 1 && legal().length > 0);
    do await pause(100);
    while (!replied && !isOtherwise());
    watch.disconnect();
    if (replied) waits.push(replied - start);
    document.querySelector(".play-on")?.click();
  }
  return waits;
}

const [host, browser] = [await serve(), await launch()];
try {
  const waits = [[], []];
  for (let game = 0; game < GAMES; game++) {
    for (const coach of [0, 1]) {
      const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" });
      await page.goto(`${host.url}#level=${game + 1}&coach=${coach}`);
      await page.waitForFunction(() => document.querySelector("nav"));
      await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
      waits[coach].push(...(await page.evaluate(playGame, game + 1)));
      await page.close();
    }
  }
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  const [off, on] = waits.map((times) => times.filter((ms) => ms <= median(waits[0]) + LATER_MS).length / times.length);
  const told = (times, share) => `median ${median(times).toFixed(0)} ms, ${(100 * share).toFixed(0)}% of ${times.length} replies no later`;
  console.log(`Without the coach: ${told(waits[0], off)}. With it: ${told(waits[1], on)}.`);
  assert.ok(on >= LEAST_SHARE, "the coach holds replies up");
} finally {
  await browser.close();
  host.close();
}
