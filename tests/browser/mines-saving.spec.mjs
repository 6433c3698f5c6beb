import { readFileSync } from "node:fs";
import { locate } from "../support/minefield.mjs";
import { blockStorage, button, expect, inStore, SIZES, setHidden, status, test } from "./fixtures.mjs";
import {
  caption,
  choose,
  counter,
  deal,
  expectCell,
  lose,
  notice,
  openBoard,
  stored,
  win,
} from "./mines.mjs";

const sample = (name) =>
  readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8")
    .trim()
    .split("\n");

/** Stores logs, given as [shelf, id, lines], and opens the screen on them. */
async function openWith(page, logs) {
  await page.goto("./");
  await page.getByRole("main").getByRole("link").first().waitFor();
  await inStore(
    page,
    "logs",
    (store, logs) => {
      for (const [shelf, id, lines] of logs)
        for (const [k, line] of lines.entries()) store.put(line, [shelf, id, k]);
    },
    logs,
  );
  await page.goto("./#/mines");
}

/** Played, won, streak and best streak, for one kind of game. */
async function expectTotals(page, kind, totals) {
  await choose(page, "Records");
  await page.getByRole("radio", { name: kind }).check();
  await expect(page.getByRole("definition")).toHaveText(totals);
  await page.keyboard.press("Escape");
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: SIZES.phone });

  test("the game, the records, the settings and the switch survive a killed browser", async ({ onDisk }) => {
    const first = await onDisk();
    await first.page.goto("./#/mines");
    await choose(first.page, "No guessing");
    await lose(first.page);
    const at = await openBoard(first.page);
    await first.page.touchscreen.tap(...at(0, 4));
    await first.page.getByRole("radio", { name: "Flag" }).tap();
    await first.page.touchscreen.tap(...at(0, 0));
    await expect.poll(async () => (await stored(first.page)).at(-1)).toMatch(/flag 0,0/);
    await first.kill();

    const { page } = await onDisk();
    await page.goto("./");
    await page.getByText("Resume the game").click();
    await expectCell(page, 0, 0, "flag");
    await expect(page.getByRole("radio", { name: "Flag" })).toBeChecked();
    await page.touchscreen.tap(...(await locate(page))(3, 0));
    await expectCell(page, 3, 0, "flag");
    await choose(page, "Beginner");
    await expect(caption(page)).toContainText("Beginner · classic");
    await expectTotals(page, "Classic", ["1", "0%", "0", "0"]);
  });
});

test("the largest board comes back from the disk", async ({ onDisk }) => {
  const { page } = await onDisk();
  await page.goto("./#/mines?rows=1000&cols=1000&mines=160000");
  await expect(counter(page)).toHaveText("160,000");
  await page.locator("#m-canvas").click();
  await expect.poll(async () => (await stored(page)).length).toBeGreaterThan(1);
  await page.reload();
  await expect(page.locator("#m")).toHaveAttribute("data-state", "playing");
  await expect(counter(page)).toHaveText("160,000");
});

test("the clock stops, and the board hides, while the tab is hidden or the screen left", async ({ page }) => {
  await page.clock.install();
  const at = await openBoard(page);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.mouse.click(...at(0, 4));
  await page.clock.runFor(2345);
  await expect(page.getByRole("timer")).toHaveText("0:02");
  await setHidden(page, true);
  await expect(page.locator("#m-canvas")).toBeHidden();
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await expect(page.locator("#m-canvas")).toBeVisible();
  await page.clock.runFor(1000);
  await page.getByRole("link", { name: /home/ }).click();
  await expect(page.getByText("Resume the game")).toBeVisible();
  await page.clock.runFor(60_000);
  await page.goBack();
  await expect(page.getByRole("timer")).toHaveText("0:03");
  await page.mouse.click(...at(0, 0));
  await expect(status(page)).toContainText("3.345 s");
});

test("a reload keeps the time spent since the last move", async ({ page }) => {
  const at = await openBoard(page);
  await page.mouse.click(...at(0, 4));
  await expect(page.getByRole("timer")).not.toHaveText(/0:0[01]/);
  await page.reload();
  await expectCell(page, 0, 4, "0");
  expect(await page.getByRole("timer").textContent()).not.toMatch(/0:0[01]/);
});

