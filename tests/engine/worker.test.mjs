// The shipped workers, through their real messages.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { until } from "../support/until.mjs";
import { Board, VARIANTS, readObf } from "./board.mjs";
import { EngineWorker, UNLIMITED } from "./worker.mjs";

const data = (name) => readFileSync(new URL(`../data/${name}`, import.meta.url), "utf8");
const rows = (name) => data(name).trim().split("\n").slice(1).map((row) => row.split("\t"));
const QUICK = { depth: 2, exact_empties: 0 };
const ENDLESS = { analyse: { position: Board.start("standard"), also: "", effort: UNLIMITED, stream: true } };

async function start(context, options) {
  const worker = await EngineWorker.start(options);
  context.after(() => worker.close());
  return worker;
}

for (const build of ["simd", "scalar"]) {
  const scalar = build === "scalar";

  test(`the ${build} worker scores every move of the known endgames, within 96 MiB`, async (context) => {
    const worker = await start(context, { scalar });
    for (const variant of [...VARIANTS, ...VARIANTS.toReversed()]) {
      for (const { board, scores } of readObf(data(`${variant}.obf`), variant)) {
        const { lines } = await worker.analyse(board, { also: board.moves() });
        assert.deepEqual(Object.fromEntries(lines.map(({ moves, discs }) => [moves[0], discs])), scores);
        assert.ok(lines.every(({ certainty }) => certainty === "exact"));
      }
    }
    assert.equal(worker.fetched[0].name, `engine-${build}.wasm.zlib`);
    assert.ok(worker.memoryBytes <= 96 * 2 ** 20, `${worker.memoryBytes} bytes`);
  });

  test(`the ${build} worker visits the same positions as the native engine`, async (context) => {
    for (const [variant, text, depth, centidiscs, nodes] of rows("node-counts.tsv")) {
      const worker = await start(context, { scalar });
      const [{ board }] = readObf(text, variant);
      const found = await worker.analyse(board, { effort: { depth: Number(depth), exact_empties: 0 } });
      assert.deepEqual([found.lines[0].discs, found.nodes], [centidiscs / 100, Number(nodes)]);
    }
  });

  test(`the ${build} worker's moves give the perft counts and replay the known games`, async (context) => {
    const worker = await start(context, { scalar });
    const moves = async (board) => {
      const also = [...board.cells].map((_, cell) => board.name(cell));
      const { lines } = await worker.analyse(board, { also, effort: { depth: 1, exact_empties: 0 } });
      return lines.map((line) => line.moves[0]);
    };
    const perft = async (board, depth) => {
      const found = await moves(board);
      if (depth === 1) return found.length;
      let leaves = 0;
      for (const move of found) leaves += await perft(board.play(move), depth - 1);
      return leaves;
    };
    const [depth, eight, six] = rows("perft.tsv")[5].map(Number);
    assert.deepEqual([await perft(Board.start("standard"), depth), await perft(Board.start("six"), depth)], [eight, six]);

    for (const [variant, transcript, black, white] of rows("games.tsv")) {
      let board = Board.start(variant);
      for (const move of transcript.match(/../g)) {
        if ((await moves(board))[0] === "pass") board = board.passed();
        assert.ok((await moves(board)).includes(move));
        board = board.play(move);
      }
      assert.deepEqual([board.count("X"), board.count("O")], [Number(black), Number(white)]);
      assert.equal((await moves(board)).length === 0, board.over);
    }
  });
}

test("a task ends when it is stopped or overtaken, and the worker goes on", async (context) => {
  const worker = await start(context);
  const stopped = worker.ask(ENDLESS);
  await once(worker, "working");
  worker.stop();
  assert.equal((await stopped).kind, "stopped");

  const overtaken = [worker.ask(ENDLESS), worker.ask(ENDLESS)];
  const { move } = await worker.choose(Board.start("six"), { level: 1, seed: 1 });
  assert.ok(Board.start("six").moves().includes(move));
  assert.deepEqual((await Promise.all(overtaken)).map(({ kind }) => kind), ["stopped", "stopped"]);
});

test("an analysis is streamed as it deepens", async (context) => {
  const worker = await start(context);
  const depths = [];
  worker.on("progress", ({ depth }) => depths.push(depth));
  await worker.analyse(Board.start("anti"), { effort: { depth: 10, exact_empties: 0 }, stream: true });
  assert.deepEqual(depths, [4, 6, 8]);
});

for (const scalar of [false, true]) {
  test(`the ${scalar ? "scalar" : "SIMD"} worker predicts just as the native engine does`, async (context) => {
    const worker = await start(context, { scalar });
    for (const [variant, moves, rating, expected] of rows("predictions.tsv")) {
      const played = moves.match(/../g);
      const board = played.reduce((before, move) => before.play(move), Board.start(variant));
      const chances = await worker.predict(board, { rating: Number(rating) || undefined, last: played.at(-1) });
      assert.equal(chances.flat().join(" "), expected);
    }
  });
}

