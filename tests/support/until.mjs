import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Only a failing test waits this long. */
export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 60_000);

/** Waits until `condition` gives something truthy, and returns that. */
export async function until(condition) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const result = await condition();
    if (result) return result;
    assert.ok(Date.now() < deadline, `never true: ${condition}`);
    await sleep(25);
  }
}
