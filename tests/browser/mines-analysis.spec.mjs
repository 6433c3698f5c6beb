import { locate } from "../support/minefield.mjs";
import { button, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { choose, expectCell, openBoard } from "./mines.mjs";

test("a position comes from Import or a file, is painted and typed, and leaves the game alone", async ({
  page,
}) => {
  await page.mouse.click(...(await openBoard(page))(0, 4));
  await choose(page, "Share or import");
  await page.getByRole("textbox", { name: /^Import/ }).fill("3x2x2\nHHH\n121");
  await button(page, "Play this text").click();
  await expect(page).toHaveURL(/#\/mines\/analysis$/);
  await expect(status(page)).toContainText("1 cell is safe. 2 mines are certain.");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("1-2-1");

  await page.getByRole("radio", { name: "4" }).check();
  await page.mouse.click(...(await locate(page))(1, 0));
  await expect(status(page)).toContainText("The 4 (row 2, column 1) has only 2 hidden neighbours.");
  await expectCell(page, 1, 0, "4, lit");
  await expectAccessible(page);
  await page.keyboard.press("1");
  await page.getByRole("textbox", { name: "Mines in all" }).fill("3");
  await expect(status(page)).toContainText("The nearest total that fits is 2.");

  const buffer = Buffer.from("\ufeff4x1x1\r\nh1hh\r\n", "utf16le");
  await page.locator("#a-file").setInputFiles({ name: "position.mine", mimeType: "", buffer });
  await expectCell(page, 0, 0, "hidden, 50% risk");
  await page.reload();
  await expectCell(page, 0, 3, "hidden, 0% risk");
  await page.getByRole("link", { name: "Back to the game" }).click();
  await expectCell(page, 0, 4, "0");
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR", hasTouch: true, colorScheme: "dark" });

  test("the analysis fits every size", async ({ page }) => {
    await page.goto("./#/mines/analysis");
    await expect(status(page)).toContainText("Collez une position");
    await expectAccessible(page);
    const small = [
      { width: 844, height: 340 },
      { width: 390, height: 664 },
      { width: 320, height: 568 },
    ];
    for (const size of [...Object.values(SIZES), ...small]) {
      await page.setViewportSize(size);
      await expectFits(page);
    }
  });
});

test("a position is pasted straight onto the screen", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-write"]);
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await page.keyboard.press("Control+V");
  };
  await page.goto("./#/mines/analysis");
  await expect(status(page)).toContainText("Paste a position");
  await paste("3x2x2\nHHH\n121");
  await expect(status(page)).toContainText("1 cell is safe. 2 mines are certain.");
  await expect(page.getByRole("dialog")).toBeHidden();
  await paste("3x2x2\nHHH");
  await expect(page.locator("#a-text")).toHaveValue("3x2x2\nHHH");
  await expect(page.locator("#a-text-error")).toBeVisible();
  await page.keyboard.press("Escape");
  await page.getByRole("textbox", { name: "Mines in all" }).clear();
  await paste("3");
  await expect(status(page)).toContainText("The nearest total that fits is 2.");
});
