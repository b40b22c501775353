// How long after its last move a game's result names the player's best move, which takes the whole review. The player
// thinks for THINK_MS at each move, in which the review gets its head start. It fails over the limit.
import assert from "node:assert/strict";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const THINK_MS = Number(process.env.THINK_MS ?? 1000);
const LIMIT_SECONDS = 3;
const LEGAL = '[aria-label$="legal move"]';

/** Runs in the page, and counts the requests to every worker. */
function countRequests() {
  const post = Worker.prototype.postMessage;
  window.requests = 0;
  Worker.prototype.postMessage = function (...message) {
    window.requests++;
    return post.apply(this, message);
  };
}

const [host, browser] = await Promise.all([serve(), launch()]);
try {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce" });
  await page.addInitScript(countRequests);
  await page.goto(`${host.url}#level=6&coach=0`);
  await page.getByRole("navigation").waitFor();
  for (;;) {
    await page.locator(`${LEGAL}, .rematch`).first().waitFor({ timeout: 0 });
    if (await page.locator(".rematch").count()) break;
    await page.waitForTimeout(THINK_MS);
    await page.locator(LEGAL).first().click();
  }
  const [start, before] = [performance.now(), await page.evaluate(() => window.requests)];
  await page.locator(".finish-note", { hasText: /[a-h][1-8]/ }).waitFor({ timeout: 120_000 });
  const [seconds, after] = [(performance.now() - start) / 1000, await page.evaluate(() => window.requests)];
  console.log(`The review is ready ${seconds.toFixed(1)} s after the game, with ${before} requests to workers before its end and ${after - before} after`);
  assert.ok(seconds <= LIMIT_SECONDS, `it may take ${LIMIT_SECONDS} s`);
} finally {
  await browser.close();
  host.close();
}
