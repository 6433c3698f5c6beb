// The court on phones, and in an app installed on an iPad.
import {
  blockStorage,
  button,
  drawn,
  expect,
  expectAccessible,
  expectFits,
  SIZES,
  test,
} from "./fixtures.mjs";
import { incident, menu, start, TABLET, THREE_SETS, type } from "./umpire.mjs";

test.use(TABLET);

const PHONES = [
  { width: 390, height: 664 },
  { width: 844, height: 340 },
];

const NAMES = [
  "Anne-Sophie Dupré-Lefèvre",
  "Marie-Charlotte Beaumarin",
  "Jean-Baptiste de Montréal",
  "Pierre-Emmanuel Delacroix",
];

test("Undo keeps its place and size, whatever comes and goes beside it", async ({ page }) => {
  for (const size of [SIZES.tablet, SIZES.upright, ...PHONES]) {
    await page.setViewportSize(size);
    await start(page);
    await type(page, "1");
    const place = () => page.locator("#undo").boundingBox();
    const first = await place();
    await page.keyboard.press("Backspace");
    await expect(button(page, "Redo: point Ann")).toBeEnabled();
    expect(await place()).toEqual(first);
    await incident(page, "Suspend play", "Rain");
    expect(await place()).toEqual(first);
    await expectFits(page);
    await type(page, "AAAAAA");
    expect(await place()).toEqual(first);
  }
});

for (const language of ["English", "French"])
  test(`a doubles match fits a phone from its first point to its result, in ${language}`, async ({
    page,
  }) => {
    await start(page, { names: NAMES });
    if (language === "French") await menu(page, "Français").then(() => page.keyboard.press("Escape"));
    for (const script of ["1", "111 AA", "AAA"]) {
      await type(page, script);
      for (const size of [...PHONES, { width: 320, height: 568 }]) {
        await page.setViewportSize(size);
        await expectFits(page);
      }
    }
  });

test("the set-up of a doubles match fits a phone, in French", async ({ page }) => {
  await page.goto("./#/tennis");
  await button(page, /français/).click();
  await page.getByRole("radio", { name: "Double" }).check();
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expectFits(page);
  }
});

test("doubles names of 25 characters are whole on a phone's scoreboard and in the Server dialog", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
      window.texts?.push(text);
      fillText.call(this, text, ...at);
    };
  });
  await start(page, { format: THREE_SETS, names: NAMES });
  await type(page, "AAAAAA");
  await page.setViewportSize(PHONES[0]);
  await drawn(page);
  await page.evaluate("window.texts = []");
  await type(page, "1");
  await drawn(page);
  const letters = (await page.evaluate("texts")).join("").replaceAll(" ", "");
  for (const name of NAMES) expect(letters).toContain(name.replaceAll(" ", ""));

  await menu(page, "Server");
  for (const size of [SIZES.tablet, PHONES[0]]) {
    await page.setViewportSize(size);
    const cut = (names) => names.filter((name) => name.scrollWidth > name.clientWidth).length;
    expect(await page.locator("#server-dialog b").evaluateAll(cut)).toBe(0);
  }
});

test("the court has a heading on a phone, with no court's name", async ({ page }) => {
  await page.setViewportSize(PHONES[0]);
  await start(page);
  await expectAccessible(page);
});

test("an error follows the language, and goes when its field changes", async ({ page }) => {
  await page.goto("./#/tennis");
  const name = page.locator("#name-1a");
  await name.fill("x".repeat(61));
  await button(page, "Start the match").click();
  await button(page, /français/).click();
  await expect(name).toHaveAccessibleDescription("Un nom compte au plus 60 caractères.");
  await name.fill("Ann");
  await expect(page.locator("#name-1a-error")).toBeEmpty();
});

const IPHONE = (version) => `Mozilla/5.0 (iPhone; CPU iPhone OS ${version} like Mac OS X) Mobile/15E148`;
const IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)";

for (const [device, userAgent, standalone, warns] of [
  ["an app on iOS 18.3", IPHONE("18_3_1"), true, true],
  ["an app on iPadOS 17", `${IPAD} Version/17.6 Safari/605.1.15`, true, true],
  ["an app on iOS 18.4", IPHONE("18_4"), true, false],
  ["Safari on iOS 17", IPHONE("17_6"), false, false],
])
  test(`${device} ${warns ? "is" : "is not"} warned that the screen may sleep`, async ({ page }) => {
    await page.addInitScript(
      (properties) => {
        for (const [name, value] of Object.entries(properties))
          Object.defineProperty(navigator, name, { value });
        navigator.wakeLock.request = async () => ({ released: false, release() {} });
      },
      { userAgent, standalone },
    );
    await start(page);
    await expect(button(page, "Screen may sleep")).toBeVisible({ visible: warns });
    await expect(page.locator("#setup .shortcoming")).toHaveText(warns ? /switch off auto-lock/ : "");
  });

test("a refused wake lock is shown on court until it is granted", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (!window.grants) throw new DOMException("low battery", "NotAllowedError");
      return { released: false, release() {} };
    };
  });
  await start(page);
  await button(page, "Screen may sleep").click();
  await expect(page.getByRole("alert")).toContainText("switch off auto-lock");
  await page.evaluate("window.grants = true");
  await type(page, "1");
  await expect(button(page, "Screen may sleep")).toBeHidden();
});

test("during a suspension, no button of the bar covers another", async ({ page }) => {
  await start(page);
  await type(page, "11");
  await incident(page, "Suspend play", "Rain");
  for (const size of [SIZES.tablet, SIZES.projector, ...PHONES]) {
    await page.setViewportSize(size);
    await expectFits(page);
    const [letCall, more] = await Promise.all(
      ["Let", "More"].map((name) => button(page, name).boundingBox()),
    );
    expect(letCall.x + letCall.width <= more.x || letCall.y + letCall.height <= more.y).toBe(true);
  }
});

test("on a phone, the warning that nothing is saved leaves the whole court in view", async ({ page }) => {
  await blockStorage(page);
  await start(page);
  await type(page, "1");
  await expect(page.locator("#unsaved")).toBeVisible();
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expectFits(page);
  }
});
