// The Games place: the history, the record, and backups.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { backupOf, fileOf, gameLine, reviewLine } from "../support/backup.mjs";
import { Site, until, visit, WIPE_OUT } from "../support/site.mjs";

const restore = (site, text) => site.page.getByLabel("Restore").setInputFiles(fileOf(text));
const counts = (site, name) => site.page.getByRole("heading", { name, exact: true }).waitFor();
const headlines = (site) => site.settle().then(() => site.page.locator(".kept strong").allTextContents());
const journalIsEmpty = (site) => site.page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes("journal")));

async function withGames(t, lines, options) {
  const site = await visit(t, "#/games", options);
  await restore(site, backupOf(lines));
  await site.says("Restored");
  return site;
}

async function deleteFirst(site) {
  await site.page.getByRole("button", { name: "Menu" }).first().click();
  await site.press("Delete");
}

async function download(site) {
  const [file] = await Promise.all([site.page.waitForEvent("download"), site.press("Back up")]);
  assert.match(file.suggestedFilename(), /^reversi-\d{4}-\d\d-\d\d\.txt$/);
  return readFile(await file.path(), "utf8");
}

/** Wins the shortest game against a level, by playing its last move from a link. */
async function win(site, level) {
  await site.page.goto(`${site.host.url}#moves=${WIPE_OUT.slice(0, -2)}&level=${level}`);
  await site.play(WIPE_OUT.slice(-2));
  await site.says("You win");
}

/** Wins the shortest game so that it counts: it was played from the start, set aside, and is now resumed. */
async function winFromStart(site, id, level) {
  await site.go("Games");
  await restore(site, backupOf([gameLine({ id, level, moves: WIPE_OUT.slice(0, -2), result: null })]));
  await site.page.getByRole("link", { name: "Unfinished, 8 moves" }).click();
  await site.play(WIPE_OUT.slice(-2));
  await site.says("You win");
}

test("finished and set-aside games are listed, reopened, deleted and brought back", async (t) => {
  const site = await visit(t, "#variant=six&moves=c2b4&level=0");
  await win(site, 2);
  await site.newGame();
  await journalIsEmpty(site);
  await site.reload();
  await site.go("Games");
  await counts(site, "2 games");
  assert.deepEqual(await headlines(site), ["You won, 13–0", "Unfinished, 2 moves"]);
  await site.page.getByText("Not counted").waitFor();
  const review = await site.page.getByRole("link", { name: "Review" }).first().getAttribute("href");
  assert.match(review, new RegExp(`^#/study\\?moves=${WIPE_OUT}&review=1&game=\\d+$`));

  await site.press("Menu");
  await site.button("Delete").focus();
  await site.page.keyboard.press("Enter");
  await counts(site, "1 game");
  await site.page.keyboard.press("Enter");
  await counts(site, "2 games");
  await deleteFirst(site);
  await counts(site, "1 game");
  await site.reload();
  await counts(site, "1 game");
  await site.page.getByRole("link", { name: "Unfinished, 2 moves" }).click();
  await site.says("Black to move");
  assert.deepEqual(await site.moves(), ["c2", "b4"]);
});

test("a game outlasts a tab that closes before the database has it, and other tabs see it", async (t) => {
  const watcher = await visit(t, "#/games");
  const site = new Site(await watcher.context.newPage(), watcher.host);
  await site.page.addInitScript(() => (IDBFactory.prototype.open = () => ({})));
  await win(site, 1);
  await site.newGame();
  await site.page.close();
  await counts(watcher, "1 game");
  await watcher.reload();
  await journalIsEmpty(watcher);
  await watcher.reload();
  await counts(watcher, "1 game");
});

test("other tabs follow a restore and a deletion, even of the game in hand", async (t) => {
  const site = await visit(t, "#/games");
  const other = new Site(await site.context.newPage(), site.host);
  await other.page.goto(`${site.host.url}#/games`);
  await other.page.getByText("Your games will be kept here").waitFor();
  const [short, long] = ["e6f4", "e6f4e3f6"].map((moves) => backupOf([gameLine({ id: 1, computer: null, moves, result: null })]));
  await restore(site, short);
  await other.page.getByRole("link", { name: "Unfinished, 2 moves" }).click();
  await restore(site, long);
  await until(async () => (await other.moves()).length === 4);
  await deleteFirst(site);
  await until(async () => (await other.moves()).length === 0);
  await restore(site, long);
  await site.says("1 game was left out, because you deleted it here");
  await counts(site, "0 games");
});

test("with no database, games are still kept, and Games says what is wrong", async (t) => {
  const init = () =>
    (IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    });
  const site = await visit(t, "", { init });
  await win(site, 1);
  await site.go("Games");
  await site.reload();
  await site.page.getByText("storage would not open").waitFor();
  await restore(site, backupOf([gameLine({ id: 1 })]));
  await site.says("full or blocked");
  await counts(site, "1 game");
});

