// The game as an installed app. Only the system's side is imitated: its launches, share sheet, prompt and folder picker.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { backupOf, fileOf, gameLine, reviewLine } from "../support/backup.mjs";
import { WIPE_OUT, until, visit } from "../support/site.mjs";

const backupWith = (...ids) => backupOf(ids.map((id) => gameLine({ id })));
const shows = (site, text) => site.page.getByText(text).first().waitFor();
const restore = (site, ...ids) => site.page.getByLabel("Restore").setInputFiles(fileOf(backupWith(...ids)));
const studies = (site, square, color) => site.page.locator(`.study [aria-label^="${square}, ${color}"]`).waitFor();

/** Runs in the page. The browser's own file system stands in for the player's disk. */
function imitateDisk() {
  if (!isSecureContext) return;
  const folder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("Backups", { create: true });
  const handle = async (name) => (await folder()).getFileHandle(name, { create: true });
  window.disk = {
    read: async (name) => (await (await handle(name)).getFile()).text(),
    async write(name, text) {
      const file = await (await handle(name)).createWritable();
      await file.write(text);
      await file.close();
    },
  };
  window.showDirectoryPicker = folder;
  FileSystemHandle.prototype.queryPermission = async () => sessionStorage.permission ?? "granted";
  FileSystemHandle.prototype.requestPermission = async () => (sessionStorage.permission = "granted");
  const setConsumer = (consume) => (window.disk.open = async (name) => consume({ files: [await handle(name)] }));
  Object.defineProperty(window, "launchQueue", { value: { setConsumer } });
}

const writeFile = (site, name, text) => site.page.evaluate((given) => window.disk.write(...given), [name, text]);

test("the system opens a game file in Study, and a backup restores, as it does from Study's own dialog", async (t) => {
  const site = await visit(t, "", { init: imitateDisk });
  await writeFile(site, "game.txt", "f5d6c3");
  await site.page.evaluate(() => window.disk.open("game.txt"));
  await studies(site, "c3", "black");

  await site.press("Open a game");
  await site.page.locator("dialog input[type=file]").setInputFiles(fileOf(backupWith(1)));
  await site.says("1 game added");

  await site.go("Play");
  await writeFile(site, "backup.txt", backupWith(1, 2, 3));
  await site.page.evaluate(() => window.disk.open("backup.txt"));
  await site.says("2 games added");
});

/** Posts a form as the manifest asks the system to. */
async function share(site, target, { text = "", file }) {
  await site.page.goto("about:blank");
  await site.page.setContent(`<form action="${target.action}" method="${target.method}" enctype="${target.enctype}">
    <textarea name="${target.params.text}">${text}</textarea><input type="file" name="${target.params.files[0].name}"><button>Share</button></form>`);
  if (file) await site.page.locator("input").setInputFiles(fileOf(file));
  await site.press("Share");
}

test("it takes shared moves, links and backups, with no host", async (t) => {
  const site = await visit(t, "", { serviceWorkers: "allow" });
  await site.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.host.close();
  const { share_target: target } = await site.page.evaluate(async () => (await fetch("manifest.webmanifest")).json());

  await share(site, target, { text: "What about f5 d6 c3?" });
  await studies(site, "c3", "black");
  await share(site, target, { text: `Your move! ${site.host.url}#moves=f5f6&level=0` });
  await until(async () => (await site.moves().catch(() => [])).join() === "f5,f6");

  // Any site could post this form to a tab, so a tab asks first.
  await share(site, target, { file: backupWith(1, 2) });
  await site.warns("backup.txt");
  await site.press("Restore");
  await site.says("2 games added");

  await site.context.addInitScript(() => {
    const real = window.matchMedia;
    window.matchMedia = (query) => real(query === "(display-mode: standalone)" ? "all" : query);
  });
  await share(site, target, { file: backupWith(1, 2, 3) });
  await site.says("1 game added");
  assert.equal((await site.page.evaluate(() => caches.keys())).length, 1, "what was shared is not kept");
});

async function finishGame(site) {
  await site.page.goto(`${site.host.url}#level=0&moves=${WIPE_OUT.slice(0, -2)}`);
  await site.play(WIPE_OUT.slice(-2));
  await site.says("Black wins");
  await site.settle();
}

test("installing is offered after the third game, and never again", async (t) => {
  // The browser's event may come before the program.
  const init = () =>
    addEventListener("DOMContentLoaded", () => {
      const event = Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt: () => (window.wasPrompted = true) });
      window.showsOwnBanner = dispatchEvent(event);
    });
  const site = await visit(t, "#/games", { init });
  await restore(site, 1);
  await site.says("1 game added");
  await finishGame(site);
  assert.deepEqual([await site.notice.count(), await site.page.evaluate(() => window.showsOwnBanner)], [0, false]);
  await finishGame(site);
  await site.press("Install");
  assert.equal(await site.page.evaluate(() => window.wasPrompted), true);
  await site.reload();
  await finishGame(site);
  assert.equal(await site.notice.count(), 0);
});

