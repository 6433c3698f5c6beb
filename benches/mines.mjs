// The Minesweeper screen in Chromium, driven by real input: latency, huge boards, memory, storage.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/support/launch.mjs";
import { cellsOf, locate } from "../tests/support/minefield.mjs";
import { serve } from "../tests/support/server.mjs";
import { held } from "../tests/support/wear.mjs";
import { installProbe, measure, report, SLOWDOWN, take } from "./lib/latency.mjs";

/** @typedef {import("../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ viewport: { width: number, height: number }, deviceScaleFactor?: number }} Display */
/** @typedef {import("./lib/latency.mjs").Sample} Sample */
/** @typedef {import("./lib/latency.mjs").Mode} Mode */

/** Between two inputs. The probe is read after it, so as not to delay the frame. */
const PACE_MS = 33;
const EXPERT = "rows=16&cols=30&mines=99";
const HUGE = "rows=1000&cols=1000";
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

// With no display to wait for, a frame starts as soon as it is asked for.
const [site, browser] = await Promise.all([serve(), launch(["--disable-frame-rate-limit"])]);

/**
 * @param {string} query
 * @param {Display} display
 * @param {Mode} mode
 */
async function open(query, display = DESKTOP, mode = "plain") {
  const page = await browser.newPage({ ...display, locale: "en-GB" });
  await page.addInitScript(installProbe);
  await page.goto(`${site.url}#/mines?${query}`);
  return { page, at: await locate(page), finish: await measure(browser, page, mode) };
}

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
 * A press and a release, each given its frame, at the pace of a very fast player.
 * @param {Page} page
 * @param {[number, number]} point
 * @param {"left" | "right"} button
 */
