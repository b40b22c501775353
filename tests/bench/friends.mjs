// From a tap on one board to the paint of that move on the other, through a relay on this machine.
import assert from "node:assert/strict";
import { launch } from "../support/chromium.mjs";
import { startRelay } from "../support/relay.mjs";
import { serve } from "../support/server.mjs";

const LIMIT_MS = 150;
const GAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
/** Time for the last move's discs to turn, and for its receipt. */
const PAUSE_MS = 1500;

/** Runs in the page. `tapped` then gives the time of the next tap, on a clock that both pages share. */
function timeNextTap() {
  window.tapped = new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => resolve(performance.timeOrigin + timeStamp), { capture: true, once: true });
  });
}

/** Runs in the page. `painted` then gives the time when a disc has been painted on this square. */
function timeArrival(square) {
  const cell = document.querySelector(`[data-square=${square}]`);
  window.painted = new Promise((resolve) => {
    const finish = () => resolve(performance.timeOrigin + performance.now());
    new MutationObserver((_, watch) => {
      if (cell.ariaLabel.includes("empty")) return;
      watch.disconnect();
      requestAnimationFrame(() => scheduler.postTask(finish, { priority: "user-blocking" }));
    }).observe(cell, { attributeFilter: ["aria-label"] });
  });
}

const [site, relay, browser] = await Promise.all([serve(), startRelay(), launch()]);
site.relays = [relay.url];

try {
  const pages = await Promise.all([0, 1].map(() => browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block" })));
  const [host, guest] = pages;
  await host.goto(`${site.url}#/friends`);
  for (const name of ["Invite a friend", "Create invite"]) await host.getByRole("button", { name }).click();
  await guest.goto(await host.getByRole("textbox", { name: "Invite link" }).inputValue());
  await guest.getByRole("button", { name: "Join game" }).click();
  await Promise.all(pages.map((page) => page.getByRole("grid").waitFor()));

  const times = [];
  for (const [turn, square] of GAME.match(/../g).entries()) {
    const [mover, other] = turn % 2 ? [guest, host] : pages;
    await mover.waitForTimeout(PAUSE_MS);
    await Promise.all([mover.evaluate(timeNextTap), other.evaluate(timeArrival, square)]);
    await mover.locator(`[data-square=${square}]`).click();
    times.push((await other.evaluate(() => window.painted)) - (await mover.evaluate(() => window.tapped)));
  }
  const [median, ninetieth] = [0.5, 0.9].map((share) => times.toSorted((a, b) => a - b)[Math.floor(share * times.length)]);
  console.log(`From a tap to the other board, over ${times.length} moves: median ${median.toFixed(0)} ms, 90th percentile ${ninetieth.toFixed(0)} ms`);
  assert.ok(median < LIMIT_MS, `the median may be ${LIMIT_MS} ms`);
} finally {
  await browser.close();
  await relay.close();
  site.close();
}
