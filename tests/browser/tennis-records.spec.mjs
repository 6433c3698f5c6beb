// After and around a match: the list, the sheet, files, and the spectators' window.
import { readFileSync } from "node:fs";
import { blockStorage, button, expect, inStore, status, test } from "./fixtures.mjs";
import { choose, download, listed, menu, saved, start, TABLET, toList, type, upload } from "./umpire.mjs";

test.use(TABLET);

test("matches are resumed, reviewed, deleted and brought back from the list", async ({ page }) => {
  await start(page);
  await type(page, "A B 1");
  await menu(page, "End the match");
  await choose(page, "Stopped (time, weather)");
  await choose(page, "No winner");
  await button(page, "Apply").click();
  await start(page, { names: ["Cleo", "Dan"] });
  await menu(page, "End the match");
  await choose(page, "Cleo");
  await button(page, "Apply").click();
  await start(page, { names: ["Eve", "Fay"] });
  await type(page, "22");
  await toList(page);
  await page.reload();
  const results = ["Eve – Fay 0-0 (0-30)", "Dan d. Cleo w/o", "Ann – Bob 1-1 (15-0) (stopped)"];
  await expect(listed(page).locator("strong")).toHaveText(results);

  await button(page, /^Delete: Eve/).click();
  await button(page, /^Delete: Dan/).click();
  await expect(listed(page)).toHaveCount(1);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await button(page, /^Delete: Dan/).click();
  await page.reload();
  await expect(listed(page).locator("strong")).toHaveText([results[0], results[2]]);

  await button(page, "Review").click();
  await expect(page.locator("#verdict")).toHaveText("Match stopped, with no winner.");
  await page.goBack();
  await button(page, "Resume").click();
  await toList(page);
  await button(page, "Review").click();
  await expect(page.locator("#verdict")).toBeVisible();
  await page.reload();
  await expect(page.locator("#verdict")).toBeVisible();
  await page.goto("./#/tennis");
  await expect(status(page)).toContainText("Eve against Fay.");
  await toList(page);
  await button(page, "Review").click();
  await expect(page.locator("#verdict")).toBeVisible();
  await page.goBack();
  await button(page, "Resume").click();
  await expect(status(page)).toContainText("Eve against Fay. Games: 0-0. Points: 0 - 30.");
  await page.goto("./#/");
  await expect(page.getByText("Resume the match")).toBeVisible();
});

test("the scorecard of a five-set match has every game, and its result is copied or shared", async ({
  page,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    navigator.share = async ({ text }) => Object.assign(window, { shared: text });
  });
  await start(page, { format: "SET5-S:6/TB7-F:6/TB10" });
  for (const name of ["Ace", "Fault", "Double fault"]) {
    await page.waitForTimeout(310);
    await button(page, name).click();
  }
  await type(page, `22 2 ABABABABAB A 1111111 = 2222222 = 1111111 = 2222222 = ${"2".repeat(10)}`);
  await page.getByRole("link", { name: "Scorecard" }).click();
  const result = "Bob d. Ann 6-7(0) 7-6(0) 6-7(0) 7-6(0) 7-6(0)";
  await expect(page.locator("#sheet-result")).toHaveText(result);
  const row = (name) => page.getByRole("row", { name }).getByRole("cell");
  await expect(row(/^Aces/)).toHaveText(["0", "1"]);
  await expect(row(/^Double faults/)).toHaveText(["0", "1"]);
  await expect(page.locator("#sheet-sets li")).toHaveCount(65);

  await button(page, "Copy the result").click();
  await expect(page.getByRole("alert")).toHaveText("Copied.");
  await button(page, "Share").click();
  expect(await page.evaluate("Promise.all([navigator.clipboard.readText(), shared])")).toEqual([
    result,
    result,
  ]);
});

test("an export imports back whole, once, beside another log of the same match", async ({ page }) => {
  const names = ["=1+1", "<b>Zoé</b>"];
  await start(page, { names });
  await type(page, "A 12");
  await page.keyboard.press("Backspace");
  await toList(page);
  const file = await download(page, "Export all (JSON)");
  expect(await download(page, "Results (CSV)")).toContain(
    `"'=1+1","<b>Zoé</b>","","1–0 (15–0)","In progress"`,
  );

  await button(page, /^Delete/).click();
  await upload(page, `\ufeff${JSON.stringify(JSON.parse(file), null, 2)}`.replaceAll("\n", "\r\n"));
  await expect(page.locator("#notice")).toHaveText("1 match added; 0 already here.");
  expect(await download(page, "Export all (JSON)")).toBe(file);
  await upload(page, `\ufeff${file}`, "utf16le");
  await expect(page.locator("#notice")).toHaveText("0 matches added; 1 already here.");

  await button(page, "Resume").click();
  await button(page, "Redo: point <b>Zoé</b>").click();
  await toList(page);
  await upload(page, file.replace('"undo"', '"let"'));
  await expect(listed(page)).toContainText(["one of several versions", "one of several versions"]);
  await expect(listed(page).first()).toContainText("=1+1 – <b>Zoé</b>");

  for (const [text, cause] of [
    ["Ann;Bob;6-4", "not a file of matches"],
    [file.slice(0, 90), "cut short at line 1, column 90"],
    [file.replace('"version":2', '"version":3'), "newer version"],
    [" ".repeat(21 << 20), "the limit is 20 MB"],
  ]) {
    await upload(page, text);
    await expect(page.locator("#import-error")).toContainText(cause);
  }
  await expect(listed(page)).toHaveCount(2);
});

test("the first stored format and the first exported format still open", async ({ page }) => {
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
  await page.goto("./#/tennis?view=matches");
  await expect(status(page)).toHaveText("0 matches on this device.");
  const put = (store, lines) => lines.map((line, k) => store.put(line, ["tennis", "sample", k])).pop();
  await inStore(page, "logs", put, fixture("tennis-stored-v1.jsonl").trim().split("\n"));
  await upload(page, fixture("tennis-export-v1.json"));
  await expect(listed(page).locator("strong")).toHaveText([
    "Cleo d. Dan 6-0",
    "Bob / Ben d. Ann / Zoé 4-6 4-1 (0-15) ret.",
  ]);
});

for (const storage of ["working", "blocked"])
  test(`the spectators' window follows the match, with storage ${storage}`, async ({ page, context }) => {
    if (storage === "blocked") await blockStorage(context);
    await start(page);
    await type(page, "12");
    const [display] = await Promise.all([page.waitForEvent("popup"), menu(page, "Spectator board")]);
    await expect(status(display)).toContainText("Ann against Bob. Games: 0-0. Points: 15 - 15.");
    await type(page, "22");
    await expect(display.locator("#headline")).toHaveText("Break point · Bob");
    if (storage === "working") await saved(page).then(() => page.reload());
    await start(page, { names: ["Cleo", "Dan"] });
    await type(page, "AAAAAA");
    await expect(display.locator("#headline")).toHaveText("Cleo wins the match.");
  });
