// A second tap is harmless on every screen.
import { button, drawn, expect, SIZES, status, test } from "./fixtures.mjs";
import { expectCell, openBoard, stored } from "./mines.mjs";
import { centre, tapper } from "./taps.mjs";
import { saved } from "./umpire.mjs";

for (const by of ["finger", "mouse"])
  test.describe(`by ${by}`, () => {
    test.use({ hasTouch: by === "finger", viewport: SIZES.tablet });

    test("a second tap on “Start the match” scores nothing, and a later one does", async ({ page }) => {
      await page.goto("./#/tennis");
      const at = await centre(button(page, "Start the match"));
      // The middle is the gap between the two point buttons.
      at.x -= 60;
      const tap = await tapper(page, by);
      await tap(at);
      await saved(page);
      await tap(at, 350);
      await page.keyboard.press("2");
      await expect(status(page)).toContainText("Points: 0 - 15.");
      await tap(at, 700);
      await expect(status(page)).toContainText("Points: 15 - 15.");
    });

    test("a second tap on a menu's button neither closes the menu nor acts in it", async ({ page }) => {
      await page.goto("./#/mines");
      const at = await centre(button(page, "Menu"));
      const tap = await tapper(page, by);
      await tap(at);
      await expect(page.getByRole("dialog")).toBeVisible();
      await tap(at, 150);
      await expect(page.getByRole("dialog")).toBeVisible();
      await tap(at, 700);
      await expect(page.getByRole("dialog")).toBeHidden();
    });

    test("a second tap on a menu's item digs nothing beneath it", async ({ page }) => {
      await openBoard(page, Array(9).fill("*.*.*.*.*"), "0,1");
      await button(page, "Menu").click();
      const at = await centre(button(page, "Retry this board"));
      const tap = await tapper(page, by);
      await tap(at);
      await expect(page.getByRole("dialog")).toBeHidden();
      await tap(at, 150);
      await page.keyboard.press("f");
      await expectCell(page, 0, 1, "flag");
      await expect(page.locator("#m")).toHaveAttribute("data-state", "ready");
    });

    for (const name of ["Resume the other game", "Hide this message"])
      test(`a second tap on “${name}” digs nothing where its banner was`, async ({ page }) => {
        const mines = Array(100).fill("*.".repeat(50));
        await openBoard(page, mines, "51,51");
        await page.keyboard.press("Enter");
        await openBoard(page, mines, "51,53");
        const at = await centre(button(page, name));
        const tap = await tapper(page, by);
        await tap(at);
        await expect(button(page, name)).toBeHidden();
        await drawn(page);
        await tap(at, 150);
        const moves = async (verb) => (await stored(page)).filter((line) => line.includes(verb));
        // Once a later move is stored, a dig would have been too.
        for (const key of ["ArrowLeft", "f"]) await page.keyboard.press(key);
        await expect.poll(() => moves("flag")).toHaveLength(1);
        expect(await moves("dig")).toHaveLength(1);
        await tap(at, 700);
        await expect.poll(() => moves("dig")).toHaveLength(2);
      });

    test("fast taps on a control that stays in place all count", async ({ page }) => {
      await page.goto("./#/pancakes");
      const at = await centre(page.locator("#forward"));
      const tap = await tapper(page, by);
      for (let taps = 0; taps < 5; taps++) await tap(at, 60);
      await expect(page).toHaveURL(/step=5/);
    });
  });

for (const [route, open] of [
  ["pancakes", (page) => page.locator("[data-open='#menu']").click()],
  ["mines", (page) => button(page, "Menu").click()],
  [
    "tennis",
    async (page) => {
      await button(page, "Start the match").click();
      await button(page, "More").click();
    },
  ],
])
  test(`a tap outside the menu of ${route} closes it, and a drag out of it does not`, async ({ page }) => {
    await page.goto(`./#/${route}`);
    await open(page);
    await page.getByRole("dialog").getByRole("heading").first().hover();
    await page.mouse.down();
    await page.mouse.move(3, 400);
    await page.mouse.up();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.mouse.click(3, 300);
    await expect(page.getByRole("dialog")).toBeHidden();
  });

test("a tap outside a form leaves it open", async ({ page }) => {
  await page.goto("./#/pancakes");
  await page.locator("#choose").click();
  await page.mouse.click(3, 300);
  await expect(page.getByRole("dialog")).toBeVisible();
});
