// Makes backups as docs/storage.md describes them, with none of the page's code.

const START = `${"-".repeat(27)}OX------XO${"-".repeat(27)} X`;
/** Black wins it by 13 discs to 0. */
const SHORTEST_GAME = "e6f4e3f6g5d6e7f5c5";
const NEW_YEAR = Date.UTC(2025, 0, 1, 12);

/** The line of a standard game, played `day` days after 1 January 2025. */
export function gameLine({ id, day = id, level = 1, computer = "white", moves = SHORTEST_GAME, result = "black" }) {
  const shown = result ? 99 : moves.length / 2;
  const game = { version: 1, data: { id, start: `standard ${START}`, moves, shown, computer, level, resigned: null } };
  const at = Math.round(NEW_YEAR + day * 86_400_000);
  return ["game.1", id, at, "standard", computer ?? "-", level, result ?? "-", JSON.stringify(game)].join("\t");
}

export const reviewLine = (id, black, white = black) => ["review.1", id, NEW_YEAR, black, white].join("\t");

/** What a review of that game leaves for Learn: the causes of the player's errors. */
export const takeawaysLine = (id, causes) =>
  ["note.1", `${id} takeaways`, NEW_YEAR, JSON.stringify({ version: 1, data: { causes, mistakes: [] } })].join("\t");

/** A file, for `setInputFiles`. */
export const fileOf = (text) => ({ name: "backup.txt", mimeType: "text/plain", buffer: Buffer.from(text) });

export function backupOf(lines) {
  const body = lines.map((line) => `${line}\n`).join("");
  const checksum = Buffer.from(body).reduce((hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n), 0xcbf29ce484222325n);
  return `Reversi backup, version 1\n${body}End of backup, checksum ${checksum}\n`;
}
