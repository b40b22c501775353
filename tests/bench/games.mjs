// The archive in Chromium: the Games place with 5,000 games, a backup of 100,000 reviewed games both ways, and a tap in a
// puzzle after 100,000 attempts. It fails over any limit. `LARGE` sets another number than 100,000.
import assert from "node:assert/strict";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { Board } from "../engine/board.mjs";
import { backupParts, gameLine, reviewLine } from "../support/backup.mjs";
import { LAUNCH } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const USUAL = 5000;
const LARGE = Number(process.env.LARGE ?? 100_000);
const added = (games) => new RegExp(`${games.toLocaleString("en")} games added`);
const RUNS = 5;
/** The longest that a player should wait. A click's is the most that the web's Core Vitals count as responsive. */
const LIMITS_MS = { click: 200, load: 1000, restore: 3000, task: 500, backupTask: 200, frame: 17 };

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
const fixture = (path) => readFileSync(new URL(`../../crates/${path}`, import.meta.url), "utf8").trim();
/** What the review of a real game of 60 moves leaves. Nothing reads it here, so every game can have the same. */
const attachments = {
  takeaways: fixture("storage/tests/fixtures/backup-0452829.txt").match(/ takeaways\t\d+\t(.*)/)[1],
  verdicts: `{"version":2,"data":${fixture("coach/tests/fixtures/review-packed.json")}}`,
};
/** Real ids bear no relation to the order of play. */
const scrambled = (index) => (index * 2_654_435_761) % 2 ** 32;
const idOf = (index) => scrambled(index) * 2 ** 20;
const game = (index) => gameLine({ id: idOf(index), day: -index / 100, level: 1 + (index % 10), ...samples[index % samples.length] });

/** Black may take either top corner, whatever the discs below are. */
function mistakeLine(number) {
  const below = scrambled(number).toString(2).padStart(32, "0").replaceAll("0", "O").replaceAll("1", "X");
  return `mistake.1\tstandard -OX--XO-${"-".repeat(8)}${below}${"-".repeat(16)} X\t${number}\ta1\th1`;
}

function* usualGames() {
  for (let index = 0; index < USUAL; index++) {
    yield game(index);
    if (index % 5 === 0) yield reviewLine(idOf(index), 50 + (index % 47));
  }
}

function* reviewedGames() {
  for (let index = 0; index < LARGE; index++) {
    yield* [game(index), reviewLine(idOf(index), 50 + (index % 47)), ...[0, 1, 2].map((nth) => mistakeLine(3 * index + nth))];
    for (const [kind, stored] of Object.entries(attachments)) yield `note.1\t${idOf(index)} ${kind}\t${index}\t${stored}`;
  }
}

function* attempts() {
  for (let index = 0; index < LARGE; index++) {
    yield `attempt.1\tstandard/${index % 2000}\t${Date.UTC(2025, 0) + index * 60_000}\t600\t${index % 2 ? "yes" : "no"}\tno`;
  }
  // A wrong clock dated this one, so every new attempt comes before it.
  yield `attempt.1\tstandard/0\t${Date.UTC(2099, 0)}\t600\tno\tno`;
}

// Playwright would decode a buffer in the page, in a long task of its own.
const folder = mkdtempSync(join(tmpdir(), "reversi-"));
function backupFile(lines) {
  const file = join(folder, `${lines.name}.txt`);
  for (const part of backupParts(lines())) appendFileSync(file, part);
  return file;
}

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

const host = await serve();
const median = (times) => times.sort((a, b) => a - b)[times.length >> 1];
const megabytes = (file) => `${(statSync(file).size / 1e6).toFixed(1)} MB`;
const tooSlow = [];
let page;

/** It is on disk, as a player's is. A private window's storage is in memory, and small. */
async function useCleanProfile() {
  await page?.context().close();
  const options = { ...LAUNCH, viewport: { width: 390, height: 844 }, serviceWorkers: "block", reducedMotion: "reduce" };
  page = await (await chromium.launchPersistentContext(mkdtempSync(join(folder, "profile-")), options)).newPage();
  await page.addInitScript(watchArrival);
  await page.addInitScript(watchTasks);
  page.setDefaultTimeout(900_000);
  await page.goto(host.url);
}

