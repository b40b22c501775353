// A real Nostr relay on loopback. `cargo xtask` installs it, and sets RELAY_PYTHON to the Python that has it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "./drivers.mjs";

const SCRIPT = fileURLToPath(new URL("relay.py", import.meta.url));

/** Starts a relay. After `stop`, `start` brings it back at the same `url`, with what it held. `close` is for good. */
export async function startRelay({ postsAMinute = 60 } = {}) {
  const [port, folder] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), "reversi-relay-"))]);
  let running, ended;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      running = spawn(process.env.RELAY_PYTHON ?? "python3", [SCRIPT, port, folder, postsAMinute], { stdio: ["pipe", "pipe", "inherit"] });
      ended = once(running, "exit");
      const isUp = await Promise.race([once(running.stdout, "data").then(() => true), ended.then(() => false)]);
      assert.ok(isUp, "the relay did not start: run this with `cargo xtask`, or set RELAY_PYTHON to a Python with nostr-sdk");
    },
    async stop() {
      running.kill("SIGKILL");
      await ended;
    },
    close: () => relay.stop().then(() => rm(folder, { recursive: true, force: true })),
  };
  await relay.start();
  return relay;
}
