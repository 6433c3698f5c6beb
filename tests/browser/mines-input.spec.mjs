import { cellsOf, fingers, locate } from "../support/minefield.mjs";
import { button, drawn, expect, expectAccessible, SIZES, status, test } from "./fixtures.mjs";
import { cell, choose, counter, deal, expectCell, openBoard, stored, win } from "./mines.mjs";

const RIGHT = { button: "right" };
const picture = async (page) => {
  await drawn(page);
  return page.locator("#m-canvas").evaluate((canvas) => canvas.toDataURL());
};

/** A change of theme, and back, paints every cell anew. */
async function expectFreshPicture(page) {
  const patched = await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(async () => (await picture(page)) === patched).toBe(false);
  await page.emulateMedia({ colorScheme: "light" });
  await expect.poll(async () => (await picture(page)) === patched, "the same picture").toBe(true);
}

test.describe("with a mouse", () => {
  test("a dealt board is won, and the button starts another at once", async ({ page }) => {
    await page.goto("./#/mines");
    await win(page);
    await expect(status(page)).toContainText(/\d\.\d{3}\ss · 3BV\s\d+ · 3BV\/s\s[\d.]+ · efficiency\s\d+%/);
    await expect(counter(page)).toHaveText("0");
    await button(page, "New game").click();
    await expect(page.getByRole("gridcell", { name: /^hidden/ })).toHaveCount(81);
  });

  test("a loss shows the fatal mine, the others and the wrong flags, and can be undone", async ({ page }) => {
    const at = await openBoard(page);
    await page.mouse.click(...at(0, 4));
    await page.mouse.click(...at(3, 2), RIGHT);
    await page.mouse.click(...at(3, 4), RIGHT);
    await page.mouse.click(...at(3, 1));
    await expect(status(page)).toContainText("You lost: a mine at row 4, column 2.");
    // The proof of the loss adds its own marks to the names.
    await expect(status(page)).toContainText("A mistake");
    for (const [col, value] of ["mine", "fatal mine", "wrong flag", "hidden", "flag"].entries())
      await expect(cell(page, 3, col)).toHaveAccessibleName(new RegExp(`^${value}, `));
    await button(page, "Undo").click();
    await expectCell(page, 3, 1, "hidden");
    await page.mouse.click(...at(3, 1));
    await page.keyboard.press("r");
    await expectCell(page, 0, 4, "start");
  });

  test("a flag comes on the press, a dig on the release, and the pressed cell shows", async ({ page }) => {
    const at = await openBoard(page);
    await page.mouse.move(...at(0, 0));
    await page.mouse.down(RIGHT);
    await expect(counter(page)).toHaveText("3");
    await page.mouse.up(RIGHT);
    const idle = await picture(page);
    await page.mouse.move(...at(3, 0));
    await page.mouse.down();
    expect(await picture(page)).not.toBe(idle);
    await page.mouse.move(...at(2, 0));
    await expectCell(page, 2, 0, "hidden");
    await page.mouse.up();
    await expectCell(page, 2, 0, "2");
    await expectCell(page, 3, 0, "hidden");
  });

  for (const steps of [
    "+left -left",
    "+middle -middle",
    "+left +right -left -right",
    "+left +right -right -left",
    "+right +left -left -right",
    "+right +left -right -left",
  ])
    test(`${steps} chords once`, async ({ page }) => {
      const at = await openBoard(page);
      await page.mouse.click(...at(0, 0), RIGHT);
      await page.mouse.click(...at(1, 0));
      for (const step of steps.split(" "))
        await page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
      await expectCell(page, 2, 1, "2");
      await page.keyboard.press("h");
      const moves = async () => (await stored(page)).slice(1).map((line) => line.replace(/^\d+ /, ""));
      await expect.poll(moves).toEqual(["flag 0,0", "dig 1,0", "dig 1,0", "help"]);
    });

  test("no click of a burst is lost, even while the board is dealt", async ({ page }) => {
    await page.goto("./#/mines?rows=16&cols=30&mines=99");
    const at = await locate(page);
    const session = await page.context().newCDPSession(page);
    const click = ([x, y], button) =>
      ["mousePressed", "mouseReleased"].map((type) =>
        session.send("Input.dispatchMouseEvent", { type, x, y, button, clickCount: 1 }),
      );
    await Promise.all([at(8, 8), ...Array(44).fill(at(8, 8))].flatMap((point) => click(point, "left")));
    await expect.poll(async () => (await stored(page)).length).toBe(46);
  });

  test("a no-guess board opens where the button is released, not where it went down", async ({ page }) => {
    await page.goto("./#/mines?rows=16&cols=30&mines=99");
    const at = await locate(page);
    for (const [row, col] of [
      [2, 3],
      [13, 26],
      [8, 1],
      [1, 20],
    ]) {
      await page.mouse.move(...at(8, 15));
      await page.mouse.down();
      await drawn(page);
      await page.mouse.move(...at(row, col));
      await page.mouse.up();
      await expect.poll(async () => (await stored(page))[1]).toBe(`0 dig ${row},${col}`);
      const near = (cell) => Math.max(Math.abs(cell.row - row), Math.abs(cell.col - col)) <= 1;
      expect(cellsOf((await stored(page))[0]).filter((cell) => cell.mine && near(cell))).toEqual([]);
      await page.keyboard.press("n");
    }
  });

  test("a move paints what a fresh frame would", async ({ page }) => {
    await page.goto("./#/mines?rows=16&cols=30&mines=99");
    const { at, cells } = await deal(page);
    for (const { row, col, mine } of cells.slice(200, 240))
      await page.mouse.click(...at(row, col), mine ? RIGHT : {});
    await expectFreshPicture(page);
  });

  test("the wheel and the keys zoom, and a drag pans without digging", async ({ page }) => {
    await page.goto("./#/mines?rows=200&cols=200&mines=8000");
    const { at } = await deal(page, 100, 100);
    await page.mouse.move(500, 400);
    await page.mouse.down();
    await page.mouse.move(377, 333, { steps: 7 });
    await expectFreshPicture(page);
    await page.mouse.up();
    expect((await locate(page))(0, 0)).toEqual([at(0, 0)[0] - 123, at(0, 0)[1] - 67]);

    const side = async () => (await locate(page)).side;
    await page.mouse.wheel(0, -100);
    await expect.poll(side).toBeGreaterThan(at.side);
    await page.keyboard.press("0");
    await page.keyboard.press("-");
    await expect.poll(side).toBeLessThan(at.side);
    expect(await stored(page)).toHaveLength(2);
  });
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: SIZES.phone, deviceScaleFactor: 3 });

  test("taps and the switch win one game, and lose another", async ({ page }) => {
    const at = await openBoard(page);
    const tap = (row, col) => page.touchscreen.tap(...at(row, col));
    await tap(0, 4);
    await page.getByRole("radio", { name: "Flag" }).tap();
    for (const place of [
      [0, 0],
      [1, 1],
      [3, 4],
      [2, 3],
    ])
      await tap(...place);
    await expect(status(page)).toContainText("You won");
    await button(page, "Retry").tap();
    await expect(page.getByRole("radio", { name: "Flag" })).toBeChecked();
    await tap(0, 0);
    await expect(status(page)).toContainText("You lost");
  });

  test("a stray tap after the fatal one leaves the result in view, and a later one hides it", async ({
    page,
  }) => {
    await page.clock.install();
    const at = await openBoard(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    const messages = page.locator("#m-messages");
    await page.touchscreen.tap(...at(0, 0));
    await page.clock.runFor(200);
    await page.touchscreen.tap(...at(0, 1));
    await page.clock.runFor(400);
    await expect(messages).toContainText("You lost");
    await expect(messages).toHaveCSS("opacity", "1");
    await page.touchscreen.tap(...at(0, 1));
    await page.clock.runFor(100);
    await expect(messages).toHaveCSS("opacity", "0");
  });

  test("a long press flags once, whether or not the browser adds a contextmenu", async ({ page }) => {
    const [at, touch] = [await openBoard(page), await fingers(page)];
    await touch(at(0, 0));
    await expectCell(page, 0, 0, "flag");
    await page.locator("#m-canvas").dispatchEvent("contextmenu");
    await page.waitForTimeout(600);
    await touch();
    await drawn(page);
    await expect(counter(page)).toHaveText("3");
    await expectCell(page, 0, 0, "flag");
  });

  /** A slide would end by itself on a busy machine. */
  const freezeSlides = (page) => page.evaluate(() => Object.assign(performance, { now: () => 0 }));

  /** 200 pixels up, at two a millisecond. */
  async function flick(touch) {
    for (const y of [500, 400, 300]) {
      touch.wait(50);
      await touch([200, y]);
    }
    await touch();
  }

  test("a pan, a slow drag and a pinch never dig", async ({ page }) => {
    await page.goto("./#/mines?rows=60&cols=60&mines=500");
    const [at, touch] = [await locate(page), await fingers(page)];
    for (const y of [400, 380, 300]) await touch([200, y]);
    await touch();
    expect((await locate(page))(0, 0)[1]).toBeCloseTo(at(0, 0)[1] - 100, 0);
    for (const spread of [20, 40, 60]) await touch([200 - spread, 400], [200 + spread, 400]);
    await touch();
    expect((await locate(page)).side).toBeGreaterThan(2 * at.side);

    await touch([200, 400]);
    await touch([200, 408]);
    await page.waitForTimeout(500);
    await touch();
    await drawn(page);
    await expect(counter(page)).toHaveText("500");
    expect(await stored(page)).toEqual([]);
  });

  for (const [reducedMotion, glide] of [
    ["no-preference", 500],
    ["reduce", 0],
  ])
    test(`a flick slides the board ${glide} pixels on, with reduced motion at ${reducedMotion}`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await page.goto("./#/mines?rows=200&cols=60&mines=500");
      const [at, touch] = [await locate(page), await fingers(page)];
      await flick(touch);
      const moved = async () => at(0, 0)[1] - (await locate(page))(0, 0)[1];
      await expect.poll(moved).toBeCloseTo(200 + glide, -1);
      await expectFreshPicture(page);
    });

  test("a tap stops a sliding board, and only the next one digs", async ({ page }) => {
    await page.goto("./#/mines?rows=200&cols=60&mines=500");
    const [at, touch] = [await locate(page), await fingers(page)];
    await freezeSlides(page);
    await flick(touch);
    await touch([200, 400]);
    await touch();
    const stopped = await locate(page);
    expect(stopped(0, 0)[1]).toBeCloseTo(at(0, 0)[1] - 200, 0);
    await page.touchscreen.tap(...stopped(110, 31));
    await expect.poll(async () => (await stored(page))[1]).toBe("0 dig 110,31");
  });

  test("a swipe across a board that only moves down starts no slide to swallow a tap", async ({ page }) => {
    await page.goto("./#/mines?rows=200&cols=12&mines=200");
    await freezeSlides(page);
    const touch = await fingers(page);
    await locate(page);
    for (const step of [0, 1, 2]) {
      touch.wait(50);
      await touch([100 + 100 * step, 400 + 5 * step]);
    }
    await touch();
    await page.touchscreen.tap(...(await locate(page))(100, 3));
    await expect.poll(async () => (await stored(page))[1]).toBe("0 dig 100,3");
  });

  test("with keys as well, a key stops a slide and the focus follows a tap", async ({ page }) => {
    await page.goto("./#/mines?rows=200&cols=60&mines=500");
    await locate(page);
    await freezeSlides(page);
    await flick(await fingers(page));
    await page.keyboard.press("ArrowLeft");
    await expect(cell(page, 100, 29)).toBeFocused();
    await page.touchscreen.tap(...(await locate(page))(110, 31));
    await expect(cell(page, 110, 31)).toBeFocused();
  });

  test("the controls are remembered, and the menu does not repeat the toolbar", async ({ page }) => {
    await openBoard(page);
    await choose(page, "Controls and display");
    await page.getByRole("slider", { name: "Long press" }).fill("700");
    await page.getByRole("slider", { name: "Cell size" }).fill("40");
    await page.getByRole("checkbox", { name: "Hide the clock" }).check();
    await expect(page.getByRole("checkbox", { name: "Fit the board" })).not.toBeChecked();
    await expectAccessible(page);
    await page.reload();
    const [at, touch] = [await locate(page), await fingers(page)];
    expect(at.side).toBe(40);
    await touch(at(0, 4));
    await touch();
    await expectCell(page, 0, 4, "0");
    await expect(page.locator("#m-clock")).toBeHidden();
    await page.touchscreen.tap(...at(0, 0));
    await expect(page.getByRole("timer")).toBeVisible();

    await button(page, "Menu").click();
    const inMenu = (name) => button(page.getByRole("dialog"), name);
    await expect(inMenu("Expert")).toBeVisible();
    await expect(inMenu("Retry this board")).toBeHidden();
    await page.setViewportSize(SIZES.tablet);
    await expect(inMenu("Expert")).toBeHidden();
    await inMenu("Controls and display").click();
    await expect(page.getByRole("slider", { name: "Long press" })).toHaveValue("700");
  });

  test("Expert stands upright, as wide as the screen", async ({ page }) => {
    await page.goto("./#/mines?rows=16&cols=30&mines=99");
    const at = await locate(page);
    await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "30");
    expect(at.side * 16).toBeGreaterThan(375);
    await page.touchscreen.tap(...at(29, 15));
    await expect.poll(async () => (await stored(page))[1]).toBe("0 dig 15,29");
  });
});

