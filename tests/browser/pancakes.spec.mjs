// Watch: the sort, its steps, its stacks and its links.
import { button, drawn, expect, status, test } from "./fixtures.mjs";
import {
  after,
  counters,
  expectStack,
  open,
  pancakes,
  pancakesInLastFrame,
  pick,
  press,
  SORTED,
  TAB,
} from "./pancakes.mjs";

const line = (page) => page.locator("#code [aria-current=step]:visible");
const picture = async (page) => {
  await drawn(page);
  return page.locator("#pile").evaluate((canvas) => canvas.toDataURL());
};

test("clicks sort tab to its end, and step back to its start", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /Pancake sort/ }).click();
  for (let flips = 0; flips < 18; flips++) {
    await expectStack(page, after(flips));
    await button(page, "Step forward").click();
  }
  await expectStack(page, SORTED);
  await expect(status(page)).toContainText("sorted, in 18 flips");
  await expect(counters(page)).toHaveText(["18", "45", "35"]);
  await expect(button(page, "Step forward")).toBeDisabled();
  for (let flips = 18; flips > 0; flips--) await button(page, "Step back").click();
  await expectStack(page, TAB);
});

test("it plays to the end by itself, and a pause holds", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();
  await page.clock.runFor(2000);
  await button(page, "Pause").click();
  await page.clock.runFor(5000);
  await expectStack(page, after(2));
  await press(page, "+", 3);
  await press(page, "Space");
  await page.clock.runFor(2500);
  await expectStack(page, SORTED);
  await expect(button(page, "Play")).toBeVisible();
});

test("a restart in mid-animation leaves one fresh run", async ({ page }) => {
  await page.clock.install();
  await open(page);
  const fresh = await picture(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();
  await page.clock.runFor(400);
  await button(page, "Start again").click();
  await page.clock.runFor(5000);
  await page.clock.resume();
  expect(await picture(page)).toBe(fresh);
  await expect(counters(page)).toHaveText(["0", "9", "0"]);
});

test("a flip turns the lifted pancakes as a block", async ({ page }) => {
  await page.clock.install();
  await open(page, "stack=3,2,1&step=1");
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "PageDown");
  await page.clock.runFor(450);
  const halfway = await pancakesInLastFrame(page);
  // On edge, the three lie side by side: one shape, narrower than the widest of them.
  expect(halfway.map(({ width }) => width < 250)).toEqual([true]);
});

test("forward then back restores the picture, the sentence, the line and the counters", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const by of ["round", "flip", "detail"]) {
    await open(page, `by=${by}&step=4`);
    const seen = async () => [await picture(page), await page.locator(".side").innerHTML()];
    const before = await seen();
    await press(page, "ArrowRight", 3);
    expect(await seen()).not.toEqual(before);
    await press(page, "ArrowLeft", 3);
    expect(await seen()).toEqual(before);
  }
});

test("flip 2 turns three pancakes, in the sentence and on the stack", async ({ page }) => {
  await open(page, "stack=1,2,9,3");
  await expect(status(page)).toContainText("flip 3 pancakes");
  await expect(line(page)).toHaveText("reverse tab[0..j]");
  await press(page, "ArrowDown");
  await expectStack(page, [9, 2, 1, 3]);
});

test("the finest steps show each comparison and each swap", async ({ page }) => {
  await open(page);
  await pick(page, "Detail");
  await press(page, "PageDown");
  await expect(line(page)).toHaveText([/index of the maximum/, "j ← k"]);
  await press(page, "PageDown", 10);
  await expect(line(page)).toHaveText(["reverse tab[0..j]", "swap tab[k] and tab[j-k]"]);
  await expectStack(page, [9, 7, 1, 4, 5, 8, 3, 4, 0, 6]);
  await expect(counters(page)).toHaveText(["0", "9", "1"]);
});

