// Lessons and puzzles, as a player meets them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { followHints } from "../support/learn.mjs";
import { visit } from "../support/site.mjs";
import { ENDGAME } from "../support/study.mjs";

const PHONE = { viewport: { width: 390, height: 844 } };

const link = (site, name) => site.page.getByRole("link", { name });
const labels = (site) => site.page.$$eval("[role=gridcell]", (cells) => cells.map((cell) => cell.ariaLabel));
const legalMoves = (site) => site.legal.evaluateAll((cells) => cells.map((cell) => cell.dataset.square));

/** The one right move here, and the others, found by trying every line on the board that the page shows. */
async function solve(site) {
  await site.legal.first().waitFor();
  const board = (await labels(site)).map((label) => ({ black: 1, white: -1 })[label.split(", ")[1]] ?? 0);
  const after = (discs, index, side) => {
    const next = discs.with(index, side);
    for (const [right, down] of [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]))) {
      const at = (step) => [(index % 8) + right * step, (index >> 3) + down * step];
      const square = (step) => (at(step).every((part) => part >= 0 && part < 8) ? at(step)[0] + 8 * at(step)[1] : -1);
      let end = 1;
      while (discs[square(end)] === -side) end++;
      if (discs[square(end)] === side) for (let step = 1; step < end; step++) next[square(step)] = side;
    }
    return next.some((disc, square) => square !== index && disc !== discs[square]) ? next : null;
  };
  const options = (discs, side) =>
    discs.map((disc, index) => [index, !disc && after(discs, index, side)]).filter(([, next]) => next);
  const result = (discs, side, passed) => {
    const results = options(discs, side).map(([, next]) => -result(next, -side));
    if (results.length) return Math.max(...results);
    return passed ? side * Math.sign(discs.reduce((sum, disc) => sum + disc)) : -result(discs, -side, true);
  };
  const ranked = options(board, 1).map(([index, next]) => ["abcdefgh"[index % 8] + ((index >> 3) + 1), -result(next, -1)]);
  return ranked.toSorted((a, b) => b[1] - a[1]).map(([name]) => name);
}

async function playOut(site) {
  const solved = site.status.filter({ hasText: "Solved!" });
  while (!(await solved.count())) {
    await site.play((await solve(site))[0]);
    await site.settle();
    await site.legal.or(solved).first().waitFor();
  }
}

test("a newcomer takes the offer, learns the game, and is not asked again", async (t) => {
  const site = await visit(t, "", PHONE);
  const [offer, board] = [await link(site, "Learn it in a minute").boundingBox(), await site.page.locator(".board").boundingBox()];
  assert.ok(offer.y >= board.y + board.height && board.width === 390);
  await link(site, "Learn it in a minute").click();
  for (const move of ["d3", "g7"]) {
    await site.says(/Choose a dot, to trap|whole line/);
    await site.play(move);
    await site.press("Next");
  }
  await site.reload();
  await site.says("no dots");
  await site.cell("d8").click();
  await site.says("d8 traps nothing");
  await site.play("g4");
  await site.press("Next");
  await site.play("h8");
  await site.says("You win, 35 to 29");
  await site.assertAccessible();

  await link(site, "Back to Learn").click();
  await site.reload();
  await site.page.getByRole("heading", { name: "Many lines at once" }).waitFor();
  await site.assertAccessible();
  await site.page.goto(`${site.host.url}#/play`);
  await site.says("Your turn");
  assert.equal(await link(site, "Learn it in a minute").count(), 0);
});

test("a unit leads from its puzzles to a game to win, and Continue goes on from there", async (t) => {
  const site = await visit(t, "#/learn/lesson/swindles", PHONE);
  for (const move of ["b8", "a7", "b8"]) {
    await site.play(move);
    await site.button("Next").or(link(site, "Continue…")).click();
  }
  for (const _ of [1, 2, 3]) {
    await followHints(site);
    await site.button("Next puzzle").or(link(site, "Continue…")).click();
  }
  await site.says("then win the game");
  await followHints(site);
  await site.says("You win");
  await link(site, "Back to Learn").click();
  await site.reload();
  await site.page.getByText("Traps and tricks").click();
  assert.equal(await link(site, /^Swindles: .*, done/).count(), 3);
  assert.match(await link(site, "Continue…").getAttribute("href"), /lesson\/corners/);
});

