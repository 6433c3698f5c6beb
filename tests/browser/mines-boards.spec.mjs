import { readFile } from "node:fs/promises";
import { linkTo, locate } from "../support/minefield.mjs";
import { button, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import {
  caption,
  choose,
  counter,
  deal,
  expectCell,
  lose,
  notice,
  openBoard,
  SMALL,
  stored,
  win,
} from "./mines.mjs";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

async function custom(page, values) {
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  await button(page, "Start").click();
}

test("a custom board by 1/p refuses bad numbers beside their field, then starts", async ({ page }) => {
  await page.goto("./#/mines");
  await deal(page);
  await button(page, "Custom").click();
  await page.getByRole("radio", { name: "By chance" }).check();
  await custom(page, { Rows: "5000", Columns: "abc", "p (one chance in p)": "0" });
  await expect(field(page, "Rows")).toHaveAccessibleDescription(/limits are 1 and 1,000/);
  await expect(field(page, "Rows")).toBeFocused();
  await expect(field(page, "Columns")).toHaveAccessibleDescription(/“abc” is not a whole number/);
  await expect(field(page, "p (one chance in p)")).toHaveAccessibleDescription(/0 is out of range/);
  await custom(page, { Rows: "", Columns: " 7 ", "p (one chance in p)": "1" });
  await expect(field(page, "Rows")).toHaveAccessibleDescription(/Enter a whole number/);
  expect(await stored(page)).toHaveLength(2);

  await custom(page, { Rows: "3" });
  await expect(counter(page)).toHaveText("?");
  await page.mouse.click(...(await locate(page))(1, 1));
  await expect(status(page)).toContainText("You won");
  await expectCell(page, 1, 1, "8");
});

test("one cell, no mine and a full board are each won in a click", async ({ page }) => {
  for (const query of ["rows=1&cols=1&p=1", "rows=5&cols=4&mines=0", "rows=3&cols=3&mines=8"]) {
    await page.goto(`./#/mines?${query}`);
    await expectCell(page, 0, 0, "hidden");
    await page.mouse.click(...(await locate(page))(0, 0));
    await expect(status(page)).toContainText("You won");
  }
});

test("the first click opens an area, or is only safe, as the player prefers", async ({ page }) => {
  await page.goto("./#/mines?rows=9&cols=9&mines=70");
  await deal(page);
  await expectCell(page, 4, 4, "0");
  await button(page, "Menu").click();
  await page.getByRole("checkbox", { name: "The first click opens an area" }).uncheck();
  await page.keyboard.press("Escape");
  await button(page, "New game").click();
  await deal(page);
  await expect(page.getByRole("gridcell", { name: /^hidden/ })).toHaveCount(80);
});

test("a link opens beside the game in progress, and a broken one changes nothing", async ({ page }) => {
  await page.goto("./#/mines");
  await deal(page);
  await page.goto("./#/mines?rows=4&cols=5&m=g00");
  await expect(notice(page)).toContainText("broken at “m”. It has 3 characters where this size needs 4");
  await expectCell(page, 4, 4, "0");

  await page.goto("about:blank");
  const at = await openBoard(page);
  await expectCell(page, 0, 4, "start");
  await page.mouse.click(...at(0, 4));
  await page.reload();
  await expectCell(page, 0, 1, "1");
  await button(page, "Resume the other game").click();
  await expectCell(page, 4, 4, "0");
  await choose(page, "Resume the other game");
  await expect(page.getByRole("gridcell")).toHaveCount(20);
  expect(await stored(page, "mines.records")).toEqual([]);
});

test("a board leaves as a link and three files, and comes back from each", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.mouse.click(...(await openBoard(page))(0, 4));
  await choose(page, "Share or import");
  await expect(page.getByText("the link will not open on another")).toBeVisible();
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog")).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(linkTo(SMALL, "0,4").slice(1));

  for (const [name, text] of [
    ["Mines (* and .)", `${SMALL.join("\n")}\n`],
    ["Mines and counts", "*1000\n11000\n22111\n**11*\n"],
    [".mine", "5x4x4\nM1000\nH1000\nH2111\nMMHHM\n"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    expect(await readFile(await download.path(), "utf8")).toBe(text);
    const other = await (await context.browser().newContext({ locale: "en-GB" })).newPage();
    await other.goto(page.url());
    await choose(other, "Share or import");
    const buffer = Buffer.from(`\ufeff${text.toLowerCase().replaceAll("\n", "\r\n\r\n")}`, "utf16le");
    await other.locator("#m-file").setInputFiles({ name: "board.txt", mimeType: "text/plain", buffer });
    await expect.poll(async () => (await stored(other))[0]).toMatch(/^1 4 5 4 given \S+ g00p$/);
    await other.close();
  }
});

test("saving the mines of a game in progress makes it assisted, after a warning", async ({ page }) => {
  const warning = page.getByText("A file shows the mines");
  const save = async () => {
    await Promise.all([page.waitForEvent("download"), button(page, ".mine").click()]);
    await page.keyboard.press("Escape");
  };
  await page.goto("./#/mines?rows=16&cols=30&mines=99");
  await lose(page);
  for (const next of ["Undo", "New game"]) {
    await choose(page, "Share or import");
    await expect(warning).toBeHidden();
    await save();
    await expect(caption(page)).not.toContainText("assisted");
    await button(page, next).click();
  }

  await deal(page);
  await choose(page, "Share or import");
  await expect(warning).toBeVisible();
  await save();
  await expect(caption(page)).toContainText("assisted");
  await expect.poll(async () => (await stored(page)).at(-1)).toMatch(/ help$/);
});

test("“Open a file…” asks for a file, and plays it", async ({ page }) => {
  await page.goto("./#/mines");
  await choose(page, "Share or import");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Open a file…").click(),
  ]);
  await chooser.setFiles({ name: "board.txt", mimeType: "text/plain", buffer: Buffer.from("*..\n...") });
  await expect(page.getByRole("gridcell")).toHaveCount(6);

  await choose(page, "Share or import");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, ".mbf").click()]);
  expect([...(await readFile(await download.path()))]).toEqual([3, 2, 0, 1, 0, 0]);
  const buffer = Buffer.of(4, 2, 0, 1, 3, 1);
  await page.locator("#m-file").setInputFiles({ name: "BOARD.MBF", mimeType: "", buffer });
  await expect(page.getByRole("gridcell")).toHaveCount(8);
});