test("parts 1 and 2 run alone, for a typed or a touched i", async ({ page }) => {
  await open(page);
  await pick(page, "Part 2: reverse");
  await page.getByLabel("Up to index i").fill("10");
  await press(page, "Enter");
  await expect(page.locator("#i-error")).toContainText("the limits are 0 and 9");
  await page.getByLabel("Up to index i").fill("7");
  await press(page, "Enter");
  await press(page, "PageDown");
  await expect(line(page)).toHaveText("swap tab[k] and tab[?]");
  await press(page, "End");
  await expectStack(page, [4, 3, 8, 9, 4, 1, 7, 5, 0, 6]);
  await expect(page.locator("#code li:visible").last()).toHaveText("swap tab[k] and tab[i-k]");

  await open(page, "part=1");
  const { x, y } = (await pancakes(page))[3];
  await page.mouse.click(x, y);
  await press(page, "End");
  await expect(status(page)).toContainText("The largest of tab[0..3] is 7, at index 1");
  await pick(page, "The whole sort");
  await expect(status(page)).toContainText("The largest pancake left is 9");
});

test("flips that change nothing are labelled, and can be skipped", async ({ page }) => {
  await open(page, "step=11");
  await press(page, "PageDown");
  await expect(status(page)).toContainText("changes nothing");
  await press(page, "PageUp");
  await button(page, "Menu").click();
  await page.getByLabel("Skip the flips").check();
  await press(page, "Escape");
  await press(page, "PageDown");
  await expect(counters(page).first()).toHaveText("13");
});

test("Python shows on request, never from a link", async ({ page }) => {
  await open(page, "step=1&python=1&code=python");
  const code = page.getByText("def tri_crepes(tab):");
  await expect(code).toBeHidden();
  await button(page, "Menu").click();
  await page.getByLabel("Python").check();
  await press(page, "Escape");
  await expect(line(page)).toHaveText("renverser_jusqu_a(tab, i)");
  await page.reload();
  await expectStack(page, after(1));
  await expect(code).toBeHidden();
});

test("the address follows the step without adding history, and a reload keeps it", async ({ page }) => {
  await open(page);
  const entries = await page.evaluate("history.length");
  await page.getByRole("slider").fill("6");
  await press(page, "PageDown");
  await expect(page).toHaveURL(/#\/pancakes\?stack=5,7,1,4,9,8,3,4,0,6&mode=watch&step=7$/);
  expect(await page.evaluate("history.length")).toBe(entries);
  await page.reload();
  await expectStack(page, after(7));
  await page.getByRole("link", { name: /home/ }).click();
  await page.getByRole("link", { name: "Pancakes", exact: true }).click();
  await expectStack(page, after(7));
});

test("the address keeps up with a held key, within what Safari allows", async ({ page }) => {
  await open(page, `stack=${Array.from({ length: 30 }, (_, k) => (k * 7) % 30)}&by=detail`);
  const rewrites = await page.evaluate(() => {
    let count = 0;
    history.replaceState = (...given) => {
      count++;
      History.prototype.replaceState.apply(history, given);
    };
    for (let k = 0; k < 300; k++)
      dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", repeat: true }));
    return count;
  });
  expect(rewrites).toBeLessThan(100);
  await expect(page).toHaveURL(/step=300$/);

  // The reload comes while the last of these rewrites is still held back.
  const reloaded = page.waitForEvent("load");
  await page.evaluate(() => {
    for (let k = 0; k < 20; k++) dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
    location.reload();
  });
  await reloaded;
  await expect(page.getByRole("slider")).toHaveValue("320");
});

test("the code, the sentence and the counters wait for the flip to land", async ({ page }) => {
  await page.clock.install();
  await open(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "PageDown");
  await expectStack(page, after(1));
  await expect(line(page)).toHaveText("reverse tab[0..j]");
  await expect(page.locator("#sentence")).toContainText("flip 5 pancakes");
  await page.clock.runFor(900);
  await expect(line(page)).toHaveText("reverse tab[0..i]");
  await expect(counters(page)).toHaveText(["1", "9", "2"]);
});

test("a broken link is named and changes nothing", async ({ page }) => {
  await open(page, "stack=3,1,2&step=1");
  await open(page, "stack=5,<b>x");
  await expect(page.getByRole("alert")).toContainText("“<b>x” is not a whole number");
  await expectStack(page, [3, 1, 2]);
  await press(page, "PageDown");
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page).toHaveURL(/stack=3,1,2&mode=watch&step=2/);
});

