// The page fits each screen, in each language. With SCREENSHOTS set to a folder, it leaves a picture of each misfit there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { findMisfits } from "../support/misfits.mjs";
import { screens } from "../support/screens.mjs";
import { visit, WIPE_OUT } from "../support/site.mjs";
import { LANGUAGES, Words } from "../support/words.mjs";

const GAME = "#variant=anti&moves=f5d6c3d3c4f4f6f3e6e7d7g6&level=8";
const STUDY_PANELS = ".study-words, .editor";

/** `square` is the least side of a square in Play. On the two smallest screens, Study's panel may scroll. */
const SIZES = [
  { width: 320, height: 568, square: 35, mayScroll: STUDY_PANELS },
  { width: 360, height: 800, square: 40 },
  { width: 390, height: 844, square: 44 },
  { width: 820, height: 1180, square: 70 },
  { width: 1280, height: 720, square: 68 },
  // Phones with the browser's bars showing.
  { width: 375, height: 553, square: 34 },
  { width: 390, height: 664, square: 44 },
  // Phones on their sides, and a laptop at 200% zoom.
  { width: 568, height: 320, square: 28, mayScroll: STUDY_PANELS },
  { width: 667, height: 375, square: 36 },
  { width: 844, height: 390, square: 40 },
  { width: 640, height: 360, square: 35 },
];

const label = ({ width, height }) => `${width}×${height}`;
const resize = (site, { width, height }) => site.page.setViewportSize({ width, height });

/** For the screens whose words vary: where the words go, and the longest that they can be. */
function longestWords(words) {
  const values = { edge: words.text("reason.edge.right"), opponent: words.text("color.white"), mover: words.text("color.white"), color: words.text("color.white"), other: words.text("color.black"), name: words.text("level.8.name") };
  const longest = (keys) => words.all(keys, values).toSorted((a, b) => b.length - a.length)[0];
  const point = longest(/^cause\..*\.(does|spoils|allows)$/);
  const brief = (ways) => longest(new RegExp(`^brief\\..*\\.(${ways})$`));
  const contrast = words.text("told.contrast", { ...values, point: brief("does|spoils|allows"), second: brief("misses|denies") });
  const reason = [words.text("told.played", { ...values, point }), contrast].toSorted((a, b) => b.length - a.length)[0];
  return {
    play: { ".status-line": longest(/^status\.(?!played|perfect)/) },
    hint: { ".status-detail": words.text("advice.played", { point }) },
    "two players": { ".notice p": longest(/^(suggestion|backup\.reminder)/), ".notice .offer": longest(/^(notice\.re|backup\.save$)/) },
    clocks: { ".notice p": longest(/^(notice|link)\./), ".status-line": longest(/^status\.(?!played|perfect)/) },
    result: { ".status-line": longest(/^result\.(you|wins|draw)/), ".status-detail": longest(/^(result\.(score|resigned)|clock\.fallen)/) },
    mistake: { ".study-words p": `${reason} ${longest(/^reason\.cost/)}` },
    lesson: { ".teacher p > :last-child": longest(/^lesson\./), ".learn-head h2": longest(/^lesson\..*title/) },
    "wrong move": { ".teacher p > :nth-child(2)": longest(/^lesson\.wrong/), ".teacher small": longest(/^lesson\..*ask/) },
  };
}

/** Runs in the page, and puts each text in the place of its selector's. `restoreWords` undoes that. */
function replaceWords(texts) {
  const originals = Object.entries(texts).map(([selector, text]) => {
    const node = [...document.querySelector(selector).childNodes].find((child) => child instanceof Text);
    const original = node.data;
    node.data = text;
    return { node, original };
  });
  window.restoreWords = () => originals.forEach(({ node, original }) => (node.data = original));
}

/** Runs in the page. A missing font's boxes are narrower than real Japanese, which is square. */
function hasJapaneseFont() {
  const pen = Object.assign(document.createElement("canvas").getContext("2d"), { font: "100px sans-serif" });
  return pen.measureText("棋").width > 90;
}

