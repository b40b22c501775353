// Taps by finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

/** A phone on which no frame ever comes. */
function holdFrames() {
  window.requestAnimationFrame = () => 0;
}

async function afterTapping(t, square) {
  const site = await visit(t, "#moves=f5d6&level=0", { hasTouch: true, init: holdFrames });
  await site.turn();
  await site.cell(square).tap();
  return site;
}

test("a tap where no disc may be played is answered at once", async (t) => {
  const site = await afterTapping(t, "a1");
  await site.says("a1");
});

test("taps and keys are acted on in order, without waiting for a frame", async (t) => {
  const site = await afterTapping(t, "c3");
  await site.cell("d3").tap();
  assert.deepEqual(await site.moves(), ["f5", "d6", "c3", "d3"]);
  await site.page.keyboard.press("u");
  assert.deepEqual(await site.moves(), ["f5", "d6", "c3"]);
  await site.button("Redo").tap();
  assert.deepEqual(await site.moves(), ["f5", "d6", "c3", "d3"]);
});

test("a move that was never painted survives a reload", async (t) => {
  const site = await afterTapping(t, "c3");
  await site.reload();
  assert.deepEqual(await site.moves(), ["f5", "d6", "c3"]);
});

async function middle(thing) {
  const { x, y, width, height } = await thing.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Puts a finger on the middle of each thing in turn, and lifts it from the last. */
async function stroke(site, ...things) {
  const devtools = await site.context.newCDPSession(site.page);
  for (const [step, thing] of things.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [await middle(thing)] });
  }
  // It comes to rest first. After a fling, the browser spends the next tap on stopping it.
  if (things.length > 1) await site.page.waitForTimeout(200);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a tap counts once, and a finger that slides away not at all", async (t) => {
  const site = await visit(t, "#moves=f5d6c3&level=0", { hasTouch: true });
  await site.turn();
  await site.page.evaluate(() => {
    window.clicks = [];
    addEventListener("click", ({ target }) => window.clicks.push(target.closest("button")?.textContent));
  });
  await stroke(site, site.cell("d3"), site.cell("d1"));
  // Where the browser does not take the slide for a scroll, the finger is still seen to lift elsewhere.
  await site.page.locator(".board").evaluate((board) => (board.style.touchAction = "none"));
  await stroke(site, site.cell("d3"), site.cell("c2"));
  await stroke(site, site.button("Undo"));
  await site.says("Black");
  await stroke(site, site.button("New game"));
  await site.page.getByRole("dialog").waitFor();
  assert.deepEqual([await site.moves(), await site.page.evaluate(() => window.clicks)], [["f5", "d6"], ["Undo", "New game"]]);
});

test("two fingers at once play nothing", async (t) => {
  const site = await visit(t, "#moves=f5d6&level=0", { hasTouch: true });
  await site.turn();
  const devtools = await site.context.newCDPSession(site.page);
  const fingers = [await middle(site.cell("c3")), await middle(site.cell("c5"))].map((point, id) => ({ ...point, id }));
  const steps = [["touchStart", [fingers[0]]], ["touchStart", fingers], ["touchEnd", [fingers[1]]], ["touchEnd", []]];
  for (const [type, touchPoints] of steps) await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await stroke(site, site.cell("c4"));
  await site.says("White");
  assert.deepEqual(await site.moves(), ["f5", "d6", "c4"]);
});