test("the record, the charts, the filter, the search and the pages follow the games", async (t) => {
  const won = [1, 2, 3, 4, 5].map((id) => gameLine({ id, level: 2 }));
  const lost = [6, 7, 8].map((id) => gameLine({ id, level: 5, computer: "black" }));
  const site = await withGames(t, [...won, ...lost, reviewLine(2, 60, 1), reviewLine(7, 1, 90)], { viewport: { width: 320, height: 568 } });
  const cells = await site.page.$$eval(".record tbody tr", (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));
  assert.deepEqual(cells, [["2 · Gobble", "5", "0", "0"], ["5 · Tempo", "0", "0", "3"]]);
  await site.page.getByRole("img", { name: "the earliest first: 60 and 90" }).waitFor();
  await site.page.getByRole("img", { name: /^Your rating after each rated game\D*(\d+, ){7}and \d+$/ }).waitFor();
  await site.page.getByText("75% over 2 games").waitFor();
  await site.assertAccessible();

  await site.press("Older games");
  assert.deepEqual(await headlines(site), Array(2).fill("You won, 13–0"));
  const search = site.page.getByRole("searchbox");
  for (const [words, found] of [["2025-01 F4E3", "8 games found"], ["2025-01-04", "1 game found"], ["1997", "No game has those words"]]) {
    await search.fill(words);
    await site.page.getByText(found).waitFor();
  }
  await search.clear();
  await site.page.getByRole("radio", { name: "Lost" }).check();
  assert.deepEqual(await headlines(site), Array(3).fill("You lost, 0–13"));
  await site.page.getByRole("link", { name: "Try it" }).click();
  assert.equal(await site.level.inputValue(), "4");
});

test("a win leads to the next level", async (t) => {
  const lines = Array.from({ length: 18 }, (_, id) => gameLine({ id, level: id < 16 ? 1 : 3 }));
  const site = await withGames(t, lines);
  await winFromStart(site, 18, 3);
  await site.press("Next opponent");
  await site.says("Your turn");
  assert.equal(await site.level.inputValue(), "4");
});

test("a backup restores everything into a clean profile, and merges with what is there", async (t) => {
  const progress = ["lesson.1\tcorners\t5", "attempt.1\tp1\t6\t900\tyes\tno", reviewLine(1, 88), "game.2\tfrom the future"];
  const phone = await withGames(t, [gameLine({ id: 1 }), "preferences.1\ttheme=wood", ...progress]);
  await phone.page.goto(`${phone.host.url}#moves=f5d6c3&level=0`);
  await phone.go("Games");
  const backup = await download(phone);

  const laptop = await visit(t);
  await win(laptop, 6);
  await laptop.go("Games");
  await restore(laptop, backup);
  await laptop.says("2 games added");
  await laptop.reload();
  await counts(laptop, "3 games");
  assert.deepEqual(await headlines(laptop), ["You won, 13–0", "Unfinished, 3 moves", "You won, 13–0"]);
  await laptop.page.getByText("1 saved item is damaged or from a newer version").waitFor();
  const merged = (await download(laptop)).split("\n");
  assert.deepEqual(backup.split("\n").slice(1, -2).filter((line) => !merged.includes(line)), []);

  for (const [text, message] of [
    [backup, "here already"],
    ["f5d6c3", "not a Reversi backup"],
    [backup.slice(0, -200), "damaged or incomplete"],
    [backup.replace("version 1", "version 2"), "newer version"],
    ["", "not a Reversi backup"],
  ]) {
    await restore(laptop, text);
    await laptop.says(message);
    await counts(laptop, "3 games");
  }
});

test("work of any kind asks for lasting storage, and brings the offer of a backup once enough is in none", async (t) => {
  const init = () => Object.assign(navigator.storage ?? {}, { persist: async () => !(window.hasAsked = true) });
  const site = await visit(t, "#/study?moves=f5d6", { init });
  assert.equal(await site.page.evaluate(() => window.hasAsked), undefined);
  await site.page.keyboard.press("n");
  await site.page.getByRole("textbox", { name: "Note" }).fill("A long thought. ".repeat(250));
  await site.page.keyboard.press("Escape");
  await site.warns("may erase");
  assert.match(await download(site), /^study\.1.*A long thought/m);
  await site.go("Games");
  await site.page.getByText("holds your seats").waitFor();
  assert.equal(await site.page.getByText("in no backup yet").count(), 0);
});

test("storage that is cleared under an open tab is written again", async (t) => {
  const site = await withGames(t, [1, 2, 3].map((id) => gameLine({ id })));
  const debug = await site.context.newCDPSession(site.page);
  await debug.send("Storage.clearDataForOrigin", { origin: new URL(site.host.url).origin, storageTypes: "indexeddb,local_storage" });
  await win(site, 1);
  const other = new Site(await site.context.newPage(), site.host);
  await other.page.goto(`${site.host.url}#/games`);
  await counts(other, "4 games");
  await site.page.close();
  await other.reload();
  await counts(other, "4 games");
});