async function click(page, point, button = "left") {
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

/**
 * Wins one Expert game cell by cell, and starts 19 more. Clicks that open nothing are left out.
 * @param {string} name
 * @param {Display} display
 * @param {Mode} mode
 */
async function expert(name, display, mode) {
  const { page, at, finish } = await open(EXPERT, display, mode);
  /** @type {(row: number, col: number) => [number, number]} */
  const point = (row, col) => (display === PHONE ? at(col, row) : at(row, col));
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
  const read = await finish();
  report(`Expert, ${name}`, [...moves, ...firsts, ...restarts].map(read));
  report("  first clicks alone", firsts.map(read));
  report("  restarts alone", restarts.map(read));
  if (mode === "slowed") report("  from a flag to the counter's frame", counted);
}

/**
 * Walks along four rows, and digs or flags each cell. Then starts ten games.
 * @param {Mode} mode
 */
async function keyboard(mode) {
  const { page, finish } = await open(EXPERT, DESKTOP, mode);
  const [moves, arrows, firsts] = /** @type {Sample[][]} */ ([[], [], []]);
  /** @param {string} key */
  const press = async (key) => {
    await page.keyboard.press(key, { delay: 2 * PACE_MS });
    return take(page);
  };
  const [setup] = (await press("Enter")).written;
  for (const key of ["PageUp", "Home"]) await press(key);
  for (const { col, mine } of cellsOf(setup).slice(0, 120)) {
    const { times } = await press(mine ? "f" : "Enter");
    if (await hadEffect(page)) moves.push(...times);
    for (const key of col < 29 ? ["ArrowRight"] : ["Home", "ArrowDown"])
      arrows.push(...(await press(key)).times);
  }
  for (let game = 0; game < 10; game++) {
    await press("n");
    firsts.push(...(await press("Enter")).times);
  }
  const read = await finish();
  report("Expert by keyboard, digs and flags", moves.map(read));
  report("  arrows", arrows.map(read));
  report("  first digs, with no press to deal on", firsts.map(read));
}

/**
 * Drags in a circle, 25 pixels a frame, and ends the measure.
 * @param {string} name
 * @param {{ page: Page, finish: Awaited<ReturnType<typeof measure>> }} measured
 * @param {[number, number]} centre
 * @param {Mode} mode
 */
async function drag(name, { page, finish }, [x, y], mode) {
  await page.mouse.move(x, y);
  await page.evaluate(() => Object.assign(window, { panning: true }));
  await page.mouse.down();
  await take(page);
  // Playwright's own moves each run a script in the page, to look for a drag and drop.
  const session = await page.context().newCDPSession(page);
  for (let step = 1; step <= 200; step++) {
    const to = { x: x + 150 * Math.sin(step / 6), y: y + 150 * Math.cos(step / 6) };
    await session.send("Input.dispatchMouseEvent", { type: "mouseMoved", button: "left", buttons: 1, ...to });
    // Chromium would hold a sooner move for its next tick, whatever the page does.
    await sleep(50);
  }
  const { times } = await take(page);
  report(name, times.map(await finish()));
  if (mode === "slowed")
    report(
      "  the frame alone",
      times.map(({ inPage }) => inPage),
    );
}

/**
 * @param {string} name
 * @param {Display} display
 * @param {Mode} mode
 */
async function pan(name, display, mode, zoomsOut = 0) {
  const board = await open(`${HUGE}&mines=60000`, display, mode);
  await click(board.page, board.at(500, 500));
  for (let step = 0; step < zoomsOut; step++) await board.page.keyboard.press("-");
  await drag(`Panning 1,000 × 1,000, ${name}`, board, board.at(500, 500), mode);
}

/**
 * The least that any pan costs: one picture copied over a canvas as large as the phone's.
 * @param {Mode} mode
 */
async function barePan(mode) {
  const page = await browser.newPage(PHONE);
  await page.setContent(`<canvas width="768" height="1444" style="width: 384px"></canvas><script>
    const canvas = document.querySelector("canvas");
    const picture = Object.assign(document.createElement("canvas"), { width: 1200, height: 1444 });
    picture.getContext("2d", { alpha: false }).fillRect(0, 0, 9, 9);
    onpointermove = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").drawImage(picture, -x | 0, 0));
  </script>`);
  await page.evaluate(installProbe);
  const finish = await measure(browser, page, mode);
  await drag("A bare pan on the phone, for comparison", { page, finish }, [195, 400], mode);
}

/**
 * The least that any page costs: a canvas as large as the board's, and one square drawn a click.
 * @param {Mode} mode
 */
async function bareCanvas(mode) {
  const page = await browser.newPage(DESKTOP);
  await page.setContent(`<canvas width="1246" height="590"></canvas><script>
    const canvas = document.querySelector("canvas");
    canvas.onpointerup = ({ x }) => requestAnimationFrame(() => canvas.getContext("2d").fillRect(x, 0, 30, 30));
  </script>`);
  await page.evaluate(installProbe);
  const [finish, times] = [await measure(browser, page, mode), /** @type {Sample[]} */ ([])];
  for (let step = 0; step < 100; step++) times.push((await click(page, [50 + 10 * step, 100])).sample);
  report("A bare canvas, for comparison", times.map(await finish()));
}

/**
 * The first click of each new game; with `retry`, the same click on the board that it dealt.
 * @param {string} name
 * @param {string} mines
 */
async function huge(name, mines, retry = false) {
  const { page, at } = await open(`${HUGE}&${mines}`);
  const times = [];
  if (retry) await click(page, at(500, 500));
  for (let game = 0; game < 10; game++) {
    await page.keyboard.press(retry ? "r" : "n");
    await page.waitForTimeout(300);
    times.push((await click(page, at(500, 500))).sample.ms);
  }
  report(`1,000 × 1,000, ${name}`, times);
  console.log(`  wasm memory: ${((await held(page)).wasm / 2 ** 20).toFixed(1)} MB`);
  await page.close();
}

async function atRest() {
  const { page, at } = await open(`${HUGE}&mines=160000`);
  const [setup] = (await click(page, at(500, 500))).written;
  await page.waitForTimeout(500);
  const move = (await click(page, at(500, 500))).written.join("");
  console.log(`1,000 × 1,000, stored: ${setup.length} bytes once, then ${move.length} for a move`);
  await page.waitForTimeout(1000);
  await take(page);
  await page.waitForTimeout(3000);
  console.log(`Frames drawn in 3 s of thought, the clock running: ${(await take(page)).frames}`);
  await page.close();
}

async function manyGames() {
  const { page, at } = await open(EXPERT);
  for (let game = 1; game <= 500; game++) {
    await page.mouse.click(...at(8, 15));
    await page.waitForFunction(() => document.querySelector("[data-state=playing]"));
    await page.keyboard.press("n");
    await page.waitForFunction(() => document.querySelector("[data-state=ready]"));
    if (game !== 50 && game !== 500) continue;
    await page.waitForTimeout(1000);
    await take(page);
    const { wasm, heap, nodes, listeners } = await held(page);
    const lines = await page
      .evaluate(`new Promise((done) => {
      indexedDB.open("flip-set-mine").onsuccess = ({ target }) =>
        target.result.transaction("logs").objectStore("logs").getAll().onsuccess = ({ target }) => done(target.result);
    })`)
      .then((lines) => /** @type {string[]} */ (lines));
    console.log(
      `After ${game} games: wasm ${(wasm / 2 ** 20).toFixed(2)} MB, JS heap ${(heap / 2 ** 20).toFixed(2)} MB,`,
      `${nodes} nodes, ${listeners} listeners, ${lines.length} stored lines of ${lines.join("").length} bytes`,
    );
  }
  await page.close();
}

for (const mode of /** @type {Mode[]} */ (["slowed", "processor"])) {
  const clock =
    mode === "slowed"
      ? `elapsed, with the CPU slowed ${SLOWDOWN} times`
      : `the main thread's processor time × ${SLOWDOWN}`;
  console.log(`From input to painted frame, ${clock}:`);
  await bareCanvas(mode);
  await expert("1280 × 800", DESKTOP, mode);
  await expert("phone", PHONE, mode);
  await keyboard(mode);
  await barePan(mode);
  await pan("1280 × 800", DESKTOP, mode);
  await pan("zoomed right out", DESKTOP, mode, 10);
  await pan("phone", PHONE, mode);
  console.log();
}
console.log("Unslowed, from the click to the frame:");
await huge("dealt by count", "mines=160000");
await huge("dealt by 1/p", "p=6");
await huge("flooded whole", "mines=0", true);
await huge("dealt and flooded whole", "mines=0");
await atRest();
await manyGames();
await browser.close();
site.close();
