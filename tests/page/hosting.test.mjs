// The site as static files: offline, installable, strict, and updated whole.

import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { LAUNCH } from "../support/chromium.mjs";
import { DIST, serve } from "../support/server.mjs";
import { Site, WIPE_OUT, until, visit } from "../support/site.mjs";

const ENGINE_ASSETS = new URL("../../assets/engine/", import.meta.url);
const folders = await readdir(DIST);

const controlled = (site) => site.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheNames = (site) => site.page.evaluate(() => caches.keys());

async function installed(t, fragment, options) {
  const site = await visit(t, fragment, { serviceWorkers: "allow", ...options });
  await controlled(site);
  return site;
}

/** The same site as another release: its folders are renamed, and the old ones are gone. */
function deployNextVersion(host) {
  const old = /(app|engine)-[0-9a-f]{12}/g;
  host.locate = (file) => file.replace(/^(app|engine)-0{12}/, (_, kind) => folders.find((name) => name.startsWith(kind)));
  host.alter = (file, bytes) => {
    if (!["index.html", "service-worker.js"].includes(file)) return /-(?!0{12})[0-9a-f]{12}\//.test(file) ? null : bytes;
    return `${bytes}`.replace(old, "$1-000000000000").replace(/VERSION = "\w+"/, 'VERSION = "next"');
  };
}

const checkForUpdate = (site) => site.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
const appFolder = (site) => site.page.locator("meta[name=app-folder]").getAttribute("content");

test("after one visit every variant plays offline, with either worker", async (t) => {
  const site = await installed(t);
  site.host.close();
  await site.context.setOffline(true);
  for (const address of ["#variant=standard", "index.html#variant=six", "#variant=anti", "?scalar#variant=anti-six"]) {
    await site.page.goto(`${site.host.url}${address}&level=6`);
    await site.reload();
    await site.legal.first().click();
    await site.says(/White played .*Your turn/);
  }
  const fetched = await site.page.workers()[0].evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.match(fetched.join(), /engine-scalar/);
});

test("a first game does not wait for other variants' files, which all reach the offline cache", async (t) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const alter = (file, bytes) => (/\/(six|anti|anti-six)\.\w+$/.test(file) ? released.then(() => bytes) : bytes);
  const site = await visit(t, "", { serviceWorkers: "allow", alter });
  await site.play("d3");
  await site.says(/White played .*Your turn/);
  release();
  await controlled(site);
  site.host.close();
  const folder = await site.page.locator("meta[name=engine-folder]").getAttribute("content");
  for (const name of await readdir(ENGINE_ASSETS)) {
    const size = await site.page.evaluate(async (url) => (await (await fetch(url)).blob()).size, folder + name);
    assert.equal(size, (await stat(new URL(name, ENGINE_ASSETS))).size, name);
  }
});

test("it can be installed, is known by its start address at any path, and takes shares only once it is cached", async (t) => {
  const [host, profile] = await Promise.all([serve(), mkdtemp(join(tmpdir(), "reversi-"))]);
  const context = await chromium.launchPersistentContext(profile, LAUNCH);
  t.after(async () => {
    await context.close();
    host.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });
  const site = new Site(await context.newPage(), host);
  const devtools = await context.newCDPSession(site.page);
  const takesShares = async () => "share_target" in JSON.parse((await devtools.send("Page.getAppManifest")).data);
  let allowCaching;
  const allowed = new Promise((resolve) => (allowCaching = resolve));
  host.alter = (file, bytes) => (file === "service-worker.js" ? allowed.then(() => bytes) : bytes);
  await site.page.goto(host.url);
  assert.equal(await takesShares(), false);
  allowCaching();
  await controlled(site);
  await until(takesShares);
  assert.deepEqual((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
  const { data, errors, manifest } = await devtools.send("Page.getAppManifest");
  const { icons, screenshots } = JSON.parse(data);
  assert.deepEqual([errors, manifest.id], [[], `${host.url}index.html`]);
  assert.deepEqual(manifest.shortcuts.map(({ name, url }) => [name, new URL(url).hash]), [["Daily puzzle", "#/learn/daily"], ["Friends", "#/friends"]]);
  const measure = async (address) => {
    const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
    return `${width}x${height}`;
  };
  for (const { src, sizes } of screenshots) assert.equal(await site.page.evaluate(measure, src), sizes, src);
  const apple = await site.page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const file of [icons.find((icon) => icon.purpose === "maskable").src, apple]) {
    assert.equal((await readFile(join(DIST, file))).toString("latin1", 1, 4), "PNG");
  }
});

test("on iOS, a player with games is told once that the Home Screen app starts empty, and offered a backup", async (t) => {
  const site = await visit(t, `#level=0&moves=${WIPE_OUT.slice(0, -2)}`, { init: () => (navigator.standalone = false) });
  assert.equal(await site.notice.count(), 0);
  await site.play(WIPE_OUT.slice(-2));
  await site.warns("Home Screen");
  const [download] = await Promise.all([site.page.waitForEvent("download"), site.press("Back up")]);
  assert.match(await readFile(await download.path(), "utf8"), new RegExp(WIPE_OUT));
  await site.go("Games");
  await site.reload();
  await site.page.getByText("1 game", { exact: true }).waitFor();
  await site.page.getByText("Back up here first").waitFor();
  assert.equal(await site.notice.count(), 0);
});

test("its own policy blocks inline scripts", async (t) => {
  const site = await visit(t, "", { faulty: true });
  const ran = await site.page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    return window.ran;
  });
  assert.equal(ran, undefined);
});

