// The choice of opponent, the end of a game, and the day after.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, fileOf, gameLine } from "../support/backup.mjs";
import { visit, WIPE_OUT } from "../support/site.mjs";

/** Takes up the shortest game one move from its end, so that it counts. */
async function resumeNearWin(site, level) {
  await site.go("Games");
  await site.page.getByLabel("Restore").setInputFiles(fileOf(backupOf([gameLine({ id: 1, level, moves: WIPE_OUT.slice(0, -2), result: null })])));
  await site.page.getByRole("link", { name: "Unfinished, 8 moves" }).click();
}

test("a first win is named, rated and reviewed, and leads up the ladder", async (t) => {
  const site = await visit(t);
  await resumeNearWin(site, 3);
  await site.play(WIPE_OUT.slice(-2));
  await site.says(/You win.*Your first win over Scout/);
  const [, rating] = (await site.page.locator(".finish-rating").textContent()).match(/(\d+) \+\d+$/);
  await site.page.getByText(/Your best move was [a-h][1-8]/).waitFor();
  assert.equal(await site.page.locator(".confetti").count(), 0, "motion is reduced");

  await site.press("Share");
  assert.match(await site.page.getByRole("textbox").inputValue(), new RegExp(`^I beat Scout · 13–0.*\n.*moves=${WIPE_OUT}$`));
  await site.button("Save picture").waitFor();
  await site.press("Close");

  await site.press("Next opponent");
  await site.turn();
  assert.equal(await site.level.inputValue(), "4");
  await site.level.press("n");
  await site.page.getByRole("radio", { name: /Scout.*Beaten without help/ }).waitFor();
  await site.page.getByRole("radio", { name: "Match my level" }).check();
  await site.page.keyboard.press("Enter");
  await site.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await site.level.inputValue(), `m${rating}`);
  await site.play("f5");
  await site.says(/White played .*Your turn/);
});

test("a key skips the count, and a result lasts through a reload but not until tomorrow", async (t) => {
  // The count runs on this clock, so it stands still until it is skipped.
  const site = await visit(t, "", { reducedMotion: "no-preference", init: () => (performance.now = () => 0) });
  await resumeNearWin(site, 1);
  await site.play(WIPE_OUT.slice(-2));
  await site.page.locator(".counting-out").waitFor();
  await site.page.keyboard.press("Shift");
  await site.page.locator(".counting-out").waitFor({ state: "detached" });
  assert.deepEqual(await site.page.locator(".count-out b").allTextContents(), ["13", "0"]);

  await site.reload();
  await site.says("You win");
  assert.equal(await site.page.locator(".counting-out").count(), 0);
  await site.page.addInitScript((tomorrow) => (Date.now = () => tomorrow), Date.now() + 24 * 3_600_000);
  await site.reload();
  await site.page.getByRole("group", { name: "Today" }).getByRole("link", { name: "Daily puzzle" }).waitFor();
  assert.deepEqual(await site.discs(), { black: 2, white: 2 });
  await site.press("Next opponent Gobble");
  await site.page.getByRole("group", { name: "Today" }).waitFor({ state: "detached" });
  assert.equal(await site.level.inputValue(), "2");
});

test("a link gives a clock against the computer, and By link keeps the choices just made", async (t) => {
  const site = await visit(t, "#minutes=3&level=2");
  assert.deepEqual(await site.page.getByRole("timer").allTextContents(), ["3:00", "3:00"]);
  await site.play("f5");
  await site.page.getByRole("timer").first().filter({ hasText: "2:5" }).waitFor();
  await site.press("New game");
  await site.page.locator(".folded summary").click();
  for (const name of ["6×6", "White"]) await site.page.getByRole("radio", { name }).check();
  await site.page.getByRole("link", { name: "By link" }).click();
  const dialog = site.page.getByRole("dialog", { name: "Play a friend by link" });
  for (const name of ["6×6", "White"]) await dialog.getByRole("radio", { name, checked: true }).waitFor();
});

test("the discs that the last move flipped can be marked, and Redo shows only after Undo", async (t) => {
  const site = await visit(t, "#moves=f5d6c3&level=0");
  const flipped = () => site.settle().then(() => site.page.$$eval('[aria-description*="Just flipped"]', (cells) => cells.map((cell) => cell.dataset.square)));
  assert.deepEqual([await flipped(), await site.button("Redo").count()], [[], 0]);
  await site.go("Settings");
  await site.page.getByRole("switch", { name: "Mark the discs just flipped" }).click();
  await site.go("Play");
  await site.turn();
  assert.deepEqual(await flipped(), ["d4"]);
  await site.press("Undo");
  assert.deepEqual([await flipped(), await site.button("Redo").count()], [["d5"], 1]);
});
