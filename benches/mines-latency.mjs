// The Minesweeper screen's answer to each kind of input, in Chromium with the CPU slowed.
// It times dist/, or the build in the folder that is given as its argument.
import { setTimeout as sleep } from "node:timers/promises";
import { cellsOf } from "../tests/support/minefield.mjs";
import { take, time } from "./lib/latency.mjs";
import { browser, click, DESKTOP, EXPERT, HUGE, handOn, open, PACE_MS, PHONE, site } from "./lib/player.mjs";
import { SLOWDOWN, throttle } from "./lib/throttle.mjs";

/** @typedef {import("./lib/player.mjs").Page} Page */
/** @typedef {import("./lib/player.mjs").Display} Display */
/** @typedef {import("./lib/player.mjs").Hand} Hand */
/** @typedef {import("./lib/latency.mjs").Sample} Sample */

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
 * The cells of the game that has just begun, which is stored a little after its first frame.
 * @param {Page} page
 * @param {string[]} written What was stored by that frame.
 */
async function dealt(page, written) {
  await sleep(10 * PACE_MS);
  return cellsOf([...written, ...(await take(page)).written][0]);
}

/**
 * Slows `page` for as long as `play` runs, and closes it.
 * @param {string} name
 * @param {Page} page
 * @param {() => Promise<Record<string, Sample[]>>} play
 */
async function slowed(name, page, play) {
  const { slowdown, pinned, release } = await throttle(browser, page);
  console.log(`${name} (slowed ${slowdown.toFixed(1)} times${pinned ? "" : ", on a shared core"})`);
  await time(page, play);
  await release();
}

/**
 * Sends inputs by the clock, as a device does, whether or not the page keeps up.
 * @param {number} count
 * @param {number} ms
 * @param {(step: number) => Promise<unknown>} send
 */
async function steadily(count, ms, send) {
  const start = performance.now();
  const sent = [];
  for (let step = 1; step <= count; step++) {
    sent.push(send(step));
    await sleep(Math.max(0, start + step * ms - performance.now()));
  }
  await Promise.all(sent);
}

/**
 * Wins one Expert game cell by cell, and starts 19 more. Clicks that open nothing are left out, and
 * so are a finger's flags, which wait for a long press.
 * @param {string} name
 * @param {Display} display
 */
async function expert(name, display) {
  const hand = await open(EXPERT, display);
  const { page, at } = hand;
  /** @type {(row: number, col: number) => [number, number]} */
  const point = (row, col) => (display === PHONE ? at(col, row) : at(row, col));
  await slowed(`Expert, ${name}`, page, async () => {
    const [moves, firsts, restarts] = /** @type {Sample[][]} */ ([[], [], []]);
    const counted = [];
    for (let game = 0; game < 20; game++) {
      const { sample, written } = await click(hand, point(8, 15));
      firsts.push(sample);
      for (const { row, col, mine } of game ? [] : await dealt(page, written)) {
        if (await isIn(page, "won")) break;
        if (mine && display.hasTouch) continue;
        const move = await click(hand, point(row, col), mine ? "right" : "left");
        if (await hadEffect(page)) moves.push(move.sample);
        if (mine) counted.push(...move.counted);
      }
      await page.keyboard.press("n", { delay: PACE_MS });
      restarts.push(...(await take(page)).times);
    }
    return {
      "every input": [...moves, ...firsts, ...restarts],
      "first clicks alone": firsts,
      "restarts alone": restarts,
      "from a flag to the counter's frame": counted,
    };
  });
}

/** Walks along eight rows and digs or flags each cell, holds the arrows down, and starts 19 more games. */
async function keyboard() {
  const { page } = await open(EXPERT);
  const [moves, arrows, firsts] = /** @type {Sample[][]} */ ([[], [], []]);
  /** @param {string} key */
  const press = async (key) => {
    await page.keyboard.press(key, { delay: 2 * PACE_MS });
    return take(page);
  };
  await slowed("Expert by keyboard", page, async () => {
    const { times, written } = await press("Enter");
    firsts.push(...times);
    for (const key of ["PageUp", "Home"]) await press(key);
    for (const { col, mine } of (await dealt(page, written)).slice(0, 240)) {
      const { times } = await press(mine ? "f" : "Enter");
      if (await hadEffect(page)) moves.push(...times);
      for (const key of col < 29 ? ["ArrowRight"] : ["Home", "ArrowDown"])
        arrows.push(...(await press(key)).times);
    }
    await steadily(4 * 29, PACE_MS, (step) =>
      page.keyboard.down(Math.ceil(step / 29) % 2 ? "ArrowRight" : "ArrowLeft"),
    );
    const held = (await take(page)).times;
    for (let game = 1; game < 20; game++) {
      await press("n");
      if (game % 2) await press("ArrowRight");
      firsts.push(...(await press("Enter")).times);
    }
    return {
      "every input": [...moves, ...arrows, ...held, ...firsts],
      "digs and flags alone": moves,
      "arrows alone": arrows,
      "held arrows alone": held,
      "first digs alone": firsts,
    };
  });
}

