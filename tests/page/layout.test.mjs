// The page fits each screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit, WIPE_OUT } from "../support/site.mjs";

const GAME = "#variant=anti&moves=f5d6c3d3c4f4f6f3e6e7d7g6&level=8";

/** Whatever is partly out of view, cut short, or can be scrolled though it should not. */
const misfits = (site) =>
  site.page.evaluate(() => {
    const outside = [...document.querySelectorAll(".board, .player, .status, .level, .controls button, nav a")].filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      return left < -0.5 || top < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    });
    const scrolling = [...document.querySelectorAll("html, main")].filter(
      (part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth,
    );
    const cut = [...document.querySelectorAll(".player-name, .tool, .level-card")].filter((part) => {
      const words = new Range();
      words.selectNodeContents(part);
      const [needed, given] = [words.getBoundingClientRect(), part.getBoundingClientRect()];
      return needed.width > given.width || needed.height > given.height;
    });
    return [...outside, ...scrolling, ...cut].map((part) => part.className || part.tagName);
  });

for (const [width, height, square] of [
  [320, 568, 35],
  [360, 800, 40],
  [390, 844, 44],
  [844, 390, 40],
  [820, 1180, 70],
  [1280, 720, 68],
  // A phone with the browser's bars showing, a small phone on its side, and a laptop at 200% zoom.
  [390, 664, 44],
  [568, 320, 28],
  [640, 360, 35],
]) {
  test(`at ${width}×${height} it all fits, with squares of ${square} px, and nothing jumps`, async (t) => {
    const site = await visit(t, GAME, { viewport: { width, height } });
    const places = () => Promise.all([".board", ".controls"].map((part) => site.page.locator(part).boundingBox()));
    const [cell, before] = [await site.cell("a1").boundingBox(), await places()];
    assert.ok(Math.min(cell.width, cell.height) >= square, `squares are ${cell.width} px`);
    assert.deepEqual(await misfits(site), []);

    await site.page.goto(`${site.host.url}#moves=${WIPE_OUT}`);
    await site.warns("set aside");
    await site.says("Black wins");
    assert.deepEqual(await misfits(site), []);
    assert.deepEqual(await places(), before);
  });
}