test.describe("with a keyboard", () => {
  const type = async (page, keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };

  test("a game is won, with each result and edge announced", async ({ page }) => {
    await openBoard(page);
    await type(page, "ArrowUp");
    await expect(status(page)).toContainText("Top edge.");
    await expect(cell(page, 0, 4)).toBeFocused();
    await type(page, "Enter");
    await expect(status(page)).toContainText("0. 12 cells opened.");
    await type(page, "Home f");
    await expect(status(page)).toContainText("Flagged. 3 mines left.");
    await type(page, "ArrowDown ArrowRight s");
    await expect(status(page)).toContainText(
      "Around: 1 flag, 2 hidden cells. 4 rows, 5 columns, 3 mines left.",
    );
    await type(page, "Space PageDown ArrowRight Enter ArrowRight Enter");
    await expect(status(page)).toContainText("You won");
    await type(page, "n");
    await expect(page.getByRole("gridcell", { name: /^hidden/ })).toHaveCount(20);
  });

  test("a huge board is one tab stop, and a window of cells that follows the focus", async ({ page }) => {
    await page.goto("./#/mines?rows=1000&cols=1000&p=6");
    await button(page, "Menu").focus();
    await type(page, "Tab");
    await expect(cell(page, 500, 500)).toBeFocused();
    for (let col = 501; col < 512; col++) {
      const before = await page.locator(":focus").elementHandle();
      await type(page, "ArrowRight");
      await expect(cell(page, 500, col)).toBeFocused();
      expect(await before.evaluate((old) => old === document.activeElement)).toBe(false);
    }
    await type(page, "End PageDown");
    await expect(cell(page, 999, 999)).toBeInViewport();
    await expect(page.getByRole("gridcell")).toHaveCount(81);
    await type(page, "Tab");
    await expect(button(page, "Hint")).toBeFocused();
  });

  test("a ring is painted around the focused cell, and only while it has the focus", async ({ page }) => {
    const at = await openBoard(page);
    const ringed = () =>
      page.locator("#m-canvas").evaluate(
        (canvas, edges) => {
          const { x, y } = canvas.getBoundingClientRect();
          const focus = getComputedStyle(canvas).getPropertyValue("--focus");
          return edges.flatMap(([left, top], col) => {
            const [r, g, b] = canvas.getContext("2d").getImageData(left - x, top - y, 1, 1).data;
            return focus === `#${((r << 16) | (g << 8) | b).toString(16)}` ? [col] : [];
          });
        },
        [0, 1, 2, 3, 4].map((col) => at(-0.47, col)),
      );
    await button(page, "Menu").focus();
    for (const [keys, cols] of [
      ["Tab", [4]],
      ["ArrowLeft Enter ArrowLeft", [2]],
      ["Tab", []],
      ["Home", [0]],
    ]) {
      await type(page, keys);
      await expect.poll(ringed).toEqual(cols);
    }
    await page.mouse.click(...at(0, 1));
    await expect.poll(ringed).toEqual([]);
  });

  test("a focus that leaves the board right after an arrow is not called back", async ({ page }) => {
    await openBoard(page);
    await type(page, "Home");
    await button(page, "Hint").evaluate((hint) => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
      hint.focus();
    });
    await expect(cell(page, 1, 0)).toHaveAttribute("tabindex", "0");
    await expect(button(page, "Hint")).toBeFocused();
  });

  test("the focus stays on the board when a smaller one opens", async ({ page }) => {
    await page.goto("./#/mines");
    await locate(page);
    await type(page, "PageDown End");
    await expect(cell(page, 8, 8)).toBeFocused();
    await page.goto("./#/mines?rows=5&cols=5&mines=3");
    await expect(cell(page, 2, 2)).toBeFocused();
  });

  test("the tab stop follows a screen reader's focus onto the cell last clicked", async ({ page }) => {
    const at = await openBoard(page);
    await page.mouse.click(...at(2, 0));
    await expectCell(page, 2, 0, "2");
    await cell(page, 2, 0).focus();
    await expect(page.locator("[role=gridcell][tabindex='0']")).toHaveAccessibleName("2, row 3, column 1");
  });

  test("a screen reader's own click digs", async ({ page }) => {
    await openBoard(page);
    await cell(page, 2, 0).dispatchEvent("click");
    await expectCell(page, 2, 0, "2");
  });
});

test("a screen reader can put the focus on any cell, even one that moves the grid's window", async ({
  page,
}) => {
  await page.goto("./#/mines?rows=16&cols=30&mines=99");
  await deal(page);
  await page.getByRole("gridcell").first().focus();
  await expect(page.getByRole("grid").locator(":focus")).toHaveCount(1);
});

test("a shadow marks only the sides past which the board goes on", async ({ page }) => {
  const shadow = page.locator("#m-beyond");
  await page.goto("./#/mines?rows=100&cols=9&mines=99");
  await expect(shadow.and(page.locator("[data-below]:not([data-left], [data-right])"))).toBeVisible();
  await page.goto("./#/mines?rows=9&cols=9&mines=10");
  await expect(shadow).toBeHidden();
});