/**
 * Drags in a circle, 25 pixels a move and 60 moves a second. Chromium holds such moves for its own
 * next tick, so the time from the input is taken on a second drag, at 20 a second.
 * @param {Hand} hand
 * @param {[number, number]} centre
 */
async function drag({ page, send }, [x, y]) {
  /** @param {number} step */
  const move = (step) => send("move", [x + 150 * Math.sin(step / 6), y + 150 * Math.cos(step / 6)]);
  await page.evaluate(() => Object.assign(window, { panning: true }));
  await send("down", [x, y]);
  await take(page);
  await steadily(600, 1000 / 60, move);
  const frames = (await take(page)).times.map((sample) => ({ ...sample, from: sample.heard }));
  await steadily(200, 50, (step) => move(600 + step));
  return { "each frame, for 600 moves": frames, "from a lone move": (await take(page)).times };
}

/**
 * @param {string} name
 * @param {Display} display
 */
async function pan(name, display, zoomsOut = 0) {
  const hand = await open(`${HUGE}&mines=60000`, display);
  const { page, at } = hand;
  await click(hand, at(500, 500));
  for (let step = 0; step < zoomsOut; step++) await page.keyboard.press("-");
  await slowed(`Panning 1,000 × 1,000, ${name}`, page, () => drag(hand, at(500, 500)));
}

const PHONE_CANVAS = `<meta name="viewport" content="width=device-width"><body style="margin: 0">
  <canvas width="768" height="1444" style="width: 384px; touch-action: none"></canvas>`;

/**
 * A page with none of the app's code, to show the share of the browser and the machine.
 * @param {Display} display
 * @param {string} html
 */
async function bare(display, html) {
  const page = await browser.newPage(display);
  await page.setContent(html);
  return handOn(page, display);
}

/** One picture copied over a canvas as large as the phone's. */
async function barePan() {
  const hand = await bare(
    PHONE,
    `${PHONE_CANVAS}<script>
    const canvas = document.querySelector("canvas");
    const picture = Object.assign(document.createElement("canvas"), { width: 1200, height: 1444 });
    picture.getContext("2d", { alpha: false }).fillRect(0, 0, 9, 9);
    onpointermove = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").drawImage(picture, -x | 0, 0));
  </script>`,
  );
  await slowed("A bare pan on the phone", hand.page, () => drag(hand, [195, 400]));
}

/**
 * A canvas as large as the board's, and one square drawn a click.
 * @param {string} name
 * @param {Display} display
 */
async function bareCanvas(name, display) {
  const hand = await bare(
    display,
    `${display === PHONE ? PHONE_CANVAS : '<canvas width="1246" height="590"></canvas>'}<script>
    const canvas = document.querySelector("canvas");
    canvas.addEventListener("touchend", (event) => event.preventDefault());
    canvas.onpointerup = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").fillRect(x, 0, 30, 30));
  </script>`,
  );
  await slowed(`A bare canvas, ${name}`, hand.page, async () => {
    const times = [];
    for (let step = 0; step < 200; step++) times.push((await click(hand, [50 + step, 100])).sample);
    return { "every input": times };
  });
}

console.log(`Up to the painted frame, with Chromium's throttle at ${SLOWDOWN}:`);
await bareCanvas("1280 × 800", DESKTOP);
await bareCanvas("phone", PHONE);
await expert("1280 × 800", DESKTOP);
await expert("phone", PHONE);
await keyboard();
await barePan();
await pan("1280 × 800", DESKTOP);
await pan("zoomed right out", DESKTOP, 10);
await pan("phone", PHONE);
await browser.close();
site.close();
