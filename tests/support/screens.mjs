// Every screen of the product, and the way to each.

import { backupOf, fileOf, gameLine, reviewLine } from "./backup.mjs";
import { WIPE_OUT } from "./site.mjs";
import { ENDGAME, sample } from "./study.mjs";

const GAME = "#variant=anti&moves=f5d6c3d3c4f4f6f3e6e7d7g6&level=8";

const open = (site, fragment) => site.page.goto(site.host.url + fragment);
const shown = (site, selector) => site.page.locator(selector).first().waitFor();
const closeDialog = (site) => site.page.keyboard.press("Escape");

/** Each step goes on from the one before. */
const STEPS = {
  "first visit": (site) => site.says("Your turn"),
  play: (site) => open(site, GAME).then(() => site.press("Undo")),
  resign: (site) => site.press("Resign"),
  result: (site) => closeDialog(site).then(() => open(site, `#moves=${WIPE_OUT}`)).then(() => site.warns("set aside")),
  "new game": (site) => site.press("New game"),
  "empty study": (site) => closeDialog(site).then(() => open(site, "#/study")).then(() => shown(site, ".study-tools")),
  "open a game": (site) => site.press("Open a game"),
  "list of games": (site) => site.page.getByLabel("Choose a file").setInputFiles(sample("ggs-archive-several.ggf")).then(() => shown(site, ".listed")),
  review: (site) => closeDialog(site).then(() => open(site, `#/study?${ENDGAME}&review=1`)).then(() => site.says("The review is ready")),
  mistake: (site) => site.press("7. g2").then(() => site.says("Blunder")),
  "try again": (site) => site.press("Try again").then(() => site.says("played g2 here")),
  analysis: (site) => site.press("Back").then(() => site.press("Analyse")).then(() => shown(site, '[aria-description$=", exact"]')),
  share: (site) => site.press("Share").then(() => shown(site, "dialog")),
  editor: (site) => closeDialog(site).then(() => site.press("Edit the position")),
  learn: (site) => open(site, "#/learn").then(() => site.page.getByText("0 of 12 done").waitFor()),
  lesson: (site) => open(site, "#/learn/lesson/corners").then(() => site.says("Take one")),
  puzzle: (site) => open(site, "#/learn/puzzles/standard").then(() => site.button("Hint").waitFor()).then(() => site.turn()),
  async games(site) {
    const lines = [1, 2, 3].flatMap((id) => [gameLine({ id }), reviewLine(id, 60 + 10 * id)]);
    await open(site, "#/games");
    await site.page.getByLabel("Restore").setInputFiles(fileOf(backupOf(lines)));
    await site.says("3 games added");
  },
  "how to play": (site) => open(site, "#/how-to-play").then(() => site.page.getByText("Japan in 1971").waitFor()),
  settings: (site) => open(site, "#/settings").then(() => site.page.getByRole("heading", { name: "Settings" }).waitFor()),
};

/** Takes a fresh visit through them all, and gives the name of each once it is shown. */
export async function* screens(site) {
  for (const [name, reach] of Object.entries(STEPS)) {
    await reach(site);
    await site.settle();
    yield name;
  }
}