test("on iOS the offer gives the steps, which begin with a backup", async (t) => {
  const site = await visit(t, "#/games", { init: () => (navigator.standalone = false), hasTouch: true });
  await restore(site, 1, 2);
  await site.warns("without your games");
  await finishGame(site);
  await site.press("Install");
  await shows(site, "Add to Home Screen");
  const [download] = await Promise.all([site.page.waitForEvent("download"), site.press("Back up")]);
  assert.equal((await readFile(await download.path(), "utf8")).match(/^game\.1/gm).length, 3);
  await site.assertAccessible();
});

test("a backup goes to the share sheet as plain text, and counts only once it is sent", async (t) => {
  const init = () => {
    // Chromium shares only a few kinds of file, and checks both the name and the type.
    navigator.canShare = ({ files }) => files?.every((file) => file.name.endsWith(".txt") && file.type === "text/plain");
    navigator.share = async ({ files: [file] }) => {
      window.offered = await file.text();
      if (window.refusal) throw new DOMException("", window.refusal);
    };
  };
  const site = await visit(t, "", { init });
  await finishGame(site);
  await site.go("Games");
  const send = async (refusal) => {
    await site.page.evaluate((name) => (window.refusal = name), refusal);
    await site.page.locator("button:not([aria-disabled])", { hasText: "Send to another device" }).click();
  };
  await send("AbortError");
  assert.match(await until(() => site.page.evaluate(() => window.offered)), new RegExp(WIPE_OUT));
  await site.settle();
  await shows(site, "in no backup yet");
  await send();
  await site.says("Open it on your other device");
  assert.equal(await site.page.getByText("in no backup yet").count(), 0);
  await Promise.all([site.page.waitForEvent("download"), send("NotAllowedError")]);
  await site.says("downloads");
});

const KEPT = "reversi-backup.txt";
// A file that is replaced while it is being read cannot be read.
const keptText = (site) => until(() => site.page.evaluate((name) => window.disk.read(name), KEPT).catch(() => ""));
const keptGames = async (site) => (await keptText(site)).match(/^game\.1/gm).length;
const keeps = (site, count) => until(async () => (await keptGames(site)) === count);

test("the automatic backup follows the archive, and never replaces a file by one with less", async (t) => {
  const site = await visit(t, "#/games", { init: imitateDisk });
  const toggle = site.page.getByRole("switch", { name: "Automatic backup" });

  // As after the browser's storage was cleared, the folder has more than the archive.
  const settings = `settings.1\t${JSON.stringify({ version: 1, data: { setup: { variant: "six" } } })}`;
  await writeFile(site, KEPT, backupOf([settings, gameLine({ id: 1 }), gameLine({ id: 2 })]));
  await toggle.click();
  await shows(site, "2 games added");
  await shows(site, /kept up to date.*Backups/);
  await site.go("Play");
  await until(async () => (await site.page.getByRole("gridcell").count()) === 36);
  await site.go("Games");

  const other = await site.context.newPage();
  await other.goto(`${site.host.url}#/games`);
  await other.getByRole("switch", { name: "Automatic backup", checked: true }).waitFor();
  await Promise.all([restore(site, 3), restore({ page: other }, 4)]);
  await keeps(site, 4);
  await other.close();

  await site.page.evaluate(() => (sessionStorage.permission = "prompt"));
  await restore(site, 5);
  await site.warns("paused");
  assert.equal(await keptGames(site), 4);
  await site.press("Resume");
  await keeps(site, 5);

  await site.page.evaluate(() => (FileSystemWritableFileStream.prototype.write = () => Promise.reject(new DOMException("", "QuotaExceededError"))));
  await restore(site, 6);
  await site.warns("could not be written");
  assert.equal(await keptGames(site), 5);
  await site.reload();
  await keeps(site, 6);
  await shows(site, "kept up to date");

  // A change that leaves the archive's size as it was, and that its visit has no time to write.
  for (const accuracy of [71, 72]) {
    await site.page.evaluate((line) => localStorage.setItem(`reversi.journal.${line}`, "add"), reviewLine(1, accuracy));
    await site.reload();
    await until(async () => (await keptText(site)).includes(reviewLine(1, accuracy)));
    await shows(site, "kept up to date");
  }

  const damaged = backupWith(7).slice(0, -9);
  await writeFile(site, KEPT, damaged);
  await restore(site, 8);
  await site.warns("left as it is");
  assert.equal(await keptText(site), damaged);
  await site.assertAccessible();

  await toggle.click();
  await shows(site, "Choose a folder");
});
