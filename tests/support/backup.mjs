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

/** The text of a backup, in parts of about a megabyte. */
export function* backupParts(lines) {
  // FNV-1a in two halves, since BigInt is too slow for a large file. Its prime is 2 ** 40 + 0x1b3.
  let [high, low, part] = [0xcbf29ce4, 0x84222325, "Reversi backup, version 1\n"];
  for (const line of lines) {
    for (const byte of Buffer.from(`${line}\n`)) {
      low = (low ^ byte) >>> 0;
      high = (Math.imul(high, 0x1b3) + (low << 8) + Math.floor((low * 0x1b3) / 2 ** 32)) >>> 0;
      low = Math.imul(low, 0x1b3) >>> 0;
    }
    part += `${line}\n`;
    if (part.length > 1e6) {
      yield part;
      part = "";
    }
  }
  yield `${part}End of backup, checksum ${(BigInt(high) << 32n) | BigInt(low)}\n`;
}

export const backupOf = (lines) => [...backupParts(lines)].join("");
