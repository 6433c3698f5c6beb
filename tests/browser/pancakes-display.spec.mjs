// Every mode at every size, in both languages and themes, for every reader.
import { button, drawn, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { expectStack, open, press } from "./pancakes.mjs";

const HUNDRED = Array.from({ length: 100 }, (_, k) => (k * 37) % 101);
const WIDE = Array.from({ length: 13 }, (_, k) => ((k * 5) % 13) - 999_999);

/** The most crowded states: a link, then the keys to press. */
const STATES = [
  ["stack=1,1,3,3&step=0"],
  ["stack=1,2,3,1,9&step=1"],
  [`stack=${HUNDRED}&step=197`],
  [`stack=${WIDE}&by=detail&step=2`],
  ["part=1&step=8"],
  ["mode=predict&step=10", "PageDown"],
  ["mode=predict&step=10", "Enter", "Enter"],
  [`mode=predict&stack=${WIDE}&step=1`, "1"],
  ["mode=play&burnt=1&stack=2,1,3", "PageDown"],
  ["mode=play&stack=3,2,1,4&flips=1,1,2"],
  ["mode=predict&step=1"],
  [`mode=compare&count=comparisons&stack=${HUNDRED}&step=99`],
  [`why=1&stack=${WIDE}&step=12`],
  ["part=2&step=4"],
  ["mode=bugs&bug=4&step=8", "1"],
  ["mode=bugs&bug=4&step=8", "2"],
  ["mode=bugs&bug=4&step=10"],
  ["mode=bugs&bug=9&step=3"],
  ["mode=play&stack=3,4,2,1&flips=1,3"],
  ["mode=compare&count=swaps&step=9"],
  ["mode=compare&step=3"],
  ["stack=5,x"],
];

/** What a browser's own bars leave of a laptop and of a phone. */
const WINDOWS = {
  laptop: { width: 1366, height: 650 },
  "short phone": { width: 390, height: 664 },
  "phone on its side": { width: 844, height: 340 },
};

test.use({ reducedMotion: "reduce" });

async function reach(page, [query, ...keys]) {
  await open(page, query);
  await drawn(page);
  for (const key of keys) await press(page, key);
}

async function expectNothingSpills(page) {
  const spilling = await page
    .locator(".side, .side .card, #narration, #lanes, #trial, #sum, dialog[open]")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.id || box.className} at ${location.hash.slice(-44)}`),
    );
  expect.soft(spilling).toEqual([]);
}

const sidewaysScroll = (locator) => locator.evaluate((box) => box.scrollWidth - box.clientWidth);

const wrappedCode = (page) =>
  page.locator("#code li:visible, #suspect span:visible").evaluateAll((lines) =>
    lines.flatMap((line) => {
      const text = new Range();
      text.selectNodeContents(line);
      return text.getClientRects().length > 1 ? [line.textContent] : [];
    }),
  );

for (const locale of ["en-GB", "fr-FR"])
  for (const [name, viewport] of Object.entries({ ...SIZES, ...WINDOWS }))
    test.describe(`${name}, ${locale}`, () => {
      test.use({ locale, viewport });

      test("every state and dialog fits", async ({ page }) => {
        for (const state of STATES) {
          await reach(page, state);
          await expectFits(page);
          await expectNothingSpills(page);
          expect.soft(await wrappedCode(page)).toEqual([]);
        }
        await open(page, "by=detail&step=1");
        for (const control of ["#choose", "#python", "#share"]) {
          if (control !== "#choose") await button(page, "Menu").click();
          await page.locator(control).click();
          // On a phone's short window a dialog may scroll down, but never sideways.
          if (viewport.height < 700 && viewport.width < 900)
            expect(await sidewaysScroll(page.getByRole("dialog"))).toBe(0);
          else await expectNothingSpills(page);
          await press(page, "Escape");
        }
        await expectFits(page);
      });
    });

test("at 200% zoom nothing is cut off, and the lesson can be given", async ({ page }) => {
  await page.setViewportSize({ width: 512, height: 384 });
  for (const state of STATES) {
    await reach(page, state);
    await expectNothingSpills(page);
    expect(await sidewaysScroll(page.locator("#screen"))).toBe(0);
  }
  await button(page, "Choose the stack").click();
  await page.getByLabel("Sizes, top first").fill("1 3 2");
  await button(page, "Use this stack").click();
  await expect(button(page, "Step forward")).toBeInViewport();
  await expect(page.locator("#pile")).toBeInViewport({ ratio: 0.5 });
  await button(page, "Step forward").click();
  await expectStack(page, [3, 1, 2]);
});

test.describe("in French", () => {
  test.use({ locale: "fr-FR" });

  test("every mode fits on other phones", async ({ page }) => {
    for (const [width, height] of [
      [390, 720],
      [844, 390],
      [667, 375],
      [360, 780],
    ]) {
      await page.setViewportSize({ width, height });
      for (const mode of ["watch", "predict", "play", "compare", "bugs"]) {
        await open(page, `mode=${mode}&step=1`);
        await expectFits(page);
        await expectNothingSpills(page);
      }
    }
  });

  test("at 320 px every control and the counters can be reached", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 480 });
    for (const mode of ["watch", "predict", "play", "compare", "bugs"]) {
      await open(page, `mode=${mode}&step=1`);
      await drawn(page);
      const hidden = await page
        .locator(".classroom :is(button, input, select, #counters p):visible")
        .evaluateAll((all) =>
          all.flatMap((element) => {
            element.scrollIntoView({ block: "center" });
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return element.contains(onTop) && right <= innerWidth ? [] : [element.outerHTML];
          }),
        );
      expect(hidden).toEqual([]);
      expect(await sidewaysScroll(page.locator("#screen"))).toBe(0);
    }
  });
});

test("the controls work from the keyboard, which keeps its place", async ({ page }) => {
  await open(page, "stack=2,1");
  await button(page, "Menu").focus();
  await press(page, "Tab", 6);
  await press(page, "Space", 3);
  await expectStack(page, [1, 2]);
  await expect(button(page, "Step forward")).toBeFocused();
  await page.getByRole("radio", { name: "Watch" }).focus();
  await press(page, "ArrowRight");
  await expect(status(page)).toContainText("where does the spatula go?");
});

for (const colorScheme of ["light", "dark"])
  test(`axe finds nothing, in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    for (const state of STATES.slice(3)) {
      await reach(page, state);
      await expectAccessible(page);
    }
    await open(page, "part=2");
    await button(page, "Choose the stack").click();
    await page.getByLabel("Sizes, top first").fill("x");
    await expectAccessible(page);
    await press(page, "Escape");
    await button(page, "Menu").click();
    await expectAccessible(page);
    await button(page, "Link and QR code").click();
    await expectAccessible(page);
  });
