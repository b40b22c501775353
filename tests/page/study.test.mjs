// Study: the review, trying again, the analysis board and the editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import { findMisfits } from "../support/misfits.mjs";
import { until, visit, WIPE_OUT } from "../support/site.mjs";
import { ENDGAME, LONG_GAME, shownMove, written } from "../support/study.mjs";

/** With two gigabytes, memory and not the cores limits the engines. */
function pretendFourCoresAndLittleMemory() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 4 });
  Object.defineProperty(navigator, "deviceMemory", { value: 2 });
}

test("a review has a second engine, which is then let go", async (t) => {
  const site = await visit(t, `#/study?${ENDGAME}`, { init: pretendFourCoresAndLittleMemory });
  const { page } = site;
  await site.button("Review this game").waitFor();
  await until(() => page.workers().length === 1);
  let started = 0;
  page.on("worker", () => started++);
  await site.press("Review this game");
  await site.says("How the game went");
  assert.equal(started, 2);
  await until(() => page.workers().length === 2);
  await site.go("Play");
  await until(() => page.workers().length === 1);
});

test("one tap reviews a finished game, and its graph leads to any move", async (t) => {
  const site = await visit(t, `#moves=${WIPE_OUT.slice(0, -2)}`);
  const { page } = site;
  await site.play("c5");
  await page.getByRole("link", { name: "Review" }).click();
  await site.says(/How the game went.*you won 13–0.*White’s f5 at move 8 decided it/);
  await site.press("All moves");
  assert.match(await page.getByRole("group", { name: "White’s accuracy" }).textContent(), /\d+%/);
  const moments = await page.getByRole("group", { name: "Deciding moments" }).getByRole("button").allTextContents();
  assert.ok(moments.includes("5. g5") && moments.every((name) => /^[1357]\./.test(name)), `${moments} are Black’s own`);
  assert.equal(await page.locator(".moves [data-verdict]").count(), 9);

  const graph = page.getByRole("slider", { name: "Graph of the game" });
  const { width, height } = await graph.boundingBox();
  await graph.click({ position: { x: (width * 8) / 9, y: height / 2 } });
  await site.says(/8\. f5.*f5 lets Black flip every disc/);
  assert.deepEqual(await site.discs(), { black: 7, white: 5 });

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.getByRole("link", { name: "Study" }).click();
  await site.says("8. f5");
  await site.reload();
  await site.says(/8\. f5.*lets Black flip/);
});

test("a review can be stopped and continued", async (t) => {
  let allow;
  const allowed = new Promise((resolve) => (allow = resolve));
  const alter = (file, bytes) => (file.endsWith(".weights") ? allowed.then(() => bytes) : bytes);
  const site = await visit(t, `#/study?${ENDGAME}&review=1`, { alter });
  await site.page.getByText("0 of 8").waitFor();
  await site.press("Stop");
  await site.says("The review is stopped");
  allow();
  await site.press("Continue");
  await site.says("How the game went");
});

test("a mistake is explained on the board, and can be tried again", async (t) => {
  const site = await visit(t, `#/study?${ENDGAME}&review=1`, { viewport: { width: 390, height: 844 } });
  await site.press("7. g2");
  await site.says(/Blunder.*g2 is next to the.*h1 corner.*g2 costs 12 discs.*Lesson/);
  assert.equal(await site.cell("h1").getAttribute("aria-description"), "Where it goes wrong");
  const better = await site.page.locator('[aria-description="The better move"]').getAttribute("data-square");
  await site.assertAccessible();
  await site.press("Show why");
  await site.cell("h1").and(site.page.locator('[aria-description^="Move 2 of the line"]')).waitFor();

  await site.press("Try again");
  await site.says("Black played g2 here");
  await site.play("g2");
  await site.says("Not quite");
  await site.play(better);
  await site.says("That is the best move");
  await site.press("Back");
  await site.says("7. g2");
});

test("the walk asks each key moment before showing it, and leads to puzzles", async (t) => {
  const site = await visit(t, `#${ENDGAME}h2g8h8h7a8a1`, { viewport: { width: 390, height: 844 } });
  const main = site.page.locator("main .primary");
  await site.play("a6");
  await site.page.locator('main a[href*="review=1"]').click();
  await site.says("How the game went");
  await main.click();
  await site.says("You played g7 here");
  assert.equal(await site.page.locator('[aria-description*="better move"]').count(), 0);
  await site.play("f8");
  await site.says(/That is the best move. f8/);
  await site.press("Why not g7?");
  await site.press("Better line");
  await site.says(/f8 wins by \d+, and g7 loses by/);
  await site.press("Next");
  await site.reload();
  await site.says("You played g2 here");
  while (!(await site.button("Play on from here").isVisible())) {
    await main.click();
    await site.settle();
  }
  assert.match(await main.getAttribute("href"), /^#\/learn\/midgame\/./);

  await site.go("Games");
  await site.page.locator(".kept").getByText(/\d\d%/).first().waitFor();
  // The mistake that was put right is not due, so Learn has only the other.
  await site.page.goto(`${site.host.url}#/learn/mistakes`);
  await site.says("g2");
  await site.page.goto(`${site.host.url}#/learn`);
  await site.page.getByRole("link", { name: /mistake.*\b1\b|\b1\b.*mistake/is }).first().waitFor();
});

test("the analysis board values every move, and its variations answer the keyboard", async (t) => {
  const site = await visit(t, `#/study?moves=${LONG_GAME}&at=48`, { colorScheme: "dark" });
  const { page } = site;
  await site.press("Analyse");
  await until(async () => (await site.legal.and(page.locator('[aria-description$=", exact"]')).count()) > 0);
  assert.equal(await page.locator('[aria-description^="Worth"]').count(), await site.legal.count());
  await site.press("Tools");
  await site.press("Stable");
  await page.locator('[aria-description*="Stable"]').first().waitFor();

  const played = LONG_GAME.slice(96, 98);
  const other = await site.legal.and(page.locator(`:not([data-square=${played}])`)).first().getAttribute("data-square");
  await site.play(other);
  await site.assertAccessible();
  for (const [key, move] of [["ArrowUp", played], ["ArrowDown", other], ["Escape", "f8"], ["End", "b1"]]) {
    await page.keyboard.press(key);
    await shownMove(site, move);
  }
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.getByText("Perpendicular").waitFor();
  await site.legal.and(page.locator('[aria-description$=", estimate"]')).first().waitFor();
  await site.press("Play from here");
  await site.says("Your turn");
  assert.deepEqual(await site.moves(), ["f5", "d6"]);
});

test("analysis stops while the page is hidden", async (t) => {
  const init = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      window.lastRequest = message;
      post.call(this, message);
    };
  };
  const site = await visit(t, "#/study?moves=f5", { init });
  await site.press("Analyse");
  for (const [hidden, request] of [[false, "analyse"], [true, "stop"], [false, "analyse"]]) {
    await site.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
    await site.page.waitForFunction((word) => window.lastRequest?.includes(word), request);
  }
});

