// Predict, Play and Compare, the worker behind them, and a whole lesson by clicker.
import { button, expect, expectFits, status, test } from "./fixtures.mjs";
import { after, counters, expectStack, open, pancakes, pick, press, SORTED, TAB } from "./pancakes.mjs";

/** `2 1 4 3 …`: no search ends on it. */
const PAIRS = Array.from({ length: 60 }, (_, k) => (k ^ 1) + 1);

const lanes = (page) => page.locator("#lanes b");

test.use({ reducedMotion: "reduce" });

async function clickPancake(page, index) {
  const { x, y } = (await pancakes(page))[index];
  await page.mouse.click(x, y);
}

test("a whole lesson is given by clicker keys alone, with no scrolling", async ({ page }) => {
  await open(page);
  await press(page, "PageDown", 3);
  await press(page, "PageUp");
  await expectStack(page, after(2));
  await expectFits(page);
  await press(page, ".");
  for (const key of ["F5", "Escape", "F5"]) await press(page, key);
  await expect(button(page, "Speed: 16×")).toBeVisible();
  await expectStack(page, SORTED);

  await press(page, ".");
  for (let flips = 0; flips < 18; flips++) {
    await expect(status(page)).toContainText("?");
    await press(page, "PageDown");
    await expect(status(page)).not.toContainText("?");
    await expectStack(page, after(flips));
    await expectFits(page);
    await press(page, "PageDown");
  }

  await press(page, ".");
  await expect(status(page)).toContainText("The proved minimum is 9 flips");
  await expectFits(page);
  await press(page, "PageDown", 18);
  await expect(status(page)).toContainText("Sorted in 9 flips");

  await press(page, ".");
  await expect(lanes(page)).toHaveText(["0 / 18", "0 / 14", "0 / 9"]);
  await expectStack(page, TAB);
  await press(page, "PageDown", 12);
  await expect(lanes(page)).toHaveText(["12 / 18", "12 / 14", "9 / 9"]);
  await expectFits(page);

  for (const [stepsLeft, steps, expected] of [
    [6, 9, "9 + 8 + 7 + 6 + 5 + 4 + 3 + 2 + 1 = 45"],
    [0, 9, "= 35"],
    [0, 2, "For i = 7, that part is [8, 9]"],
    [7, 8, "The largest of tab[0..7] is 9"],
    [0, 5, "The two indices always add up to i"],
    [0, 4, "Which line is wrong?"],
  ]) {
    await press(page, "PageDown", stepsLeft);
    await press(page, ".");
    await press(page, "PageDown", steps);
    await expect(page.locator("#sum:visible, #sentence").first()).toContainText(expected);
    await expectFits(page);
  }
});

test("the class points at a wrong line, and sees its fix in either notation", async ({ page }) => {
  await open(page);
  await button(page, "Why it works").click();
  await expect(status(page)).toContainText("Invariant");
  await pick(page, "Find the bug");
  for (let k = 0; k < 5; k++) await button(page, "Next program").click();
  await press(page, "PageDown", 4);
  await expect(page.locator("#trial b")).toHaveText(["[1, 2], i = 1", "[2, 1]", "[2, 2]"]);
  const [upper, lower] = await pancakes(page);
  expect(upper.width / lower.width).toBeCloseTo(1, 1);
  await button(page, "Line 1").click();
  await expect(status(page)).toContainText("Not line 1.");
  await page.getByText("tab[i-k] ← tab[k]").click();
  await expect(status(page)).toContainText("Right! tab[k] is overwritten before it is saved");
  await button(page, "Fix it").click();
  await button(page, "Menu").click();
  await page.getByLabel("Python").check();
  await press(page, "Escape");
  await expect(page.locator("[data-mark=added] span")).toHaveText([
    "t = tab[k]",
    "tab[k] = tab[i-k]",
    "tab[i-k] = t",
  ]);
  await press(page, "End");
  await expectStack(page, [2, 1]);
});

