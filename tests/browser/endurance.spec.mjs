// Long and senseless use.
import { WORK, wear } from "../support/wear.mjs";
import { button, expect, inStore, SIZES, status, test } from "./fixtures.mjs";
import { saved, start, type } from "./umpire.mjs";

const STEPS = 250;

const KEYS = [
  ..."1212fnhorusabc.+-0 ",
  ..."Enter Backspace Tab Escape Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight".split(" "),
];

const TEXTS = [
  "",
  "0",
  "1",
  "7",
  "30",
  "100",
  "5000",
  "-3",
  "abc",
  "1,5",
  "3 1 2",
  "é".repeat(70),
  "<b>=1",
  "*.\n..",
];

const ROUTES = {
  pancakes: [
    "",
    "?stack=1",
    "?stack=4,4,-4&mode=predict",
    "?mode=play&burnt=1",
    "?mode=compare&step=99",
    "?stack=%",
  ],
  tennis: ["", "", "?view=new", "?view=match", "?view=matches", "?view=sheet", "/display"],
  mines: ["", "?rows=1&cols=1&p=1", "?rows=5&cols=5&mines=3", "?rows=2&cols=4&m=hc&start=0,2", "?rows=0&m=z"],
};

/** Numbers from 0 to 1, the same for the same seed. */
function generator(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** The centre of every control that a tap would reach. */
const controls = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("main :is(a, button, input, select, textarea, summary)")].flatMap(
      (control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        const at = [x + width / 2, y + height / 2];
        return control.contains(document.elementFromPoint(...at)) && !control.download ? [at] : [];
      },
    ),
  );

test.describe("a monkey", () => {
  test.use({ hasTouch: true });

  for (const [index, [screen, routes]] of Object.entries(ROUTES).entries())
    test(`cannot break the ${screen} screen`, async ({ page, context }) => {
      test.slow();
      const seed = Number(process.env.MONKEY_SEED ?? 1) * 10 + index;
      const random = generator(seed);
      const pick = (items) => items[Math.floor(random() * items.length)];
      // The boards follow the seed too, and what would leave the page for the system stays in it.
      await context.addInitScript(`{
        const random = (${generator})(${seed});
        crypto.getRandomValues = (bytes) => bytes.forEach((_, k) => (bytes[k] = 256 * random()));
        window.print = window.open = Element.prototype.requestFullscreen = () => {};
      }`);
      page.on("filechooser", () => {});
      const anywhere = () => Object.values(page.viewportSize()).map((side) => side * (0.1 + 0.89 * random()));
      const somewhere = async () => pick(await controls(page)) ?? anywhere();
      const actions = [
        [10, async () => page.mouse.click(...(await somewhere()))],
        [3, async () => page.touchscreen.tap(...(await somewhere()))],
        [3, () => page.mouse.click(...anywhere(), { button: pick(["left", "left", "right"]) })],
        [2, () => page.touchscreen.tap(...anywhere())],
        [10, () => page.keyboard.press(pick(KEYS))],
        [3, () => page.keyboard.insertText(pick(TEXTS))],
        [1, () => page.mouse.wheel(0, 2000 * (random() - 0.5))],
        [1, () => page.setViewportSize(pick([...Object.values(SIZES), { width: 240, height: 200 }]))],
        [2, () => page.goto(`./#/${screen}${pick(routes)}`)],
        [1, () => page.goto(`./#/${pick(Object.keys(ROUTES))}`).then(() => page.goto(`./#/${screen}`))],
        [
          1,
          () =>
            page
              .reload()
              .then(() => page.locator("#bar nav a:not(:empty)").first().waitFor({ state: "attached" })),
        ],
      ].flatMap(([weight, action]) => Array(weight).fill(action));

      await page.goto(`./#/${screen}`);
      for (let step = 0; step < STEPS; step++) await pick(actions)();
      await page.goto(`./#/${screen}`);
      await expect(status(page)).not.toBeEmpty();
      await expect(page.locator("#failure")).toBeHidden();
    });
});

for (const [name, work] of Object.entries(WORK))
  test(`memory is flat over ${work.count} ${name}`, async ({ page, site }) => {
    test.slow();
    const { before, after } = await wear(page, site.url, work);
    // A match's log, and one record a game, are all that may stay.
    expect(after.wasm - before.wasm).toBeLessThan(2 * 2 ** 20);
    expect(after.heap - before.heap).toBeLessThan(2 ** 20);
    expect(after.nodes - before.nodes).toBeLessThan(50);
    expect(after.listeners - before.listeners).toBeLessThan(10);
    if (name !== "changes of screen")
      expect(await inStore(page, "logs", (store) => store.count())).toBeGreaterThan(0.9 * work.count);
  });

test("an idle scoreboard draws at most once a second, and a finished one never", async ({ page }) => {
  await page.clock.install();
  await start(page);
  await type(page, "1");
  await saved(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.draws++;
      clearRect.apply(this, area);
    };
  });
  const drawsInAMinute = async () => {
    await page.clock.runFor(2000);
    await page.evaluate("window.draws = 0");
    await page.clock.runFor(60_000);
    return page.evaluate("draws");
  };
  expect(await drawsInAMinute()).toBe(60);
  await type(page, "111 AAAAA");
  await saved(page);
  await expect(button(page, "Copy the result")).toBeAttached();
  expect(await drawsInAMinute()).toBe(0);
});
