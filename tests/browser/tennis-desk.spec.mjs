// The referee's desk, in what needs a browser: files, the locale, the forms, the layout and storage.
import { button, expect, expectAccessible, status, test } from "./fixtures.mjs";
import { download, TABLET, type } from "./umpire.mjs";

test.use({ ...TABLET, locale: "en-US" });

const SHEET = [
  "Date;Heure;Court;Épreuve;Équipe 1;Joueur 1;Équipe 2;Joueur 2;Format;Points",
  "02/01/2027;9h30;1;Simple 1;Lyon 2;Inès;Lille;<b>Zoé;SET1-S:TB2;",
  "02/01/2027;11 h;2;Double;Lyon 2;Anne / Béa;Lille;Cléo et Diane;;2",
].join("\r\n");

const row = (page, text) => page.locator("#day-list tr", { hasText: text });

const dialog = (page) => page.getByRole("dialog");

async function act(page, text, action) {
  await button(row(page, text), /^More for/).click();
  await button(dialog(page), action).click();
}

async function menu(page, action) {
  await button(page, "Menu").click();
  await button(dialog(page), action).click();
}

const file = (text, encoding) => ({
  name: "day",
  mimeType: "text/plain",
  buffer: Buffer.from(text, encoding),
});

test("a day runs from a French spreadsheet's file to its restored backup", async ({ page }) => {
  test.slow();
  await page.goto("./#/tennis?view=matches");
  await page.getByRole("link", { name: "Championship desk" }).click();
  await page.getByLabel("Open a CSV file").setInputFiles(file(`${SHEET}\r\n;25h;;;;X;;Y`, "latin1"));
  await expect(status(page)).toHaveText("2 matches to add · 1 bad row");
  await expect(page.locator("#bad-rows")).toContainText("Line 4, column “Heure”. “25h” is not a time");
  await expect(page.locator("#preview")).toContainText("1 February 2027");
  await expect(page.getByText("A slip that is already out")).toBeHidden();
  await expectAccessible(page);
  await button(page, "Add 2 matches").click();
  await expect(row(page, "Inès")).toContainText("<b>Zoé");

  await page.getByRole("textbox", { name: "Order of play" }).fill(SHEET.replace("Béa", "Eve"));
  await expect(page.locator("#preview")).toContainText("Player 1: Anne / Béa → Anne / Eve");
  await expect(page.getByText("A slip that is already out")).toBeVisible();
  await button(page, "Update the day").click();

  await menu(page, "Name and rules");
  await page.getByLabel("The day’s name").fill("Finals");
  await page.getByLabel("Format of doubles").selectOption("other");
  await page.keyboard.press("Escape");
  await expect(page.getByLabel("Format of doubles")).toHaveValue("SET3-S:6/TB7-F:TB10");
  await page.getByLabel("Format of doubles").selectOption("other");
  await page.getByLabel("Code, as in").fill("SET2-S:6");
  await expect(page.locator("#format-dialog")).toContainText("best of 1, 3 or 5 sets");
  await page.getByRole("radio", { name: "One", exact: true }).check();
  await page
    .locator("#set-rule")
    .getByLabel(/^Games/)
    .selectOption("4");
  await expectAccessible(page);
  await expect(button(page, "Use this format")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Code, as in").press("Enter");
  await expect(page.getByLabel("Format of doubles")).toHaveValue("SET1-S:4/TB7");
  await button(page, "Save").click();

  await act(page, "Inès", "Edit");
  await dialog(page).getByLabel("Time").fill("10:15");
  await dialog(page).getByLabel("Court").fill("Central");
  await button(page, "Save").click();
  await expect(row(page, "Inès")).toContainText(/10:15\s*Central/);

  await act(page, "Inès", "Umpire here");
  await expect(page.locator("#left")).toBeVisible();
  await type(page, "11");
  await page.goBack();
  await expect(page.locator("#ties")).toContainText("Lyon 2 1 – 0 Lille 1 match left");

  await act(page, "Inès", "Result from paper");
  await page.getByLabel("How it ended").selectOption("Walkover");
  await page.getByRole("radio", { name: "<b>Zoé" }).check();
  await button(page, "Record the result").click();
  await expect(page.locator("#ties")).toContainText("1 – 0 Lille provisional");
  await expectAccessible(page);
  await button(page, "Take this one").click();

  await act(page, "Anne", "Result from paper");
  await page.getByLabel("Set 1, Anne / Eve").fill("5");
  await expect(page.getByLabel("the loser’s points")).toBeHidden();
  await page.getByLabel("Set 1, Cléo / Diane").fill("4");
  await page.getByLabel("the loser’s points").fill("3");
  await expect(page.locator("#paper-reading")).toContainText("5-4(3)");
  await button(page, "Record the result").click();
  await expect(page.locator("#ties")).toContainText("Lyon 2 2 – 1 Lille won by Lyon 2");

  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 320, height: 664 });
  await expectAccessible(page);
  expect(await page.locator("#screen").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);

  await button(page, "Menu").click();
  const backup = await download(page, "Back up the day");
  await menu(page, "New day");
  await expect(status(page)).toContainText("no match yet");
  await button(page, "Menu").click();
  await page.getByLabel("Restore a backup").setInputFiles(file(backup));
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Finals");
  await page.reload();
  await expect(status(page)).toContainText("0 on court, 0 to play, 2 finished.");
});
