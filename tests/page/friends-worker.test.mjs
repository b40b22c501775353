// When the worker that runs live matches dies.

import { test } from "node:test";
import { startRelay } from "../support/relay.mjs";
import { until, visit } from "../support/site.mjs";

test("a match goes on after its worker has crashed, and after it has hung", async (t) => {
  const relay = await startRelay();
  t.after(() => relay.close());
  const options = { relays: [relay.url], paced: true, faulty: true };
  const host = await visit(t, "#/friends", options);
  await host.press("Invite a friend");
  await host.press("Create invite");
  const link = await host.page.getByRole("textbox", { name: "Invite link" }).inputValue();
  const guest = await visit(t, link.slice(link.indexOf("#")), options);
  await guest.press("Join game");
  await host.legal.first().waitFor();

  const workerOf = (site) => site.page.workers().find((worker) => worker.url().includes("friends"));
  const [crashing, hanging] = [workerOf(host), workerOf(guest)];
  await hanging.evaluate(() => void (self.postMessage = () => {}));
  await crashing.evaluate(() => void reportError(new Error("crash")));
  await until(() => ![crashing, undefined].includes(workerOf(host)));
  await host.play("f5");
  await guest.play("d6");
  await host.cell("d6").and(host.page.getByLabel("d6, white")).waitFor();
});
