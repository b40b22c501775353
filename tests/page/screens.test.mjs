// What holds on every screen. With SCREENSHOTS set to a folder, it leaves a picture of each there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { screens } from "../support/screens.mjs";
import { until, visit } from "../support/site.mjs";

const [PHONE, DESKTOP] = [{ width: 390, height: 844 }, { width: 1280, height: 720 }];

for (const [look, options] of Object.entries({
  light: { viewport: DESKTOP },
  dark: { viewport: PHONE, colorScheme: "dark" },
  "forced colours": { viewport: DESKTOP, forcedColors: "active" },
})) {
  test(`every screen passes axe in ${look}`, async (t) => {
    const site = await visit(t, "", options);
    const violations = [];
    for await (const screen of screens(site)) {
      if (process.env.SCREENSHOTS) await site.page.screenshot({ path: join(process.env.SCREENSHOTS, `${look}-${screen}.png`) });
      violations.push(...(await site.violations()).map((violation) => `${screen}: ${violation}`));
    }
    assert.deepEqual(violations, []);
  });
}

/** Runs in the page: the controls that scrolling up and down does not bring into view and uncover. */
function unreachableControls() {
  const scope = document.querySelector("dialog[open], .more-places") ?? document;
  for (const motion of document.getAnimations()) motion.cancel();
  const isReachable = (control) => {
    control.scrollIntoView({ block: "center" });
    // A link in a sentence may run over two lines, with other words at the middle of its box.
    const [{ left, right, top, bottom }] = control.getClientRects();
    const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    const owner = control.closest("label") ?? control;
    return left > -1 && right < innerWidth + 1 && hit && (owner.contains(hit) || hit.closest("[role=alert]"));
  };
  const controls = [...scope.querySelectorAll("a, button, select, input, textarea, [role=gridcell]")];
  const sideways = [...document.querySelectorAll("html, main, dialog")].filter((part) => part.scrollWidth > part.clientWidth);
  return [...controls.filter((control) => control.checkVisibility() && !isReachable(control)), ...sideways].map((part) => part.outerHTML.slice(0, 120));
}

test("every screen works at 200% zoom", async (t) => {
  const site = await visit(t, "", { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 });
  const unreachable = [];
  for await (const screen of screens(site)) unreachable.push(...(await site.page.evaluate(unreachableControls)).map((control) => `${screen}: ${control}`));
  assert.deepEqual(unreachable, []);
});

/** Runs in the page. `awaited` then names whatever would wake it: timers, frames, animations and engine tasks. */
function watchForWork() {
  const pending = new Map();
  for (const [start, cancel] of [["setTimeout", "clearTimeout"], ["setInterval", "clearInterval"], ["requestAnimationFrame", "cancelAnimationFrame"]]) {
    const [set, clear] = [window[start], window[cancel]];
    window[start] = (run, delay) => {
      const id = set((...given) => (start === "setInterval" || pending.delete(start + id), run(...given)), delay);
      // A far deadline, such as a search's, wakes the page only once.
      if (start === "setInterval" || !(delay >= 5000)) pending.set(start + id, `${start} ${delay}`);
      return id;
    };
    window[cancel] = (id) => (pending.delete(start + id), clear(id));
  }
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (`${message}`.startsWith('{"start"')) pending.set(this, "engine task");
    this.addEventListener("message", ({ data }) => /^{"(done|stopped|failed)"/.test(data) && pending.delete(this));
    post.call(this, message);
  };
  const end = Worker.prototype.terminate;
  Worker.prototype.terminate = function () {
    pending.delete(this);
    end.call(this);
  };
  const moving = () => document.getAnimations().filter(({ playState }) => playState === "running");
  window.awaited = () => [...pending.values(), ...moving().map(({ animationName }) => `animation ${animationName}`)];
}

test("every screen comes to rest, with nothing left to wake the processor", async (t) => {
  const site = await visit(t, "#/play", { init: watchForWork, reducedMotion: "no-preference", viewport: PHONE });
  await (await site.context.newCDPSession(site.page)).send("Animation.setPlaybackRate", { playbackRate: 20 });
  const awaited = () => site.page.evaluate(() => window.awaited());
  for await (const screen of screens(site)) {
    await until(async () => (await awaited()).length === 0).catch(async () => assert.fail(`${screen}: ${await awaited()}`));
  }
  // The watch itself must see work when there is some.
  await site.page.goto(`${site.host.url}#/study?moves=f5`);
  await site.press("Analyse");
  await until(async () => (await awaited()).includes("engine task"));
});
