// Games against the real engine, and between two players.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BLACK_MUST_PASS, visit, WIPE_OUT } from "../support/site.mjs";

test("it opens on a live board, with Black to move", async (t) => {
  const site = await visit(t);
  const label = (name) => site.cell(name).getAttribute("aria-label");
  assert.deepEqual(await Promise.all(["d4", "e4", "a1", "d3"].map(label)), [
    "d4, white",
    "e4, black",
    "a1, empty",
    "d3, empty, legal move",
  ]);
  assert.equal(await site.page.getByRole("grid").getByRole("gridcell").count(), 64);
  assert.equal(await site.legal.count(), 4);
});

for (const [variant, squares, choices] of [
  ["standard", 64, ["Black"]],
  ["six", 36, ["6×6", "White"]],
  ["anti", 64, ["Fewest", "White"]],
  ["anti-six", 36, ["6×6", "Fewest", "Black"]],
]) {
  test(`a whole game of ${variant}, and a rematch`, async (t) => {
    const site = await visit(t);
    const anti = choices.includes("Fewest");
    await site.newGame(...choices);
    assert.equal(await site.page.getByRole("gridcell").count(), squares);
    assert.equal(await site.page.getByText("Fewest discs win", { exact: true }).isVisible(), anti);
    while (await site.turn()) await site.legal.first().click();

    const { black, white } = await site.discs();
    const lead = (black - white) * (choices.includes("White") ? -1 : 1) * (anti ? -1 : 1);
    await site.says(["The computer wins", "Draw", "You win"][Math.sign(lead) + 1]);
    await site.says(`Black ${black}, White ${white}`);
    assert.deepEqual(await site.page.locator(".player-count").allTextContents(), [`${black}`, `${white}`]);
    assert.equal((await site.moves()).filter((move) => move !== "pass").length, black + white - 4);

    await site.press(lead > 0 ? "Next opponent" : "Rematch");
    await site.turn();
    assert.equal((await site.moves()).length, choices.includes("White") ? 1 : 0);
    assert.equal(await site.page.getByRole("gridcell").count(), squares);
  });
}

test("two players hear the result by colour", async (t) => {
  const site = await visit(t, "#level=0");
  await site.play(WIPE_OUT);
  await site.says("Black wins");
  await site.newGame("Fewest", "Two players");
  await site.play(WIPE_OUT);
  await site.says("White wins");
  await site.page.goto(`${site.host.url}#start=XO----${"-".repeat(24)}---OOOX&moves=c1`);
  await site.says("Draw");
});

test("a pass between two players is announced, and undo crosses it", async (t) => {
  const site = await visit(t, "#level=0");
  const heard = await site.listen();
  await site.play(BLACK_MUST_PASS);
  await site.says("Black passed. White moves again");
  assert.match(await heard(), /White played c1, flipping 1 disc\. Black has no move and passes/);
  await site.press("Undo");
  assert.equal((await site.moves()).join(""), BLACK_MUST_PASS.slice(0, -2));
});

test("the computer passes, twice running", async (t) => {
  const site = await visit(t, `#start=${"XO----------".repeat(3)}X`);
  await site.play("c1");
  await site.says("White passed. Your turn again");
  await site.play("c3c5");
  await site.says("You win");
  assert.deepEqual(await site.moves(), ["c1", "pass", "c3", "pass", "c5"]);
});

test("the player passes, and the computer plays on", async (t) => {
  const site = await visit(t, `#start=XO----------OX----------OX----------X`);
  const heard = await site.listen();
  await site.play("c1");
  await site.says("The computer wins");
  assert.equal((await site.moves())[2], "pass");
  assert.match(await heard(), /You have no move, so you pass/);
});

test("undo and a new game are safe while the computer thinks", async (t) => {
  const site = await visit(t, "#moves=f5d6c3d3c4f4f6f3e6e7d7g6&level=10", { paced: true });
  const before = await site.moves();
  // Inside the page, so that no reply can come between the two.
  const moveThenPress = (name) =>
    site.button(name).evaluate(async (button) => {
      await window.clickAndRender(document.querySelector('[aria-label$="legal move"]'));
      const status = document.querySelector("[role=status]").textContent;
      button.click();
      return status;
    });
  assert.match(await moveThenPress("Undo"), /thinking/);
  assert.deepEqual(await site.moves(), before);
  // The engine answers in order, so any late move would have come before the hint.
  await site.hint();
  assert.deepEqual(await site.moves(), before);

  assert.match(await moveThenPress("New game"), /thinking/);
  await site.press("Start");
  await site.hint();
  assert.deepEqual(await site.discs(), { black: 2, white: 2 });
});

test("a quick second tap does not play for the computer", async (t) => {
  const site = await visit(t, "", { paced: true });
  const seen = await site.page.evaluate(async () => {
    await window.clickAndRender(document.querySelector("[data-square=f5]"));
    document.querySelector("[data-square=d6]").click();
    await new Promise((resolve) => setTimeout(resolve, 0));
    return ["f5", "d6"].map((name) => document.querySelector(`[data-square=${name}]`).ariaLabel);
  });
  assert.deepEqual(seen, ["f5, black", "d6, empty"]);
});

test("a hint marks a legal move, and the level changes in mid-game", async (t) => {
  const site = await visit(t, "#moves=f5d6");
  await site.hint();
  const hinted = await site.legal.and(site.page.locator('[aria-description="Hint"]')).getAttribute("data-square");
  await site.says(`Hint: try ${hinted}`);
  assert.match((await site.level.locator("option").allTextContents()).slice(9).join(), /^10 · Zenith[^,]*,Match my level[^,]*$/);
  await site.level.selectOption("4");
  await site.play(hinted);
  await site.says(/White played .*Your turn/);
  assert.equal(await site.page.locator(".level-number").textContent(), "4");
});

test("resigning asks first, and can be undone", async (t) => {
  const site = await visit(t, "#moves=f5d6");
  await site.press("Resign");
  await site.press("Cancel");
  await site.page.getByRole("dialog").waitFor({ state: "detached" });
  assert.ok(await site.turn());
  await site.press("Resign");
  await site.press("Resign");
  await site.says(/The computer wins.*Black resigned/);
  await site.press("Undo");
  await site.says("Your turn");
  assert.deepEqual(await site.moves(), ["f5", "d6"]);
});
