// What the tennis specs share: starting a match, and scoring it as an umpire would.
import { readFile } from "node:fs/promises";
import { button, expect, SIZES, test } from "./fixtures.mjs";

export const TABLET = { viewport: SIZES.tablet, hasTouch: true };

/** A `test` whose `context` and `page` keep their storage on the disk, as a user's browser does. */
export const testOnDisk = test.extend({ context: async ({ onDisk }, use) => use((await onDisk()).context) });

export const THREE_SETS = "SET3-S:6/TB7-F:TB10";

/** `1` and `2` are points, `A` and `B` are love games for each player, `=` is twelve games shared. */
export const points = (script) => [
  ...script
    .replaceAll("=", "AB".repeat(6))
    .replaceAll("A", "1111")
    .replaceAll("B", "2222")
    .replaceAll(" ", ""),
];

/** Two names for singles; four for doubles, pair by pair. */
export async function start(page, { format, names = ["Ann", "Bob"], details } = {}) {
  await page.goto("./#/tennis?view=new");
  await page.getByRole("radio", { name: names.length === 4 ? "Doubles" : "Singles" }).check();
  const seats = names.length === 4 ? ["1a", "1b", "2a", "2b"] : ["1a", "2a"];
  for (const [k, seat] of seats.entries()) await page.locator(`#name-${seat}`).fill(names[k]);
  if (format) await page.locator("#preset").selectOption(format);
  if (details) {
    await button(page, "Details").click();
    await details(page.getByRole("dialog"));
    await button(page, "Done").click();
  }
  await button(page, "Start the match").click();
  await expect(page.locator("#court")).toBeVisible();
}

/** Unlike a click, a key waits for nothing, and scores only once the stored match is on the court. */
export async function type(page, script) {
  await expect(page.locator("#court")).toBeVisible();
  for (const key of points(script)) await page.keyboard.press(key);
}

export const pointButton = (page, player) => page.locator(`.point[data-player="${player}"]`);

/** Real taps, at the pace that the screen accepts. */
export async function tap(page, script) {
  for (const player of points(script)) {
    await page.waitForTimeout(310);
    await pointButton(page, player).tap();
  }
}

export async function menu(page, name) {
  await button(page, "More").click();
  await page.getByRole("dialog").getByText(name, { exact: true }).click();
}

export const choose = (page, name) =>
  page.getByRole("dialog").getByRole("radio", { name, exact: true }).check();

/** Records what the menu names `name`, with those choices. */
export async function incident(page, name, ...choices) {
  await menu(page, name);
  for (const choice of choices) await choose(page, choice);
  await button(page, "Apply").click();
}

export const saved = (page) => expect(page.locator("#saving")).toHaveText("Saved");

export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await file.path(), "utf8");
}

export const upload = (page, text, encoding = "utf8") =>
  page.getByLabel("Import").setInputFiles({
    name: "matches.json",
    mimeType: "application/json",
    buffer: Buffer.from(text, encoding),
  });

export const listed = (page) => page.locator("#matches li");

export const toList = (page) => page.getByRole("link", { name: "Matches" }).click();
