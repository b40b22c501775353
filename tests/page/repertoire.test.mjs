// The repertoire in a review, a new game from an opening, and the exercise in counting. Drills are in evening.test.mjs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { WIPE_OUT, visit } from "../support/site.mjs";
import { shownMove } from "../support/study.mjs";

const TIGER = "f5d6c3d3c4";

test("a line can be removed and put back, and a review leads to the move that left it", async (t) => {
  const site = await visit(t, "#/learn/repertoire");
  const black = site.page.getByRole("region", { name: "As Black" });
  await black.getByRole("combobox").selectOption(TIGER);
  await black.getByRole("button", { name: "Add" }).click();
  await site.press("Remove f5 d6 c3 d3 c4");
  await black.getByText("No moves yet").waitFor();
  await site.press("Undo");
  await black.getByText("2 positions · 2 due").waitFor();

  await site.page.goto(`${site.host.url}#/study?moves=${WIPE_OUT}&review=1`);
  await site.page.getByRole("button", { name: "left the tournament book" }).waitFor();
  await site.press("Black left your repertoire with 3. e3: it has c3.");
  await shownMove(site, "e3");
});

test("an opening keeps its name for either colour, and a gap is filled on the board", async (t) => {
  const site = await visit(t, "#/learn/repertoire");
  const black = site.page.getByRole("region", { name: "As Black" });
  for (const [moves, name] of [["f5d6c5f4e3c6d3f6e6d7", /^Rose/], ["f5f4", /^Parallel/]]) {
    await black.getByRole("combobox").selectOption(moves);
    await black.getByRole("button", { name: "Add" }).click();
    await black.getByRole("link", { name }).waitFor();
  }
  const gap = black.getByRole("link", { name: "f5 f6 · Diagonal" });
  await gap.click();
  await site.says("You have no move here yet");
  await site.play("e6");
  await site.press("Keep e6");
  await gap.waitFor({ state: "detached" });
});

test("a new game starts from a named opening or from the studied position, with the chosen colour", async (t) => {
  const site = await visit(t, "#/study?moves=f5f6e6&analyse=1");
  await shownMove(site, "e6");
  await site.go("Play");
  await site.newGame("White", "Your choice");
  assert.deepEqual([await site.turn(), await site.moves()], [true, ["f5", "f6", "e6"]]);

  await site.press("New game");
  await site.page.locator(".folded summary").click();
  await site.page.getByRole("radio", { name: "Your choice" }).check();
  await site.page.getByRole("combobox", { name: "Start from" }).selectOption(TIGER);
  await site.press("Start");
  await site.reload();
  assert.deepEqual([await site.turn(), (await site.moves()).join("")], [true, TIGER]);
});

test("a wrong count shows the line, whose end has the number that was asked for", async (t) => {
  const site = await visit(t, "#/learn/counting/six");
  await site.says("How many discs");
  await site.page.getByRole("spinbutton").fill("37");
  await site.press("Check");
  await site.page.getByRole("spinbutton").fill("0");
  await site.page.keyboard.press("Enter");
  await site.says("Not 0.");
  await site.page.locator(".mark", { hasText: "2" }).waitFor();
  const [, color, discs] = (await site.status.textContent()).match(/(\w+) ends with (\d+)/);
  assert.equal((await site.discs())[color.toLowerCase()], Number(discs));
  await site.press("Next");
  await site.says("How many discs");
});
