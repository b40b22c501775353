// Links, reloads and stored data: nothing is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileOf } from "../support/backup.mjs";
import { Site, visit } from "../support/site.mjs";

test("a link opens its game and is consumed, so a reload keeps later moves and the level", async (t) => {
  const site = await visit(t, "#variant=six&moves=c2b4&level=3");
  assert.equal(site.page.url(), `${site.host.url}#/play`);
  assert.equal(await site.level.inputValue(), "3");
  await site.level.selectOption("2");
  await site.play("c5");
  await site.turn();
  const moves = await site.moves();
  assert.equal(moves.length, 4);
  await site.reload();
  assert.deepEqual([await site.moves(), await site.level.inputValue()], [moves, "2"]);
});

test("a bad link names its fault and leaves the game alone", async (t) => {
  const site = await visit(t, "#moves=f5d6");
  for (const [fragment, message] of [
    ["#moves=f5h3", "move 2, h3, flips nothing"],
    ["#variant=chess", "not played here"],
    ["#level=11", "from 0 to 10"],
    [`#moves=${"f5".repeat(500_000)}`, "too long"],
  ]) {
    await site.page.goto(site.host.url + fragment);
    await site.warns(message);
    assert.deepEqual(await site.moves(), ["f5", "d6"]);
  }
});

test("games that make way for a link or a new game can be resumed", async (t) => {
  const site = await visit(t, "#moves=f5d6&level=0");
  await site.page.goto(`${site.host.url}#variant=six&moves=c2b4`);
  await site.warns("set aside");
  await site.press("Resume");
  assert.deepEqual(await site.moves(), ["f5", "d6"]);

  await site.newGame();
  await site.reload();
  await site.press("New game");
  assert.equal(await site.page.locator(".resume").count(), 2);
  await site.page.getByRole("button", { name: "6×6 · 2 moves" }).click();
  assert.deepEqual(await site.moves(), ["c2", "b4"]);
});

test("two tabs do not destroy each other's games", async (t) => {
  const first = await visit(t, "#moves=f5&level=0");
  const second = new Site(await first.context.newPage(), first.host);
  await second.page.goto(`${first.host.url}#variant=six&moves=c2b4&level=0`);
  await second.play("c5");
  await first.page.waitForFunction(() => localStorage["reversi.game"].includes("c2b4c5"));
  await second.page.close();
  await first.play("d6");
  await first.press("New game");
  await first.page.getByRole("button", { name: "6×6 · 3 moves" }).waitFor();
});

test("two tabs that play on from one game make two games of it", async (t) => {
  const first = await visit(t, "#moves=f5&level=0");
  const second = new Site(await first.context.newPage(), first.host);
  await second.page.goto(first.host.url);
  await second.play("d6c3d3");
  await first.page.waitForFunction(() => localStorage["reversi.game"].includes("f5d6c3d3"));
  await second.page.close();
  await first.play("f6");
  await first.reload();
  assert.deepEqual(await first.moves(), ["f5", "f6"]);
  await first.press("New game");
  await first.page.getByRole("button", { name: "· 4 moves" }).click();
  assert.deepEqual(await first.moves(), ["f5", "d6", "c3", "d3"]);
});

test("a sample of each stored format opens", async (t) => {
  const fixture = (crate, name) => readFileSync(new URL(`../../crates/${crate}/tests/fixtures/${name}`, import.meta.url));
  const site = await visit(t);
  const stored = Object.entries({ game: "game", settings: "game", preferences: "storage", study: "study" });
  const entries = stored.map(([name, crate]) => [`reversi.${name}`, `${fixture(crate, `${name}-v1.json`)}`]);
  await site.page.evaluate((all) => Object.assign(localStorage, Object.fromEntries(all)), entries);
  await site.reload();
  assert.deepEqual([await site.moves(), await site.level.inputValue()], [["c2", "b4"], "7"]);
  assert.equal(await site.page.locator("html").getAttribute("data-theme"), "wood");
  await site.page.goto(`${site.host.url}#/study`);
  await site.page.getByText("Ann").first().waitFor();
  await site.page.goto(`${site.host.url}#/games`);
  await site.page.getByLabel("Restore").setInputFiles(fileOf(fixture("storage", "backup-v1.txt")));
  await site.says("2 games added");
  assert.doesNotMatch(await site.page.evaluate(() => `${Object.keys(localStorage)}`), /unreadable/);
});

test("damaged and newer data is set aside, never overwritten", async (t) => {
  const site = await visit(t);
  const texts = ['{"version":1,"data":{"id":', '{"version":99,"data":{}}'];
  await site.page.evaluate(([game, settings]) => {
    Object.assign(localStorage, { "reversi.game": game, "reversi.settings": settings });
  }, texts);
  await site.reload();
  await site.warns("could not be read");
  await site.play("f5");
  const stored = await site.page.evaluate(() => Object.values(localStorage));
  assert.ok(texts.every((text) => stored.includes(text)));
});

for (const [state, init] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
})) {
  test(`with storage ${state}, the player is told and can still play and resume`, async (t) => {
    const site = await visit(t, "#level=0", { init });
    await site.warns("not saving");
    await site.play("f5d6");
    await site.newGame();
    await site.press("Resume");
    assert.deepEqual(await site.moves(), ["f5", "d6"]);
  });
}
