// Double taps, drags across a dialog's edge, and controls that take the focus away with them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, fileOf, gameLine } from "../support/backup.mjs";
import { WIPE_OUT, visit } from "../support/site.mjs";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

async function middle(thing) {
  await thing.click({ trial: true });
  const { x, y, width, height } = await thing.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second tap lands a little aside, as a finger's does. Time stands still between them, so load cannot part them. */
async function doubleTap(site, thing) {
  const [x, y] = await middle(thing);
  const devtools = await site.context.newCDPSession(site.page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await site.page.touchscreen.tap(x, y);
  await site.settle();
  await site.page.touchscreen.tap(x + 6, y - 6);
  await site.settle();
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
}

const hasFocus = (site, thing) => thing.and(site.page.locator(":focus")).waitFor();
const dialogs = (site) => site.page.getByRole("dialog").count();

test("a second tap never reaches what the first brought beneath it, but repeats a button that stays", async (t) => {
  const site = await visit(t, "#moves=f5d6c3d3&level=0", PHONE);
  await doubleTap(site, site.button("Undo"));
  assert.deepEqual(await site.moves(), ["f5", "d6"]);
  await doubleTap(site, site.button("Resign"));
  assert.deepEqual([await dialogs(site), await site.button("Rematch").count()], [1, 0]);
  await doubleTap(site, site.button("Resign"));
  assert.deepEqual([await dialogs(site), await site.button("Rematch").count()], [0, 1]);
  await doubleTap(site, site.button("Rematch"));
  assert.deepEqual([await dialogs(site), await site.moves()], [0, []]);
  await doubleTap(site, site.button("New game"));
  assert.equal(await dialogs(site), 1);
  await doubleTap(site, site.button("Start"));
  assert.equal(await dialogs(site), 0);

  await site.go("Games");
  await doubleTap(site, site.button("Menu"));
  await doubleTap(site, site.button("Delete"));
  assert.equal(await site.button("Undo").count(), 1);

  await site.page.goto(`${site.host.url}#/learn/puzzles`);
  await site.press("Solution");
  await doubleTap(site, site.button("Next puzzle"));
  assert.doesNotMatch(await site.status.textContent(), /hint|solution/i);
});

test("the focus moves on to something near, when its control goes", async (t) => {
  const site = await visit(t, `#moves=${WIPE_OUT}&level=0`);
  const square = site.page.getByRole("gridcell");
  await site.button("Rematch").press("Enter");
  await hasFocus(site, square);
  await site.page.goto(`${site.host.url}#variant=six&level=0`);
  await site.page.locator(".board[data-width='6'] :focus").waitFor();
  await site.page.goto(`${site.host.url}#moves=z9`);
  await site.button("Close").press("Enter");
  await hasFocus(site, square);

  await site.page.goto(`${site.host.url}#/study?moves=f5d6&at=1&review=1`);
  await site.play("f4");
  await site.press("Review");
  await site.button("Back to the game").press("Enter");
  await hasFocus(site, site.page.locator(".study-words"));

  await site.go("Games");
  const unfinished = [1, 2, 3, 4, 5].map((id) => gameLine({ id, moves: "f5d6", result: null }));
  await site.page.getByLabel("Restore").setInputFiles(fileOf(backupOf(unfinished)));
  await site.go("Play");
  await site.press("New game");
  await site.button("Show more").press("Enter");
  await hasFocus(site, site.page.locator(".resume").nth(4));
});

test("a file's list opens with the focus on it, and Escape goes back one step at a time", async (t) => {
  const site = await visit(t, "#/study");
  await site.press("Open a game");
  await site.page.getByRole("textbox").fill(`${WIPE_OUT}\n`.repeat(300));
  await site.button("Open").press("Enter");
  await hasFocus(site, site.page.locator(".listing"));
  await site.page.getByRole("searchbox").fill("nobody");
  await site.button("Show more").waitFor({ state: "detached" });
  await site.page.keyboard.press("Escape");
  await site.button("Show more").waitFor();
  await site.page.keyboard.press("Escape");
  await hasFocus(site, site.button("Open"));
  await site.page.keyboard.press("Escape");
  await site.page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a drag across a dialog's edge leaves it open, and a click outside closes it", async (t) => {
  const site = await visit(t, "#/study");
  await site.press("Open a game");
  const text = site.page.getByRole("textbox");
  await text.fill("f5d6");
  for (const [from, to] of [[await middle(text), [5, 5]], [[5, 5], await middle(text)]]) {
    await site.page.mouse.move(...from);
    await site.page.mouse.down();
    await site.page.mouse.move(...to);
    await site.page.mouse.up();
    assert.ok(await text.isVisible());
  }
  await site.page.mouse.click(5, 5);
  await text.waitFor({ state: "detached" });
});

test("the question of resigning goes when time runs out", async (t) => {
  const site = await visit(t);
  await site.newGame("Two players", /^1 min/);
  await site.play("f5");
  await site.press("Resign");
  // Each reading of the clock now finds that five more seconds have passed.
  await site.page.evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 5000);
  });
  await site.page.getByRole("dialog").waitFor({ state: "detached" });
  await site.says("Black wins");
});
