// From a tap to the first paint after it, on a phone-sized screen, with the page's thread slowed four times and
// the engine thinking. It fails over the limit.
import assert from "node:assert/strict";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { until } from "../support/until.mjs";

const LIMIT_MS = 50;
const TAPS = 21;
/** How long a brisk finger stays down. A tap counts from when it lifts. */
const TOUCH_MS = 60;
/** From 400 to 1,000 ms, so that taps meet the last one's motion at every stage, with the engine still thinking. */
const pauseMs = (round) => 400 + 30 * ((round * 8) % TAPS);
const MIDGAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
const LEGAL = ['[aria-label$="legal move"]'];

/**
 * Runs in the page. From the time stamp of each finger's lifting, it times two frames to the end of their painting: the first
 * that shows the tap, as a landing disc or a pressed button, and the first with the whole new position.
 */
function timeTaps() {
  // At this priority, the task is the first to run once the frame is painted.
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => scheduler.postTask(resolve, { priority: "user-blocking" })));
  const changed = (...attributeFilter) => new Promise((resolve) => new MutationObserver((_, watch) => resolve(watch.disconnect())).observe(document.body, { subtree: true, attributeFilter }));
  addEventListener("pointerup", ({ timeStamp, target }) => {
    const shown = changed(target.closest("button") ? "data-pressed" : "data-landing", "data-face");
    window.latencies = Promise.all([shown, changed("data-face")].map((change) => change.then(painted).then(() => performance.now() - timeStamp)));
  }, true);
}

const quantile = (times, share) => Math.round(times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))]);

const [host, browser] = await Promise.all([serve(), launch()]);

/** Runs in the page: the middle of what `selector` matches, among elements with that text if one is given. */
function middleOf([selector, text]) {
  const found = [...document.querySelectorAll(selector)].find((element) => !text || element.textContent === text);
  const box = found?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

// No locators here: they put listeners of their own in the way of every touch.
async function measure(name, fragment, firstTaps, targets) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  async function tap(target) {
    await until(() => page.evaluate(middleOf, target));
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [await page.evaluate(middleOf, target)] });
    await page.waitForTimeout(TOUCH_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.addInitScript(timeTaps);
  await page.goto(host.url + fragment);
  for (const target of firstTaps) await tap(target);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = Object.fromEntries(Object.keys(targets).map((kind) => [kind, []]));
  for (let round = 0; round < TAPS; round++) {
    for (const [kind, target] of Object.entries(targets)) {
      await tap(target);
      await page.waitForTimeout(pauseMs(round));
      times[kind].push(await page.evaluate(() => window.latencies));
    }
  }
  await page.close();
  return Object.entries(times).map(([kind, list]) => {
    const [first, whole] = [0, 1].map((frame) => list.map((frames) => frames[frame]));
    const median = quantile(first, 0.5);
    console.log(`${name}, ${kind}: median ${median} ms, 90th percentile ${quantile(first, 0.9)} ms; the whole position in ${quantile(whole, 0.5)} ms`);
    return median;
  });
}

try {
  const medians = [
    ...(await measure("Play at level 10", `#moves=${MIDGAME}&level=10`, [], { "a move": LEGAL, "undo while it thinks": ["button", "Undo"] })),
    ...(await measure("Analysis running", `#/study?moves=${MIDGAME}`, [["button", "Analyse"]], { "a move": LEGAL, "a move back": ['[aria-label="Previous move"]'] })),
  ];
  assert.ok(Math.max(...medians) <= LIMIT_MS, `a tap may take ${LIMIT_MS} ms`);
} finally {
  await browser.close();
  host.close();
}