test("an error follows the language, and goes when its field changes", async ({ page }) => {
  await page.goto("./#/mines");
  await button(page, "Custom").click();
  await custom(page, { Rows: "5000" });
  await page.locator("#language").dispatchEvent("click");
  await expect(field(page, "Lignes")).toHaveAccessibleDescription(/hors limites/);
  await field(page, "Lignes").fill("50");
  await expect(field(page, "Lignes")).toHaveAccessibleDescription("");
});

test("a text that is no board gets its place and its cause", async ({ page }) => {
  await page.goto("./#/mines?rows=101&cols=9&mines=90");
  await deal(page, 50, 4);
  await choose(page, "Share or import");
  await expect(page.getByText("A link holds at most 100 rows and 100 columns")).toBeVisible();
  const text = page.getByRole("textbox", { name: /^Import/ });
  for (const [typed, message] of [
    ["", "This text holds no board."],
    ["*..\n\n..", "Line 3 has 2 cells instead of 3."],
    ["*31\n12*", "Line 1, column 2 shows 3, but touches 2 mines."],
    ["3x2x1\nFHH", "The header announces 2 rows, but the text has 1."],
  ]) {
    await text.fill(typed);
    await button(page, "Play this text").click();
    await expect(text).toHaveAccessibleDescription(message);
  }
  await text.fill("* . .\n. . *");
  await button(page, "Play this text").click();
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await expect(notice(page)).toContainText("Your other game is kept");
});

test("behind the board: the raw draw, its texts, its neighbours and its expectation", async ({ page }) => {
  await page.goto("./#/mines");
  await choose(page, "Behind the board");
  for (const [name, value] of [
    ["M (rows)", "2"],
    ["N (columns)", "3"],
    ["p", "1"],
  ])
    await field(page, name).fill(value);
  await button(page, "Draw").click();
  const dialog = page.getByRole("dialog");
  await expect(field(page, "Mines (* and .)")).toHaveValue("***\n***");
  await expect(dialog).toContainText("Mines expected: 2 × 3 / 1 = 6.00. Mines drawn: 6.");
  await page.getByRole("slider", { name: "i" }).fill("1");
  await page.getByRole("slider", { name: "j" }).fill("2");
  await expect(dialog).toContainText(
    "Cell (1, 2) has 5 mines among its eight neighbours. Its own mine is not",
  );
  const { width, height } = await page.locator("#m-draw").boundingBox();
  await page.locator("#m-draw").click({ position: { x: width - 2, y: height - 2 } });
  await expect(dialog).toContainText("Cell (2, 3) has 3 mines");
  await button(page, "Play this draw").click();
  await page.mouse.click(...(await locate(page))(0, 0));
  await expect(status(page)).toContainText("You lost");
});

