// What the Minesweeper specs share.
import { cellsOf, linkTo, locate } from "../support/minefield.mjs";
import { button, expect, inStore, status } from "./fixtures.mjs";

// From its start at the top right, logic clears it.
export const SMALL = ["*....", ".....", ".....", "**..*"];

/** Opens a board by its link, and gives where its cells are. */
export async function openBoard(page, rows = SMALL, start = "0,4") {
  await page.goto(linkTo(rows, start));
  await expect(page).toHaveURL(/#\/mines$/);
  return locate(page);
}

/** The cell at a row and a column, counted from 0. */
export const cell = (page, row, col) =>
  page.getByRole("gridcell", { name: new RegExp(`row ${row + 1}, column ${col + 1}$`) });

export const expectCell = (page, row, col, value) =>
  expect(cell(page, row, col)).toHaveAccessibleName(`${value}, row ${row + 1}, column ${col + 1}`);

export const counter = (page) => page.locator("#m-left");
export const caption = (page) => page.locator("#m-caption");
export const notice = (page) => page.locator("#m-notice");

/** Presses a button of the menu, or of the toolbar where the menu leaves it to that. */
export async function choose(page, name) {
  await button(page, "Menu").click();
  const item = button(page.getByRole("dialog"), name);
  await page.getByRole("dialog").waitFor();
  if (await item.isVisible()) return item.click();
  await page.keyboard.press("Escape");
  await button(page.locator(".m-bar, .m-foot"), name).click();
}

/** The stored lines of a shelf. */
export const stored = (page, shelf = "mines") =>
  inStore(page, "logs", (store, shelf) => store.getAll(IDBKeyRange.bound([shelf], [shelf, []])), shelf);

/** Digs the first cell of a new board, and gives all its cells as they were stored. */
export async function deal(page, row = 4, col = 4) {
  const at = await locate(page);
  await expect.poll(() => stored(page)).toEqual([]);
  await page.mouse.click(...at(row, col));
  await expect.poll(async () => (await stored(page)).length).toBeGreaterThan(1);
  return { at, cells: cellsOf((await stored(page))[0]) };
}

export async function win(page, afterFirstDig) {
  const { at, cells } = await deal(page);
  await afterFirstDig?.();
  for (const { row, col, mine } of cells) if (!mine) await page.mouse.click(...at(row, col));
  await expect(status(page)).toContainText("You won");
}

export async function lose(page) {
  const { at, cells } = await deal(page);
  const { row, col } = cells.find(({ mine }) => mine);
  await page.mouse.click(...at(row, col));
  await expect(status(page)).toContainText("You lost");
  return { at, cells };
}
