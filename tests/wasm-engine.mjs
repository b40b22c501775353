#!/usr/bin/env node
// Runs the shipped worker from dist/, through its real messages, as `reversi gtp` or `reversi solve`.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { Board, VARIANTS, readObf } from "./engine/board.mjs";
import { GtpPlayer } from "./engine/gtp.mjs";
import { EngineWorker } from "./engine/worker.mjs";

const USAGE = `usage: wasm-engine.mjs [--variant NAME] [--scalar] [--site DIST] solve FILE
       wasm-engine.mjs [--variant NAME] [--scalar] [--site DIST] gtp [--level N | --rating R] [--movetime MS] [--seed N]`;

function whole(name, text, least, most) {
  if (text === undefined) return undefined;
  if (!/^\d+$/.test(text) || Number(text) < least || Number(text) > most) {
    throw new Error(`--${name} takes a whole number from ${least} to ${most}`);
  }
  return Number(text);
}

async function solve(worker, variant, file) {
  const boards = readObf(readFileSync(file === "-" ? 0 : file, "utf8"), variant).map(({ board }) => board);
  for (const [index, board] of boards.entries()) {
    await worker.load(board.variant);
    const start = performance.now();
    const { lines, nodes } = await worker.analyse(board);
    const seconds = (performance.now() - start) / 1000;
    const { moves, discs } = lines[0] ?? { moves: ["pass"], discs: board.finalScore() };
    console.log([index + 1, moves[0], discs, seconds.toFixed(3), nodes].join(" "));
  }
}

async function gtp(worker, variant, options) {
  if (options.level && options.rating) throw new Error("--level cannot be used with --rating");
  const player = new GtpPlayer(worker, Board.start(variant), {
    level: whole("rating", options.rating, 100, 3000) ?? whole("level", options.level, 1, 10) ?? 10,
    maxMs: whole("movetime", options.movetime, 1, 2 ** 32 - 1),
    seed: whole("seed", options.seed, 0, 2 ** 32 - 1) ?? Math.floor(Math.random() * 2 ** 32),
  });
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(await player.reply(line));
    if (player.finished) break;
  }
}

async function main() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }];
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: { variant: text, site: text, level: text, rating: text, movetime: text, seed: text, scalar: flag, help: flag },
  });
  const [command, file] = positionals;
  const variant = options.variant ?? "standard";
  if (options.help) return console.log(USAGE);
  if (!VARIANTS.includes(variant)) throw new Error(`the variants are ${VARIANTS.join(", ")}`);
  if (command !== "gtp" && !(command === "solve" && file)) throw new Error(USAGE);
  const worker = await EngineWorker.start({ site: options.site, scalar: options.scalar });
  await (command === "gtp" ? gtp(worker, variant, options) : solve(worker, variant, file));
}

try {
  await main();
  process.stdout.write("", () => process.exit(0));
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}
