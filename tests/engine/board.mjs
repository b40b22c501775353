// Reversi on a plain string, to drive the worker and to check it by independent means.
export const VARIANTS = ["standard", "six", "anti", "anti-six"];
const STEPS = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right])).filter(([down, right]) => down || right);
const other = (side) => (side === "X" ? "O" : "X");

export class Board {
  constructor(cells, side, anti) {
    Object.assign(this, { cells, side, anti, size: Math.sqrt(cells.length) });
  }

  static start(variant) {
    const size = variant.endsWith("six") ? 6 : 8;
    const margin = "-".repeat((size * size - size - 2) / 2);
    return new Board(`${margin}OX${"-".repeat(size - 2)}XO${margin}`, "X", variant.startsWith("anti"));
  }

  get variant() {
    return VARIANTS[2 * this.anti + (this.size === 6)];
  }

  /** As the worker reads it. */
  toJSON() {
    return `${this.variant} ${this.cells} ${this.side}`;
  }

  name(cell) {
    return "abcdefgh"[cell % this.size] + (Math.floor(cell / this.size) + 1);
  }

  /** The worker names squares on the 8×8 grid, with the small board in its middle. */
  toGrid(name, inward = 1) {
    const shift = (inward * (8 - this.size)) / 2;
    return name === "pass" ? name : String.fromCharCode(name.charCodeAt(0) + shift, name.charCodeAt(1) + shift);
  }

  fromGrid(name) {
    return this.toGrid(name, -1);
  }

  flips(cell) {
    const { cells, size, side } = this;
    if (cells[cell] !== "-") return [];
    const at = (row, column) => (column >= 0 && column < size ? cells[row * size + column] : undefined);
    return STEPS.flatMap(([down, right]) => {
      const run = [];
      let [row, column] = [Math.floor(cell / size) + down, (cell % size) + right];
      for (; at(row, column) === other(side); row += down, column += right) run.push(row * size + column);
      return at(row, column) === side ? run : [];
    });
  }

  moves() {
    return [...this.cells].flatMap((_, cell) => (this.flips(cell).length > 0 ? [this.name(cell)] : []));
  }

  passed() {
    return new Board(this.cells, other(this.side), this.anti);
  }

  get over() {
    return this.moves().length === 0 && this.passed().moves().length === 0;
  }

  play(name) {
    if (name === "pass" && this.moves().length === 0) return this.passed();
    if (!this.moves().includes(name)) throw new Error("illegal move");
    const placed = [...this.cells].findIndex((_, cell) => this.name(cell) === name);
    const changed = [placed, ...this.flips(placed)];
    const cells = [...this.cells].map((mark, cell) => (changed.includes(cell) ? this.side : mark));
    return new Board(cells.join(""), other(this.side), this.anti);
  }

  count(mark) {
    return this.cells.split(mark).length - 1;
  }

  finalScore() {
    const lead = this.count(this.side) - this.count(other(this.side));
    return (this.anti ? -1 : 1) * (lead + Math.sign(lead) * this.count("-")) + 0;
  }
}

/** Each position of an OBF text, with the scores that it lists by move. */
export function readObf(text, variant) {
  const problems = text.split("\n").flatMap((line, index) => {
    const [board, ...scored] = line.split("%")[0].split(";");
    const marks = board.replace(/\s/g, "").toUpperCase().replaceAll("*", "X").replaceAll(".", "-");
    // Blank lines and titles.
    if (marks === "" || (/[^-XO]/.test(marks) && !/[-XO]{8}/.test(marks))) return [];
    if (!/^([-XO]{36}|[-XO]{64})[XO]$/.test(marks)) {
      throw new Error(`line ${index + 1}: expected 64 or 36 squares and the side to move`);
    }
    const scores = scored.filter((entry) => entry.includes(":")).map((entry) => entry.trim().toLowerCase().split(":"));
    return [{
      board: new Board(marks.slice(0, -1), marks.at(-1), variant.startsWith("anti")),
      scores: Object.fromEntries(scores.map(([move, score]) => [move, Number(score) + 0])),
    }];
  });
  if (problems.length === 0) throw new Error("the file holds no positions");
  return problems;
}