test("asking for a move where there is none fails", async (context) => {
  const worker = await start(context);
  const full = new Board("X".repeat(36), "O", false);
  await assert.rejects(worker.choose(full, { level: 5, seed: 1 }), /no_move/);
});

for (const fault of ["missing", "short", "flipped"]) {
  test(`a ${fault} asset is fetched again`, async (context) => {
    const faults = { "six.weights": [fault], "six.book": [fault], "engine-simd.wasm.zlib": [fault] };
    const worker = await start(context, { faults });
    assert.equal((await worker.analyse(Board.start("six"), { effort: QUICK })).lines.length, 1);
    const again = worker.fetched.filter(({ cache }) => cache === "reload").map(({ name }) => name);
    assert.deepEqual(again.sort(), Object.keys(faults).sort());
  });
}

test("an asset that stays damaged fails the task, and the next task tries again", async (context) => {
  const worker = await start(context, { faults: { "six.weights": ["short", "missing"] } });
  await assert.rejects(worker.analyse(Board.start("six"), { effort: QUICK }), /assets/);
  assert.equal((await worker.analyse(Board.start("six"), { effort: QUICK })).lines.length, 1);
});

test("a download that stalls fails the task, and one that is only slow does not", async (context) => {
  const worker = await start(context, { faults: { "six.weights": ["stalled", "stalled", "slow"] }, haste: 50 });
  await assert.rejects(worker.analyse(Board.start("six"), { effort: QUICK }), /assets/);
  assert.equal((await worker.analyse(Board.start("six"), { effort: QUICK })).lines.length, 1);
  const modes = worker.fetched.filter(({ name }) => name === "six.weights").map(({ cache }) => cache);
  assert.deepEqual(modes, ["default", "reload", "default"]);
});

test("levels 1 to 9 and predictions never fetch the network", async (context) => {
  const worker = await start(context);
  await worker.choose(Board.start("standard"), { level: 9, seed: 1, maxMs: 20 });
  await worker.ask({ opening: { variant: "standard", seed: 1 } });
  await worker.predict(Board.start("standard"));
  assert.deepEqual(worker.fetched.slice(1).map(({ name }) => name), ["standard.book", "standard.weights", "standard.people"]);
});

for (const faults of [["stalled"], ["missing", "short"]]) {
  test(`a prompt worker plays and hints while its network is ${faults[0]}`, async (context) => {
    const worker = await start(context, { prompt: true, faults: { "standard.network": faults } });
    const [{ board }] = readObf(rows("node-counts.tsv")[0][1], "standard");
    assert.ok(board.moves().includes((await worker.choose(board, { level: 10, seed: 1, maxMs: 20 })).move));
    assert.equal((await worker.analyse(board, { effort: QUICK })).lines.length, 1);
  });
}

test("a prompt worker comes to judge as a patient one does", async (context) => {
  const [{ board }] = readObf(rows("node-counts.tsv")[0][1], "standard");
  const scores = async (worker) => (await worker.analyse(board, { also: board.moves(), effort: QUICK })).lines;
  const patient = await scores(await start(context));
  const unaided = await start(context, { prompt: true, faults: { "standard.network": ["stalled"] } });
  assert.notDeepEqual(await scores(unaided), patient);
  const prompt = await start(context, { prompt: true });
  await until(async () => isDeepStrictEqual(await scores(prompt), patient));
});

test("a patient worker fails a task for want of its network, and the next task tries again", async (context) => {
  const worker = await start(context, { faults: { "anti.network": ["flipped", "missing"] } });
  await assert.rejects(worker.analyse(Board.start("anti"), { effort: QUICK }), /assets/);
  assert.equal((await worker.analyse(Board.start("anti"), { effort: QUICK })).lines.length, 1);
});

test("wasm-engine.mjs solves, speaks GTP and refuses bad input", () => {
  const script = fileURLToPath(new URL("../wasm-engine.mjs", import.meta.url));
  const run = (words, input) => spawnSync(process.execPath, [script, ...words.split(" ")], { input, encoding: "utf8" });
  assert.match(run("solve - --variant anti-six", data("anti-six.obf")).stdout, /^1 f2 6 [\d.]+ \d+\n2 c5 10 /);
  assert.match(run("gtp --level 4", "boardsize 6\nplay b c2\n3 genmove w\nplay b a1\n").stdout, /^= \n\n= \n\n=3 (b2|d2|b4)\n\n\? /);
  const { status, stderr } = run("solve -", "XO X\n");
  assert.deepEqual([status, stderr.includes("line 1")], [1, true]);
});
