// From a finger lifting to the paint of the whole new position, on a phone-sized screen, with the page's thread slowed
// four times and the engine thinking. Today's build takes turns with the one in BASELINE, and fails over the limit.
import assert from "node:assert/strict";
import { Board } from "../engine/board.mjs";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { until } from "../support/until.mjs";

/** The most that each kind of tap's median may be, as a share of the baseline's. */
const LIMIT = 1;
const TURNS = 3;
const TAPS_A_TURN = 7;
/** How long a brisk finger stays down. */
const TOUCH_MS = 60;
/** From 400 to 700 ms, so that taps meet the last one's motion at every stage, and come before the computer's reply. */
const pauseMs = (tap) => 400 + 50 * ((tap * 3) % TAPS_A_TURN);

const MIDGAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
const BEFORE = MIDGAME.match(/../g).reduce((board, move) => board.play(move), Board.start("standard"));
const [MOVE] = BEFORE.moves();
const PLAY_A_MOVE = { kind: "a move", selector: `[data-square=${MOVE}]`, expected: BEFORE.play(MOVE).cells };

const SCENES = [
  {
    name: "Play at level 10",
    fragment: `#moves=${MIDGAME}&level=10`,
    taps: [PLAY_A_MOVE, { kind: "undo", selector: "button", text: "Undo", expected: BEFORE.cells }],
  },
  {
    name: "Analysis",
    fragment: `#/study?moves=${MIDGAME}`,
    firstTap: { selector: "button", text: "Analyse" },
    taps: [PLAY_A_MOVE, { kind: "a move back", selector: '[aria-label="Previous move"]', expected: BEFORE.cells }],
  },
];

/** Runs in the page. `latency` then gives the time from the next lifting until these cells have been painted. */
function timeNextTap(expected) {
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const mark = ({ ariaLabel }) => (ariaLabel.endsWith("black") ? "X" : ariaLabel.endsWith("white") ? "O" : "-");
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { capture: true, once: true });
  window.latency = new Promise((resolve, reject) => {
    setTimeout(reject, 20_000, new Error("the tap did not give the expected position"));
    new MutationObserver((_, watch) => {
      if (cells.map(mark).join("") !== expected) return;
      watch.disconnect();
      // At this priority, the task is the first to run once the frame is painted.
      requestAnimationFrame(() => scheduler.postTask(() => resolve(performance.now() - lifted), { priority: "user-blocking" }));
    }).observe(document.querySelector("[role=grid]"), { subtree: true, attributeFilter: ["aria-label"] });
  });
}

/** Runs in the page: the middle of what `selector` matches, among elements with that text if one is given. */
function middleOf({ selector, text }) {
  const found = [...document.querySelectorAll(selector)].find((element) => !text || element.textContent === text);
  const box = found?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** One turn of one build in a scene. It uses no locators, which put listeners of their own in the way of every touch. */
async function* timeTaps(browser, host, { fragment, firstTap, taps }) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, serviceWorkers: "block" });
  const devtools = await page.context().newCDPSession(page);
  const find = (target) => until(() => page.evaluate(middleOf, target));
  async function touch(point) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] });
    await page.waitForTimeout(TOUCH_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.goto(host.url + fragment);
  await find(PLAY_A_MOVE);
  if (firstTap) await touch(await find(firstTap));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let count = 0; count < TAPS_A_TURN; count++) {
    for (const tap of taps) {
      const point = await find(tap);
      await page.evaluate(timeNextTap, tap.expected);
      await touch(point);
      await page.waitForTimeout(pauseMs(count));
      yield { kind: tap.kind, ms: await page.evaluate(() => window.latency) };
    }
  }
  await page.close();
}

const quantile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
const spread = (times) => `${quantile(times, 0.5).toFixed(0)} ms (${quantile(times, 0.9).toFixed(0)})`;

assert.ok(process.env.BASELINE, "BASELINE must name the last release's dist/ folder, as `cargo xtask bench` has it do");
const hosts = { baseline: await serve({ folder: process.env.BASELINE }), today: await serve() };
const browser = await launch();

try {
  console.log(`Medians of ${TURNS * TAPS_A_TURN} taps, with the 90th percentile in brackets.`);
  const ratios = [];
  for (const scene of SCENES) {
    const times = Object.fromEntries(scene.taps.map(({ kind }) => [kind, { baseline: [], today: [] }]));
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [build, host] of Object.entries(hosts)) {
        for await (const { kind, ms } of timeTaps(browser, host, scene)) times[kind][build].push(ms);
      }
    }
    for (const [kind, { baseline, today }] of Object.entries(times)) {
      const ratio = quantile(today, 0.5) / quantile(baseline, 0.5);
      console.log(`${scene.name}, ${kind}: ${spread(today)} against the baseline's ${spread(baseline)}, or ${ratio.toFixed(2)} times`);
      ratios.push(ratio);
    }
  }
  assert.ok(Math.max(...ratios) <= LIMIT, `a tap may take ${LIMIT} times as long as the baseline's`);
} finally {
  await browser.close();
  for (const host of Object.values(hosts)) host.close();
}
