// How long a 60-move review takes in Chromium, from the tap to its provisional verdicts and to its settled ones, and
// how long the page is ever kept from answering meanwhile. It fails over any limit.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { launch } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";
import { LONG_GAME } from "../support/study.mjs";

const PROVISIONAL_LIMIT_SECONDS = 2;
const SETTLED_LIMIT_SECONDS = 15;
const LISTING_LIMIT_SECONDS = 3;
const WTHOR_YEAR = "../shared/data/wthor/WTH_1997.wtb";

const [host, browser] = await Promise.all([serve(), launch()]);

const system = await browser.newBrowserCDPSession();

/** The processor time of every page and worker so far, which other programs on the machine do not inflate. */
async function processorSeconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Times `work` on a page that has just loaded, with no engine warm. */
async function measure(name, fragment, engines, work) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), engines);
  await page.goto(host.url + fragment);
  await page.getByRole("grid").waitFor();
  await page.evaluate(() => {
    window.tasks = [];
    new PerformanceObserver((list) => window.tasks.push(...list.getEntries())).observe({ type: "longtask" });
  });
  const [usedBefore, start] = [await processorSeconds(), performance.now()];
  await work(page);
  const seconds = (performance.now() - start) / 1000;
  const longest = await page.evaluate(() => Math.max(0, ...window.tasks.map((task) => task.duration)));
  const used = (await processorSeconds()) - usedBefore;
  console.log(`${name}: ${seconds.toFixed(1)} s (${used.toFixed(1)} s of processor time); longest task on the page ${longest ? `${longest} ms` : "under 50 ms"}`);
  await page.close();
  return seconds;
}

const shown = (page, selector) => page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 50 });

try {
  console.log(`Cores available: ${availableParallelism()}`);
  let [slowestLook, slowest] = [0, 0];
  for (const [variant, engines] of [["standard", 1], ["standard", 2], ["anti", 2]]) {
    const name = `Review of ${LONG_GAME.length / 2} moves, ${variant}, ${engines === 1 ? "one engine" : "two engines"}`;
    const seconds = await measure(name, `#/study?variant=${variant}&moves=${LONG_GAME}`, engines, async (page) => {
      await page.getByRole("button", { name: "Review this game" }).click();
      const start = performance.now();
      await shown(page, ".second-look, .moments");
      const look = (performance.now() - start) / 1000;
      slowestLook = Math.max(slowestLook, look);
      console.log(`${name}, provisional: ${look.toFixed(1)} s`);
      await shown(page, ".moments");
    });
    slowest = Math.max(slowest, seconds);
  }
  if (existsSync(WTHOR_YEAR)) {
    const seconds = await measure("Listing WTHOR's 1997 file", "#/study", 2, async (page) => {
      await page.getByRole("button", { name: "Open a game" }).last().click();
      await page.getByLabel("Choose a file").setInputFiles(WTHOR_YEAR);
      await page.locator(".listed").first().waitFor();
    });
    assert.ok(seconds <= LISTING_LIMIT_SECONDS, `listing a year may take ${LISTING_LIMIT_SECONDS} s`);
  } else console.log("WTHOR: skipped, as ../shared is not here");
  assert.ok(slowestLook <= PROVISIONAL_LIMIT_SECONDS, `a first look may take ${PROVISIONAL_LIMIT_SECONDS} s`);
  assert.ok(slowest <= SETTLED_LIMIT_SECONDS, `a review may take ${SETTLED_LIMIT_SECONDS} s`);
} finally {
  await browser.close();
  host.close();
}
