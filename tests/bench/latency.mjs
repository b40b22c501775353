// From a tap to the first paint after it, on a phone-sized screen, with the page's thread slowed four times and
// the engine thinking. It fails over the limit.
import assert from "node:assert/strict";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const LIMIT_MS = 50;
const TAPS = 11;
const MIDGAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
const LEGAL = '[aria-label$="legal move"]';

/** Runs in the page: from each click's own time stamp until the frame that follows it has been painted. */
function timeClicks() {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  }));
  const changed = () => new Promise((resolve) => new MutationObserver((_, watch) => resolve(watch.disconnect())).observe(document.body, { subtree: true, attributeFilter: ["data-face"] }));
  addEventListener("click", ({ timeStamp }) => (window.latency = changed().then(painted).then(() => performance.now() - timeStamp)), true);
}

const [host, browser] = await Promise.all([serve(), launch()]);

async function measure(name, fragment, prepare, targets) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });
  await page.addInitScript(timeClicks);
  await page.goto(host.url + fragment);
  await page.getByRole("grid").waitFor();
  await prepare(page);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = Object.fromEntries(Object.keys(targets).map((kind) => [kind, []]));
  for (let tap = 0; tap < TAPS; tap++) {
    for (const [kind, target] of Object.entries(targets)) {
      const { x, y, width, height } = await target(page).boundingBox();
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      times[kind].push(await page.evaluate(() => window.latency));
      await page.waitForTimeout(700);
    }
  }
  await page.close();
  return Object.entries(times).map(([kind, list]) => {
    const [median, high] = [0.5, 0.9].map((share) => list.toSorted((a, b) => a - b)[Math.floor(share * (TAPS - 1))]);
    console.log(`${name}, ${kind}: median ${median.toFixed(0)} ms, 90th percentile ${high.toFixed(0)} ms`);
    return median;
  });
}

try {
  const button = (name) => (page) => page.getByRole("button", { name, exact: true }).last();
  const move = (page) => page.locator(LEGAL).first();
  const medians = [
    ...(await measure("Play at level 10", `#moves=${MIDGAME}&level=10`, () => {}, { "a move": move, "undo while it thinks": button("Undo") })),
    ...(await measure("Analysis running", `#/study?moves=${MIDGAME}`, (page) => button("Analyse")(page).click(), { "a move": move, "a move back": button("Previous move") })),
  ];
  assert.ok(Math.max(...medians) <= LIMIT_MS, `a tap may take ${LIMIT_MS} ms`);
} finally {
  await browser.close();
  host.close();
}
