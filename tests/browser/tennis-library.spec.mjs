// The stored matches: what the page says of them is true, whatever tabs, files and damage do.
import { fileOf, GAME, manyMatches, match } from "../support/matches.mjs";
import { button, expect, inStore, status } from "./fixtures.mjs";
import {
  download,
  listed,
  saved,
  start,
  TABLET,
  testOnDisk as test,
  toList,
  type,
  upload,
} from "./umpire.mjs";

test.use(TABLET);

const matchLines = (page) =>
  inStore(page, "logs", (store) => store.getAll(IDBKeyRange.bound(["tennis"], ["tennis", []])));

async function openList(page) {
  await page.goto("./#/tennis?view=matches");
  await expect(status(page)).toContainText("on this device.");
}

/** Until the page is reloaded, no transaction starts and the database does not open. */
const loseConnection = (page) =>
  page.evaluate(() => {
    const lost = () => {
      throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    };
    IDBDatabase.prototype.transaction = lost;
    IDBFactory.prototype.open = lost;
  });

test("each tab keeps its own match through a reload", async ({ page, context }) => {
  await start(page);
  const other = await context.newPage();
  await start(other, { names: ["Cleo", "Dan"] });
  await saved(other);
  await type(page, "1");
  await saved(page);
  await page.reload();
  await type(page, "1");
  await expect(status(page)).toContainText("Ann against Bob. Games: 0-0. Points: 30 - 0.");
  await other.reload();
  await expect(status(other)).toContainText("Cleo against Dan. Games: 0-0. Points: 0 - 0.");
});

test("three tabs at speed keep every point", async ({ page, context }) => {
  await start(page);
  await saved(page);
  const tabs = [page, await context.newPage(), await context.newPage()];
  for (const tab of tabs) {
    // With the same time, the tabs' lines are equal.
    await tab.clock.setFixedTime(Date.now() - 60_000);
    await tab.goto("./#/tennis");
    await saved(tab);
  }
  await Promise.all(tabs.map((tab) => type(tab, "12".repeat(15))));
  for (const tab of tabs) await saved(tab);
  expect(await matchLines(page)).toHaveLength(1 + 90);
});

test("undoing the deletion of the match in play makes it current again", async ({ page }) => {
  await start(page);
  await type(page, "A");
  await toList(page);
  await button(page, /^Delete/).click();
  await button(page, "Undo").click();
  await expect(listed(page)).toHaveCount(1);
  await page.goto("./#/tennis");
  await expect(status(page)).toContainText("Ann against Bob. Games: 1-0.");
});

test("a double click on Delete takes one match", async ({ page }) => {
  await openList(page);
  await upload(page, manyMatches(4, GAME));
  await button(page, /^Delete: Ann 3/).click();
  await expect(button(page, "Undo")).toBeVisible();
  await page.waitForTimeout(600);
  await button(page, /^Delete: Ann 2/).dblclick({ delay: 50 });
  await expect(page.locator("#deleted")).toContainText("Ann 2");
  await expect(listed(page)).toHaveCount(2);
});

for (const [how, remove] of Object.entries({
  "deleted in another tab": async (page) => {
    const other = await page.context().newPage();
    await openList(other);
    await button(other, /^Delete/).click();
  },
  "cleared with the site's data": async (page) => {
    const session = await page.context().newCDPSession(page);
    const { origin } = new URL(page.url());
    await session.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  },
}))
  test(`a match that is ${how} is not called saved`, async ({ page }) => {
    await start(page);
    await type(page, "12");
    await saved(page);
    await remove(page);
    await expect(page.locator("#saving")).toHaveText("Not saved");
    await button(page, "Save it again").click();
    await saved(page);
    expect(await matchLines(page)).toHaveLength(3);
  });

test("a failed deletion is shown in either language, and the match stays", async ({ page }) => {
  await start(page);
  await saved(page);
  await toList(page);
  await expect(listed(page)).toHaveCount(1);
  await loseConnection(page);
  await button(page, /^Delete/).click();
  await expect(page.locator("#notice")).toContainText("The match was not deleted.");
  await expect(listed(page)).toHaveCount(1);
  await button(page, /français/).click();
  await expect(page.locator("#notice")).toContainText("Le match n’a pas été supprimé.");
});