for (const [name, leave] of [
  ["a reload", (page) => page.reload()],
  ["a closing page", (page) => page.evaluate(() => dispatchEvent(new Event("pagehide")))],
  ["a hidden tab", (page) => setHidden(page, true)],
])
  test(`a move whose frame never comes is saved by ${name}`, async ({ page }) => {
    const at = await openBoard(page);
    const moves = async () => (await stored(page)).slice(1, 3).map((line) => line.replace(/^\d+ /, ""));
    await page.mouse.click(...at(0, 4));
    // As a page closes, the browser drops a write that is still waiting for an earlier one.
    await expect.poll(moves).toEqual(["dig 0,4"]);
    await page.evaluate(() => {
      window.requestAnimationFrame = () => 0;
    });
    await page.mouse.click(...at(0, 0), { button: "right" });
    await leave(page);
    await expect.poll(moves).toEqual(["dig 0,4", "flag 0,0"]);
  });

test("records keep kinds apart, count an abandoned game as lost, and let undo erase no loss", async ({
  page,
}) => {
  await page.goto("./#/mines");
  for (const play of [win, win, deal]) {
    await play(page);
    await page.keyboard.press("n");
  }
  const { at, cells } = await lose(page);
  await page.reload();
  await button(page, "Undo").click();
  for (const { row, col, mine } of cells) if (!mine) await page.mouse.click(...at(row, col));
  await expect(status(page)).toContainText("You won, unranked");
  await page.keyboard.press("n");
  await win(page, () => page.keyboard.press("o"));
  await page.keyboard.press("n");
  await expect.poll(() => stored(page)).toEqual([]);
  expect(await stored(page, "mines.records")).toHaveLength(5);

  await page.reload();
  await expectTotals(page, "Assisted", ["1", "100%", "1", "1"]);
  await expectTotals(page, "Classic", ["0", "–", "0", "0"]);
  await expectTotals(page, "No guessing", ["4", "50%", "0", "2"]);
  await choose(page, "Records");
  await expect(page.getByRole("table").getByRole("row")).toHaveCount(3);
  await expect(page.getByText("Times of your last 2 wins")).toBeVisible();
});

test("a win says when it is the best time", async ({ page }) => {
  await openWith(page, [["mines.records", "0", ["1 9 9 10 no-guess won 900000 20 30 29969640"]]]);
  await win(page);
  await expect(status(page)).toContainText("in your best time");
});

test("a replay plays, and can be scrubbed both ways", async ({ page }) => {
  const at = await openBoard(page);
  for (const place of [
    [0, 4],
    [2, 0],
    [3, 0],
  ])
    await page.mouse.click(...at(...place));
  await button(page, "Replay").click();
  await expect(status(page)).toContainText("move 3 of 3");
  await page.keyboard.press("ArrowLeft");
  await expectCell(page, 3, 0, "hidden");
  await expectCell(page, 2, 0, "2");
  await page.getByRole("slider").fill("0");
  await expectCell(page, 0, 4, "start");
  await button(page, "Close the replay").click();
  await expectCell(page, 3, 0, "fatal mine");
  await button(page, "Replay").click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
});

test("each tab keeps its own game across a reload", async ({ onDisk }) => {
  const { page, context } = await onDisk();
  await page.mouse.click(...(await openBoard(page))(0, 4));
  await expect.poll(() => stored(page)).toHaveLength(2);
  const other = await context.newPage();
  await other.mouse.click(...(await openBoard(other, ["*..."], "0,1"))(0, 1));
  await expect.poll(() => stored(page)).toContain("0 dig 0,1");
  for (const [tab, cells] of [
    [page, 20],
    [other, 4],
  ]) {
    await tab.reload();
    await expect(tab.getByRole("gridcell")).toHaveCount(cells);
  }
});

test("a record that cannot be written is reported until it is", async ({ onDisk }) => {
  const { page } = await onDisk();
  await page.goto("./#/mines");
  await deal(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.workingAdd = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.keyboard.press("n");
  await expect(page.locator("#m-unsaved")).toContainText("storage is full");
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.workingAdd;
  });
  await expect(page.locator("#m-unsaved")).toBeEmpty();
  expect([(await stored(page, "mines.records")).length, await stored(page)]).toEqual([1, []]);
});

