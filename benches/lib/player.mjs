// Opens and plays the Minesweeper screen with real input, under the latency probe.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../tests/support/launch.mjs";
import { locate } from "../../tests/support/minefield.mjs";
import { serve } from "../../tests/support/server.mjs";
import { installProbe, take } from "./latency.mjs";
import { untilIdle } from "./throttle.mjs";

/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ viewport: { width: number, height: number }, deviceScaleFactor?: number }} Display */

/** Between two inputs. The probe is read after it, so as not to delay the frame. */
export const PACE_MS = 33;
export const EXPERT = "rows=16&cols=30&mines=99";
export const HUGE = "rows=1000&cols=1000";
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

// With no display to wait for, a frame starts as soon as it is asked for.
export const [site, browser] = await Promise.all([serve(), launch(["--disable-frame-rate-limit"])]);

/**
 * @param {string} query
 * @param {Display} display
 */
export async function open(query, display = DESKTOP) {
  const page = await browser.newPage({ ...display, locale: "en-GB" });
  await page.goto(`${site.url}#/mines?${query}`);
  const at = await locate(page);
  await untilIdle(browser);
  await page.evaluate(installProbe);
  return { page, at };
}

/**
 * A press and a release, each given its frame, at the pace of a very fast player.
 * @param {Page} page
 * @param {[number, number]} point
 * @param {"left" | "right"} button
 */
export async function click(page, point, button = "left") {
  await page.mouse.move(...point);
  await sleep(PACE_MS);
  await page.mouse.down({ button });
  await sleep(PACE_MS);
  const press = await take(page);
  await page.mouse.up({ button });
  await sleep(PACE_MS);
  const release = await take(page);
  const sample = (button === "left" ? release : press).times[0];
  const [written, counted] = [
    [...press.written, ...release.written],
    [...press.counted, ...release.counted],
  ];
  return { sample, written, counted };
}
