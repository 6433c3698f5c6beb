// The controls around a point: taps, keys, serves, timers, voice, formats.
import { button, drawn, expect, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { choose, incident, menu, pointButton, start, TABLET, THREE_SETS, tap, type } from "./umpire.mjs";

test.use(TABLET);

/** Touches with their own time stamps, in ms, so that a slow machine cannot spread them out. */
async function touch(page, steps) {
  const session = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const [ms, type, ...touchPoints] of steps)
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: now + ms / 1000 });
}

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, id: 0 };
}

const bounce = (at) => [
  [0, "touchStart", at],
  [30, "touchEnd"],
  [90, "touchStart", at],
  [120, "touchEnd"],
];

test("a bounced or two-finger tap scores once, and a swipe never", async ({ page }) => {
  await start(page);
  const at = await centre(pointButton(page, 1));
  await touch(page, bounce(at));
  await expect(status(page)).toContainText("15 - 0");
  await page.waitForTimeout(500);
  const second = { x: at.x + 90, y: at.y, id: 1 };
  await touch(page, [
    [0, "touchStart", at],
    [10, "touchStart", at, second],
    [60, "touchEnd"],
  ]);
  await expect(status(page)).toContainText("30 - 0");
  await page.waitForTimeout(500);
  await touch(page, [
    [0, "touchStart", at],
    [50, "touchMove", { ...at, x: at.x + 150 }],
    [90, "touchEnd"],
  ]);
  await touch(page, bounce(await centre(button(page, "Fault"))));
  await expect(status(page)).toContainText(/^Fault\..*30 - 0/);
  await page.waitForTimeout(500);
  await touch(page, bounce(await centre(button(page, /^Undo/))));
  await expect(button(page, "Redo: fault")).toBeVisible();
});

test("a bounce on a button that vanishes does not score on the one beneath", async ({ page }) => {
  await page.goto("./#/tennis");
  const at = await centre(button(page, "Start the match"));
  await touch(page, bounce({ ...at, x: at.x - 200 }));
  await type(page, "2");
  await expect(status(page)).toContainText("0 - 15");
});

