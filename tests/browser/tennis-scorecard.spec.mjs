// The umpire's record, from the toss to the printed card.
import { printedPages } from "../support/pdf.mjs";
import { button, expect, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { choose, incident, menu, pointButton, start, TABLET, type } from "./umpire.mjs";

test.use(TABLET);

const group = (page, name) => page.getByRole("dialog").getByRole("group", { name });

async function printCard(page) {
  await page.getByRole("link", { name: "Scorecard" }).tap();
  await expect(page.locator("#match-sheet")).toBeVisible();
  return (await printedPages(page)).join("\n");
}

test("a doubles match goes from the toss through every incident to the printed card", async ({ page }) => {
  const details = async (dialog) => {
    const fields = { "Team 1": "Lyon 2", "Team 2": "Lille", Event: "Doubles 1", Umpire: "Uma" };
    for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).fill(text);
  };
  await start(page, { format: "SET3-S:6/TB7", names: ["Ann", "Amy", "Bob", "Ben"], details });
  await button(page, "Toss and warm-up").tap();
  await group(page, "Who won the toss?").getByLabel("Ann / Amy").check();
  await choose(page, "To receive");
  await group(page, "Serves first for the pair").getByLabel("Ben").check();
  await button(page, "Apply").tap();
  await expect(page.locator("#countdown")).toContainText("Warm-up");
  await expect(pointButton(page, 2)).toContainText("Ben serves");

  await type(page, "1");
  await incident(page, "Time violation", "Ben");
  await incident(page, "Time violation", "Bob");
  await expect(status(page)).toContainText("Time violation, fault, Bob. Second serve.");
  await menu(page, "Code violation");
  await choose(page, "Bob");
  await page.getByLabel("Offence").selectOption("Racket abuse");
  await page.getByRole("textbox", { name: "Note" }).fill("<b>Frame broken</b>");
  await button(page, "Apply").tap();
  await expect(pointButton(page, 2)).toContainText("Warning, time violation, Bob");
  await incident(page, "Medical time-out", "Amy");
  await incident(page, "Toilet break", "Ann");
  await incident(page, "Suspend play", "Darkness");
  await button(page, "Warm up again").tap();
  await button(page, "Resume play").tap();
  await incident(page, "End the match", "Default", "Ben");
  await button(page, /^Undo: default, Ben/).click();
  await type(page, "111");
  await incident(page, "End the match", "Retirement", "Amy");

  const printed = await printCard(page);
  for (const line of [
    /Bob \/ Ben d\. Ann \/ Amy 0-1 ret\./,
    /Ann \/ Amy +Lyon 2 +1/,
    /Doubles 1 .* Uma/,
    /Ann and Amy won the toss and chose to receive\./,
    /Ben +Time violation, warning/,
    /Bob +Time violation, fault/,
    /Bob +Code violation, racket abuse, warning +<b>Frame broken<\/b>/,
    /Amy +Medical time-out/,
    /Ann +Toilet break/,
    /Suspension, darkness/,
    /0-1 +Amy +Retirement/,
  ])
    expect(printed).toMatch(line);
  expect(printed).not.toMatch(/Default|corrected\n|Change of server/);

  await page.getByRole("link", { name: "Match", exact: true }).tap();
  await button(page, /^Undo/).click();
  await incident(page, "End the match", "Default", "Ben");
  expect(await printCard(page)).toMatch(/Ben +Default/);
});

test("three full sets of long games fit two A4 pages, and the signatures are not alone", async ({ page }) => {
  await start(page, { format: "SET3-S:6/TB7", details: (dialog) => dialog.getByLabel("7/9").check() });
  const games = "1212121211 1212121222".repeat(6);
  await type(page, "1");
  for (const name of ["Code violation", "Time violation", "Medical time-out"])
    await incident(page, name, "Bob");
  await type(page, `${games.slice(1)} 1111111 ${games} 2222222 ${games} 1212121212121211`);
  await page.getByRole("link", { name: "Scorecard" }).tap();
  await expect(page.locator("#sheet-sets li")).toHaveCount(39);
  const pages = await printedPages(page);
  expect(pages).toHaveLength(2);
  expect(pages[1]).toMatch(/Points won.*Referee/s);
});

test("a disputed point is corrected from the scoreboard, or leads to Set the score", async ({ page }) => {
  await start(page);
  await type(page, "A 112");
  await button(page, "Points so far").tap();
  await button(page, "30-0 Ann").first().tap();
  await button(page, "Give it to Bob The score becomes 1-0 (15-30)").tap();
  await expect(status(page)).toContainText("Games: 1-0. Points: 15 - 30.");
  await button(page, "Undo: point corrected").tap();
  await expect(status(page)).toContainText("Points: 30 - 15.");

  await button(page, "Points so far").tap();
  await button(page, "Game Ann").tap();
  await expect(button(page, /^Remove it/)).toBeDisabled();
  await expect(page.getByText("Later points would change server")).toBeVisible();
  await button(page, "Set the score").tap();
  await expect(page.getByLabel("Ann: games in set 1")).toHaveValue("1");
});

test("the times of a forgotten match are corrected", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-06-05T10:00:00"));
  await start(page);
  await type(page, "AAAAA 111");
  await page.clock.setFixedTime(new Date("2026-06-06T09:00:00"));
  await type(page, "1");
  await menu(page, "Times");
  await page.getByLabel("End", { exact: true }).fill("2026-06-05T10:35");
  await expect(page.getByText("Time played: 35 min")).toBeVisible();
  await button(page, "Apply").tap();
  await expect(page.locator("#elapsed")).toHaveText("35:00");
});

test("the countdown takes no room from the point buttons, at any size", async ({ page }) => {
  const phones = [
    { width: 390, height: 664 },
    { width: 844, height: 340 },
  ];
  await start(page);
  await type(page, "AB 111");
  for (const size of [SIZES.tablet, SIZES.upright, ...phones]) {
    await page.setViewportSize(size);
    const before = await page.locator("#left").boundingBox();
    await type(page, "1");
    await expect(page.locator("#countdown")).toBeInViewport({ ratio: 1 });
    await expectFits(page);
    expect(await page.locator("#left").boundingBox()).toEqual(before);
    await page.keyboard.press("Backspace");
    await expect(page.locator("#swap")).toBeHidden();
  }
});
