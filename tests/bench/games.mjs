// The Games place with 5,000 whole games, a fifth of them reviewed, in Chromium. It fails over any limit.
// With `GAMES` set to another number, only the limit on a single task applies.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Board } from "../engine/board.mjs";
import { backupOf, gameLine, reviewLine } from "../support/backup.mjs";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const GAMES = Number(process.env.GAMES ?? 5000);
const RUNS = 5;
/** The longest that a player should wait. A click's is the most that the web's Core Vitals count as responsive. */
const LIMITS_MS = { click: 200, load: 1000, restore: 3000, task: 500 };

function playedOut(seed) {
  let [board, moves] = [Board.start("standard"), ""];
  while (!board.over) {
    const choices = board.moves();
    const move = choices[(seed * 7 + moves.length * seed) % 97 % choices.length] ?? "pass";
    [board, moves] = [board.play(move), move === "pass" ? moves : moves + move];
  }
  return { moves, result: ["white", "draw", "black"][Math.sign(board.count("X") - board.count("O")) + 1] };
}

const samples = Array.from({ length: 20 }, (_, seed) => playedOut(seed));
const lines = Array.from({ length: GAMES }, (_, index) => {
  // Real ids bear no relation to the order of play.
  const id = ((index * 2_654_435_761) % 2 ** 32) * 2 ** 20;
  const game = gameLine({ id, day: index / 10, level: 1 + (index % 10), ...samples[index % samples.length] });
  return index % 5 === 0 ? [game, reviewLine(id, 50 + (index % 47))] : [game];
});
const backup = backupOf(lines.flat().sort());
// Playwright would decode a buffer in the page, in a long task of its own.
const folder = mkdtempSync(join(tmpdir(), "reversi-"));
const file = join(folder, "backup.txt");
writeFileSync(file, backup);

/** Runs in the page: the milliseconds from a click until something has been painted. */
async function timeClick(selector) {
  const start = performance.now();
  document.querySelector(selector).click();
  await new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("main"), { subtree: true, childList: true, characterData: true }));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}

/** Runs in the page: notes when the board or the list first appears. */
function watchArrival() {
  const note = () => document.querySelector("[role=grid], .kept") && (window.arrived ??= performance.now());
  new MutationObserver(note).observe(document, { subtree: true, childList: true });
}

/** Runs in the page: notes the longest task, if any takes over 50 ms. */
function watchTasks() {
  window.longestTask = 0;
  const note = (list) => (window.longestTask = Math.max(window.longestTask, ...list.getEntries().map((task) => task.duration)));
  new PerformanceObserver(note).observe({ type: "longtask" });
}

const [host, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: "block", reducedMotion: "reduce" });
await page.addInitScript(watchArrival);
await page.addInitScript(watchTasks);
page.setDefaultTimeout(300_000);

const debug = await page.context().newCDPSession(page);
await debug.send("Performance.enable");
const threadTime = async () => 1000 * (await debug.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime").value;
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const tooSlow = [];

/** The main thread's own time is the steadier figure on a busy machine. */
async function report(name, limit, measure, { runs = RUNS, prepare } = {}) {
  const [waits, work, tasks] = [[], [], []];
  while (waits.length < runs) {
    await prepare?.();
    await page.evaluate(() => (window.longestTask = 0));
    const start = await threadTime();
    waits.push(await measure());
    work.push((await threadTime()) - start);
    tasks.push(await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.longestTask), 100))));
  }
  // A reload restarts the thread's count.
  const busy = measure === reload ? "" : `, with the main thread busy for ${median(work).toFixed(0)} ms`;
  console.log(`${name}: ${median(waits).toFixed(0)} ms${busy}. Longest task: ${median(tasks) || "under 50"} ms`);
  if (median(waits) > limit && !process.env.GAMES) tooSlow.push(`${name} may take ${limit} ms`);
  if (median(tasks) > LIMITS_MS.task) tooSlow.push(`${name} may hold the page for ${LIMITS_MS.task} ms`);
}

async function reload() {
  await page.reload();
  return (await page.waitForFunction(() => window.arrived)).jsonValue();
}

async function timed(...work) {
  const start = performance.now();
  await Promise.all(work);
  return performance.now() - start;
}

try {
  console.log(`${GAMES} games, in a backup of ${(backup.length / 1e6).toFixed(1)} MB. Medians of ${RUNS}, or one backup and restore.`);
  await page.goto(host.url);
  await report("Load to the board, with no games", LIMITS_MS.load, reload);
  await page.goto(`${host.url}#/games`);
  const listed = () => page.getByRole("heading", { name: `${GAMES} games` }).waitFor();
  await report("Restore", LIMITS_MS.restore, () => timed(page.getByLabel("Restore").setInputFiles(file), listed()), { runs: 1 });
  await page.goto(`${host.url}#/play`);
  await report("Load to the board", LIMITS_MS.load, reload);
  await page.goto(`${host.url}#/games`);
  await report("Load to the list", LIMITS_MS.load, reload);
  const go = (place) => () => page.evaluate(timeClick, `nav [href='#/${place}']`);
  await report("Open Games", LIMITS_MS.click, go("games"), { prepare: go("play") });
  await report("Turn a page", LIMITS_MS.click, () => page.evaluate(timeClick, ".older"));
  await report("Delete, or undo that", LIMITS_MS.click, () => page.evaluate(timeClick, ".kept button"));
  await report("Back up", LIMITS_MS.click, () => page.evaluate(timeClick, ".backup button"), { runs: 1 });
  assert.deepEqual(tooSlow, []);
} finally {
  await browser.close();
  host.close();
  rmSync(folder, { recursive: true });
}