test("the buttons follow the players, and ignore taps while they swap", async ({ page }) => {
  await page.clock.install();
  await start(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  const left = await centre(page.locator("#left"));
  await type(page, "A");
  await expect(page.locator("#swap")).toBeVisible();
  await page.touchscreen.tap(left.x, left.y);
  await page.clock.runFor(990);
  await page.waitForTimeout(310);
  await page.mouse.click(left.x, left.y);
  await expect(status(page)).toContainText("Games: 1-0. Points: 0 - 0.");

  await page.clock.resume();
  await expect(page.locator("#swap")).toBeHidden();
  await expect(page.locator("#left")).toContainText("Bob");
  await page.waitForTimeout(310);
  await page.touchscreen.tap(left.x, left.y);
  await expect(status(page)).toContainText("Ann against Bob. Games: 1-0. Points: 0 - 15.");

  await menu(page, "Buttons follow the players’ ends");
  await expect(page.locator("#left")).toContainText("Ann");
});

test("keys score by position, do not repeat, and are off in a field", async ({ page }) => {
  await start(page);
  const press = (key, code, repeat = false) => page.dispatchEvent("body", "keydown", { key, code, repeat });
  await press("&", "Digit1");
  await press("&", "Digit1", true);
  await press("é", "Digit2");
  await press("End", "Numpad1");
  await expect(status(page)).toContainText("30 - 15");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Shift+Backspace");
  await menu(page, "Names");
  await page.getByRole("dialog").getByLabel("Court").pressSequentially("12");
  await page.keyboard.press("Enter");
  await expect(page.locator("#court-name")).toHaveText("Court 12");
  await expect(status(page)).toContainText("15 - 15");
});

test("a second fault gives the point, and undo returns to the second serve", async ({ page }) => {
  await start(page);
  for (const name of ["Ace", "Fault", "Let", "Double fault"]) {
    await page.waitForTimeout(310);
    await button(page, name).tap();
  }
  await expect(status(page)).toContainText("15 - 15");
  await button(page, "Undo: fault").tap();
  await expect(status(page)).toContainText(/Let, second serve\..*15 - 0/);
  await expect(page.locator("#badges")).toHaveText("Second serve");
});

test("undo in a tie-break restores the server, and the right player serves set 2", async ({ page }) => {
  await start(page, { format: THREE_SETS });
  await type(page, "= 12");
  const before = await status(page).textContent();
  await type(page, "1");
  await expect(status(page)).toContainText("Ann to serve");
  await button(page, /^Undo/).tap();
  await expect(status(page)).toHaveText(before);

  const sets = { "ABABAB AAA": "Bob", "ABABABAB AA": "Ann", "ABABABABAB AA": "Ann", "= 1111111": "Bob" };
  for (const [script, server] of Object.entries(sets)) {
    await start(page, { format: THREE_SETS });
    await type(page, script);
    await expect(status(page)).toContainText(`0-0. Points: 0 - 0. ${server} to serve.`);
  }
});

test("timers survive sleep and a reload, never block scoring, and are spoken", async ({ page }) => {
  await page.addInitScript(() => {
    window.said = [];
    window.vibrations = 0;
    navigator.vibrate = () => ++window.vibrations;
    speechSynthesis.speak = ({ text, lang }) => window.said.push(`${lang} ${text}`);
  });
  const morning = new Date("2026-06-05T10:00:00").getTime();
  const sleepUntil = (seconds) => page.clock.setFixedTime(morning + seconds * 1000);
  await sleepUntil(0);
  await start(page, { details: (dialog) => dialog.getByLabel("7/9").check() });
  await menu(page, "Speak the calls");
  await page.keyboard.press("Escape");
  await menu(page, "Warm-up");
  await expect(page.locator("#countdown")).toHaveText("Warm-up 5:00");

  await type(page, "ABABABA");
  await expect(page.locator("#badges li")).toHaveText(["Change ends", "New balls"]);
  await expect(page.locator("#countdown")).toHaveText("Rest 1:30");
  expect((await page.evaluate("said")).at(-1)).toBe(
    "en-GB Game Ann. Ann leads four games to three. New balls.",
  );
  await sleepUntil(45);
  await page.reload();
  await expect(page.locator("#countdown")).toHaveText("Rest 0:45");
  // A browser vibrates only once the page has been touched.
  await page.locator("#elapsed").tap();
  await sleepUntil(62);
  await expect(page.locator("#countdown")).toHaveText("Time 0:28");
  expect(await page.evaluate("said")).toEqual(["en-GB Time."]);
  expect(await page.evaluate("vibrations")).toBe(1);

  await tap(page, "1");
  await expect(page.locator("#badges li")).toHaveCount(0);
  await expect(page.locator("#countdown")).toBeHidden();

  await sleepUntil(100);
  await incident(page, "Suspend play", "Rain");
  await sleepUntil(5000);
  await button(page, "Resume play").tap();
  await incident(page, "Medical time-out", "Bob");
  await expect(page.locator("#countdown")).toHaveText("Medical time-out 3:00");
  await expect(page.getByRole("timer", { name: "Time played" })).toHaveText("1:40");

  // The device's clock is set back an hour: time neither runs backward nor stops.
  await sleepUntil(1400);
  await type(page, "2");
  await sleepUntil(1405);
  await expect(page.getByRole("timer", { name: "Time played" })).toHaveText("1:45");
});

test("any format can be put together, and is remembered", async ({ page }) => {
  await page.goto("./#/tennis");
  await page.locator("#preset").selectOption("Another format…");
  const code = page.getByLabel(/^Code, as/);
  await code.fill("SET3-S:6/TB7@3");
  await button(page, "Use this format").click();
  await expect(page.getByRole("alert")).toContainText("between 5-5 and 12-12");

  await code.fill("set1-s:6/tb7");
  await choose(page, "Best of 5");
  await page.locator("#set-rule .games select").selectOption("4");
  await page
    .locator("#set-rule")
    .getByLabel(/^No-ad/)
    .check();
  await page.getByLabel("The final set is different").check();
  await page.locator("#final-rule .kind").selectOption("Just a tie-break");
  await expect(code).toHaveValue("SET5-S:4NOAD/TB7-F:TB7");
  await button(page, "Use this format").click();

  await page.locator("#name-1a").fill("x".repeat(61));
  await button(page, "Start the match").click();
  await expect(page.locator("#name-1a")).toHaveAccessibleDescription("A name has at most 60 characters.");
  await page.locator("#name-1a").fill("");
  await page.getByRole("group", { name: "Serves first" }).getByLabel("Player 2").check();
  await page.getByRole("group", { name: "Starts on your left" }).getByLabel("Player 2").check();
  await button(page, "Start the match").click();
  await expect(page.locator("#left")).toContainText("Player 2 serves from the deuce side");

  await page.goto("./#/tennis?view=new");
  await page.reload();
  await expect(page.locator("#preset")).toHaveValue("SET5-S:4NOAD/TB7-F:TB7");
});

test("long names and long scores keep to their places at every size", async ({ page }) => {
  // Notes the box of each text that the scoreboard draws.
  await page.addInitScript(() => {
    const { fillText, clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.boxes = [];
      clearRect.apply(this, area);
    };
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      const m = this.measureText(text);
      const [left, right] = [x - m.actualBoundingBoxLeft, x + m.actualBoundingBoxRight];
      window.boxes.push({ text, left, right, top: y - m.actualBoundingBoxAscent, bottom: y });
      fillText.call(this, text, x, y);
    };
  });
  const long = "Anne-Charlotte de Montmorency-Beaufort-Luxembourg de La Tour";
  for (const [names, script, format] of [
    [[long, "W".repeat(60)], `= ${"12".repeat(10)} 22 = ${"12".repeat(10)} 1`, "SET5-S:6/TB7-F:6/TB10"],
    [[long, long, "Bob", long], "", "SET1-S:6"],
  ]) {
    await page.setViewportSize(SIZES.tablet);
    await start(page, { format, names });
    await type(page, script);
    if (!script) {
      await menu(page, "Set the score");
      for (const [k, games] of ["69", "68"].entries())
        await page.getByLabel("games in set 1").nth(k).fill(games);
      await button(page, "Apply").click();
      await type(page, "111");
    }
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expectFits(page);
      await drawn(page);
      const [boxes, { width }] = [await page.evaluate("boxes"), await page.locator("canvas").boundingBox()];
      expect(boxes.map(({ text }) => text)).toEqual(
        expect.arrayContaining(script ? ["11", "10"] : ["69", "68"]),
      );
      const cross = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(boxes.filter((a) => a.left < 0 || a.right > width || boxes.some((b) => cross(a, b)))).toEqual(
        [],
      );
    }
  }
});

