// Drives the pancake practical, for its specs and its benchmark.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

/** @typedef {import("@playwright/test").Page} Page */

export const PRACTICAL = "#/pancakes?mode=code";

/** Python takes seconds to start, and a busy machine many more. */
export const PATIENCE = { timeout: 240_000 };

/** @param {string} path */
export const fromPractical = (path) =>
  readFileSync(new URL(`../../src/page/pancake/practical/${path}`, import.meta.url), "utf8");

export const SOLUTION = fromPractical("python/solution.py");

/**
 * @param {string} name
 * @param {string | Buffer} content
 */
export const file = (name, content) => ({ name, mimeType: "text/x-python", buffer: Buffer.from(content) });

/** @param {Page} page */
export const pythonIsReady = (page) =>
  expect(page.getByRole("status")).toHaveText("Python is ready.", PATIENCE);

let opened = 0;

/**
 * Puts `program` in the editor, as a file.
 * @param {Page} page
 * @param {string | Buffer} program
 */
export async function openProgram(page, program) {
  const name = `program-${opened++}.py`;
  await page.locator("input[type=file]").setInputFiles(file(name, program));
  await expect(page.locator("#notice")).toContainText(name);
}

/**
 * Tests `program`, and gives the status that follows, with plain spaces.
 * @param {Page} page
 * @param {string | Buffer} program
 */
export async function verdictOn(page, program) {
  await openProgram(page, program);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByRole("status")).toHaveText(/\d \/ 3$/, PATIENCE);
  return String(await page.getByRole("status").textContent()).replaceAll("\u00a0", " ");
}