test("a wrong place keeps the answer hidden, and either of two equals is right", async ({ page }) => {
  await open(page, "mode=predict&step=10");
  await expectStack(page, [0, 4, 3, 1, 4, 5, 6, 7, 8, 9]);
  await clickPancake(page, 2);
  await expect(status(page)).toContainText(/Not at index 2.*where does the spatula go/);
  await clickPancake(page, 4);
  await expect(status(page)).toContainText("Right!");
  await button(page, "Step back").click();
  await button(page, "Take the spatula").click();
  await button(page, "Spatula down").click();
  await button(page, "Answer: index 1").click();
  await expect(status(page)).toContainText("Right!");
  await expect(counters(page)).toHaveText(["10", "1", "0"]);
  await page.reload();
  await expect(counters(page)).toHaveText(["10", "1", "0"]);
});

test("the arrays on offer hold the stack's own values, and one is right", async ({ page }) => {
  await open(page, "mode=predict&step=2");
  await pick(page, "Array");
  const offers = await page.locator("#choices span").allTextContents();
  expect(offers.map((offer) => offer.split(" ").map(Number).sort())).toEqual([SORTED, SORTED, SORTED]);
  const right = offers.indexOf(after(3).join(" "));
  await press(page, "123"[(right + 1) % 3]);
  await expect(status(page)).toContainText("What does the array become?");
  await expect(page.locator("[data-right]")).toHaveCount(0);
  await button(page, new RegExp(offers[right])).click();
  await expect(status(page)).toContainText(`Right! The answer is ${"ABC"[right]}`);
});

test("a pupil flips by mouse and keyboard, undoes, and keeps the game over a reload", async ({ page }) => {
  await open(page, "mode=play&stack=1,3,2");
  await clickPancake(page, 1);
  await expectStack(page, [3, 1, 2]);
  await press(page, "ArrowDown");
  await press(page, "Enter");
  await expectStack(page, [2, 1, 3]);
  await page.reload();
  await button(page, "Undo").click();
  await expectStack(page, [3, 1, 2]);
  await expect(counters(page)).toHaveText(["1", "3", "0"]);
});

test("sliding off the stack gives up a flip, and a link costs no game", async ({ page }) => {
  await open(page, "mode=play&stack=1,3,2");
  await clickPancake(page, 1);
  const { x, y } = (await pancakes(page))[2];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect(button(page, "Flip 3 pancakes")).toBeVisible();
  await page.mouse.move(x, y - 300);
  await page.mouse.up();
  await open(page, "stack=9,8");
  await expectStack(page, [9, 8]);
  await page.goBack();
  await expectStack(page, [3, 1, 2]);
});

test("a hint leads out from wherever the pupil is", async ({ page }) => {
  await open(page, "mode=play&stack=1,3,2&flips=2");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("under index 1 and flip 2 pancakes. This way ends in 2 flips");
  await button(page, "Flip 2 pancakes").click();
  await clickPancake(page, 2);
  await expect(status(page)).toContainText("Sorted in 3 flips");
  await expect(button(page, "Challenge 3")).toBeVisible();
  await expect(status(page)).toContainText("For the tick, do it with no hint");
  await button(page, "Try again").click();
  await expect(counters(page)).toHaveText(["0", "3", "0"]);
});

test.describe("on a whiteboard", () => {
  test.use({ hasTouch: true });

  test("a challenge is won by touch, and stays won", async ({ page }) => {
    await open(page, "mode=play");
    await button(page, "Challenge 1").tap();
    const { x, y } = (await pancakes(page))[2];
    await page.touchscreen.tap(x, y);
    await expect(status(page)).toContainText("Well done");
    await button(page, "Next challenge").tap();
    await expectStack(page, [3, 4, 2, 1]);
    await button(page, "Challenge 7").tap();
    await expect(status(page)).toContainText(/minimum is 7 flips.*4, 6, 2, 5, 1, 3$/);
    await page.reload();
    await expect(button(page, "Challenge 1, won")).toBeVisible();
  });
});

