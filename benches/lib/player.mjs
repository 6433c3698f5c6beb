// Opens and plays the Minesweeper screen with real input, under the latency probe.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../../tests/support/launch.mjs";
import { locate } from "../../tests/support/minefield.mjs";
import { DIST, serve } from "../../tests/support/server.mjs";
import { installProbe, take } from "./latency.mjs";
import { untilIdle } from "./processes.mjs";

/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ viewport: { width: number, height: number }, hasTouch?: boolean }} Display */
/** @typedef {Awaited<ReturnType<typeof handOn>>} Hand */

/** Between two inputs. The probe is read after it, so as not to delay the frame. */
export const PACE_MS = 33;
export const EXPERT = "rows=16&cols=30&mines=99";
export const HUGE = "rows=1000&cols=1000";
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const TYPES = /** @type {const} */ ({ down: "mousePressed", move: "mouseMoved", up: "mouseReleased" });

/** The folder of the build to time, so that two builds can be compared under one probe. */
const BUILD = process.argv[2] ?? DIST;

// With no display to wait for, a frame starts as soon as it is asked for.
export const [site, browser] = await Promise.all([
  serve((name) => readFile(join(BUILD, name))),
  launch(["--disable-frame-rate-limit"]),
]);

/**
 * @param {string} query
 * @param {Display} display
 */
export async function open(query, display = DESKTOP) {
  const page = await browser.newPage({ ...display, locale: "en-GB" });
  await page.goto(`${site.url}#/mines?${query}`);
  const at = await locate(page);
  return { at, ...(await handOn(page, display)) };
}

/**
 * Probes a page once it is idle, and gives the mouse, or a finger where the display takes one.
 * Playwright's own moves would each run a script in the page, to look for a drag and drop.
 * @param {Page} page
 * @param {Display} display
 */
export async function handOn(page, display) {
  await untilIdle(browser);
  await page.evaluate(installProbe);
  const session = await page.context().newCDPSession(page);
  // `Input.dispatchTouchEvent` forces an empty frame first, after which the answer waits for a tick.
  if (display.hasTouch) await session.send("Emulation.setEmitTouchEventsForMouse", { enabled: true });
  /**
   * @param {"down" | "move" | "up"} act
   * @param {[number, number]} point
   * @param {"left" | "right"} button
   */
  async function send(act, [x, y], button = "left") {
    const buttons = act === "up" ? 0 : { left: 1, right: 2 }[button];
    const sent = session.send("Input.dispatchMouseEvent", {
      type: TYPES[act],
      x,
      y,
      button,
      buttons,
      clickCount: 1,
    });
    // What turns into a touch gets no answer, and fails when the page closes.
    if (display.hasTouch) sent.catch(() => {});
    else await sent;
  }
  return { page, send };
}

/**
 * A press and a release, each given its frame, at the pace of a very fast player.
 * @param {Hand} hand
 * @param {[number, number]} point
 * @param {"left" | "right"} button
 */
export async function click({ page, send }, point, button = "left") {
  await sleep(PACE_MS);
  await send("down", point, button);
  await sleep(PACE_MS);
  const press = await take(page);
  await send("up", point, button);
  await sleep(PACE_MS);
  const release = await take(page);
  const sample = (button === "left" ? release : press).times[0];
  const [written, counted] = [
    [...press.written, ...release.written],
    [...press.counted, ...release.counted],
  ];
  return { sample, written, counted };
}
