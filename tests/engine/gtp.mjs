// The Go Text Protocol over the worker, as `reversi gtp` speaks it.
import { Board } from "./board.mjs";

const SIDES = { b: "X", black: "X", w: "O", white: "O" };

function fail(message) {
  throw new Error(message);
}

export class GtpPlayer {
  finished = false;
  #earlier = [];

  constructor(worker, board, { level, maxMs, seed }) {
    Object.assign(this, { worker, board, level, maxMs, seed });
  }

  /** Where the last disc was placed. */
  get last() {
    return this.#earlier.findLast(({ move }) => move !== "pass")?.move;
  }

  #commands = {
    protocol_version: () => "2",
    name: () => "Reversi",
    version: () => "web",
    known_command: (name) => Object.hasOwn(this.#commands, name),
    list_commands: () => Object.keys(this.#commands).join("\n"),
    quit: () => void (this.finished = true),
    boardsize: (size) =>
      ["6", "8"].includes(size) ? this.#restart(Number(size)) : fail("unacceptable size"),
    clear_board: () => this.#restart(this.board.size),
    komi: () => {},
    play: (color, move) => this.#play(color, move),
    genmove: async (color) => {
      const board = this.#turnOf(color);
      const move = board.moves().length > 0 ? (await this.worker.choose(board, this)).move : "pass";
      this.#play(color, move);
      return move;
    },
    undo: () => void (this.board = this.#earlier.pop()?.board ?? fail("cannot undo")),
    showboard: () => `\n${this.board.cells.match(new RegExp(`.{${this.board.size}}`, "g")).join("\n")}`,
    final_score: () => {
      const margin = this.board.over ? this.#turnOf("black").finalScore() : fail("cannot score");
      return margin === 0 ? "0" : `${margin > 0 ? "B" : "W"}+${Math.abs(margin)}`;
    },
  };

  /** The text to send back for one line of input. */
  async reply(line) {
    const words = line.split("#")[0].toLowerCase().split(/\s+/).filter(Boolean);
    if (words.length === 0) return "";
    const id = /^\d+$/.test(words[0]) ? words.shift() : "";
    const [command, ...rest] = words;
    try {
      if (!Object.hasOwn(this.#commands, command)) fail("unknown command");
      return `=${id} ${(await this.#commands[command](...rest)) ?? ""}\n\n`;
    } catch (error) {
      return `?${id} ${error.message}\n\n`;
    }
  }

  async #restart(size) {
    this.seed = (this.seed + 1) % 2 ** 32;
    this.board = Board.start(new Board("-".repeat(size * size), "X", this.board.anti).variant);
    this.#earlier = [];
    await this.worker.load(this.board.variant);
  }

  /** The board with `color` to move, past a pass that was left out. */
  #turnOf(color) {
    return (SIDES[color] ?? fail("syntax error")) === this.board.side ? this.board : this.board.play("pass");
  }

  #play(color, move) {
    const after = this.#turnOf(color).play(move);
    this.#earlier.push({ board: this.board, move });
    this.board = after;
  }
}