/** Gives the median wait. With no `wait`, only the longest task has a limit. */
async function report(name, measure, { wait = Infinity, task = LIMITS_MS.task, runs = RUNS, prepare } = {}) {
  const [waits, tasks] = [[], []];
  while (waits.length < runs) {
    await prepare?.();
    await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve((window.longestTask = 0)), 100)));
    waits.push(await measure());
    tasks.push(await page.evaluate(() => new Promise((resolve) => setTimeout(() => resolve(window.longestTask), 100))));
  }
  console.log(`  ${name}: ${median(waits).toFixed(0)} ms. Longest task: ${median(tasks) || "under 50"} ms`);
  if (median(waits) > wait) tooSlow.push(`${name} may take ${wait.toFixed(0)} ms`);
  if (median(tasks) > task) tooSlow.push(`${name} may hold the page for ${task} ms`);
  return median(waits);
}

async function reload() {
  await page.reload();
  return (await page.waitForFunction(() => window.arrived, null, { polling: 100 })).jsonValue();
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const click = (selector) => () => page.evaluate(timeClick, selector);
const go = (place) => () => page.goto(`${host.url}#/${place}`);

async function restore(file, expected, wait) {
  await go("games")();
  const work = () => Promise.all([page.getByLabel("Restore").setInputFiles(file), page.locator(".report", { hasText: /Restored|Nothing/ }).waitFor()]);
  await report(`Restore ${megabytes(file)}`, () => timed(work), { wait, task: LIMITS_MS.backupTask, runs: 1 });
  assert.match(await page.locator(".report").textContent(), expected);
}

/** Gives the path of the backup that it makes. */
async function measureGames({ load, click: wait } = {}) {
  await go("play")();
  await report("Load to the board", reload, { wait: load, runs: load ? RUNS : 1 });
  await go("games")();
  await report("Load to the list", reload, { wait: load, runs: load ? RUNS : 1 });
  await report("Open Games", click("nav [href='#/games']"), { wait, prepare: go("play") });
  await report("Turn a page", click(".older"), { wait });
  const openMenu = () => page.locator(".kept [aria-haspopup]").first().click();
  await report("Delete a game", click(".game-menu button"), { wait, prepare: openMenu });
  const file = join(folder, "written.txt");
  const backUp = async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator(".backup .button").first().click()]);
    await download.saveAs(file);
  };
  await report("Back up", () => timed(backUp), { wait: load, task: LIMITS_MS.backupTask, runs: 1 });
  return file;
}

const LEGAL = "[aria-label$='legal move']";
/** A move is stored only once the engine has judged it. Giving up is stored, and progress caught up, before the paint. */
const GIVE_UP = ".learn-buttons button";

function tapInPuzzle(name, selector, wait) {
  const prepare = async () => {
    await go("play")();
    // Or the page may see neither change of address, and stay on the puzzle that was just answered.
    await page.locator(".teacher").waitFor({ state: "detached" });
    await go("learn/puzzles/standard")();
    await page.locator(".teacher").waitFor();
    await page.locator(LEGAL).first().waitFor();
    assert.match(await page.locator(GIVE_UP).first().textContent(), /solution/i);
  };
  return report(name, click(selector), { wait, prepare, runs: 3 * RUNS });
}

try {
  console.log(`${USUAL} games, a fifth of them reviewed. Medians of ${RUNS}, or one backup and restore.`);
  await useCleanProfile();
  await report("Load to the board, with no games", reload, { wait: LIMITS_MS.load });
  await restore(backupFile(usualGames), added(USUAL), LIMITS_MS.restore);
  await measureGames(LIMITS_MS);

  console.log(`${LARGE} attempts.`);
  await useCleanProfile();
  const tapAtFirst = await tapInPuzzle("A tap in a puzzle, with none", LEGAL);
  const answerAtFirst = await tapInPuzzle("Storing an attempt, with none", GIVE_UP);
  await restore(backupFile(attempts), /Restored/);
  await tapInPuzzle("A tap in a puzzle", LEGAL, tapAtFirst + LIMITS_MS.frame);
  await tapInPuzzle("Storing an attempt", GIVE_UP, answerAtFirst + LIMITS_MS.frame);

  console.log(`${LARGE} reviewed games, each with three mistakes.`);
  await useCleanProfile();
  await restore(backupFile(reviewedGames), added(LARGE));
  const written = await measureGames();
  await useCleanProfile();
  await restore(written, added(LARGE - RUNS));
  assert.deepEqual(tooSlow, []);
} finally {
  await page?.context().close();
  host.close();
  rmSync(folder, { recursive: true });
}
