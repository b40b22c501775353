// What the tests and the benchmark of Study share.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of one of the sample records. */
export const sample = (name) => fileURLToPath(new URL(`../../crates/notation/tests/fixtures/records/${name}`, import.meta.url));

/** A game of 60 moves. */
export const LONG_GAME = readFileSync(sample("plain-lower.txt"), "utf8").trim();

/** Waits until `move` is the last one on the board. */
export const shownMove = (site, move) =>
  site.cell(move).and(site.page.locator('[aria-description^="Last move"]')).waitFor();
