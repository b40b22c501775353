// The places, and the list under "More".

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

const links = (site) => site.settle().then(() => site.page.getByRole("navigation").getByRole("link").allTextContents());
const MAIN = ["Play", "Friends", "Study", "Learn", "Games"];

test("help and settings are behind one button, which the keyboard works", async (t) => {
  const site = await visit(t);
  const keys = async (...names) => {
    for (const name of names) await site.page.keyboard.press(name).then(() => site.settle());
  };
  const focused = () => site.page.locator(":focus").textContent();
  assert.deepEqual(await links(site), MAIN);
  await site.button("More").focus();
  await keys("Enter");
  assert.deepEqual([await links(site), await site.button("More").getAttribute("aria-expanded")], [[...MAIN, "How to play", "Settings"], "true"]);
  await keys("Tab", "Escape");
  assert.deepEqual([await links(site), await focused()], [MAIN, "More"]);
  await keys("Enter", "Tab", "Tab", "Tab");
  assert.deepEqual(await links(site), MAIN);
  await site.button("More").focus();
  await keys("Enter", "Tab", "Tab", "Enter");
  await site.page.getByRole("heading", { name: "Settings" }).waitFor();
  assert.deepEqual([await links(site), await focused(), await site.button("More").getAttribute("aria-current")], [MAIN, "More", "true"]);
});

test("a tap beside the list closes it and plays nothing, and so does going back", async (t) => {
  const site = await visit(t, "#/learn", { hasTouch: true, viewport: { width: 390, height: 844 } });
  await site.go("Play");
  await site.button("More").tap();
  const { x, y } = await site.cell("e6").boundingBox();
  await site.page.touchscreen.tap(x + 10, y + 10);
  assert.deepEqual([await links(site), await site.moves()], [MAIN, []]);
  await site.button("More").tap();
  await site.page.goBack();
  await site.page.locator(".next-up").waitFor();
  assert.deepEqual(await links(site), MAIN);
});