test("once the database is lost for good, a reload carries the unsaved points over", async ({ page }) => {
  await start(page);
  await type(page, "1");
  await saved(page);
  await loseConnection(page);
  await type(page, "21");
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.type()));
  await Promise.all([page.waitForEvent("load"), button(page, "Reload, keeping the points").click()]);
  await saved(page);
  await expect(status(page)).toContainText("30 - 15");
  expect(await matchLines(page)).toHaveLength(4);
  expect(questions).toEqual([]);
});

test("the page does not reload where it cannot carry the points", async ({ page }) => {
  await start(page);
  await saved(page);
  await loseConnection(page);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await type(page, "1");
  await button(page, "Reload, keeping the points").click();
  await expect(page.locator("#notice")).toContainText("Export the match first.");
  await expect(status(page)).toContainText("15 - 0");
});

test("a match whose last line is cut is recovered, saved, deleted and imported", async ({ page }) => {
  await start(page);
  await type(page, "AB 11");
  await saved(page);
  const key = (await inStore(page, "logs", (store) => store.getAllKeys())).at(-1);
  await inStore(page, "logs", (store, key) => store.put("[17", key), key);
  const damaged = await matchLines(page);
  await page.reload();
  await toList(page);
  await expect(page.locator("#damaged")).toContainText("It can be read up to: Ann – Bob 1-1 (15-0).");
  await button(page, "Recover").click();
  await expect(listed(page).locator("strong")).toHaveText(["Ann – Bob 1-1 (15-0)"]);
  expect((await matchLines(page)).slice(0, damaged.length)).toEqual(damaged);

  const copy = await download(page, "Save a copy");
  await button(page, "Delete").click();
  await expect(page.locator("#deleted")).toContainText("a damaged match");
  await button(page, /^Delete: Ann/).click();
  await expect.poll(() => matchLines(page)).toEqual([]);
  await upload(page, copy);
  await button(page, "Resume").click();
  await expect(status(page)).toContainText("Games: 1-1. Points: 15 - 0.");
});

test("a later copy replaces an earlier one, and only a divergence keeps both", async ({ page }) => {
  await openList(page);
  for (const [points, notice] of [
    [GAME.repeat(2), "1 match added"],
    [GAME.repeat(6), "1 match brought up to date"],
    [GAME, "1 already here"],
  ]) {
    await upload(page, fileOf([match(0, points)]));
    await expect(page.locator("#notice")).toContainText(notice);
  }
  await expect(listed(page).locator("strong")).toHaveText(["Ann 0 d. Bob 6-0"]);
  await upload(page, fileOf([match(0, "2")]));
  await expect(listed(page)).toHaveCount(2);
  expect((await download(page, "Results (CSV)")).match(/"SET1-S:6","one of several versions"/g)).toHaveLength(
    2,
  );
});

test("matches are called added once all are on the disk, and are listed a page at a time", async ({
  onDisk,
}) => {
  const first = await onDisk();
  await openList(first.page);
  await first.page.evaluate(() => {
    const progress = document.getElementById("progress");
    window.steps = [];
    new MutationObserver(() => window.steps.push(progress.textContent)).observe(progress, {
      childList: true,
    });
  });
  await upload(first.page, manyMatches(120, GAME.repeat(6)));
  await expect(first.page.locator("#notice")).toHaveText("120 matches added; 0 already here.");
  const steps = await first.page.evaluate("steps");
  await first.kill();
  expect(steps).toContainEqual(expect.stringMatching(/^Importing: [1-9]\d* of 120/));

  const { page } = await onDisk();
  await openList(page);
  await expect(status(page)).toHaveText("120 matches on this device.");
  expect(await matchLines(page)).toHaveLength(120 * 25);
  await expect(listed(page)).toHaveCount(50);
  await expect(listed(page).first()).toContainText("Ann 119");
  await button(page, "Show more matches").click();
  await expect(listed(page)).toHaveCount(100);
});