test("a position to win confirms a key move that forces a pass, and goes on after a reload", async (t) => {
  const site = await visit(t, "#/learn/unit/rules/win", PHONE);
  await site.play("a5");
  await site.says(/That is the move.*White passed/);
  const left = await labels(site);
  await site.reload();
  await site.says(/That is the move.*White passed/);
  assert.deepEqual(await labels(site), left);
  await site.press("Undo");
  await site.reload();
  await site.says("Start with the move");
});

test("the first puzzles say what is at stake, and why one that was copied does not count", async (t) => {
  const site = await visit(t, "#/learn/unit/rules/puzzles", PHONE);
  await site.says("makes your opponent pass");
  await site.press("Solution");
  await site.press("Try again");
  await followHints(site);
  await site.says(/Solved!.*this puzzle does not count/);
  await site.press("Next puzzle");
  await site.says("can cost you every disc");
});

test("the test goes on after a reload, and ends with the way to the chapter that it names", async (t) => {
  const site = await visit(t, "#/learn/test", PHONE);
  await site.press("I don’t know");
  await site.reload();
  await site.page.getByText("Question 2").waitFor();
  await site.press("I don’t know");
  await site.press("Next");
  await site.says("Your path starts at “First steps”");
  assert.match(await link(site, "Continue…").getAttribute("href"), /lesson\/first/);
});

test("a notice neither moves nor covers the board or the buttons", async (t) => {
  const site = await visit(t, "#/learn/lesson/danger");
  await site.page.evaluate(() => localStorage.setItem("reversi.game", "damaged"));
  await site.reload();
  await site.says("Play somewhere safe");
  async function places() {
    const boxes = [];
    for (const size of ["320x568", "390x664", "390x844", "568x320", "844x390", "820x1180", "1280x720"]) {
      const [width, height] = size.split("x").map(Number);
      await site.page.setViewportSize({ width, height });
      const [notice, ...parts] = await site.page.evaluate(() =>
        [".notice", ".board", ".learn-buttons"].map((part) => document.querySelector(part)?.getBoundingClientRect().toJSON()),
      );
      const isCovered = (part) => notice.left < part.right && part.left < notice.right && notice.top < part.bottom && part.top < notice.bottom;
      assert.ok(!notice || !parts.some(isCovered), size);
      boxes.push(parts);
    }
    return boxes;
  }
  await site.notice.waitFor();
  const withNotice = await places();
  await site.press("Close");
  await site.notice.waitFor({ state: "detached" });
  assert.deepEqual(await places(), withNotice);
});

test("How to play leads to a lesson, where a wrong move is answered, all by keyboard", async (t) => {
  const site = await visit(t, "#/how-to-play", { colorScheme: "dark" });
  assert.equal(await link(site, "Lesson:").count(), 11);
  await link(site, "Lesson: Corners").press("Enter");
  await site.says("Take one before White does");
  await site.cell("b3").press("Enter");
  await site.says(/White h1\. Oh no! White takes the corner on h1.*Take one before White does/);
  assert.equal(await site.cell("h1").getAttribute("aria-label"), "h1, white");
  await site.assertAccessible();
  for (const key of ["Tab", "Enter"]) await site.page.keyboard.press(key);
  await site.page.locator("[role=gridcell]:focus").waitFor();
  await site.cell("h1").press("Enter");
  await site.says("Yours for good");
});

