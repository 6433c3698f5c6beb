import { locate } from "../support/minefield.mjs";
import { button, expect, status, test } from "./fixtures.mjs";
import { caption, choose, deal, expectCell, notice, openBoard, SMALL, stored } from "./mines.mjs";

test("hints alone clear an Expert board, which needs no guess by default", async ({ page }) => {
  await page.goto("./#/mines");
  await button(page, "Expert").click();
  await expect(button(page, "No guessing")).toHaveAttribute("aria-pressed", "true");
  await deal(page, 0, 0);
  const said = () =>
    document.querySelector("#m-advice").textContent || document.querySelector("#m-headline").textContent;
  for (;;) {
    await page.keyboard.press("h");
    const hint = await (await page.waitForFunction(said)).jsonValue();
    if (hint.startsWith("You won")) break;
    expect(hint).toMatch(/^(Safe|Mine): row \d+, column \d+\. \w/);
    await page.keyboard.press(hint.startsWith("Safe") ? "Enter" : "f");
  }
  expect((await stored(page, "mines.records"))[0]).toContain("16 30 99 assisted won");
});

test("a hint moves on for a player who plants no flag, and points out a wrong one", async ({ page }) => {
  const at = await openBoard(page, [".*..*."], "0,0");
  await page.mouse.click(...at(0, 0));
  await page.mouse.click(...at(0, 2));
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Mine: row 1, column 2. The 1 (row 1, column 1) has just as many");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Safe: row 1, column 4.");
  await page.mouse.click(...at(0, 3), { button: "right" });
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Wrong flag: row 1, column 4.");
});

test("a loss is judged: a forced guess, or a mistake with the cell that was safe", async ({ page }) => {
  for (const [row, verdict] of [
    ["*..", "It was a forced guess, and no cell was safer: the risk was 50%."],
    ["*...", "A mistake: the risk was 50%, and row 1, column 4 was provably safe."],
  ]) {
    const at = await openBoard(page, [row], "0,1");
    await page.mouse.click(...at(0, 1));
    await page.mouse.click(...at(0, 0));
    await expect(status(page)).toContainText(verdict);
  }
  await expectCell(page, 0, 3, "hidden, 0% risk");
});

test("the odds follow each move, and take no notice of flags", async ({ page }) => {
  const at = await openBoard(page, ["*.....*"], "0,1");
  await page.mouse.click(...at(0, 1));
  await page.mouse.click(...at(0, 2), { button: "right" });
  await button(page, "Odds").click();
  await expectCell(page, 0, 0, "hidden, 50% risk");
  await expectCell(page, 0, 6, "hidden, 25% risk");
  await page.mouse.click(...at(0, 3));
  await expect(status(page)).toContainText("You won");
});

test("the solver plays on from a loss, and from a point of a replay", async ({ page }) => {
  const at = await openBoard(page);
  await page.mouse.click(...at(0, 4));
  await page.mouse.click(...at(0, 0));
  await choose(page, "Watch the solver");
  await expect(status(page)).toContainText("You won, unranked");
  await button(page, "Replay").click();
  await page.getByRole("slider").fill("1");
  await choose(page, "Watch the solver");
  await expect(status(page)).toContainText("You won!");
  const results = (await stored(page, "mines.records")).map((line) => line.split(" ").slice(4, 6).join(" "));
  expect(results).toEqual(["assisted lost", "assisted won"]);
});

test("a shared board is no-guess only once proved, and only from its start", async ({ page }) => {
  const at = await openBoard(page, SMALL);
  await expect(caption(page)).toContainText("no guessing");
  await page.mouse.click(...at(2, 0));
  await expect(caption(page)).toContainText("classic");
  await openBoard(page, ["...*", "...."], "0,0");
  await page.keyboard.press("Enter");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Nothing is certain here.");
  await expect(caption(page)).toContainText("classic");
});

test("a no-guess field is ready for the focused cell before it is dug", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (question) {
      if (window.lastAnswered) return;
      if (question[2].includes('"start":{"row":4,"col":0}'))
        this.addEventListener("message", () => Object.assign(window, { lastAnswered: true }));
      postMessage.call(this, question);
    };
  });
  await page.goto("./#/mines");
  await locate(page);
  for (const key of ["End", "Home"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => window.lastAnswered)).toBe(true);
  await expect(status(page)).not.toContainText("opened");
  await page.keyboard.press("Enter");
  await expectCell(page, 4, 0, "0");
  await expect(caption(page)).toContainText("no guessing");
});

test("where no no-guess board is found, the page says so and offers an ordinary one", async ({ page }) => {
  await page.goto("./#/mines?rows=2&cols=3&mines=1");
  await button(page, "No guessing").click();
  await page.mouse.click(...(await locate(page))(0, 0));
  await expect(notice(page)).toContainText("No board without guesses was found", { timeout: 60_000 });
  await button(page, "Play an ordinary board").click();
  await expectCell(page, 0, 0, "0");
  await expect(button(page, "No guessing")).toHaveAttribute("aria-pressed", "false");
});

test("an ordinary board, once taken, no longer waits for a search from another cell", async ({ page }) => {
  await page.goto("./#/mines?rows=2&cols=3&mines=1");
  await button(page, "No guessing").click();
  const at = await locate(page);
  await page.mouse.click(...at(0, 0));
  await expect(notice(page)).toContainText("No board without guesses was found", { timeout: 60_000 });
  await page.evaluate(() => {
    Worker.prototype.postMessage = () => {};
  });
  await page.mouse.click(...at(1, 2));
  await button(page, "Play an ordinary board").click();
  await expectCell(page, 0, 0, "0");
  await page.mouse.click(...(await locate(page))(0, 2), { button: "right" });
  await expectCell(page, 0, 2, "flag");
});

test("past 100 × 100, help names its limit", async ({ page }) => {
  await page.goto("./#/mines?rows=101&cols=20&mines=400");
  await deal(page, 50, 10);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("stop at 100 rows and 100 columns");
  await expect(caption(page)).not.toContainText("assisted");
});
