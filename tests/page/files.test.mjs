// Games coming into Study, and going out.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { until, visit } from "../support/site.mjs";
import { sample, shownMove, written } from "../support/study.mjs";

const WTHOR_YEAR = "../shared/data/wthor/WTH_1997.wtb";

const choose = (site, files) => site.page.getByLabel("Choose a file").setInputFiles(files);
const file = (buffer) => ({ name: "games", mimeType: "application/octet-stream", buffer });

/** Pastes or drops on the page itself, as text or as a file. */
const hand = (site, type, text, asFile) =>
  site.page.evaluate(
    (sent) => {
      const data = new DataTransfer();
      if (sent.asFile) data.items.add(new File([sent.text], "game"));
      else data.setData("text/plain", sent.text);
      const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (sent.type === "paste" ? ClipboardEvent : DragEvent)(sent.type, options));
    },
    { type, text, asFile },
  );

test("a game is typed, pasted, dropped or chosen, and a bad one leaves it alone", async (t) => {
  const site = await visit(t, "#/study");
  await site.press("Open a game");
  await site.assertAccessible();
  await site.page.getByRole("textbox").fill("1. F5 d6 2. C3");
  await site.press("Open");
  await shownMove(site, "c3");
  await hand(site, "paste", "d3c5");
  await shownMove(site, "c5");
  await hand(site, "drop", "(;GM[2]PB[<img src=x>]PW[Bo];B[f5]C[<b>Solid</b>])", true);
  await site.page.getByRole("heading", { name: /<img src=x>/ }).waitFor();
  await site.says("<b>Solid</b>");

  await hand(site, "paste", "f5 d6 h3");
  await site.warns("Move 3, h3, flips nothing.");
  await choose(site, file(Buffer.alloc(17 << 20)));
  await site.warns("the limit is 16 MB");
  await choose(site, file(Buffer.from(`(;GM[2];B[f5]C[${"word ".repeat(220_000)}])`)));
  await site.warns("too large to study here: the limit is 1 MB");
  await choose(site, sample("bad-chess.pgn"));
  await site.warns("chess");
  assert.deepEqual(await site.discs(), { black: 4, white: 1 });

  const yamada = Buffer.from([0x8e, 0x52, 0x93, 0x63, 0x91, 0xbe, 0x98, 0x59]);
  await choose(site, file(Buffer.concat([Buffer.from("(;GM[2]PB["), yamada, Buffer.from("];B[e6])")])));
  await site.page.getByRole("heading", { name: /山田/ }).waitFor();
  await site.page.getByText("Read as Shift_JIS.").waitFor();
  await site.reload();
  await site.page.getByRole("heading", { name: /山田/ }).waitFor();
});

test("a file of many games is a searchable list, which stays for the next choice", async (t) => {
  const site = await visit(t, "#/study");
  await site.press("Open a game");
  await site.page.getByRole("checkbox").check();
  await hand(site, "drop", "Ann vs Bo\nf5d6c3d3\n\nf5h3\n\nCy vs Dïa\ne6f4c3c4", true);
  await site.page.getByText("3 games. 1 game in the file could not be read.").waitFor();
  await site.page.getByText("Game 2 Move 2, h3, flips nothing. The game starts on line 4.").waitFor();
  await site.assertAccessible();
  await site.page.getByRole("searchbox").pressSequentially("dia");
  await site.page.getByText(/^1 game\./).waitFor();
  await site.page.locator(".listed").click();
  await shownMove(site, "c4");
  await site.press("Open a game");
  await site.press("Open something else");
  assert.equal(await site.page.getByRole("checkbox").isChecked(), false);
  await site.press("Games in the file");
  await site.page.getByRole("searchbox").waitFor();

  await site.reload();
  await site.press("Open a game");
  await site.page.getByRole("searchbox").fill("game 1");
  await site.page.getByText(/^1 game\./).waitFor();
  await site.page.getByRole("button", { name: /Ann/ }).click();
  await shownMove(site, "d3");
  await site.page.getByText(/^Anti-Reversi/).waitFor();
});

test("the page answers while a year of WTHOR is being opened", async (t) => {
  // Without the real year, the sample's games are repeated to the same length.
  const few = readFileSync(sample("wthor-several.wtb"));
  const standIn = Buffer.concat([few.subarray(0, 16), Buffer.alloc(7681 * 68, few.subarray(16))]);
  standIn.writeUInt32LE(7681, 4);
  if (!existsSync(WTHOR_YEAR)) t.diagnostic("skipped the real year for a stand-in: ../shared is not here");
  const site = await visit(t, "#/study");
  await site.press("Open a game");
  await site.page.evaluate(() => {
    window.turnsWhileReading = 0;
    setInterval(() => (window.turnsWhileReading += document.body.textContent.includes("Reading…")), 0);
  });
  await choose(site, file(existsSync(WTHOR_YEAR) ? readFileSync(WTHOR_YEAR) : standIn));
  await site.page.getByText("7,681 games.").waitFor();
  assert.ok((await site.page.evaluate(() => window.turnsWhileReading)) > 3);
  assert.equal(await site.page.locator(".listed").count(), 40);
  const names = Buffer.concat([Buffer.from([20, 24, 1, 1, 0, 0, 0, 0, 0, 0x20, 0, 0, 0, 0, 0, 0]), Buffer.alloc(20 << 13, "Ann".padEnd(20, "\0"))]);
  await site.press("Open something else");
  await choose(site, file(names));
  await site.page.getByRole("searchbox").fill("7681");
  await site.page.getByRole("button", { name: /Ann.*Game 7681/ }).click();
  await site.button("Review this game").waitFor();
});

