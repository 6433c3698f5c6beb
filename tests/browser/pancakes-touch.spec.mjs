// A finger on a phone: swipes, double taps, and controls that stay under it.
import { button, drawn, expect, SIZES, status, test } from "./fixtures.mjs";
import { after, counters, expectStack, open, pancakes, press, TAB } from "./pancakes.mjs";
import { centre, tapper } from "./taps.mjs";

const PHONE = { width: 390, height: 664 };

test.use({ hasTouch: true, viewport: PHONE, reducedMotion: "reduce" });

async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  for (let k = 0; k <= 6; k++)
    await session.send("Input.dispatchTouchEvent", {
      type: k === 0 ? "touchStart" : "touchMove",
      touchPoints: [{ x: from.x, y: from.y + ((to.y - from.y) * k) / 6 }],
    });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await drawn(page);
}

async function doubleTap(page, at) {
  const tap = await tapper(page, "finger");
  await tap(at);
  await tap(at, 250);
  await drawn(page);
}

test("a swipe on the pancakes neither flips nor answers, and leaves the spatula there", async ({ page }) => {
  for (const [mode, action] of [
    ["play", "Flip 4 pancakes"],
    ["predict", "Answer: index 3"],
  ]) {
    await open(page, `mode=${mode}&stack=2,5,1,4,3`);
    const drawnAt = await pancakes(page);
    await swipe(page, drawnAt[0], drawnAt[3]);
    await expectStack(page, [2, 5, 1, 4, 3]);
    await expect(button(page, action)).toBeVisible();
  }
  await expect(counters(page)).toHaveText(["0", "0", "0"]);
});

test("where the screen scrolls, a swipe on the pancakes scrolls it", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await open(page, "mode=play&stack=2,5,1,4,3");
  const drawnAt = await pancakes(page);
  await swipe(page, drawnAt[4], drawnAt[0]);
  await expect.poll(() => page.locator("#screen").evaluate((box) => box.scrollTop)).toBeGreaterThan(0);
  await expectStack(page, [2, 5, 1, 4, 3]);
});

test("a double tap on a pancake flips once", async ({ page }) => {
  await open(page, "mode=play&stack=2,5,1,4,3");
  const { x, y } = (await pancakes(page))[2];
  await doubleTap(page, { x, y });
  await expectStack(page, [1, 5, 2, 4, 3]);
});

test("a double tap on Flip does not show the next answer, and fast taps all count", async ({ page }) => {
  await open(page, "mode=predict");
  await press(page, "PageDown");
  const at = await centre(button(page, "Flip"));
  const tap = await tapper(page, "finger");
  await tap(at);
  await tap(at, 250);
  await drawn(page);
  await expect(status(page)).toContainText("What does the array become?");
  await tap(at, 700);
  for (let taps = 1; taps < 6; taps++) await tap(at, 150);
  await expectStack(page, after(4));
});

test("a double tap takes the spatula and spends no answer", async ({ page }) => {
  await open(page, "mode=predict");
  await doubleTap(page, await centre(button(page, "Take the spatula")));
  await expect(button(page, "Answer: index 0")).toBeVisible();
  await expect(counters(page)).toHaveText(["0", "0", "0"]);
});

test("a double tap on the winning flip stays on the win, and one on Next plays nothing", async ({ page }) => {
  await open(page, "mode=play&stack=3,2,1,4");
  await press(page, "ArrowDown", 3);
  const at = await centre(button(page, "Flip 3 pancakes"));
  const tap = await tapper(page, "finger");
  await tap(at);
  await tap(at, 250);
  await expect(status(page)).toContainText("Well done");
  await tap(at, 700);
  await tap(at, 250);
  await expectStack(page, [3, 4, 2, 1]);
  await expect(button(page, "Take the spatula")).toBeVisible();
});

test("a phone picks a challenge from a list, which names those that are won", async ({ page }) => {
  await open(page, "mode=play");
  await expectStack(page, TAB);
  const list = page.getByRole("combobox", { name: "Challenges" });
  await list.selectOption("Challenge 1");
  const { x, y } = (await pancakes(page))[2];
  await page.touchscreen.tap(x, y);
  await expect(list.locator(":checked")).toHaveText("Challenge 1, won");
});

/** Each link, and the keys that take it through every text that its controls can have. */
const RUNS = [
  ["stack=3,1,2", ["+", "+", "+", "-", "-", "-", "-", ...Array(4).fill("PageDown")]],
  ["mode=predict&stack=2,4,1,3", Array(4).fill(["Enter", "Enter", "2", "PageDown"]).flat()],
  ["mode=play&stack=3,4,2,1", ["Enter", "Enter", "PageUp", ...Array(4).fill("PageDown"), "Enter"]],
];

const boxes = (page) =>
  page.locator(".classroom :is(button, input, select):visible").evaluateAll((controls) =>
    controls.map((control) => {
      const list = control.closest("[id], .segments, .tools");
      const place = [...list.querySelectorAll("button, input")].indexOf(control);
      const { x, y, width, height } = control.getBoundingClientRect();
      return [`${list.id || control.name} ${place}`, [x, y, width, height].map(Math.round).join()];
    }),
  );

for (const viewport of [SIZES.projector, SIZES.upright, SIZES.phone, PHONE, { width: 844, height: 340 }])
  test.describe(`at ${viewport.width} × ${viewport.height}`, () => {
    test.use({ viewport, locale: "fr-FR" });

    test("no control moves or changes size as the lesson goes on", async ({ page }) => {
      for (const [query, keys] of RUNS) {
        await open(page, query);
        await expect(status(page)).not.toContainText("Recherche");
        const first = new Map(await boxes(page));
        for (const key of keys) {
          await press(page, key);
          for (const [name, box] of await boxes(page)) {
            expect.soft(box, `${name} in ${query}`).toBe(first.get(name) ?? box);
            first.set(name, box);
          }
        }
      }
    });
  });
