// Live matches between two profiles, through real relays on this machine. The protocol's own tests are in crates/friends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSERS } from "../support/drivers.mjs";
import { PHONE, invite, linkIn, looksRight, pair, player, relaysFor, shiftClock, shows } from "../support/friends.mjs";
import { WIPE_OUT, until } from "../support/site.mjs";

const NAME = "<b>Zoé</b>";

test("two friends play a match by one link, a visitor watches, and the game is kept for review", async (t) => {
  const relays = await relaysFor(t, 1);
  const host = await player(t, relays);
  const link = await invite(host, { name: NAME, choices: ["5 min"] });
  await looksRight(host, "waiting");
  const guest = await player(t, relays, link);
  await shows(guest, `${NAME} invites you to play`);
  await looksRight(guest, "joining");
  await guest.page.getByLabel("Your name").fill("Max");
  await guest.press("Join game");
  await shows(host, "Max is here");
  await guest.cell("e6").click();
  assert.deepEqual([await guest.legal.count(), await guest.moves(), await guest.button("Hint").count()], [0, [], 0]);

  await host.play("d3");
  await shows(host, "Delivered");
  await host.press("Take back");
  await guest.press("Accept");
  await host.play("e6");
  await guest.press("Greet");
  await guest.press("Good luck!");
  await host.says("Max: Good luck!");
  await looksRight(host, "playing");

  await guest.play("f4");
  await guest.go("Learn");
  await shows(host, "Max is away");
  await looksRight(host, "away");
  await host.play("e3");
  await guest.page.locator('nav [aria-description="A game is waiting for you"]').click();
  await looksRight(guest, "list");
  await guest.page.getByRole("link", { name: `Against ${NAME} Your turn` }).click();
  await guest.reload();

  const visitor = await player(t, relays, link);
  await shows(visitor, "You are watching");
  for (const [turn, square] of WIPE_OUT.match(/../g).slice(3).entries()) await [guest, host][turn % 2].play(square);
  await Promise.all([host.says("You win!"), guest.says(`${NAME} wins`), visitor.says("Black wins")]);
  await looksRight(visitor, "watching");
  await looksRight(host, "finished");

  await shows(visitor, `${NAME} 1–0 Max`);

  await host.press("Rematch");
  await guest.says("wants a rematch");
  await looksRight(guest, "rematch");
  await guest.press("Decline");
  await host.says("The rematch was declined");
  await guest.press("Rematch");
  await host.says("wants a rematch");
  await host.press("Rematch");
  await guest.play("f5");
  await shows(host, "Game 2 · 1–0");
  await host.press("Resign");
  await host.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await guest.says("White resigned");
  await guest.go("Games");
  await Promise.all(["You lost", "You won"].map((result) => shows(guest, result)));
});

test("a match outlasts its relays, by link while there is none, and a seat moves to another device", async (t) => {
  const relays = await relaysFor(t, 2);
  const host = await player(t, relays);
  const guest = await player(t, relays, await invite(host, { choices: ["6×6", "XOT-style"] }));
  await guest.press("Join game");
  await Promise.all([host, guest].map((site) => shows(site, "Friend is here")));
  const [first, second] = (await host.legal.count()) ? [host, guest] : [guest, host];
  const opening = await first.moves();
  assert.ok(opening.length > 0);

  await Promise.all(relays.map((relay) => relay.stop()));
  await first.legal.first().click();
  await first.says("Friend to move");
  await first.reload();
  await first.says("No relay. Your move is kept.");
  await looksRight(first, "no relay");
  await first.press("Send as link");
  await second.page.goto(second.host.url + new URL(await linkIn(first, "Move link")).hash);
  await second.legal.first().click();
  await first.page.keyboard.press("Escape");
  await relays[1].start();
  await Promise.all([first, second].map((site) => site.page.evaluate(() => dispatchEvent(new Event("online")))));
  await until(async () => (await first.moves()).length === opening.length + 2);

  await first.press("Options");
  await first.page.getByRole("radio", { name: "Another device" }).check();
  const tablet = await player(t, relays, await linkIn(first, "Private link"));
  await tablet.legal.first().click();
  await until(async () => (await second.moves()).length === opening.length + 3);
  assert.doesNotMatch(tablet.page.url(), /seat/);
});

test("a change of date costs no time, and a move that was made in time undoes a claim", async (t) => {
  const relays = await relaysFor(t, 1);
  const [host, guest] = await pair(t, relays, ["5 min"]);
  await host.play("f5");
  await guest.play("d6");
  await host.says("Your turn");
  await Promise.all([shiftClock(host, "Date", 420_000), shiftClock(guest, "Date", -600_000)]);

  await host.page.evaluate(() => {
    window.send = WebSocket.prototype.send;
    WebSocket.prototype.send = () => {};
  });
  await host.play("c3");
  await shiftClock(guest, "performance", 330_000);
  await guest.says("No answer");
  await looksRight(guest, "claim");
  await guest.press("Claim the win");
  await guest.says("You win!");
  await looksRight(guest, "claimed");
  await host.page.evaluate(() => (WebSocket.prototype.send = window.send));
  await guest.says("Ann had moved in time");
  await looksRight(guest, "overruled");
  for (const site of [host, guest]) assert.match(await site.page.getByRole("timer").first().textContent(), /^[45]:/);
  assert.deepEqual(await host.moves(), ["f5", "d6", "c3"]);
  await guest.go("Games");
  assert.equal(await guest.page.locator(".kept").count(), 0);
});

test("no socket or worker starts before an invite, and an empty list switches live games off, links included", async (t) => {
  const [relay] = await relaysFor(t, 1);
  const site = await player(t, [relay], "#/play", { serviceWorkers: "allow" });
  const started = [];
  site.page.on("websocket", (socket) => started.push(socket.url()));
  site.page.on("worker", (worker) => worker.url().includes("friends") && started.push("worker"));
  await site.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await site.go("Friends");
  await site.button("Invite a friend").waitFor();
  assert.deepEqual(started, []);
  await invite(site);
  await until(() => started.length === 2);

  // The service worker must not keep the old list, unless the host is out of reach.
  site.host.relays = [];
  await site.reload();
  await shows(site, "Live games are switched off");
  assert.deepEqual([started.length, await site.button("Invite a friend").count()], [2, 0]);
  site.host.relays = [relay.url];
  await site.reload();
  await shows(site, "Waiting for your friend");
  site.host.close();
  await site.reload();
  await shows(site, "Waiting for your friend");
});

const { open: openFirefox } = BROWSERS.find(({ name }) => name === "Firefox");

test("Chromium plays Firefox", { skip: !openFirefox && !process.env.CI && "Firefox is not installed" }, async (t) => {
  const [relays, firefox] = await Promise.all([relaysFor(t, 1), openFirefox(PHONE)]);
  t.after(() => firefox.close());
  const host = await player(t, relays);
  await firefox.goto(await invite(host));
  const textOf = (selector) => firefox.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? null, selector);
  const click = (selector) => until(async () => (await textOf(selector)) !== null).then(() => firefox.click(selector));
  await click("button[type=submit]");
  for (const [turn, square] of WIPE_OUT.match(/../g).entries()) {
    await (turn % 2 ? click(`[data-square=${square}][aria-label$="legal move"]`) : host.play(square));
  }
  await until(async () => /Black wins/.test(await textOf("[role=status]")));
});
