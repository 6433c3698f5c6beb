import { button, expect, status, test } from "./fixtures.mjs";
import { caption, expectCell, openBoard } from "./mines.mjs";

test("a review finds a planted pause and a needless guess, and play goes on from there", async ({ page }) => {
  await page.clock.install();
  const at = await openBoard(page, ["...", "...", "*.*", "...", ".*."], "0,0");
  await page.mouse.click(...at(0, 0));
  await expectCell(page, 1, 1, "2");
  await page.clock.fastForward(60_000);
  for (const place of [
    [4, 0],
    [2, 1],
    [3, 0],
    [3, 1],
    [3, 2],
    [4, 2],
  ])
    await page.mouse.click(...at(...place));
  await button(page, "Review").click();

  const moment = (name) => page.getByRole("list", { name: "The moments" }).getByRole("button", { name });
  await expect(moment(/Paused 6\d\.\d\ss A 1-2-1 was there/)).toHaveAttribute("aria-pressed", "true");
  await expect(status(page)).toContainText("Safe: row 3, column 2. This is a 1-2-1.");
  await expectCell(page, 1, 1, "2, lit");
  await expectCell(page, 2, 0, "hidden, 100% risk");

  await moment("Guessed at 17% 1 cell was provably safe").click();
  await expect(status(page)).toContainText("the risk was 17%, and row 3, column 2 was provably safe");
  await expectCell(page, 4, 0, "hidden, risked next");
  await expect(page.locator("#m-ticks [data-kind=needless]")).toBeVisible();

  await page.getByRole("slider").fill("2");
  await button(page, "Odds").click();
  await expectCell(page, 3, 0, "hidden, 33% risk");
  await button(page, "Speed: 1×").click();
  await expect(button(page, "Speed: 2×")).toBeVisible();

  await button(page, "Play from here").click();
  await expect(caption(page)).toContainText("known board");
  await expectCell(page, 4, 0, "1");
  await expectCell(page, 2, 1, "hidden");
});