test("a damaged game goes on from its last readable move", async ({ page }) => {
  await openWith(page, [["mines", "a", ["1 4 5 4 classic 0,4 g00p", "0 dig 0,4", "900 fl"]]]);
  await expect(notice(page)).toContainText("A saved game was damaged");
  await page.mouse.click(...(await locate(page))(0, 0), { button: "right" });
  await expect.poll(async () => (await stored(page))[2]).toMatch(/ flag 0,0$/);
});

test("the stored samples open", async ({ page }) => {
  const records = sample("mines-records-1.txt").map((line, k) => ["mines.records", `${k}`, [line]]);
  await openWith(page, [["mines", "a", sample("mines-game-1.txt")], ...records]);
  await expectCell(page, 0, 0, "flag");
  await button(page, "Expert").click();
  await choose(page, "Records");
  await expect(page.getByRole("cell")).toHaveText(["83.412 s", "2.05", "76%", "25/12/2026"]);
});

test("what cannot be read is reported and kept", async ({ page }) => {
  await openWith(page, [
    ["mines", "a", ["9 a later format"]],
    ["mines.records", "a", ["1 9 9"]],
  ]);
  await expect(notice(page)).toContainText("2 saved games cannot be read");
  await page.mouse.click(...(await locate(page))(4, 4));
  await expect.poll(() => stored(page)).toHaveLength(3);
  await page.keyboard.press("n");
  await expect.poll(() => stored(page)).toEqual(["9 a later format"]);
  expect(await stored(page, "mines.records")).toContain("1 9 9");
});

test("an old tab catches up, and overwrites neither moves nor records", async ({ page, context }) => {
  const at = await openBoard(page);
  await page.mouse.click(...at(0, 4));
  await expect.poll(() => stored(page)).toHaveLength(2);
  const old = await context.newPage();
  await old.addInitScript(() => delete window.BroadcastChannel);
  await old.goto("./#/mines");
  await expectCell(old, 0, 4, "0");

  await page.mouse.click(...at(0, 0), { button: "right" });
  await expect.poll(() => stored(page)).toHaveLength(3);
  await old.mouse.click(...at(3, 0), { button: "right" });
  await expect(notice(old)).toContainText("went on in another tab");
  await expect.poll(() => stored(page)).toHaveLength(4);
  await setHidden(page, false);
  for (const tab of [old, page]) await expect(counter(tab)).toHaveText("2");

  for (const place of [
    [1, 0],
    [2, 0],
    [3, 2],
    [3, 3],
  ])
    await page.mouse.click(...at(...place));
  await expect.poll(() => stored(page, "mines.records")).toEqual([expect.stringContaining("won")]);
  await old.keyboard.press("n");
  await expectTotals(old, "Assisted", ["1", "100%", "1", "1"]);
});

test("with storage blocked, games go on under a warning", async ({ page }) => {
  await blockStorage(page);
  const at = await openBoard(page);
  await expect(page.getByText("Not saved: this browser refuses")).toBeVisible();
  await page.mouse.click(...at(0, 4));
  await openBoard(page, ["*.."], "0,2");
  await button(page, "Resume the other game").click();
  await expectCell(page, 0, 4, "0");
  await page.keyboard.press("n");
  await expectTotals(page, "Assisted", ["1", "0%", "0", "0"]);
});

test("a game that another tab gave up still counts as the win that it becomes", async ({ page, context }) => {
  await page.goto("./#/mines");
  const { at, cells } = await deal(page);
  const other = await context.newPage();
  await other.goto("./#/mines");
  await expect(other.locator("[data-state=playing]")).toBeVisible();
  await button(other, "Expert").click();
  await expect.poll(() => stored(page, "mines.records")).toHaveLength(1);
  const [abandoned] = await stored(page, "mines.records");
  await other.close();

  await page.keyboard.press("r");
  for (const { row, col, mine } of cells) if (!mine) await page.mouse.click(...at(row, col));
  await expect.poll(() => stored(page, "mines.records")).toEqual([expect.not.stringContaining(abandoned)]);
  await expectTotals(page, "No guess", ["1", /^100/, "1", "1"]);
});