test("a typed stack is previewed, and a bad one is named and changes nothing", async ({ page }) => {
  await open(page, "step=2");
  await button(page, "Choose the stack").click();
  const field = page.getByLabel("Sizes, top first");
  for (const [text, message] of [
    ["", "at least one"],
    ["5 abc", "“abc” is not a whole number"],
    ["1,5 2,5", "“1,5” looks like a decimal"],
    ["1 ".repeat(101), "the limit is 100"],
  ]) {
    await field.fill(text);
    await button(page, "Use this stack").click();
    await expect(field).toHaveAccessibleDescription(new RegExp(message));
    await expect(field).toHaveValue(text);
    await expect(page).toHaveURL(/step=2/);
  }
  await drawn(page);
  const preview = () => page.locator("#preview").evaluate((canvas) => canvas.toDataURL());
  const blank = await preview();
  await field.fill("3\r\n-1\r\n\r\n0\r\n3\r\n");
  await expect.poll(preview).not.toBe(blank);
  await field.press("Enter");
  await expectStack(page, [3, -1, 0, 3]);
});

test("each ready-made stack is what its name says", async ({ page }) => {
  await open(page);
  await button(page, "Choose the stack").click();
  const [field, count] = [page.getByLabel("Sizes, top first"), page.locator("#count")];
  await count.fill("6");
  for (const [name, stack] of Object.entries({
    A: "215 681 818 609 398 635 765 882 756 418",
    tab: TAB.join(" "),
    Sorted: "1 2 3 4 5 6",
    Reversed: "6 5 4 3 2 1",
    Hardest: "4 6 2 5 1 3",
    "Worst case": "2 6 4 3 5 1",
    Random: /^[1-6]( [1-6]){5}$/,
  })) {
    await button(page, name).click();
    await expect(field).toHaveValue(stack);
  }
  await count.fill("5000");
  await button(page, "Use this stack").click();
  await expect(count).toHaveAccessibleDescription(/the limits are 1 and 100/);
  await count.fill("100");
  await button(page, "Hardest").click();
  await expect(count).toHaveAccessibleDescription(/up to 19/);
  await button(page, "Random").click();
  await button(page, "Use this stack").click();
  await press(page, "End");
  await expect(status(page)).toContainText("198 flips");
});

test("a shuffle keeps the sizes and starts again", async ({ page }) => {
  await open(page, "step=18");
  await button(page, "Shuffle").click();
  await expect(page).toHaveURL(/step=0/);
  expect(page.url()).not.toContain(TAB.join());
  await press(page, "End");
  await expectStack(page, SORTED);
});

test("equal values are drawn equally wide, and every pancake shows", async ({ page }) => {
  for (const stack of [
    [4, 4, 4],
    [0, 1],
    [-3, 0, 2],
  ]) {
    await open(page, `mode=play&stack=${stack}`);
    await expectStack(page, stack);
    const widths = (await pancakes(page)).map(({ width }) => width);
    const order = (values) => values.map((a) => values.map((b) => Math.sign(a - b)));
    expect(order(widths)).toEqual(order(stack));
    expect(Math.min(...widths)).toBeGreaterThan(60);
  }
});

test("a link that opens while the sort plays is not overwritten", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    location.hash = "#/pancakes?stack=3,1,2";
    // A step of the old lesson, before the browser has told the page of the new address.
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown", bubbles: true }));
  });
  await expectStack(page, [3, 1, 2]);
});

test("notices follow a switch of language", async ({ page }) => {
  await open(page, "stack=5,x");
  await page.locator("#language").click();
  await expect(page.getByRole("alert")).toContainText("Ce lien est cassé");
  await page.locator("#choose").click();
  await page.locator("#sizes").fill("abc");
  await page.locator("#language").dispatchEvent("click");
  await expect(page.locator("#sizes-error")).toHaveText("“abc” is not a whole number.");
});
