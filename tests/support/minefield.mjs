// Finds cells on the Minesweeper screen, for its tests and its benchmark.
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * Where cells are drawn now: gives the centre of the one at a row and a column, counted from 0 as
 * they are shown. The accessible grid lies over the canvas, so one of its cells places them all.
 * @param {Page} page
 */
export async function locate(page) {
  await expect.poll(() => page.evaluate(() => !!document.querySelector("[role=gridcell]"))).toBe(true);
  const { x, y, side } = await page.evaluate(async () => {
    // The grid follows the board by a frame and a short timer.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const [row, cell] = ["[role=row]", "[role=gridcell]"].map((role) => document.querySelector(role));
    if (!row || !cell) throw new Error("the grid is empty");
    const { left, top, width } = row.getBoundingClientRect();
    const side = Math.round((width / row.children.length) * devicePixelRatio) / devicePixelRatio;
    const [down, across] = [Number(row.ariaRowIndex) - 1.5, Number(cell.ariaColIndex) - 1.5];
    return { x: left - across * side, y: top - down * side, side };
  });
  /** @type {(row: number, col: number) => [number, number]} */
  const at = (row, col) => [x + col * side, y + row * side];
  return Object.assign(at, { side });
}

/**
 * The link to a board written as rows of `*` and `.`.
 * @param {string[]} rows
 * @param {string} start
 */
export function linkTo(rows, start) {
  const bits = rows.join("").replaceAll("*", "1").replaceAll(".", "0");
  const digits = bits.match(/.{1,5}/g)?.map((five) => Number.parseInt(five.padEnd(5, "0"), 2).toString(32));
  return `./#/mines?rows=${rows.length}&cols=${rows[0].length}&m=${digits?.join("")}&start=${start}`;
}

/**
 * The cells of a stored game's first line, with whether each holds a mine.
 * @param {string} setup
 */
export function cellsOf(setup) {
  const words = setup.split(" ");
  const [rows, cols, digits] = [Number(words[1]), Number(words[2]), words[6]];
  return Array.from({ length: rows * cols }, (_, k) => ({
    row: Math.floor(k / cols),
    col: k % cols,
    mine: (Number.parseInt(digits[Math.floor(k / 5)], 32) & (16 >> (k % 5))) !== 0,
  }));
}

/**
 * Puts real fingers on the screen: each call gives where they all are now, and none lifts them.
 * Their time passes only through `wait`, so a busy machine cannot stretch a gesture.
 * @param {Page} page
 */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let [down, timestamp] = [0, Date.now() / 1000];
  /** @param {[number, number][]} points */
  const touch = async (...points) => {
    const type = points.length > down ? "touchStart" : points.length ? "touchMove" : "touchEnd";
    down = points.length;
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
  /** @param {number} ms */
  const wait = (ms) => {
    timestamp += ms / 1000;
  };
  return Object.assign(touch, { wait });
}
