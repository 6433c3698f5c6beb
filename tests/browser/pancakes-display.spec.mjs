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
  ["mode=compare&step=3"],
  ["stack=5,x"],
];

test.use({ reducedMotion: "reduce" });

async function reach(page, [query, ...keys]) {
  await open(page, query);
  await drawn(page);
  for (const key of keys) await press(page, key);
}

async function expectNothingSpills(page) {
  const spilling = await page
    .locator(".side, .side .card, #narration, #lanes, dialog[open]")
    .evaluateAll((boxes) =>
      boxes
        .filter((box) => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 1)
        .map((box) => `${box.id || box.className} at ${location.hash.slice(-44)}`),
    );
  expect.soft(spilling).toEqual([]);
}

for (const locale of ["en-GB", "fr-FR"])
  for (const [name, viewport] of Object.entries({ ...SIZES, laptop: { width: 1366, height: 650 } }))
    test.describe(`${name}, ${locale}`, () => {
      test.use({ locale, viewport });

      test("every state and dialog fits", async ({ page }) => {
        for (const state of STATES) {
          await reach(page, state);
          await expectFits(page);
          await expectNothingSpills(page);
        }
        await open(page, "by=detail&step=1");
        for (const control of ["#choose", "#python", "#share"]) {
          if (control !== "#choose") await button(page, "Menu").click();
          await page.locator(control).click();
          await expectNothingSpills(page);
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
    expect(await page.locator("#screen").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  }
  await button(page, "Choose the stack").click();
  await page.getByLabel("Sizes, top first").fill("1 3 2");
  await button(page, "Use this stack").click();
  await expect(button(page, "Step forward")).toBeInViewport();
  await expect(page.locator("#pile")).toBeInViewport({ ratio: 0.5 });
  await button(page, "Step forward").click();
  await expectStack(page, [3, 1, 2]);
});

test("the controls work from the keyboard, which keeps its place", async ({ page }) => {
  await open(page, "stack=2,1");
  await button(page, "Menu").focus();
  await press(page, "Tab", 4);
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
