// Two friends, each in a profile of their own, play by sending links.

import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "../support/site.mjs";

const init = () => Object.assign(navigator, { canShare: () => true, share: async (data) => (window.shared = data) });
const open = (site, fragment) => site.page.goto(site.host.url + fragment);

/** Presses a button that leads to the share sheet, and gives the fragment of the link that was shared. */
async function send(site, button) {
  await site.press(button);
  await site.press("Share…");
  const url = await site.page.evaluate(() => window.shared.url);
  await site.page.keyboard.press("Escape");
  return new URL(url).hash;
}

test("each friend keeps one seat and one game, whichever links they open", async (t) => {
  const ann = await visit(t, "", { init });
  await ann.press("New game");
  await ann.page.getByRole("link", { name: "By link" }).click();
  await ann.page.getByLabel("Your friend’s name").fill("<b>Bo");
  await ann.press("Start");
  await ann.play("f5");
  await ann.press("Send your move");
  await ann.page.keyboard.press("Escape");
  await ann.says("Your friend is next");
  const first = await send(ann, "Send your move");
  await open(ann, first);
  await ann.warns("your own link");
  assert.equal(await ann.legal.count(), 0);

  const bo = await visit(t, first, { init });
  await bo.page.getByText("Move, then send the link").waitFor();
  await bo.play("d6");
  await ann.press("Send the link again");
  await open(ann, await send(bo, "Send your move"));
  await ann.page.getByRole("dialog").waitFor({ state: "detached" });
  await ann.says("Your turn");
  await bo.page.goto("about:blank");
  await open(bo, first);
  await bo.warns("That link is old");
  assert.deepEqual(await bo.moves(), ["f5", "d6"]);

  await ann.press("Resign");
  await ann.press("Resign");
  await ann.press("Rematch");
  await ann.go("Friends");
  await ann.page.getByRole("link", { name: "Result not sent yet" }).click();
  await open(bo, await send(ann, "Send the result"));
  await bo.says("You win!");
  for (const [site, summary] of [[ann, /You lost by resignation.*Against <b>Bo/], [bo, /You won by resignation.*Against a friend/]]) {
    await site.go("Games");
    assert.match(await site.page.locator(".kept").textContent(), summary);
  }
});

test("a game for two that is sent on becomes a game by link", async (t) => {
  const site = await visit(t, "#/friends", { init });
  await site.press("Two players");
  await site.page.getByRole("radio", { name: "6×6" }).check();
  await site.press("Start");
  await site.play("c2b4");
  await site.press("Send this position to a friend");
  await site.page.getByText("Black can no longer be played on this device").waitFor();
  await site.page.keyboard.press("Escape");
  assert.match(await send(site, "Send this position to a friend"), /^#game=\d+&seat=black&variant=six&moves=c2b4&level=0$/);
  await site.says("Waiting for your friend");
});