test("a solved puzzle raises the rating, which lasts", async (t) => {
  const site = await visit(t, "#/learn/puzzles", PHONE);
  await site.page.getByText("Your rating: 600").waitFor();
  const first = await labels(site);
  await playOut(site);
  const rating = Number((await site.page.getByText("Your rating:").textContent()).match(/\d+/));
  assert.ok(rating > 600);
  await site.assertAccessible();
  await site.press("Next puzzle");
  await site.says("Only one move");
  assert.notDeepEqual(await labels(site), first);
  await link(site, "Back to Learn").click();
  await site.reload();
  await link(site, `Rating ${rating} · 1 solved`).waitFor();
});

test("a failed puzzle is refuted, costs rating once, and gives its hint and solution", async (t) => {
  const site = await visit(t, "#/learn/puzzles/standard", { colorScheme: "dark" });
  const [right, wrong] = await solve(site);
  await site.play(wrong);
  await site.says(`Not ${wrong}.`);
  const rating = await site.page.getByText("Your rating:").textContent();
  assert.ok(Number(rating.match(/\d+/)) < 600);
  await site.assertAccessible();
  await site.press("Try again");
  await site.press("Hint");
  await site.says(new RegExp(`Hint: .*${right}`));
  await site.press("Solution");
  await site.says(new RegExp(`The solution: ${right}( \\w+){2}`));
  assert.equal(await site.page.getByText(rating).count(), 1);
});

test("a midgame puzzle is chosen by its theme, and its answer is explained", async (t) => {
  const site = await visit(t, "#/learn");
  await site.page.getByText("Puzzles by theme").click();
  await site.page.locator(".themes").getByRole("link", { name: "Edge captures" }).click();
  await site.says("One move is far better");
  await site.press("Hint");
  await site.says("one of these two");
  await site.press("Hint");
  await site.says("Hint: try");
  await site.play(await site.page.locator('[aria-description="Hint"]').getAttribute("data-square"));
  await site.says(/Solved! .*[a-h][1-8]/);
  await site.press("Next puzzle");
  await site.says("One move is far better");
});

test("a hint is remembered after a reload, and the rating stays", async (t) => {
  const site = await visit(t, "#/learn/puzzles");
  await site.press("Hint");
  await site.reload();
  await site.says("You took a hint");
  await playOut(site);
  await site.says("leaves your rating as it is");
  await link(site, "Back to Learn").click();
  await link(site, "Rating 600 · 1 solved").waitFor();
});

