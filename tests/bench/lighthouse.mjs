// Lighthouse's mobile scores for a first visit, from a host that gzips. It fails under the limit.
import assert from "node:assert/strict";
import lighthouse from "lighthouse";
import puppeteer from "puppeteer-core";
import { LAUNCH } from "../support/chromium.mjs";
import { serve } from "../support/server.mjs";

const LIMIT = 95;
const RUNS = 5;

const host = await serve({ gzip: true });
const args = [...LAUNCH.args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

async function audit() {
  const browser = await puppeteer.launch({ ...LAUNCH, args });
  try {
    return (await lighthouse(host.url, {}, undefined, await browser.newPage())).lhr;
  } finally {
    await browser.close();
  }
}

try {
  const reports = [];
  while (reports.length < RUNS) reports.push(await audit());
  const { categories, audits, environment } = reports.toSorted((a, b) => a.categories.performance.score - b.categories.performance.score)[RUNS >> 1];
  const scores = Object.values(categories).map(({ title, score }) => [title, Math.round(100 * score)]);
  console.log(`The median of ${RUNS} runs: ${scores.map((score) => score.join(" ")).join(", ")}`);
  console.log(`  This machine's speed, by Lighthouse's index: ${Math.round(environment.benchmarkIndex)}`);
  for (const { id, weight } of Object.values(categories).flatMap(({ auditRefs }) => auditRefs)) {
    if (weight > 0 && (audits[id].displayValue || audits[id].score < 1)) console.log(`  ${audits[id].title}: ${audits[id].displayValue ?? "failed"}`);
  }
  assert.ok(scores.every(([, score]) => score >= LIMIT), `each category must reach ${LIMIT}`);
} finally {
  host.close();
}