test("the editor sets up any position, changes only the side to move, and survives a reload", async (t) => {
  const site = await visit(t, "#/study?moves=f5");
  const choose = (group, name) => site.page.getByRole("group", { name: group }).getByRole("radio", { name }).check();
  await site.press("Tools");
  await site.press("Edit the position");
  await choose("Board", "6×6");
  await site.press("Clear the board");
  await site.cell("a1").click();
  await choose("Place", "White");
  for (const name of ["b1", "c1", "f6", "f6"]) await site.cell(name).click();
  await choose("To move", "White");
  assert.deepEqual(await site.discs(), { black: 1, white: 2 });
  await site.assertAccessible();
  await site.reload();
  await choose("Board", "8×8");
  await site.press("Undo");
  await choose("To move", "Black");
  await site.press("Done");
  await site.page.getByRole("heading", { name: "Black wins by 36" }).waitFor();
  assert.equal(await site.legal.getAttribute("data-square"), "d1");
  await site.press("Open a game");
  await site.press("What I studied before");
  await shownMove(site, "f5");
});

test("a hint gives its reason, and a game can start from a balanced opening", async (t) => {
  const site = await visit(t, `#moves=${LONG_GAME.slice(0, 24)}&level=0`);
  await site.hint();
  await site.says(/Hint: try (..) .*\1/);
  await site.newGame("XOT-style");
  await until(async () => (await site.moves()).length === 8);
  assert.ok(await site.turn());
});

test("every panel fits a small phone, upright and sideways", async (t) => {
  const site = await visit(t, `#/study?${ENDGAME}&review=1`);
  const misfits = () =>
    site.page.$$eval(".board, .study-controls > *, .study-summary > *, .study-card > *, .study-tools", (parts) =>
      parts
        .filter((part) => part.checkVisibility())
        .filter((part) => {
          const { left, right, bottom, height } = part.getBoundingClientRect();
          return left < -0.5 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5 || height < 16;
        })
        .map((part) => part.className),
    );
  for (const name of ["7. g2", "Analyse", "Edit the position"]) {
    if (name === "Edit the position") await site.press("Tools");
    await site.press(name);
    for (const [width, height] of [[320, 568], [390, 664], [568, 320], [844, 390]]) {
      await site.page.setViewportSize({ width, height });
      await site.settle();
      assert.deepEqual(await misfits(), [], `${name} at ${width}×${height}`);
    }
  }
});

test("a wide window shows every panel at once, and a short phone has room for the tree", async (t) => {
  const site = await visit(t, `#/study?${ENDGAME}&review=1&at=2`, { viewport: { width: 1400, height: 800 } });
  const region = (name) => site.page.getByRole("region", { name, exact: true });
  await region("Analysis").getByRole("row", { name: /^g7 [+−]?\d+ \d+%/ }).waitFor();
  await region("Graph").getByRole("row", { name: /^Black – – [1-9]\d*$/ }).waitFor();
  await region("Explorer").locator(".score.exact").first().waitFor();
  assert.match(await site.cell("g7").getAttribute("aria-description"), /The game’s next move/);
  assert.deepEqual(await site.page.evaluate(findMisfits), []);
  await site.assertAccessible();
  await region("Explorer").getByText("Too few games reached this position.").waitFor();
  await site.page.setViewportSize({ width: 1400, height: 640 });
  await until(async () => (await site.page.locator(".tree").boundingBox()).height >= 110);
  assert.deepEqual(await site.page.evaluate(findMisfits), []);

  await site.cell("a1").click({ button: "right" });
  await site.page.keyboard.press("k");
  await site.press("Triangle");
  await site.cell("g7").click();
  await site.press("Done");
  await site.press("Share");
  assert.match(await written(site, "SGF"), /CR\[aa]TR\[gg]/);
  await site.page.keyboard.press("Escape");

  await site.page.setViewportSize({ width: 360, height: 640 });
  // A tap before the narrow layout is drawn would be meant for the wide one.
  await region("Explorer").waitFor({ state: "hidden" });
  await site.button("Explore").waitFor();
  await site.press("Analyse");
  await until(async () => (await site.page.locator(".tree").boundingBox())?.height >= 130);
});
