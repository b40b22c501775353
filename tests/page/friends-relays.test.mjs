// Live matches through a second real relay, and through stand-ins for the ways in which public ones say no.

import assert from "node:assert/strict";
import { test } from "node:test";
import { invite, looksRight, pair, player, relaysFor, shiftClock, shows } from "../support/friends.mjs";
import { WIPE_OUT } from "../support/site.mjs";
import { startStandIn } from "../support/stand-in.mjs";

const YEAR_MS = 365 * 24 * 3_600_000;

test("a timed game goes through a second real relay, though one device is two hours fast", async (t) => {
  const [host, guest] = await pair(t, await relaysFor(t, 1, { program: "nostr-relay" }), ["5 min"]);
  await shiftClock(guest, "Date", 2 * 3_600_000);
  await host.play("e6");
  await guest.play("f4");
  await host.reload();
  await host.says("Your turn");
  await guest.press("Resign");
  await guest.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await host.says("White resigned");
});

test("relays that bar us are tried once, while a busy and strict one carries the game of a fast device", async (t) => {
  const reasons = ["pow: difficulty 0 is less than 28", "blocked: not on the list", "restricted: members only"];
  const barring = await Promise.all([
    ...reasons.map((reason) => startStandIn(t, { refusePost: () => reason })),
    startStandIn(t, { refuseRequest: () => "auth-required: sign in first" }),
  ]);
  const busy = await startStandIn(t, { refusePost: (count) => (count === 1 ? "rate-limited: slow down" : null) });
  const [host, guest] = await pair(t, [...barring, busy]);
  assert.deepEqual(barring.map(({ sockets }) => sockets), [2, 2, 2, 2]);
  await shiftClock(host, "Date", 16 * 60_000);
  for (const [turn, square] of WIPE_OUT.match(/../g).entries()) await [host, guest][turn % 2].play(square);
  await guest.says("Ann wins");
  // A change of date may have been the cause, so that device tries each once more.
  assert.deepEqual([...barring, busy].map(({ sockets }) => sockets), [3, 3, 3, 3, 2]);
});

test("a date that no relay takes is named, and putting it right helps", async (t) => {
  const [host, guest] = await pair(t, [await startStandIn(t)]);
  await shiftClock(host, "Date", YEAR_MS);
  await host.play("f5");
  await host.says("Check this device’s date and time");
  await looksRight(host, "wrong date");
  await shiftClock(host, "Date", -YEAR_MS);
  await guest.play("d6");
});

test("a relay that only the link names hears nothing until the player agrees to it by name", async (t) => {
  const [theirs, ours] = await Promise.all([startStandIn(t), startStandIn(t)]);
  const host = await player(t, [theirs]);
  const guest = await player(t, [ours], `${await invite(host)}).`);
  await shows(guest, "This game uses another relay");
  await looksRight(guest, "another relay");
  assert.equal(theirs.sockets, 1);
  await guest.press(`Connect to ${theirs.url.slice("ws://".length)}`);
  await guest.press("Join game");
  await host.play("f5");
  await guest.reload();
  await guest.play("d6");
  await host.says("Your turn");
});
