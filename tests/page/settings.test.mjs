// Settings, sound and the clock.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, visit } from "../support/site.mjs";

const choose = (site, name) => site.page.getByRole("radio", { name, exact: true }).last().check();
const toggle = (site, name) => site.page.getByRole("switch", { name }).click();
const style = (locator, name, part) =>
  locator.first().evaluate((element, [name, part]) => getComputedStyle(element, part).getPropertyValue(name), [name, part]);

test("every setting changes the board in Play, and outlasts a reload", async (t) => {
  const site = await visit(t, "#moves=f5&level=0", { reducedMotion: "no-preference" });
  const part = (selector) => site.page.locator(selector);
  const look = () =>
    Promise.all([
      style(part("body"), "background-color"),
      style(part(".board"), "--cloth"),
      style(part(".board"), "--flip"),
      style(site.cell("d6"), "display", "::before"),
      style(site.cell("f5"), "display", "::after"),
      style(part(".board-files"), "display"),
    ]);
  const before = await look();
  await site.go("Settings");
  await site.assertAccessible();
  for (const name of ["Dark", "High contrast", "Fast"]) await choose(site, name);
  for (const name of ["Show legal moves", "Mark the last move", "Coordinates"]) await toggle(site, name);
  await site.assertAccessible();
  await site.go("Play");
  await site.reload();
  const after = await look();
  assert.deepEqual(after.filter((value, index) => value === before[index]), []);
  assert.deepEqual(after.slice(3), ["none", "none", "none"]);
  assert.equal(await site.legal.count(), 3, "screen readers still hear the legal moves");
});

test("the colour scheme follows the system until one is chosen", async (t) => {
  const site = await visit(t, "#/settings");
  const scheme = () => style(site.page.locator("html"), "color-scheme");
  await site.page.emulateMedia({ colorScheme: "dark" });
  await until(async () => (await scheme()) === "dark");
  await choose(site, "Light");
  await until(async () => (await scheme()) === "light");
  const asking = await site.page.evaluate(() => [...document.styleSheets[0].cssRules].flatMap((layer) => [...(layer.cssRules ?? [])]).filter((rule) => rule.conditionText?.includes("color-scheme")).length);
  assert.equal(asking, 1, "only theme/colors.css may ask the system: use [data-shade=dark]");
});

/** Runs in the page. */
function spyOnSenses() {
  Object.assign(window, { notes: 0, buzzes: 0 });
  navigator.vibrate = () => ++window.buzzes > 0;
  const create = AudioContext.prototype.createOscillator;
  AudioContext.prototype.createOscillator = function () {
    [window.audio, window.notes] = [this, window.notes + 1];
    return create.call(this);
  };
  // Late cues are dropped, and a busy machine makes them late.
  Date.now = () => 1e12;
}

test("moves sound and vibrate, audio sleeps when idle and wakes on a tap, and both can be muted", async (t) => {
  const site = await visit(t, "#level=0", { init: spyOnSenses });
  const senses = () => site.settle().then(() => site.page.evaluate(() => [window.notes, window.buzzes]));
  await site.play("f5");
  await site.page.waitForFunction(() => window.notes > 0 && window.buzzes === 1);
  await site.page.waitForFunction(() => window.audio.state === "suspended");
  const [notes] = await senses();
  await site.play("d6");
  await site.page.waitForFunction((notes) => window.notes > notes, notes);

  await site.go("Settings");
  for (const name of ["Sound", "Vibration"]) await toggle(site, name);
  const muted = await senses();
  await site.go("Play");
  await site.play("c3d3");
  assert.deepEqual(await senses(), muted);
});

test("a clock runs for the side to move, rests out of view, outlasts a reload, and ends the game", async (t) => {
  const init = () => (performance.now = () => Number(sessionStorage.now ?? 0));
  const site = await visit(t, "", { init, paced: true, viewport: { width: 320, height: 568 } });
  const pass = (seconds) => site.page.evaluate((seconds) => (sessionStorage.now = performance.now() + seconds * 1000), seconds);
  const shows = (color, hasText) => site.page.getByRole("timer", { name: color }).filter({ hasText }).waitFor();
  await site.newGame("Two players", "1 min");
  await site.assertAccessible();
  const spend = async (seconds, color, left) => {
    await pass(seconds);
    await shows(color, left);
  };
  await site.play("f5");
  await site.says("White to move");
  await spend(4, "White", "0:56");
  await site.play("d6");
  await site.says("Black to move");
  await spend(3, "Black", "0:57");
  await site.go("Settings");
  await site.page.getByRole("switch").first().waitFor();
  await pass(4);
  await site.go("Play");
  await site.reload();
  await shows("White", "0:56");
  await shows("Black", "0:57");

  await site.page.evaluate(() => (localStorage["reversi.game"] = localStorage["reversi.game"].replace("[3000,", "[58000,")));
  await site.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await site.reload();
  await spend(2, "Black", "0:00");
  await site.says("White wins Black ran out of time");
  await site.go("Games");
  await site.page.getByText("White won on time").waitFor();
});
