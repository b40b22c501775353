// The choice of language, and what follows it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, fileOf, gameLine, reviewLine } from "../support/backup.mjs";
import { visit } from "../support/site.mjs";

const lang = (site) => site.page.getAttribute("html", "lang");
const fetched = (site) => site.host.requests.filter((file) => file.endsWith(".ftl.zlib")).map((file) => file.split("/")[1]);

test("the page follows the browser, and fetches only the language that it speaks", async (t) => {
  for (const [locale, code, words, files] of [
    ["nl-NL", "en", "Your turn", []],
    ["fr-CA", "fr", "À vous", ["fr.ftl.zlib"]],
    ["ja-JP", "ja", "あなたの番です", ["ja.ftl.zlib"]],
  ]) {
    const site = await visit(t, "", { locale, paced: true });
    await site.says(words);
    assert.deepEqual([await lang(site), fetched(site)], [code, files]);
  }
});

test("a chosen language applies at once, is remembered, and works offline", async (t) => {
  const site = await visit(t, "#/settings", { serviceWorkers: "allow" });
  await site.page.waitForFunction(() => navigator.serviceWorker.controller);
  site.host.close();
  await site.page.getByRole("radio", { name: "Português" }).focus();
  await site.page.keyboard.press("ArrowRight");
  await site.page.getByRole("link", { name: "対局" }).waitFor();
  assert.deepEqual([await lang(site), await site.page.title()], ["ja", "設定 · リバーシ"]);
  assert.equal(await site.page.locator(":focus + span").textContent(), "日本語");
  await site.reload();
  await site.page.getByRole("gridcell", { name: "a1、空き" }).waitFor();
  await site.page.getByRole("radio", { name: "自動" }).first().check();
  await site.page.getByRole("heading", { name: "Settings" }).waitFor();
});

test("a language that was chosen in an earlier release is still spoken", async (t) => {
  const site = await visit(t, "#/settings", { locale: "fr" });
  await site.page.evaluate(() => (localStorage["reversi.preferences"] = '{"version":1,"data":"language=ja&theme=wood"}'));
  await site.reload();
  assert.deepEqual([await lang(site), await site.page.getByRole("radio", { name: "日本語" }).isChecked()], ["ja", true]);
});

test("a language that will not load says so, is not shown as chosen, and can be tried again", async (t) => {
  let isMissing = true;
  const site = await visit(t, "#/settings", { locale: "fr", faulty: true, alter: (file, bytes) => (isMissing && file.endsWith("ja.ftl.zlib") ? null : bytes) });
  const japanese = site.page.getByRole("radio", { name: "日本語" });
  await japanese.click();
  await site.warns("n’a pas pu être chargée");
  assert.deepEqual([await lang(site), await japanese.isChecked()], ["fr", false]);
  await site.reload();
  await site.warns("That language could not be loaded");
  isMissing = false;
  await site.press("Try again");
  await site.page.getByRole("heading", { name: "設定" }).waitFor();
  assert.deepEqual([await lang(site), await japanese.isChecked()], ["ja", true]);
});

test("the first board needs no download to speak the language, and a page that will not load says so in it", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const alter = (file, bytes) => (file.endsWith(".wasm") ? null : file.endsWith(".zlib") ? released.then(() => bytes) : bytes);
  const site = await visit(t, "", { locale: "fr", faulty: true, paced: true, waitUntil: "commit", alter });
  for (const name of ["d3, vide, coup possible", "d4, blanc", "e4, noir", "a1, vide"]) await site.page.locator(".first-board[lang=fr]").getByRole("gridcell", { name, exact: true }).waitFor();
  release();
  await site.warns("Reversi n’a pas pu se charger");
});

/** Runs in the page: the words that stick out of their element, or off the screen. */
const overflowing = () =>
  [...document.querySelectorAll("main, .reading, .panel, .dialog-body, .status, .tool, .button, .segmented span, .goal, .player-name, .level-about")]
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.getBoundingClientRect().right > innerWidth + 0.5)
    .map((part) => part.textContent);

for (const [locale, games, day] of [
  ["fr-FR", "2 parties", "2 janv. 2025"],
  ["ja-JP", "2局", "2025/01/02"],
]) {
  test(`${locale} has its own plurals and dates, and fits a small phone`, async (t) => {
    const site = await visit(t, "#/games", { locale, timezoneId: "UTC", viewport: { width: 320, height: 568 } });
    const assertFits = () => site.settle().then(async () => assert.deepEqual(await site.page.evaluate(overflowing), []));
    await site.page.locator("[type=file]").setInputFiles(fileOf(backupOf([gameLine({ id: 1 }), gameLine({ id: 2 }), reviewLine(1, 70)])));
    await site.page.getByRole("heading", { name: games }).waitFor();
    await site.page.locator(".kept").getByText(day).waitFor();
    await assertFits();
    for (const fragment of ["#/settings", "#/how-to-play", "#variant=anti&moves=f5d6&level=8"]) {
      await site.page.goto(site.host.url + fragment);
      await assertFits();
    }
    for (let level = 1; level <= 10; level++) {
      await site.page.locator(".difficulty select").selectOption(String(level));
      await assertFits();
    }
    await site.page.locator("body").press("n");
    await site.page.getByRole("dialog").waitFor();
    await assertFits();
    await site.assertAccessible();
  });
}

test("backups that are dropped together are told of together, in the language that they restore", async (t) => {
  const site = await visit(t, "#/study");
  await site.page.locator(".study-head").waitFor();
  const backups = [backupOf(["preferences.1\tlanguage=fr", gameLine({ id: 1 }), gameLine({ id: 2 })]), backupOf([gameLine({ id: 3 })])];
  await site.page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const text of texts) dataTransfer.items.add(new File([text], "backup.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
  }, backups);
  await site.says("3 parties ajoutées");
});

test("counts and dates follow the region, and a game's number does not", async (t) => {
  const site = await visit(t, "#/study", { locale: "de-CH" });
  const games = '[Date "2024.05.18"]\n1. f5 d6 *\n\n'.repeat(1200);
  await site.page.locator(".study-tools button").nth(1).click();
  await site.page.locator("[type=file]").setInputFiles({ name: "games.pgn", mimeType: "text/plain", buffer: Buffer.from(games) });
  await site.page.getByText(/1['’]200 Partien/).waitFor();
  await site.page.getByRole("searchbox").fill("Partie 1100");
  await site.page.getByRole("button", { name: /Partie 1100 · 18\.05\.2024/ }).click();
  await site.page.locator(".study-head", { hasText: "18.05.2024" }).waitFor();
});

test("a language tag that the browser cannot use gives way to the page's own", async (t) => {
  const init = () => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] });
  const site = await visit(t, "#/learn/daily", { init });
  await site.page.getByText(/^[A-Z][a-z]+day · difficulty/).waitFor();
});

test("a study opened in one language names its players and its opening in the next", async (t) => {
  const site = await visit(t, "#moves=f5d6c3d3c4f4");
  await site.go("Study");
  await site.page.locator(".study-head", { hasText: /You.*Computer.*Tiger/ }).waitFor();
  await site.press("Analyse");
  await site.go("Settings");
  await site.page.getByRole("radio", { name: "Français" }).check();
  await site.page.getByRole("link", { name: "Étudier" }).click();
  await site.page.locator(".study-head", { hasText: /Vous.*Ordi.*Tigre/ }).waitFor();
});