test("the set-up, the match and the result fit every size in French", async ({ page }) => {
  const everySize = async () => {
    for (const size of Object.values(SIZES)) {
      await page.setViewportSize(size);
      await expectFits(page);
    }
  };
  await page.goto("./#/tennis");
  await button(page, /français/).click();
  await page.getByRole("radio", { name: "Double" }).check();
  await everySize();
  await button(page, "Commencer le match").click();
  await type(page, "A 1");
  await page.keyboard.press("Backspace");
  await everySize();
  await type(page, "AAAAA");
  await everySize();
});

test("the band of violations covers nothing, whatever the length of the names", async ({ page }) => {
  for (const surname of ["Martin", "de La Rochefoucauld-Montbel"]) {
    const names = ["Jean-Marc", "Pierre-Luc", "Anne-Laure", "Marie-Ève"].map((name) => `${name} ${surname}`);
    await page.setViewportSize(SIZES.tablet);
    await start(page, { names });
    await type(page, "1");
    for (const name of names) await incident(page, "Time violation", name);
    for (const size of [SIZES.projector, SIZES.tablet, SIZES.upright]) {
      await page.setViewportSize(size);
      for (const player of [1, 2]) {
        const point = pointButton(page, player);
        const [whole, role, band] = await Promise.all(
          [point, point.locator("span"), point.locator("em")].map((part) => part.boundingBox()),
        );
        expect(role.y + role.height).toBeLessThanOrEqual(band.y);
        expect(band.y + band.height).toBeCloseTo(whole.y + whole.height, 0);
      }
    }
  }
});
