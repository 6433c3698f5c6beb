// Reads what a page prints, with Poppler's pdftotext.
import { execFileSync } from "node:child_process";

/**
 * Prints `page` on A4, and gives the text of each sheet, laid out as on paper.
 * @param {import("@playwright/test").Page} page
 * @param {Parameters<import("@playwright/test").Page["pdf"]>[0]} [options]
 */
export async function printedPages(page, options = {}) {
  const input = await page.pdf({ format: "A4", preferCSSPageSize: true, ...options });
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}
