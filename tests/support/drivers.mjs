// Chromium, Firefox and WebKit behind one small interface: goto, reload, evaluate, click, screenshot and close.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { launch } from "./chromium.mjs";
import { onPath } from "./programs.mjs";
import { until } from "./until.mjs";

const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr") ?? onPath("firefox");
const WEBKIT = onPath("xvfb-run") && onPath("WebKitWebDriver");

/** `open` takes the size of the window. It is missing where the browser is. */
export const BROWSERS = [
  { name: "Chromium", open: openChromium },
  { name: "Firefox", open: FIREFOX && openFirefox },
  { name: "WebKit", open: WEBKIT && openWebKit },
];

/** Playwright's pages and Puppeteer's agree on all that is needed. */
const drive = (browser, page) => ({
  goto: (address) => page.goto(address),
  reload: () => page.reload(),
  evaluate: (run, argument) => page.evaluate(run, argument),
  click: (selector) => page.click(selector),
  screenshot: () => page.screenshot(),
  close: () => browser.close(),
});

async function openChromium(viewport) {
  const browser = await launch();
  return drive(browser, await browser.newPage({ viewport }));
}

async function openFirefox(defaultViewport) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, defaultViewport, timeout: 120_000 });
  return drive(browser, await browser.newPage());
}

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK has no headless mode, so it runs on a virtual display, and speaks plain WebDriver. */
async function openWebKit({ width, height }) {
  const [port, home] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), "reversi-webkit-"))]);
  const folders = { XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
  const words = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24", WEBKIT, `--port=${port}`];
  const driver = spawn("xvfb-run", words, { detached: true, stdio: "ignore", env: { ...process.env, ...folders } });

  let base = `http://127.0.0.1:${port}`;
  async function send(method, path, body) {
    const response = await fetch(base + path, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const evaluate = (run, argument = null) => send("POST", "/execute/sync", { script: `return (${run})(arguments[0])`, args: [argument] });
  async function close() {
    await send("DELETE", "").catch(() => {});
    // The whole group: the display, the driver and the browser.
    process.kill(-driver.pid);
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await until(() => send("GET", "/status").catch(() => false));
    base += `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    const toolbar = await evaluate(() => outerHeight - innerHeight);
    await send("POST", "/window/rect", { width, height: height + toolbar });
  } catch (error) {
    await close();
    throw error;
  }
  return {
    goto: (url) => send("POST", "/url", { url }),
    reload: () => send("POST", "/refresh", {}),
    evaluate,
    async click(value) {
      const [element] = Object.values(await send("POST", "/element", { using: "css selector", value }));
      await send("POST", `/element/${element}/click`, {});
    },
    screenshot: async () => Buffer.from(await send("GET", "/screenshot"), "base64"),
    close,
  };
}