for (const locale of ["en-GB", "fr-FR"])
  test.describe(`in ${locale}`, () => {
    test.use({ locale, hasTouch: true });

    test("every state fits every size, a phone on its side and a page zoomed to 200%", async ({ page }) => {
      await page.goto("./#/mines?rows=16&cols=30&mines=99");
      const small = ["844x390", "844x340", "512x384", "390x664", "320x568"].map((size) => {
        const [width, height] = size.split("x").map(Number);
        return { width, height };
      });
      const sizes = [...Object.values(SIZES), ...small];
      const fitsEverywhere = async (state) => {
        await expect(page.locator("#m")).toHaveAttribute("data-state", state);
        for (const size of sizes) {
          await page.setViewportSize(size);
          await expectFits(page);
        }
      };
      await fitsEverywhere("ready");
      await page.setViewportSize(SIZES.tablet);
      const { at, cells } = await deal(page);
      const { row, col } = cells.find(({ mine }) => mine);
      await page.mouse.click(...at(row, col));
      await fitsEverywhere("lost");
      await page.locator("[data-do=review]").click();
      await fitsEverywhere("replay");
      await page.setViewportSize(SIZES.tablet);
      await page.goto("./#/mines?rows=1000&cols=1000&mines=888888");
      await fitsEverywhere("ready");
    });

    test("at 320 px, long figures move no button and a banner holds two", async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      await page.clock.install();
      await openBoard(page);
      const boxes = () =>
        page
          .locator(".m-bar :is(a, button):visible")
          .evaluateAll((controls) => controls.map((control) => control.getBoundingClientRect().toJSON()));
      const before = await boxes();
      await page.goto("./#/mines?rows=1000&cols=1000&mines=150000");
      await expect(counter(page)).toHaveText(/150.000/);
      await page.keyboard.press("Enter");
      await page.clock.fastForward("01:00:00");
      await expect(page.getByRole("timer")).toHaveText(/^1:00:/);
      expect(await boxes()).toEqual(before);
      const [home, restart, menu] = before;
      const left = await counter(page).boundingBox();
      expect([left.x >= home.right, left.x + left.width <= restart.left]).toEqual([true, true]);
      const clockWidth = await page.getByRole("timer").evaluate((clock) => clock.scrollWidth);
      expect(restart.right + clockWidth).toBeLessThan(menu.left);

      await page.goto("./#/mines?rows=2&cols=3&mines=1");
      await expect(counter(page)).toHaveText("1");
      await page.locator(".m-bar [data-do=no-guess]").dispatchEvent("click");
      for (const key of ["Home", "Enter"]) await page.keyboard.press(key);
      await expect(page.locator("[data-do=ordinary]")).toBeVisible({ timeout: 60_000 });
      await expectFits(page);
    });
  });

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing on the ${colorScheme} screen or in its dialogs`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("./#/mines");
    for (const play of [win, win, lose]) {
      await button(page, "New game").click();
      await play(page);
    }
    await expectAccessible(page);
    await button(page, "Menu").click();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    for (const name of ["Custom", "Records", "Share or import", "Behind the board", "How to play"]) {
      await choose(page, name);
      await expectAccessible(page);
      await page.keyboard.press("Escape");
    }
    await button(page, "Undo").click();
    await openBoard(page);
    await page.setViewportSize(SIZES.phone);
    await expect(caption(page)).toContainText("Start on the marked cell");
    await expectAccessible(page);
  });

for (const deviceScaleFactor of [1.5, 2, 3])
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("tiles lie on whole pixels of a canvas that has the display's", async ({ page }) => {
      await page.goto("./#/mines");
      const at = await locate(page);
      const { scale, tiles } = await page.locator("#m-canvas").evaluate(
        (canvas, side) => {
          const [x, y] = [canvas.width >> 1, canvas.height >> 1];
          const read = (k) =>
            canvas
              .getContext("2d")
              .getImageData(x + k * side, y, side, side)
              .data.join();
          return { scale: canvas.width / canvas.getBoundingClientRect().width, tiles: [0, 1, -3].map(read) };
        },
        Math.round(at.side * deviceScaleFactor),
      );
      expect(scale).toBeCloseTo(deviceScaleFactor, 2);
      expect(new Set(tiles).size).toBe(1);
      expect(new Set(tiles[0].split(",")).size).toBeGreaterThan(3);
    });
  });

test("the custom form leaves a standard level free of guesses", async ({ page }) => {
  await page.goto("./#/mines");
  await button(page, "Custom").click();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await button(page, "Expert").click();
  await expect(button(page, "No guessing")).toHaveAttribute("aria-pressed", "true");
});
