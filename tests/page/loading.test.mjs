// What shows while the program is on its way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

/** Opens the site with its program held back until `arrive` is called. */
async function waiting(t, fragment, options) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const alter = (file, bytes) => (/^app-.*\.wasm$/.test(file) ? arrival.then(() => bytes) : bytes);
  const site = await visit(t, fragment, { alter, faulty: true, waitUntil: "commit", ...options });
  return { page: site.page, arrive: () => (arrive(), site.turn()) };
}

test("a newcomer sees the empty board just where the real one will be", async (t) => {
  for (const [width, height] of [[320, 568], [390, 844], [640, 360], [1280, 720]]) {
    const { page, arrive } = await waiting(t, "", { viewport: { width, height } });
    const outline = await page.locator(".board-grid").boundingBox();
    await arrive();
    assert.deepEqual(await page.locator(".board-grid[role=grid]").boundingBox(), outline);
    assert.equal(await page.locator(".shell").count(), 1);
  }
});

test("a link, which may be to another board, shows only the name", async (t) => {
  const { page, arrive } = await waiting(t, "#variant=six");
  await page.locator(".splash").waitFor();
  assert.equal(await page.locator(".board").count(), 0);
  await arrive();
  assert.equal(await page.locator(".splash").count(), 0);
});