test("the daily puzzle follows the player's date, stays solved, and starts a streak unless it was copied", async (t) => {
  // It is Monday 11 January in both places, two days apart by UTC.
  const [east, west] = await Promise.all(
    [["Pacific/Kiritimati", "2027-01-10T11:00Z"], ["Pacific/Pago_Pago", "2027-01-12T10:00Z"]].map(([timezoneId, now]) =>
      visit(t, "#/learn/daily", { timezoneId, permissions: ["clipboard-read", "clipboard-write"], init: `window.start = Date.parse("${now}"); Date.now = () => start + Math.round(performance.now())` }),
    ),
  );
  await Promise.all([east.says("Only one move wins"), west.says("Only one move wins")]);
  assert.deepEqual(await labels(east), await labels(west));
  await playOut(east);
  await east.page.getByRole("dialog", { name: "1 day in a row" }).waitFor();
  await east.reload();
  await east.press("Share");
  await east.says("Copied");
  const shared = await east.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(shared, `Reversi daily puzzle, January 11, 2027\nSolved at the first try.\n🟢 1 day in a row\n${east.host.url}#/learn/daily`);

  // The page is left open overnight.
  await east.page.evaluate(() => {
    window.start += 86_400_000;
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await east.says("Only one move wins");
  await east.page.getByText("Tuesday · difficulty 2 of 7").waitFor();

  await west.press("Solution");
  await west.press("Try again");
  await playOut(west);
  await west.says("does not count for your streak");
  assert.equal(await west.page.getByText("in a row").count(), 0);
});

test("a mistake from a review comes back until it is put right", async (t) => {
  const site = await visit(t, "#/learn/mistakes");
  await site.says("then review it");
  await site.page.evaluate(() => {
    const position = `standard ${"-".repeat(27)}OX------XXX${"-".repeat(26)} O`;
    localStorage.setItem(`reversi.journal.mistake.1\t${position}\t1\tf4\td6f6`, "add");
  });
  await site.reload();
  await site.says("You were White in this game, and played f4");
  await site.play("d6");
  await site.says("Solved!");
  await site.press("Next puzzle");
  await site.says("A mistake comes back tomorrow");
});

test("a mistake that is solved in Study rests, and once learnt returns with a game that repeats it", async (t) => {
  const init = () => {
    const now = Date.now;
    Date.now = () => now() + 86_400_000 * (sessionStorage.day ?? 0);
  };
  const site = await visit(t, "", { init, ...PHONE });
  const open = (fragment) => site.page.goto(site.host.url + fragment);
  const playAndReview = async () => {
    await open(`#${ENDGAME}h2g8h8h7a8a1`);
    await site.play("a6");
    await site.page.locator('main a[href*="review=1"]').click();
    await site.says("How the game went");
  };
  const solve = async (played, better) => {
    await site.says(`and played ${played}`);
    await site.play(better);
    await site.press("Next puzzle");
  };
  await playAndReview();
  await site.page.locator("main .primary").click();
  await site.play("f8");
  await site.says("That is the best move");
  await open("#/learn/mistakes");
  await solve("g2", "b1");
  await site.says("comes back tomorrow");
  for (const day of [1, 5, 19]) {
    await site.page.evaluate((days) => (sessionStorage.day = days), day);
    await site.reload();
    await solve("g7", "f8");
    await solve("g2", "b1");
  }
  await site.says("You have put every mistake right");
  await playAndReview();
  await open("#/learn");
  await site.page.getByText("2 to put right").waitFor();
});

test("puzzles are fetched only when asked for, and a damaged file is reported", async (t) => {
  const site = await visit(t, "#/learn");
  await link(site, "Daily puzzle").waitFor();
  const fetched = await site.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.filter((name) => name.includes("/learn/")).map((name) => name.split("/").pop()), ["lessons.txt"]);
  await site.page.route("**/anti-six.puzzles", (route) => route.fulfill({ body: "RVPZ\x02\x03 cut short" }), { times: 1 });
  await site.page.getByRole("combobox", { name: "Game to practise" }).selectOption("anti-six");
  await link(site, "Endgame puzzles").click();
  await site.says("could not be loaded");
  await site.press("Try again");
  await site.says("The fewest discs win");
  assert.equal((await labels(site)).length, 36);
});

test("lessons and puzzles work offline without having been opened", async (t) => {
  const site = await visit(t, "", { serviceWorkers: "allow" });
  await site.page.evaluate(() => navigator.serviceWorker.ready);
  await site.reload();
  await site.context.setOffline(true);
  await site.page.goto(`${site.host.url}#/learn/lesson/parity`);
  await site.says("The last move in a hole");
  await site.page.goto(`${site.host.url}#/learn/puzzles`);
  await site.says("Only one move");
  await playOut(site);
});

test("the longest words fit every screen with no scrolling, and the board never moves", async (t) => {
  const site = await visit(t, "#/learn/lesson/danger");
  await site.press("Hint");
  await site.says("Play somewhere safe. Try");
  for (const size of ["320x568", "390x664", "390x844", "568x320", "844x390", "820x1180", "1280x720"]) {
    const [width, height] = size.split("x").map(Number);
    await site.page.setViewportSize({ width, height });
    const misfits = await site.page.$$eval("html, main, .teacher, .learn-head, .learn-buttons", (parts) =>
      parts
        .filter((part) => part.scrollHeight > part.clientHeight || part.scrollWidth > part.clientWidth)
        .map((part) => part.className || part.tagName),
    );
    assert.deepEqual(misfits, [], size);
  }
  await site.page.setViewportSize(PHONE.viewport);
  const before = await site.page.locator(".board").boundingBox();
  await site.play((await legalMoves(site))[0]);
  await site.says("Good.");
  assert.deepEqual(await site.page.locator(".board").boundingBox(), before);
});
