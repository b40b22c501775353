// How the board looks and moves, and play by keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

async function squaresOf(site, selector) {
  await site.settle();
  return site.page.$$eval(selector, (cells) => cells.map((cell) => cell.dataset.square));
}

const focused = (site) => site.page.evaluate(() => document.activeElement.dataset.square);

/** Clicks, and gives the delay of each disc's turn, by square. */
const flipsAfter = (control) =>
  control.evaluate(async (element) => {
    document.getAnimations().forEach((animation) => animation.finish());
    await window.clickAndRender(element);
    const turns = document.getAnimations().filter((animation) => animation.effect.target.matches(".disc"));
    const square = (animation) => animation.effect.target.closest("[data-square]").dataset.square;
    return Object.fromEntries(turns.map((animation) => [square(animation), animation.effect.getTiming().delay]));
  });

const LONG_LINE = `#start=-OOOX-XO----${"-".repeat(18)}OX----X&level=0`;

test("flips ripple outward from the move, and undo turns them back", async (t) => {
  const site = await visit(t, LONG_LINE, { reducedMotion: "no-preference" });
  for (const control of [site.cell("a1"), site.button("Undo")]) {
    const delays = await flipsAfter(control);
    assert.deepEqual(Object.keys(delays).toSorted(), ["b1", "c1", "d1"]);
    assert.ok(delays.b1 < delays.c1 && delays.c1 < delays.d1);
  }
});

test("with reduced motion the discs change at once", async (t) => {
  const site = await visit(t, LONG_LINE);
  assert.deepEqual(await flipsAfter(site.cell("a1")), {});
  assert.equal(await site.cell("d1").getAttribute("aria-label"), "d1, black");
});

test("hover and focus preview the flips, and the last move is marked", async (t) => {
  const site = await visit(t, "#moves=f5&level=0");
  assert.deepEqual(await squaresOf(site, ".cell.last"), ["f5"]);
  await site.cell("d6").hover();
  assert.deepEqual(await squaresOf(site, ".threatened"), ["d5"]);
  await site.button("Undo").hover();
  assert.deepEqual(await squaresOf(site, ".threatened"), []);
  await site.cell("f3").focus();
  await site.page.keyboard.press("ArrowDown");
  assert.deepEqual(await squaresOf(site, ".threatened"), ["e4"]);
});

test("an illegal tap gets a cue and changes nothing", async (t) => {
  const site = await visit(t, "", { hasTouch: true });
  await site.cell("a1").tap();
  await site.says("a1 flips nothing");
  assert.deepEqual(await squaresOf(site, '.cell:has([data-shape="cross"])'), ["a1"]);
  await site.cell("d4").tap();
  await site.says("d4 is taken");
  assert.deepEqual(await site.moves(), []);
});

test("a whole game by keyboard alone", async (t) => {
  const site = await visit(t);
  const keys = async (...names) => {
    for (const name of names) await site.page.keyboard.press(name).then(() => site.settle());
  };
  await keys("n");
  await site.page.getByRole("dialog").waitFor();
  const tabTo = async (control, key) => {
    for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
      assert.ok(tabs < 15, "the keyboard never reached the control");
      await keys(key);
    }
  };
  await tabTo(site.page.locator(".folded summary"), "Shift+Tab");
  await keys("Space");
  await tabTo(site.page.locator(".folded").getByRole("radio").first(), "Tab");
  await keys("ArrowRight");
  await tabTo(site.page.getByRole("dialog").locator("button.primary"), "Tab");
  await keys("Enter");
  await site.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await site.page.getByRole("gridcell").count(), 36);
  for (let tabs = 0; tabs < 15 && !(await focused(site)); tabs++) await keys("Tab");

  for (let move = 0; await site.turn(); move++) {
    const [from, to] = [await focused(site), await site.legal.first().getAttribute("data-square")];
    const steps = (axis, back, on) => {
      const distance = to.charCodeAt(axis) - from.charCodeAt(axis);
      return Array(Math.abs(distance)).fill(distance < 0 ? back : on);
    };
    await keys(...steps(0, "ArrowLeft", "ArrowRight"), ...steps(1, "ArrowUp", "ArrowDown"), move % 2 ? "Enter" : "Space");
    assert.ok((await site.moves()).includes(to));
  }
  const end = await site.moves();
  await keys("u");
  assert.ok(await site.turn());
  await keys("r");
  assert.deepEqual(await site.moves(), end);
  await site.says(/win|Draw/);
});
