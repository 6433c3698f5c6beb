// Accessibility of the home and tennis screens, and sharpness of every canvas.
// The pancake and Minesweeper specs check their own screens in the same way.
import { blockStorage, button, drawn, expect, expectAccessible, status, test } from "./fixtures.mjs";
import { menu, start, THREE_SETS, type } from "./umpire.mjs";

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing at home or on court, in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    const check = async (route) => {
      if (route) await page.goto(`./#/${route}`);
      await expect(status(page)).not.toBeEmpty();
      await expectAccessible(page);
    };
    for (const route of ["nowhere", "tennis/display", "tennis"]) await check(route);
    await page.locator("#preset").selectOption("other");
    await check();

    await start(page, { format: THREE_SETS, names: ["Ann", "Amy", "Bob", "Ben"] });
    await menu(page, "Toss");
    await check();
    await page.keyboard.press("Escape");
    await type(page, "A 111");
    await check();
    for (const dialog of [
      "Code violation",
      "Suspend play",
      "End the match",
      "Points so far",
      "Format and rules",
      "Times",
      "Server",
      "Names",
      "Set the score",
      "Speak the calls",
    ]) {
      await menu(page, dialog);
      await check();
      await page.keyboard.press("Escape");
    }
    await page.goto("./#/");
    await check();
    await page.goto("./#/tennis");
    await type(page, "1 AAAA AAAAAA");
    await check();
    for (const route of ["tennis?view=sheet", "tennis/display", "tennis?view=matches"]) await check(route);
    await button(page, /^Delete/).click();
    await check();

    await blockStorage(page);
    await page.reload();
    await start(page);
    await expect(page.getByRole("alert")).toBeVisible();
    await check();
  });

test("a match is umpired by keyboard alone at 200% zoom, with the focus always in view", async ({ page }) => {
  await page.setViewportSize({ width: 512, height: 384 });
  const tabTo = async (name) => {
    for (let presses = 0; presses < 30; presses++) {
      await page.keyboard.press("Tab");
      const focused = page.locator(":focus");
      if (!(await focused.count())) continue;
      await expect(focused).toBeInViewport();
      await expect(focused).toHaveCSS("outline-style", "solid");
      if ((await focused.ariaSnapshot()).includes(name)) return;
    }
    throw new Error(`Tab never reaches ${name}`);
  };
  const activate = (name) => tabTo(name).then(() => page.keyboard.press("Enter"));
  await page.goto("./");
  await expect(status(page)).not.toBeEmpty();
  await activate("Tennis scoreboard");
  await activate("Start the match");
  await activate("Point Player 2");
  await expect(status(page)).toContainText("0 - 15");
  await activate("More");
  await activate("End the match");
  await tabTo("Player 1");
  await page.keyboard.press("Space");
  await activate("Apply");
  await expect(page.locator("#result")).not.toHaveAttribute("inert");
  await activate("Scorecard");
  await expect(status(page)).toHaveText("Player 2 d. Player 1 0-0 (15-0) ret.");
  expect(await page.locator("#screen").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
});

test("every canvas has one pixel for each of the display's, at any ratio and after a zoom", async ({
  page,
}) => {
  await start(page);
  const session = await page.context().newCDPSession(page);
  for (const route of ["tennis", "pancakes", "mines"]) {
    await page.goto(`./#/${route}`);
    for (const [deviceScaleFactor, width] of [
      [1.5, 1000],
      [2, 750],
      [3, 500],
      [1, 1500],
    ]) {
      await session.send("Emulation.setDeviceMetricsOverride", {
        width,
        height: 700,
        deviceScaleFactor,
        mobile: false,
      });
      await drawn(page);
      const error = () =>
        page.locator("canvas:visible").evaluateAll((canvases, ratio) => {
          const errors = canvases.flatMap((canvas) =>
            ["width", "height"].map((side) =>
              Math.abs(canvas[side] - canvas.getBoundingClientRect()[side] * ratio),
            ),
          );
          return errors.length ? Math.max(...errors) : Number.NaN;
        }, deviceScaleFactor);
      await expect.poll(error, { message: `${route} at ${deviceScaleFactor}` }).toBeLessThanOrEqual(1);
    }
  }
});
