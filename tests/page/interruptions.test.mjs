// Reloads, closed tabs and lost connections at the worst moment.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Site, until, visit } from "../support/site.mjs";

/** Out of the book, so that level 10 has to search. */
const MIDGAME = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";

async function reopen(site) {
  await site.page.close();
  const next = new Site(await site.context.newPage(), site.host);
  await next.page.goto(site.host.url);
  return next;
}

for (const [interruption, interrupt] of Object.entries({
  "a reload": (site) => site.reload().then(() => site),
  "a closed tab": reopen,
})) {
  test(`${interruption} in mid-flip keeps the move`, async (t) => {
    const site = await visit(t, "#moves=f5d6&level=0", { reducedMotion: "no-preference", paced: true });
    const turning = await site.cell("c3").evaluate(async (cell) => {
      await window.clickAndRender(cell);
      return document.getAnimations().filter((motion) => (motion.pause(), motion.effect.target.matches(".disc"))).length;
    });
    assert.equal(turning, 1);
    const resumed = await interrupt(site);
    await resumed.play("d3");
    assert.deepEqual(await resumed.moves(), ["f5", "d6", "c3", "d3"]);
  });

  test(`${interruption} in mid-search keeps the move, and the computer answers it`, async (t) => {
    const site = await visit(t, `#moves=${MIDGAME}&level=10`);
    const square = await site.legal.first().getAttribute("data-square");
    await site.play(square);
    await site.says("thinking");
    const resumed = await interrupt(site);
    await resumed.says(/White played .*Your turn/);
    assert.deepEqual((await resumed.moves()).slice(0, -1), [...MIDGAME.match(/../g), square]);
  });
}

for (const [fault, spoil] of Object.entries({ missing: () => null, "cut short": (bytes) => bytes.subarray(0, 9000) })) {
  test(`with weights ${fault}, the player is told, and plays on once they arrive`, async (t) => {
    const site = await visit(t, "", { alter: (file, bytes) => (file.endsWith(".weights") ? spoil(bytes) : bytes), faulty: true });
    await site.play("f5");
    await site.button("Try again").waitFor();
    assert.match(await site.status.textContent(), /computer/);
    site.host.alter = (_file, bytes) => bytes;
    await site.press("Try again");
    await site.says(/White played .*Your turn/);
    assert.equal((await site.moves())[0], "f5");
  });
}

test("a network that drops during the first visit leaves no half-cached site, and the next visit completes it", async (t) => {
  const alter = (file, bytes) => (file.startsWith("engine-") ? Promise.reject(new Error("unplugged")) : bytes);
  const site = await visit(t, "", { alter, serviceWorkers: "allow", faulty: true });
  await site.play("f5");
  await site.button("Try again").waitFor();
  await until(() => site.host.requests.some((file) => /^engine-\w+\/anti/.test(file)));
  await until(() => site.page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())?.installing));
  assert.equal(await site.page.evaluate(() => navigator.serviceWorker.controller), null);
  assert.deepEqual(await site.page.evaluate(() => caches.keys()), []);

  site.host.alter = (_file, bytes) => bytes;
  await site.press("Try again");
  await site.says(/White played .*Your turn/);
  const moves = await site.moves();
  await site.reload();
  await site.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  site.host.close();
  await site.reload();
  assert.deepEqual(await site.moves(), moves);
  await site.legal.first().click();
  await until(async () => (await site.moves()).length === 4);
});
