// Players of live matches. With SCREENSHOTS set to a folder, `looksRight` leaves a picture of each state there.

import assert from "node:assert/strict";
import { join } from "node:path";
import { findMisfits } from "./misfits.mjs";
import { startRelay } from "./relay.mjs";
import { visit } from "./site.mjs";

export const PHONE = { width: 390, height: 844 };

export async function relaysFor(t, count, options) {
  const relays = await Promise.all(Array.from({ length: count }, () => startRelay(options)));
  t.after(() => Promise.all(relays.map((relay) => relay.close())));
  return relays;
}

/** A profile of its own. The browser reports each socket that fails, so only a crash counts as an error. */
export async function player(t, relays, link = "#/friends", options = {}) {
  const fragment = link.slice(link.indexOf("#"));
  const site = await visit(t, fragment, { relays: relays.map(({ url }) => url), viewport: PHONE, faulty: true, paced: true, ...options });
  const crashes = [];
  site.context.on("weberror", (failure) => crashes.push(failure.error().message));
  t.after(() => assert.deepEqual(crashes, []));
  return site;
}

export const shows = (site, text) => site.page.getByText(text).first().waitFor();
export const linkIn = (site, name) => site.page.getByRole("textbox", { name }).inputValue();

export async function invite(host, { name = "", choices = [] } = {}) {
  await host.press("Invite a friend");
  for (const choice of choices) await host.page.getByRole("radio", { name: choice }).check();
  await host.page.getByLabel("Your name").fill(name);
  await host.press("Create invite");
  return linkIn(host, "Invite link");
}

/** Checks that a state fits a phone and passes axe. */
export async function looksRight(site, state) {
  await site.settle();
  if (process.env.SCREENSHOTS) await site.page.screenshot({ path: join(process.env.SCREENSHOTS, `friends-${state}.png`) });
  assert.deepEqual([await site.page.evaluate(findMisfits), await site.violations()], [[], []], state);
}

/** Two players with a match between them. The host has Black. */
export async function pair(t, relays, choices = []) {
  const host = await player(t, relays);
  const guest = await player(t, relays, await invite(host, { name: "Ann", choices }));
  await guest.page.getByLabel("Your name").fill("Bo");
  await guest.press("Join game");
  await host.page.getByRole("grid").waitFor();
  return [host, guest];
}

/** Moves one of the clocks of a player's worker ahead: `Date`, or the monotonic `performance`. */
export async function shiftClock(site, clock, milliseconds) {
  const worker = site.page.workers().find((it) => it.url().includes("friends"));
  await worker.evaluate(([name, shift]) => {
    const read = globalThis[name].now.bind(globalThis[name]);
    globalThis[name].now = () => read() + shift;
  }, [clock, milliseconds]);
  await site.page.evaluate(() => dispatchEvent(new Event("online")));
}
