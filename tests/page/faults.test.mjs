// When the engine or the page itself cannot run.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until, visit } from "../support/site.mjs";

const isLoader = (file) => file.endsWith("/loader.js");

/** Serves a worker that takes a task and does `misdeed` the first time, and the real one after that. */
function onceWith(misdeed) {
  let served = 0;
  const impostor = `postMessage('"ready"'); onmessage = () => { ${misdeed} };`;
  return (file, bytes) => (isLoader(file) && served++ === 0 ? impostor : bytes);
}

test("a worker that crashes is restarted, and makes its move", async (t) => {
  const site = await visit(t, "", { alter: onceWith("throw new Error('crash')"), faulty: true });
  await site.play("f5");
  await site.says(/White played .*Your turn/);
  assert.equal(site.host.requests.filter(isLoader).length, 2);
});

test("a worker that hangs is restarted", async (t) => {
  const init = () => {
    const setTimer = window.setTimeout;
    window.setTimeout = (run, delay) => (delay > 5000 && (window.loseHope = run), setTimer(run, delay));
  };
  const site = await visit(t, "", { alter: onceWith(""), init });
  await until(() => site.page.workers().length);
  await site.play("f5");
  await site.page.evaluate(() => window.loseHope());
  await site.says(/White played .*Your turn/);
});

test("a first game, even at level 10 and with a hint, never waits for the network", async (t) => {
  const alter = (file, bytes) => (file.endsWith(".network") ? new Promise(() => {}) : bytes);
  const site = await visit(t, "#level=10", { alter });
  await site.play("f5");
  await site.says(/White played .*Your turn/);
  await site.hint();
  assert.ok(site.host.requests.some((file) => file.endsWith("standard.network")));
});

test("an engine that will not load is reported, and the game is kept", async (t) => {
  const alter = (file, bytes) => (/^engine-.*\.wasm\.zlib$/.test(file) ? null : bytes);
  const site = await visit(t, "", { alter, faulty: true });
  await site.play("f5");
  await site.says("The computer has stopped");
  site.host.alter = (_file, bytes) => bytes;
  await site.press("Try again");
  await site.says(/White played .*Your turn/);
  assert.equal((await site.moves())[0], "f5");
});

test("a proven move on 6×6 is called perfect", async (t) => {
  const prover = `postMessage('"ready"'); onmessage = ({ data }) =>
    postMessage(JSON.stringify({ done: [JSON.parse(data).start.id, { choice: { square: "c5", perfect: true } }] }));`;
  const site = await visit(t, "#variant=six", { alter: (file, bytes) => (isLoader(file) ? prover : bytes) });
  await site.play("c2");
  await site.says(/White played b4.*proven perfect/);
});

test("without scripts, WebAssembly, its own code or a recent browser, the page says what it needs", async (t) => {
  for (const [options, message] of [
    [{ javaScriptEnabled: false }, "needs JavaScript"],
    [{ init: () => delete window.WebAssembly }, "needs WebAssembly"],
    [{ alter: (file, bytes) => (file.endsWith(".wasm") ? null : bytes) }, "could not load"],
    // Safari before 16.4 reads the policy so.
    [{ alter: (file, bytes) => (file === "index.html" ? String(bytes).replace("'wasm-unsafe-eval'", "") : bytes) }, "too old"],
  ]) {
    const site = await visit(t, "", { ...options, faulty: true });
    await site.page.getByRole("heading", { name: message }).waitFor();
  }
});

test("a panic offers a reload, with the game intact", async (t) => {
  const site = await visit(t, "#moves=f5d6&level=0", { faulty: true });
  await site.turn();
  // Yew panics when it cannot make an element.
  await site.page.evaluate(() => (Document.prototype.createElement = Node.prototype.cloneNode = undefined));
  await site.play("c3");
  await site.warns("Something went wrong");
  await site.press("Reload");
  await site.turn();
  assert.deepEqual(await site.moves(), ["f5", "d6", "c3"]);
});

test("the board plays before the engine has arrived, and the page needs little memory", async (t) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  const site = await visit(t, "", { alter: (file, bytes) => (file.startsWith("engine-") ? arrival.then(() => bytes) : bytes) });
  await site.play("f5");
  await site.says("thinking");
  arrive();
  await site.says(/White played .*Your turn/);
  const memory = await site.programBytes();
  assert.ok(memory < 16 * 2 ** 20, `${memory} bytes`);
  assert.equal(site.page.workers().length, 1);
});
