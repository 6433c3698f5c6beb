// The Minesweeper screen's answer to each kind of input, in Chromium with the CPU slowed.
import { setTimeout as sleep } from "node:timers/promises";
import { cellsOf } from "../tests/support/minefield.mjs";
import { installProbe, report, take } from "./lib/latency.mjs";
import { browser, click, DESKTOP, EXPERT, HUGE, open, PACE_MS, PHONE, site } from "./lib/player.mjs";
import { SLOWDOWN, throttle, untilIdle } from "./lib/throttle.mjs";

/** @typedef {import("./lib/player.mjs").Page} Page */
/** @typedef {import("./lib/player.mjs").Display} Display */
/** @typedef {import("./lib/latency.mjs").Sample} Sample */

/** @param {Sample[]} samples */
const fromInput = (samples) => samples.map(({ ms }) => ms);

/**
 * Not through a locator: the first one makes Playwright listen to every input, on the page's time.
 * @param {Page} page
 * @param {string} state
 */
const isIn = (page, state) =>
  page.evaluate((state) => !!document.querySelector(`[data-state=${state}]`), state);

/**
 * Whether the last move changed the board, once the status has had the time to say.
 * @param {Page} page
 */
async function hadEffect(page) {
  await sleep(PACE_MS);
  return page.evaluate(
    () => !document.querySelector("[role=status]")?.textContent.includes("Nothing opened"),
  );
}

/**
 * Slows `page` for as long as `play` runs, and closes it.
 * @param {string} name
 * @param {Page} page
 * @param {() => Promise<void>} play
 */
async function slowed(name, page, play) {
  const { slowdown, pinned, release } = await throttle(browser, page);
  console.log(`${name} (slowed ${slowdown.toFixed(1)} times${pinned ? "" : ", on a shared core"})`);
  await play();
  await page.close();
  await release();
}

/**
 * Wins one Expert game cell by cell, and starts 19 more. Clicks that open nothing are left out.
 * @param {string} name
 * @param {Display} display
 */
async function expert(name, display) {
  const { page, at } = await open(EXPERT, display);
  /** @type {(row: number, col: number) => [number, number]} */
  const point = (row, col) => (display === PHONE ? at(col, row) : at(row, col));
  await slowed(`Expert, ${name}`, page, async () => {
    const [moves, firsts, restarts] = /** @type {Sample[][]} */ ([[], [], []]);
    const counted = [];
    for (let game = 0; game < 20; game++) {
      const { sample, written } = await click(page, point(8, 15));
      firsts.push(sample);
      for (const { row, col, mine } of game ? [] : cellsOf(written[0])) {
        if (await isIn(page, "won")) break;
        const move = await click(page, point(row, col), mine ? "right" : "left");
        if (await hadEffect(page)) moves.push(move.sample);
        if (mine) counted.push(...move.counted);
      }
      await page.keyboard.press("n", { delay: PACE_MS });
      restarts.push(...(await take(page)).times);
    }

    report("  every input", fromInput([...moves, ...firsts, ...restarts]));
    report("  first clicks alone", fromInput(firsts));
    report("  restarts alone", fromInput(restarts));
    report("  from a flag to the counter's frame", counted);
  });
}

/** Walks along eight rows, and digs or flags each cell. Then starts 20 games. */
async function keyboard() {
  const { page } = await open(EXPERT);
  const [moves, arrows, firsts] = /** @type {Sample[][]} */ ([[], [], []]);
  /** @param {string} key */
  const press = async (key) => {
    await page.keyboard.press(key, { delay: 2 * PACE_MS });
    return take(page);
  };
  await slowed("Expert by keyboard", page, async () => {
    const [setup] = (await press("Enter")).written;
    for (const key of ["PageUp", "Home"]) await press(key);
    for (const { col, mine } of cellsOf(setup).slice(0, 240)) {
      const { times } = await press(mine ? "f" : "Enter");
      if (await hadEffect(page)) moves.push(...times);
      for (const key of col < 29 ? ["ArrowRight"] : ["Home", "ArrowDown"])
        arrows.push(...(await press(key)).times);
    }
    for (let game = 0; game < 20; game++) {
      await press("n");
      firsts.push(...(await press("Enter")).times);
    }

    report("  every input", fromInput([...moves, ...arrows, ...firsts]));
    report("  digs and flags alone", fromInput(moves));
    report("  arrows alone", fromInput(arrows));
    report("  first digs alone", fromInput(firsts));
  });
}

/**
 * Drags in a circle, 25 pixels a frame.
 * @param {Page} page
 * @param {[number, number]} centre
 */
async function drag(page, [x, y]) {
  await page.mouse.move(x, y);
  await page.evaluate(() => Object.assign(window, { panning: true }));
  await page.mouse.down();
  await take(page);
  // Playwright's own moves each run a script in the page, to look for a drag and drop.
  const session = await page.context().newCDPSession(page);
  for (let step = 1; step <= 400; step++) {
    const to = { x: x + 150 * Math.sin(step / 6), y: y + 150 * Math.cos(step / 6) };
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...to });
    // Chromium would hold a sooner move for its next tick, whatever the page does.
    await sleep(50);
  }
  const { times } = await take(page);
  report(
    "  each frame",
    times.map(({ inPage }) => inPage),
  );
  report("  from the input", fromInput(times));
}

/**
 * @param {string} name
 * @param {Display} display
 */
async function pan(name, display, zoomsOut = 0) {
  const { page, at } = await open(`${HUGE}&mines=60000`, display);
  await click(page, at(500, 500));
  for (let step = 0; step < zoomsOut; step++) await page.keyboard.press("-");
  await slowed(`Panning 1,000 × 1,000, ${name}`, page, () => drag(page, at(500, 500)));
}

/**
 * A page with none of the app's code, to show the share of the browser and the machine.
 * @param {Display} display
 * @param {string} html
 */
async function bare(display, html) {
  const page = await browser.newPage(display);
  await page.setContent(html);
  await untilIdle(browser);
  await page.evaluate(installProbe);
  return page;
}

/** One picture copied over a canvas as large as the phone's. */
async function barePan() {
  const page = await bare(
    PHONE,
    `<canvas width="768" height="1444" style="width: 384px"></canvas><script>
    const canvas = document.querySelector("canvas");
    const picture = Object.assign(document.createElement("canvas"), { width: 1200, height: 1444 });
    picture.getContext("2d", { alpha: false }).fillRect(0, 0, 9, 9);
    onpointermove = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").drawImage(picture, -x | 0, 0));
  </script>`,
  );
  await slowed("A bare pan on the phone", page, () => drag(page, [195, 400]));
}

/** A canvas as large as the board's, and one square drawn a click. */
async function bareCanvas() {
  const page = await bare(
    DESKTOP,
    `<canvas width="1246" height="590"></canvas><script>
    const canvas = document.querySelector("canvas");
    canvas.onpointerup = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").fillRect(x, 0, 30, 30));
  </script>`,
  );
  await slowed("A bare canvas", page, async () => {
    const times = [];
    for (let step = 0; step < 200; step++) times.push((await click(page, [50 + 5 * step, 100])).sample);
    report("  every input", fromInput(times));
  });
}

console.log(`Up to the painted frame, with Chromium's throttle at ${SLOWDOWN}:`);
await bareCanvas();
await expert("1280 × 800", DESKTOP);
await expert("phone", PHONE);
await keyboard();
await barePan();
await pan("1280 × 800", DESKTOP);
await pan("zoomed right out", DESKTOP, 10);
await pan("phone", PHONE);
await browser.close();
site.close();
