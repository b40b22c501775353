// The page's end of the shipped worker, in Node.
import { EventEmitter, once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { Board } from "./board.mjs";

export const UNLIMITED = { depth: 64, exact_empties: 64 };

/** The worker's folder in the built site, or in another build's `dist` folder. */
export function shippedFolder(site) {
  const dist = site ? pathToFileURL(`${site}/`) : new URL("../../dist/", import.meta.url);
  const folder = existsSync(dist) && readdirSync(dist).find((name) => name.startsWith("engine-"));
  if (!folder) throw new Error(`${site ?? "dist/"} has no engine: run \`cargo xtask build\` first`);
  return new URL(`${folder}/`, dist);
}

export class EngineWorker extends EventEmitter {
  #thread;
  #lastId = 0;
  #loaded;
  #endings = new Map();
  /** The name and cache mode of each file fetched. */
  fetched = [];
  memoryBytes = 0;

  /**
   * `faults` maps a file's name to how its fetches go wrong, in turn: "missing", "short", "flipped", "stalled" or "slow".
   * The worker's timers run `haste` times as fast.
   */
  static async start({ site, scalar = false, prompt = false, faults = {}, haste = 1 } = {}) {
    const worker = new EngineWorker();
    const flags = [scalar && "scalar", prompt && "prompt"].filter(Boolean).join("&");
    const loader = new URL(`loader.js?${flags}`, shippedFolder(site)).href;
    worker.#thread = new Worker(new URL("worker-scope.mjs", import.meta.url), { workerData: { loader, faults, haste } });
    worker.#thread.on("message", (message) => worker.#hear(message));
    worker.#thread.on("error", (error) => worker.emit("error", error));
    await once(worker, "ready");
    return worker;
  }

  #hear({ fetched, posted, memoryBytes }) {
    if (fetched) return this.fetched.push(fetched);
    this.memoryBytes = memoryBytes;
    const reply = JSON.parse(posted);
    if (reply === "ready") return this.emit("ready");
    const [[kind, contents]] = Object.entries(reply);
    const [id, value] = Array.isArray(contents) ? contents : [contents];
    if (kind === "working" || kind === "progress") return this.emit(kind, value);
    this.#endings.get(id)({ kind, value });
    this.#endings.delete(id);
  }

  /** Resolves with how the task ended: "done", "stopped" or "failed". */
  ask(task) {
    const id = ++this.#lastId;
    this.#thread.postMessage(JSON.stringify({ start: { id, task } }));
    return new Promise((resolve) => this.#endings.set(id, resolve));
  }

  stop() {
    this.#thread.postMessage(JSON.stringify("stop"));
  }

  close() {
    return this.#thread.terminate();
  }

  async #answer(task) {
    const { kind, value } = await this.ask(task);
    if (kind !== "done") throw new Error(`the worker ${kind}: ${value}`);
    return value;
  }

  /** Has the worker fetch a variant's files, so that no timed task is charged for it. */
  async load(variant) {
    if (this.#loaded !== variant) await this.analyse(Board.start(variant), { effort: { depth: 1, exact_empties: 0 } });
    this.#loaded = variant;
  }

  async analyse(board, { also = [], effort = UNLIMITED, stream = false } = {}) {
    const task = { position: board, also: also.map((move) => board.toGrid(move)).join(" "), effort, stream };
    const { analysis } = await this.#answer({ analyse: task });
    const lines = analysis.lines.map(({ moves, score }) => ({
      moves: moves.split(" ").map((move) => board.fromGrid(move)),
      discs: score.centidiscs / 100,
      certainty: score.certainty,
    }));
    return { ...analysis, lines };
  }

  /** `level` is a level's number or a rating, and `last` is where the last disc was placed. */
  async choose(board, { level, seed, maxMs, timeLeftMs, last }) {
    const limits = { max_ms: maxMs, time_left_ms: timeLeftMs };
    const { choice } = await this.#answer({ choose: { position: board, last: last && board.toGrid(last), level, seed, ...limits } });
    return { move: board.fromGrid(choice.square), perfect: choice.perfect };
  }

  /** Each legal move's chance in millionths, the likeliest first. */
  async predict(board, { rating, last } = {}) {
    const { prediction } = await this.#answer({ predict: { position: board, last: last && board.toGrid(last), rating } });
    return prediction.chances.map(({ square, millionths }) => [board.fromGrid(square), millionths]);
  }
}
