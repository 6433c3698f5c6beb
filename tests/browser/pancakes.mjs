// What the pancake specs share.
import { drawn, expect, status } from "./fixtures.mjs";

export const TAB = [5, 7, 1, 4, 9, 8, 3, 4, 0, 6];
export const SORTED = [0, 1, 3, 4, 4, 5, 6, 7, 8, 9];
export const FLIPS = [4, 9, 4, 8, 2, 7, 3, 6, 2, 5, 1, 4, 0, 3, 1, 2, 0, 1];

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string} query
 */
export async function open(page, query = "") {
  await page.goto(`./#/pancakes${query && "?"}${query}`);
  await expect(status(page)).toBeVisible();
}

/** `tab` after the sort's first flips.
 * @param {number} flips
 */
export const after = (flips) =>
  FLIPS.slice(0, flips).reduce(
    (stack, i) => [...stack.slice(0, i + 1).reverse(), ...stack.slice(i + 1)],
    TAB,
  );

/**
 * @param {Page} page
 * @param {number[]} stack
 */
export const expectStack = (page, stack) =>
  expect(status(page)).toHaveText(new RegExp(`: ${stack.join(", ")}$`));

/**
 * @param {Page} page
 * @param {string} key
 */
export async function press(page, key, times = 1) {
  for (let k = 0; k < times; k++) await page.keyboard.press(key);
}

/**
 * @param {Page} page
 * @param {string} name
 */
export const pick = (page, name) => page.getByRole("radio", { name, exact: true }).check();

/** @param {Page} page */
export const counters = (page) => page.locator("#counters b");

/** The pancakes as they are drawn, top first: the middle and the width of each, in the window.
 * @param {Page} page
 */
export async function pancakes(page) {
  await drawn(page);
  return pancakesInLastFrame(page);
}

/** The same without waiting for a frame, which never comes while the clock is paused.
 * @param {Page} page
 */
export const pancakesInLastFrame = (page) =>
  page.locator("#pile").evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(image?.data.buffer ?? new ArrayBuffer(0));
    const hex = getComputedStyle(canvas).getPropertyValue("--batter").slice(1);
    const batter = Number.parseInt(`ff${hex.slice(4)}${hex.slice(2, 4)}${hex.slice(0, 2)}`, 16);
    const found = [];
    let within = false;
    for (let y = 0; y < canvas.height; y++) {
      const row = pixels.subarray(y * canvas.width, (y + 1) * canvas.width);
      const [from, to] = [row.indexOf(batter), row.lastIndexOf(batter)];
      if (from >= 0 && !within) found.push({ x: left + width / 2, y: 0, width: 0 });
      within = from >= 0;
      const last = found[found.length - 1];
      if (within && (to - from) / ratio > last.width)
        Object.assign(last, { y: top + y / ratio, width: (to - from) / ratio });
    }
    return found;
  });