test("burnt -1 2 3 is not solved, and burnt sizes are ranked from 1", async ({ page }) => {
  await open(page, "mode=play&burnt=1&stack=-1,2,3");
  await expect(status(page)).toContainText("burnt side down. The proved minimum is 1 flip.");
  await clickPancake(page, 0);
  await expect(status(page)).toContainText("Well done");
  await open(page, "mode=play&stack=50,0,50");
  await pick(page, "Burnt");
  await expectStack(page, [2, 1, 2]);
});

test("every method starts from the same stack, whatever was sorted before", async ({ page }) => {
  await open(page, "stack=1,2,1&step=4");
  for (const mode of ["Compare", "Play", "Predict", "Watch"]) {
    await pick(page, mode);
    await expectStack(page, [1, 2, 1]);
    await press(page, "End");
  }
  await pick(page, "Compare");
  await expect(lanes(page)).toHaveText(["0 / 4", "0 / 2", "0 / 2"]);
});

/** Records each worker's answers in `answers`, and counts in `ended` those that were ended. */
const spyOnWorkers = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { answers: [], ended: 0 });
    window.Worker = class extends Worker {
      constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => window.answers.push(JSON.parse(data)));
      }
      terminate() {
        window.ended++;
        super.terminate();
      }
    };
  });

test("a real worker searches while the page stays live, then gives two bounds", async ({ page }) => {
  await spyOnWorkers(page);
  const started = page.waitForEvent("worker");
  await open(page, `mode=compare&stack=${PAIRS}`);
  await started;
  // One call, so that the key press is known to come before the answer.
  const meanwhile = await page.evaluate(async () => {
    dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    await new Promise(requestAnimationFrame);
    return [document.querySelector("#lanes b").textContent, window.answers.length];
  });
  expect(meanwhile).toEqual(["1 / 118", 0]);
  await expect(status(page)).toContainText(/between \d+ and \d+ flips/);
  const flips = await page.evaluate("answers[0].Ok.flips.length");
  await press(page, "End");
  await expect(lanes(page).last()).toHaveText(`${flips} / ${flips}`);
});

test("a new stack ends the search of the old one", async ({ page }) => {
  await spyOnWorkers(page);
  const started = page.waitForEvent("worker");
  await open(page, `mode=play&stack=${PAIRS}`);
  await started;
  await page.evaluate(() => location.assign("#/pancakes?mode=play&stack=2,1"));
  await expect(status(page)).toContainText("The proved minimum is 1 flip.");
  expect(await page.evaluate("[ended, answers]")).toEqual([1, [{ Ok: { flips: [1], at_least: 1 } }]]);
});

test("where workers are forbidden, the page finds the minimum itself", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await open(page, "mode=play");
  await expect(status(page)).toContainText("The proved minimum is 9 flips");
});

test("a search that fails in its worker is reported, and not run again in the page", async ({ page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    // The module throws on a request that is not a text, as it does on a panic.
    Worker.prototype.postMessage = function ([module, kind]) {
      postMessage.call(this, [module, kind, null]);
    };
  });
  await open(page, "mode=play");
  await expect(status(page)).toContainText("The search stopped on an error.");
  await expect(page.locator("#failure")).toBeHidden();
});

test("the plot draws each method from one side to the other", async ({ page }) => {
  await open(page, "mode=compare");
  const heightsAtTheRight = () =>
    page.locator("#plot").evaluate((canvas) => {
      const column = canvas.getContext("2d").getImageData(canvas.width * 0.8, 0, 1, canvas.height);
      const pixels = [...new Uint32Array(column.data.buffer)];
      return [0xff004a9a, 0xff914f1f, 0xff326a1d].map((colour) => pixels.indexOf(colour));
    });
  await expect.poll(heightsAtTheRight).not.toContain(-1);
  const [exercise, trimmed, shortest] = await heightsAtTheRight();
  expect(exercise < trimmed && trimmed < shortest).toBe(true);
});
