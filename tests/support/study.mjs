// What the tests and the benchmark of Study share.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { until } from "./until.mjs";

/** The path of one of the sample records. */
export const sample = (name) => fileURLToPath(new URL(`../../crates/notation/tests/fixtures/records/${name}`, import.meta.url));

/** A game of 60 moves. */
export const LONG_GAME = readFileSync(sample("plain-lower.txt"), "utf8").trim();

/** Its review is exact, so it is the same whatever the engine's weights. Black's g2 opens the corner. */
export const ENDGAME = "start=--OOOOO-OXOOOO--OOXOOOOXOOOXXXOOOOOOXXXO-OOOXX-X--OO-X---OOOO---X&moves=a7e7g7f8g6b7g2h1";

/** Waits until `move` is the last one on the board. */
export const shownMove = (site, move) =>
  site.cell(move).and(site.page.locator('[aria-description^="Last move"]')).waitFor();

/** The text that the open Share dialog gives in a format. */
export async function written(site, format) {
  for (const name of format === "Link" ? [format] : ["Export", format]) await site.page.getByRole("radio", { name, exact: true }).check();
  await site.settle();
  const text = site.page.getByRole("textbox", { name: "Text to share" });
  await until(() => text.inputValue());
  return text.inputValue();
}