test("typed text stays until it is read with no fault, and a list says who won", async (t) => {
  const site = await visit(t, "#/study");
  const [field, typed] = [site.page.getByRole("textbox"), "Ann vs Bo\nf5d6c3d3\nBlack resigned\n\nCy vs Di\nf5h3"];
  await site.press("Open a game");
  await field.fill(typed);
  await site.page.keyboard.press("Escape");
  await site.reload();
  await site.press("Open a game");
  await site.press("Open");
  await site.page.getByText("White won by resignation").waitFor();
  assert.equal(await site.page.locator(".listed .winner").innerText(), "Bo");
  await site.press("Open something else");
  assert.equal(await field.inputValue(), typed);
  await field.fill(typed.replace("h3", "f6"));
  await site.press("Open");
  await site.page.getByText("Unfinished").waitFor();
  await site.press("Open something else");
  assert.equal(await field.inputValue(), "");
});

test("a file can be dropped in any place", async (t) => {
  const site = await visit(t, "#/games");
  await hand(site, "drop", "f5d6c3", true);
  await shownMove(site, "c3");
});

test("every form has the line shown or the whole study, and says what it drops", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const site = await visit(t, "#/study?variant=anti&moves=f5d6c3&at=1", { permissions });
  await site.play("f6e6");
  await site.press("Previous move");
  await site.press("Share");
  assert.equal(await written(site, "Link"), `${site.host.url}#/study?variant=anti&moves=f5f6e6&at=2`);
  assert.match(await written(site, "Board"), /^[-XO]{64} X$/);
  assert.match(await written(site, "GGF"), /TY\[8a\].*B\[f5\]W\[f6\]B\[e6\]/i);
  assert.match(await written(site, "PGN"), /f5 d6 \(1\.\.\. f6 2\. e6\) 2\. c3/);
  await site.page.getByRole("checkbox", { name: "For Edax and Othello Sensei" }).check();
  assert.match(await written(site, "SGF"), /;B\[f5];W\[f6];B\[e6]\)$/);
  assert.match(await written(site, "PGN"), /1\. f5 f6 2\. e6 \*$/);
  assert.equal(await written(site, "Moves"), "f5f6e6");
  await site.page.getByText("does not say which kind of Reversi").waitFor();
  await site.assertAccessible();
  await site.press("Copy");
  await site.page.getByText("Copied.").waitFor();
  assert.equal(await site.page.evaluate(() => navigator.clipboard.readText()), "f5f6e6");

  for (const [format, name, start] of [["SGF", "reversi.sgf", "(;"], ["Picture", "reversi.png", "\x89PNG"]]) {
    await (format === "Picture" ? site.page.getByRole("radio", { name: format }).check() : written(site, format));
    await site.settle();
    const [download] = await Promise.all([site.page.waitForEvent("download"), site.press("Save")]);
    assert.equal(download.suggestedFilename(), name);
    assert.ok(readFileSync(await download.path(), "latin1").startsWith(start));
  }
});

test("an export of one's own game says that it was resigned", async (t) => {
  const site = await visit(t, "#moves=f5d6");
  await site.press("Resign");
  await site.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await site.page.getByRole("link", { name: "Review" }).click();
  await site.press("All moves");
  await site.press("Share");
  for (const name of ["Export", "SGF"]) await site.page.getByRole("radio", { name }).check();
  await until(async () => /RE\[W\+R/.test(await site.page.getByRole("textbox").inputValue()));
});

test("files are read and games reviewed offline", async (t) => {
  const site = await visit(t, "#/study", { serviceWorkers: "allow" });
  await site.page.evaluate(() => navigator.serviceWorker.ready);
  site.host.close();
  await site.reload();
  await site.button("Open a game").waitFor();
  await hand(site, "paste", "c2b4d5e2");
  await site.press("Review this game");
  await site.says("How the game went");
});

test("a file is explored on a board of its own, with no name left from the last file", async (t) => {
  const site = await visit(t, "#/study?variant=six&moves=c2&analyse=1");
  const { page } = site;
  await site.play("b4");
  await hand(site, "drop", "Ann vs Bo\nf5d6c3d3\nCy vs Ann\nf5f6e6f4\nCy vs Bo\nf5d6c5f4", true);
  await site.press("Explore these games");
  await page.getByRole("button", { name: "All players 3 games" }).click();
  await page.getByRole("combobox", { name: "Player" }).fill("ann");
  await page.getByText("2 games reach this position.").waitFor();
  await site.press("Show the moves");
  await site.play("f5");

  await site.press("Open a game");
  await site.press("Open something else");
  await choose(site, file(Buffer.from("Søren Åberg vs Di\nf5d6c3d3\nDi vs Ed\ne6f4c3c4", "latin1")));
  await page.getByText("2 games. Read as windows-1252.").waitFor();
  await site.press("Explore these games");
  await page.getByRole("button", { name: "All players 2 games" }).waitFor();
  assert.deepEqual(await site.discs(), { black: 2, white: 2 });
});
