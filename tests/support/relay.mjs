// Real Nostr relays on loopback. `cargo xtask` installs each, and sets a variable to the Python that has it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "./drivers.mjs";

const PROGRAMS = { "nostr-sdk": ["RELAY_PYTHON", "relay.py"], "nostr-relay": ["SECOND_RELAY_PYTHON", "second-relay.py"] };

/** Starts a relay. After `stop`, `start` brings it back at the same `url`, with what it held. `close` is for good. */
export async function startRelay({ program = "nostr-sdk", postsAMinute = 60 } = {}) {
  const [variable, name] = PROGRAMS[program];
  const script = fileURLToPath(new URL(name, import.meta.url));
  const [port, folder] = await Promise.all([freePort(), mkdtemp(join(tmpdir(), "reversi-relay-"))]);
  let running, ended;
  const relay = {
    url: `ws://127.0.0.1:${port}`,
    async start() {
      running = spawn(process.env[variable] ?? "python3", [script, port, folder, postsAMinute], { stdio: ["pipe", "pipe", "inherit"] });
      ended = once(running, "exit");
      const isUp = await Promise.race([once(running.stdout, "data").then(() => true), ended.then(() => false)]);
      assert.ok(isUp, `the relay did not start: run this with \`cargo xtask\`, or set ${variable} to a Python with ${program}`);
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