test("a new version is offered, never forced, and replaces the old one whole", async (t) => {
  const site = await installed(t, "#moves=f5d6");
  const old = await appFolder(site);
  deployNextVersion(site.host);
  await checkForUpdate(site);
  await site.warns("A new version is ready");

  // The old version still has all its files, though the host has none.
  await site.reload();
  await site.play("c3");
  await site.says(/White played .*Your turn/);
  assert.equal(await appFolder(site), old);
  const moves = await site.moves();

  await Promise.all([site.page.waitForEvent("load"), site.press("Reload")]);
  await site.turn();
  assert.deepEqual([await appFolder(site), await site.moves()], ["app-000000000000/", moves]);
  await until(async () => (await cacheNames(site)).join() === "reversi /games/reversi/ next");
});

test("a version is offered only once every file has its right hash, whatever the host sends for a missing one", async (t) => {
  const site = await installed(t, "#moves=f5d6", { faulty: true });
  const waiting = () => site.page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  deployNextVersion(site.host);
  for (const [status, type] of [[404, "text/plain"], [200, "text/html"], [200, "text/css"]]) {
    const headers = { "Content-Type": type, "Cache-Control": type === "text/css" ? "max-age=9999" : "no-store" };
    site.host.answer = (path, response) => path.endsWith("styles.css") && response.writeHead(status, headers).end("<h1>Home</h1>");
    await checkForUpdate(site);
    await until(() => site.page.evaluate(async () => !(await navigator.serviceWorker.ready).installing));
    assert.equal(await waiting(), false, `${status} ${type}`);
  }
  await site.reload();
  assert.deepEqual(await site.moves(), ["f5", "d6"]);

  // The browser's own cache still holds the last wrong answer.
  site.host.answer = () => false;
  await until(() => checkForUpdate(site).then(waiting));
});

const redirect = (from, to) => (path, response) => path === from && response.writeHead(301, { Location: to }).end();
const HOSTS = {
  "redirects the folder to index.html": { answer: redirect("", "index.html") },
  "redirects index.html to the folder": { answer: redirect("index.html", "./") },
  "has no folder index, and adds to its pages": {
    answer: (path, response) => path === "" && response.writeHead(403).end(),
    alter: (file, bytes) => (file === "index.html" ? `${bytes}<!-- Served by us -->` : bytes),
  },
};

for (const [habit, options] of Object.entries(HOSTS)) {
  test(`it starts as an app, and again offline, on a host that ${habit}`, async (t) => {
    const manifest = JSON.parse(await readFile(join(DIST, "manifest.webmanifest")));
    const site = await installed(t, manifest.start_url, options);
    await site.reload();
    site.host.close();
    for (const address of ["", "index.html"]) {
      await site.page.goto(site.host.url + address);
      assert.ok(await site.turn(), address);
    }
  });
}

test("two copies on one host keep their own caches", async (t) => {
  const site = await installed(t);
  await site.page.goto(site.host.url.replace("/reversi/", "/other/"));
  await controlled(site);
  assert.deepEqual((await cacheNames(site)).map((name) => name.split(" ")[1]), ["/games/reversi/", "/games/other/"]);
});

test("a file fetched again replaces its damaged copy in the cache, if it is sound itself", async (t) => {
  const site = await installed(t, "", { faulty: true });
  const address = `${await appFolder(site)}cloth.svg`;
  const text = (cache) => site.page.evaluate(async ([url, mode]) => (await fetch(url, { cache: mode })).text(), [address, cache]);
  await site.page.evaluate(async (url) => (await caches.open((await caches.keys())[0])).put(url, new Response("damaged")), address);
  site.host.alter = () => "<h1>Home</h1>";
  assert.equal(await text("reload"), "damaged");
  site.host.alter = (_file, bytes) => bytes;
  assert.match(await text("reload"), /<svg/);
  site.host.close();
  assert.match(await text("default"), /<svg/);
});
