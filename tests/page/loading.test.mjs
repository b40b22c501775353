// What shows while the program is on its way.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

/** Opens the site with its program held back until `arrive` is called. */
async function waiting(t, fragment, options) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const alter = (file, bytes) => (/^app-.*\.wasm$/.test(file) ? released.then(() => bytes) : bytes);
  const site = await visit(t, fragment, { alter, early: true, waitUntil: "commit", ...options });
  await site.page.locator(".first-board, .splash").waitFor();
  site.arrive = async () => {
    release();
    await site.page.getByRole("navigation").waitFor();
    await site.page.locator(".first-board, .splash").waitFor({ state: "detached" });
  };
  return site;
}

/** Runs in the page, and notes whether the first board is ever in the document. */
function watchForFirstBoard() {
  window.sawFirstBoard = false;
  new MutationObserver(() => (window.sawFirstBoard ||= Boolean(document.querySelector(".first-board")))).observe(document, { subtree: true, childList: true });
}

/** Each element's tag and attributes, whatever their order. */
const markup = (site) =>
  site.page.locator(".board, .board *").evaluateAll((all) => all.map((part) => [part.localName, ...[...part.attributes].map(({ name, value }) => `${name}=${value}`).toSorted()].join(" ")));

test("a newcomer sees the program's own board, just where it will be", async (t) => {
  const site = await waiting(t, "");
  async function places() {
    const boxes = [];
    for (const [width, height] of [[320, 568], [375, 553], [390, 844], [820, 1180], [640, 360], [1280, 720]]) {
      await site.page.setViewportSize({ width, height });
      boxes.push(await site.page.getByRole("grid").boundingBox());
    }
    return boxes;
  }
  assert.deepEqual([await site.discs(), await site.legal.count()], [{ black: 2, white: 2 }, 4]);
  await site.assertAccessible();
  const before = [await markup(site), await places()];
  await site.arrive();
  assert.deepEqual([await markup(site), await places()], before);
  assert.deepEqual([await site.page.locator(".shell").count(), await site.moves()], [1, []]);
});

test("the first tap on a legal square is shown, and played when the program arrives", async (t) => {
  const site = await waiting(t, "", { hasTouch: true, locale: "fr" });
  for (const square of ["a1", "d4", "f5", "f5", "d3"]) await site.cell(square).tap();
  assert.equal(await site.page.getByRole("gridcell", { selected: true }).getAttribute("data-square"), "f5");
  await site.arrive();
  await site.says(/Blanc a joué .*À vous/);
  const moves = await site.moves();
  assert.deepEqual([moves[0], moves.length], ["f5", 2]);
});

test("the keyboard chooses a first move too, and keeps its place", async (t) => {
  const site = await waiting(t, "#/play");
  for (const key of ["Tab", "Enter"]) await site.page.keyboard.press(key);
  await site.arrive();
  await site.says(/White played .*Your turn/);
  assert.deepEqual([(await site.moves())[0], await site.page.locator(":focus").getAttribute("data-square")], ["d3", "d3"]);
});

test("a returning player never sees the first board", async (t) => {
  const site = await visit(t, "", { init: watchForFirstBoard });
  assert.equal(await site.page.evaluate(() => window.sawFirstBoard), true);
  await site.play("f5");
  await site.says(/White played .*Your turn/);
  const moves = await site.moves();
  await site.reload();
  assert.deepEqual([await site.page.evaluate(() => window.sawFirstBoard), await site.moves()], [false, moves]);
});

for (const fragment of ["#variant=six", "#/study"]) {
  test(`the visitor of ${fragment} sees only the name`, async (t) => {
    const site = await waiting(t, fragment, { init: watchForFirstBoard });
    assert.equal(await site.page.locator(".board").count(), 0);
    await site.arrive();
    assert.equal(await site.page.evaluate(() => window.sawFirstBoard), false);
  });
}

test("a link that is opened meanwhile takes away the first board and its move", async (t) => {
  const site = await waiting(t, "");
  await site.cell("d3").click();
  await site.page.evaluate(() => (location.hash = "moves=f5d6&level=0"));
  await site.page.locator(".splash").waitFor();
  await site.arrive();
  assert.deepEqual(await site.moves(), ["f5", "d6"]);
});

test("so does a game that another tab saves", async (t) => {
  const other = await visit(t, "#moves=f5d6&level=0");
  await other.reload();
  const game = await other.page.evaluate(() => localStorage["reversi.game"]);
  const site = await waiting(t, "");
  await site.cell("d3").click();
  const tab = await site.context.newPage();
  await tab.goto(`${site.host.url}#/play`, { waitUntil: "commit" });
  await tab.evaluate((saved) => (localStorage["reversi.game"] = saved), game);
  await site.page.locator(".splash").waitFor();
  await tab.close();
  await site.arrive();
  assert.deepEqual(await site.moves(), ["f5", "d6"]);
});