for (const language of LANGUAGES) {
  test(`nothing overlaps, sticks out or is cut off on any screen, at any size, in ${language}`, async (t) => {
    const site = await visit(t, "", { locale: language });
    if (language === "ja" && !(await site.page.evaluate(hasJapaneseFont))) return t.skip("this machine has no Japanese font");
    const [longest, found] = [longestWords(new Words(language)), new Map()];
    for await (const screen of screens(site, language)) {
      await site.page.evaluate(replaceWords, longest[screen] ?? {});
      for (const size of SIZES) {
        await resize(site, size);
        // A notice's own row leaves less room for as long as it shows.
        const misfits = await site.page.evaluate(findMisfits, screen === "notice in study" ? { mayScroll: STUDY_PANELS } : size);
        for (const misfit of misfits) found.set(`${screen}: ${misfit}`, [...(found.get(`${screen}: ${misfit}`) ?? []), label(size)]);
        if (process.env.SCREENSHOTS && misfits.length > 0) await site.page.screenshot({ path: join(process.env.SCREENSHOTS, `${language}-${screen}-${label(size)}.png`) });
      }
      await site.page.evaluate(() => window.restoreWords());
    }
    assert.equal(found.size, 0, [...found].map(([misfit, sizes]) => `\n${misfit}, at ${sizes.join(" ")}`).join(""));
  });

  test(`every place has its word, in ${language}`, async (t) => {
    const site = await visit(t, "", { locale: language });
    const entries = site.page.locator("nav > a, nav button");
    for (const size of SIZES) {
      await resize(site, size);
      assert.deepEqual(await site.page.evaluate(findMisfits), [], label(size));
      const boxes = await entries.evaluateAll((all) => all.map((entry) => [entry, entry.querySelector("span")].map((part) => part.getBoundingClientRect().toJSON())));
      assert.equal(boxes.length, 6);
      for (const [entry, word] of boxes) assert.ok(entry.width >= 44 && entry.height >= 40 && word.width > 15 && word.height >= 10, label(size));
    }
  });
}

test("the search for misfits finds each kind", async (t) => {
  const site = await visit(t, GAME, { viewport: { width: 390, height: 844 } });
  for (const [selector, style, kind] of [
    [".player-name", "width: 8px", /sticks out of bdi.player-name/],
    [".controls .tool", "font-size: 40px", /sticks out of button.tool/],
    [".status", "translate: 0 -100px", /div.board .* overlaps span.status-line/],
    [".controls", "height: 400px", /main.* scrolls/],
  ]) {
    const part = site.page.locator(selector).first();
    await part.evaluate((element, text) => (element.style.cssText = text), style);
    assert.match((await site.page.evaluate(findMisfits)).join("\n"), kind);
    await part.evaluate((element) => (element.style.cssText = ""));
  }
});

test("Play's squares are large, and no hint, notice or result moves the board or the buttons", async (t) => {
  const site = await visit(t, GAME);
  async function places() {
    const boxes = [];
    for (const size of SIZES) {
      await resize(site, size);
      const [board, controls, cell] = await Promise.all([".board", ".controls", "[data-square=a1]"].map((part) => site.page.locator(part).boundingBox()));
      assert.ok(Math.min(cell.width, cell.height) >= size.square, `squares are ${cell.width} px at ${label(size)}`);
      boxes.push({ size: label(size), board, controls });
    }
    return boxes;
  }
  const before = await places();
  await site.press("Hint");
  await site.says("Hint: try");
  assert.deepEqual(await places(), before);
  await site.page.goto(`${site.host.url}#moves=${WIPE_OUT}`);
  await site.warns("set aside");
  await site.says("Black wins");
  assert.deepEqual(await places(), before);
  assert.equal(await site.page.locator(".stage-board > *").count(), 1, "nothing lies over the final board");
});

test("a notice leaves the score in view", async (t) => {
  const site = await visit(t, GAME);
  await site.page.goto(`${site.host.url}#moves=z9`);
  await site.warns("not on the board");
  // The smallest phone on its side has no room for both.
  for (const size of SIZES.filter(({ height }) => height > 320)) {
    await resize(site, size);
    const isUncovered = await site.page.$$eval(".player-count", (counts) =>
      counts.map((count) => {
        const { x, y, width, height } = count.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === count;
      }),
    );
    assert.deepEqual(isUncovered, [true, true], label(size));
  }
});

test("a review's graph is tall enough to read and to tap", async (t) => {
  const site = await visit(t, `#/study?moves=${WIPE_OUT}&review=1`);
  await site.says("The review is ready");
  for (const size of SIZES) {
    await resize(site, size);
    assert.ok((await site.page.locator(".graph").boundingBox()).height >= 52, label(size));
  }
});
