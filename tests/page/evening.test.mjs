// A club player's evening, from a file of games to a second profile. With SCREENSHOTS set to a folder, this leaves a
// picture of each step there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { fileOf } from "../support/backup.mjs";
import { until, visit } from "../support/site.mjs";
import { shownMove, written } from "../support/study.mjs";

const NOTE = "Sharper than <d3> {隅}";
/** The second is the first's opening in another orientation. Black takes every disc in the last. */
const CLUB = [
  ["Rival", "Member", "0-1", "f5 d6 c3 d3 c4"],
  ["Rival", "Guest", "1-0", "c4 e3 f6 e6"],
  ["Rival", "Guest", "1-0", "f5 d6 c5 f4"],
  ["Guest", "Rival", "1-0", "f5 f6 e6"],
  ["Guest", "Member", "1-0", "e6 f4 e3 f6 g5 d6 e7 f5 c5"],
].map(([black, white, result, moves]) => `[Black "${black}"]\n[White "${white}"]\n[Result "${result}"]\n\n1. ${moves} ${result}\n\n`);

const row = (site, move) => site.page.getByRole("row", { name: new RegExp(`^${move}`) });
const hasGames = (site, move, games) => row(site, move).getByRole("cell", { name: games, exact: true }).waitFor();

async function picture(site, name) {
  await site.settle();
  if (process.env.SCREENSHOTS) await site.page.screenshot({ path: join(process.env.SCREENSHOTS, `evening-${name}.png`) });
}

async function open(site, text) {
  await site.press("Open a game");
  if (await site.button("Open something else").count()) await site.press("Open something else");
  await site.page.getByLabel("Choose a file").setInputFiles(fileOf(text));
}

async function exported(site) {
  await site.press("Share");
  const text = await written(site, "PGN");
  await site.page.keyboard.press("Escape");
  return text;
}

test("a club player prepares against an opponent, annotates a game, and takes it all to a second profile", async (t) => {
  const site = await visit(t, "#/study?moves=d3", { viewport: { width: 390, height: 844 } });
  const { page } = site;
  await site.press("Explore");
  await hasGames(site, "e3", /^[\d,]{4,}$/);

  await open(site, CLUB.join(""));
  await site.press("Explore these games");
  await page.getByRole("button", { name: "All players 5 games" }).click();
  await page.getByRole("combobox", { name: "Player" }).fill("rival");
  await page.getByRole("radio", { name: "Black" }).check();
  await page.getByText("3 games reach this position.").waitFor();
  await picture(site, "opponent");
  await site.press("Show the moves");
  await site.play("f5d6");
  await Promise.all([hasGames(site, "c3", "2"), hasGames(site, "c5", "1")]);
  await row(site, "c3").getByRole("rowheader").click();
  await site.press("Keep d3 in your repertoire as White");
  await row(site, "d3").getByRole("button", { pressed: true }).waitFor();
  await picture(site, "reply");
  await site.assertAccessible();

  await site.go("Learn");
  await page.getByRole("link", { name: /Opening drill/ }).click();
  for (const _ of ["d6", "d3"]) {
    await site.says("What is your move here?");
    await site.press("Show the move");
    await picture(site, "drill");
    await page.locator('[aria-description*="In your repertoire"]').click();
  }
  await site.says("That is the whole line");

  await site.go("Study");
  await page.getByRole("button", { name: /^rival/ }).click();
  await page.getByRole("button", { name: /Rival Member/ }).click();
  await page.getByRole("heading", { name: /Member/ }).waitFor();
  await shownMove(site, "c3");
  await site.press("Analyse");
  await site.play("g5");
  await site.press("Note");
  await page.getByRole("textbox", { name: "Note" }).fill(NOTE);
  await page.keyboard.press("Escape");
  await site.says("Sharper");
  await picture(site, "note");
  const pgn = await exported(site);
  assert.match(pgn, /d3[^]*\([^]*g5[^]*Sharper/i);

  const stranger = await visit(t, "#/study");
  await open(stranger, pgn);
  await stranger.page.getByRole("heading", { name: /Member/ }).waitFor();
  assert.equal(await exported(stranger), pgn);

  await site.press("Open a game");
  await site.press("These are my games");
  await page.getByRole("radio", { name: "Member 2 games" }).check();
  await picture(site, "claim");
  await site.press("Add to Games");
  await page.getByText("2 games were added").waitFor();
  await until(async () => (await page.getByText(/accuracy/i).and(page.locator(".kept small")).count()) === 2);
  await page.locator(".reviews").waitFor({ state: "detached" });
  await picture(site, "games");
  const [backup] = await Promise.all([page.waitForEvent("download"), site.press("Back up")]);

  const second = await visit(t, "#/games");
  await second.page.getByLabel("Restore").setInputFiles(await backup.path());
  await Promise.all(["You won", "You lost"].map((result) => second.page.getByText(result).waitFor()));
  await second.page.goto(`${second.host.url}#/learn/repertoire`);
  await second.page.getByRole("link", { name: /f5 d6 c3 d3/ }).waitFor();
  await second.go("Study");
  await second.press("Studies");
  await second.page.getByRole("searchbox").fill("sharper");
  await second.page.getByRole("button", { name: /^Rival/ }).click();
  assert.equal(await exported(second), pgn);
});

test("an imported game takes the player's seat, once, and can change seats", async (t) => {
  const site = await visit(t, "#/study");
  await open(site, CLUB.at(-1));
  await shownMove(site, "c5");
  for (const [seat, name] of [["I played Black", "Guest (you)"], ["I played White", "Member (you)"]]) {
    await site.press("Tools");
    await site.press(seat);
    await site.page.getByRole("heading", { name }).waitFor();
    await site.button("Practise the mistakes").or(site.page.locator(".moments")).first().waitFor({ state: "attached" });
  }
  await site.go("Games");
  await site.page.getByText("You lost").waitFor();
  assert.equal(await site.page.locator(".kept").count(), 1);
});
