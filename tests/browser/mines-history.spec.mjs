import { readFile } from "node:fs/promises";
import { button, expect, expectAccessible, status, test } from "./fixtures.mjs";
import { cell, choose, deal, stored, win } from "./mines.mjs";

const saved = async (page, name) => {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path());
};

test("a record replays after a restart, beside the game in progress, and on another device", async ({
  onDisk,
  page: elsewhere,
}) => {
  const first = await onDisk();
  await first.page.goto("./#/mines");
  await win(first.page);
  await expect.poll(() => stored(first.page, "mines.replays")).toHaveLength(2);
  const [log] = await stored(first.page, "mines.replays");
  await button(first.page, "Expert").click();
  await deal(first.page);
  await first.kill();

  const { page } = await onDisk();
  await page.goto("./#/mines");
  const replayTo = async (page, moves) => {
    await page.getByRole("slider").fill(`${moves}`);
    await expect(status(page)).toContainText(`move ${moves} of ${log.split("\n").length - 1}`);
  };
  await choose(page, "Records");
  await page.getByRole("combobox").selectOption("Beginner");
  await page.getByRole("table").getByRole("button").click();
  await replayTo(page, 1);
  await expect(cell(page, 4, 4)).toHaveAccessibleName(/^0, /);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "9");
  await page.keyboard.press("Escape");
  await expect(page.locator("#m")).toHaveAttribute("data-state", "playing");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "30");

  await choose(page, "Records");
  await expectAccessible(page);
  expect(`${await saved(page, "Table (CSV)")}`).toContain('"Beginner","9","9","10","no guessing","won"');
  const file = { name: "history.json", mimeType: "application/json", buffer: await saved(page, "Export") };

  await elsewhere.goto("./#/mines");
  await choose(elsewhere, "Records");
  for (const message of ["1 game added.", "0 games added. 1 was already here."]) {
    await elsewhere.locator("#m-history-file").setInputFiles(file);
    await expect(elsewhere.locator("#m-backup-outcome")).toHaveText(message);
  }
  await button(elsewhere, /^Won in .* Beginner · no guessing/).click();
  await replayTo(elsewhere, 2);
});

test("on a phone, the outcome of an import stays in view as the list grows", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await page.goto("./#/mines");
  await choose(page, "Records");
  const buffer = await readFile(new URL("../fixtures/mines-history-1.json", import.meta.url));
  await page
    .locator("#m-history-file")
    .setInputFiles({ name: "history.json", mimeType: "application/json", buffer });
  await expect(page.locator("#m-recent li").first()).toBeVisible();
  await expect(page.getByText(/games added/)).toBeInViewport();
});
