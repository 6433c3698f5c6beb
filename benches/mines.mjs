// The Minesweeper screen in Chromium, driven by real input: latency, huge boards, memory, storage.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/support/launch.mjs";
import { cellsOf, locate } from "../tests/support/minefield.mjs";
import { serve } from "../tests/support/server.mjs";
import { held } from "../tests/support/wear.mjs";

/** @typedef {import("../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ viewport: { width: number, height: number }, deviceScaleFactor?: number }} Display */
/** @typedef {{ id: number, ms: number }} Sample */
/** @typedef {"slowed" | "processor" | "plain"} Mode */
/** @typedef {{ times: Sample[], written: string[], frames: number, settled: Promise<unknown> }} Probe */

const SLOWDOWN = 4;
/** Between two inputs: 15 clicks a second. The probe is read after it, so as not to delay the frame. */
const PACE_MS = 33;
const HUGE = "rows=1000&cols=1000";
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };

// With no display to wait for, a frame starts as soon as it is asked for.
const [site, browser] = await Promise.all([serve(), launch(["--disable-frame-rate-limit"])]);

/** Runs in the page: times each input up to the end of its frame, and notes writes and frames. */
function installProbe() {
  /** @type {Probe} */
  const probe = { times: [], written: [], frames: 0, settled: Promise.resolve() };
  Object.assign(window, { probe });
  const { requestAnimationFrame } = window;
  window.requestAnimationFrame = (draw) => {
    probe.frames++;
    return requestAnimationFrame(draw);
  };
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (line, key) {
    probe.written.push(line);
    return add.call(this, line, key);
  };
  let questions = 0;
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (/** @type {unknown} */ question) {
    questions++;
    this.addEventListener("message", () => questions--, { once: true });
    postMessage.call(this, question);
  };
  let inputs = 0;
  /** @param {Event} event */
  function time(event) {
    const id = inputs++;
    console.timeStamp(`start ${id}`);
    probe.settled = new Promise((done) => {
      const end = () => {
        probe.times.push({ id, ms: performance.now() - event.timeStamp });
        done(console.timeStamp(`end ${id}`));
      };
      // An urgent task posted from a frame's callback runs once that frame is painted. A frame
      // drawn before the worker has dealt does not answer a release yet.
      const frame = () =>
        questions && event.type !== "pointerdown"
          ? requestAnimationFrame(frame)
          : Reflect.get(window, "scheduler").postTask(end, { priority: "user-blocking" });
      // Only after the app's own handlers, which would otherwise get their frame sooner.
      addEventListener(event.type, () => requestAnimationFrame(frame), { once: true });
    });
  }
  for (const kind of ["pointerdown", "pointerup", "pointermove", "keydown"])
    addEventListener(kind, (event) => (kind !== "pointermove" || "panning" in window) && time(event), true);
}

/**
 * Takes what the probe has noted since the last call.
 * @param {Page} page
 */
const take = (page) =>
  page.evaluate(async () => {
    /** @type {Probe} */
    const probe = Reflect.get(window, "probe");
    await probe.settled;
    const taken = { times: probe.times.splice(0), written: probe.written.splice(0), frames: probe.frames };
    probe.frames = 0;
    return taken;
  });

/** A new window keeps a core busy for a second or more, loading Chromium's own interface. */
async function untilIdle() {
  const session = await browser.newBrowserCDPSession();
  const spent = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, p) => sum + p.cpuTime, 0);
  for (let tries = 0; tries < 20; tries++) {
    const before = await spent();
    await sleep(500);
    if (Math.abs((await spent()) - before) < 0.025) break;
  }
  await session.detach();
}

/**
 * Starts measuring a page. The result closes it, and gives what reads samples in milliseconds.
 * @param {Page} page
 * @param {Mode} mode
 * @returns {Promise<() => Promise<(sample: Sample) => number>>}
 */
async function measure(page, mode) {
  await untilIdle();
  const session = await page.context().newCDPSession(page);
  if (mode === "slowed") await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  if (mode === "processor") await browser.startTracing(page, { categories: ["devtools.timeline"] });
  return async () => {
    const trace = mode === "processor" && JSON.parse(String(await browser.stopTracing()));
    await page.close();
    if (!trace) return ({ ms }) => ms;
    // `tts` is the thread's own clock, in microseconds, which other processes do not move.
    const marks = new Map();
    for (const { name, args, tts } of trace.traceEvents)
      if (name === "TimeStamp") marks.set(args.data.message, tts);
    return ({ id }) => (SLOWDOWN * (marks.get(`end ${id}`) - marks.get(`start ${id}`))) / 1000;
  };
}

/**
 * @param {string} query
 * @param {Display} display
 * @param {Mode} mode
 */
async function open(query, display = DESKTOP, mode = "plain") {
  const page = await browser.newPage({ ...display, locale: "en-GB" });
  await page.addInitScript(installProbe);
  await page.goto(`${site.url}#/mines?${query}`);
  return { page, at: await locate(page), finish: await measure(page, mode) };
}

/**
 * Not through a locator: the first one makes Playwright listen to every input, on the page's time.
 * @param {Page} page
 * @param {string} state
 */
const isIn = (page, state) => page.evaluate((state) => !!document.querySelector(`[data-state=${state}]`), state);

/**
 * A press and a release, each given its frame, at the pace of a very fast player.
 * @param {Page} page
 * @param {[number, number]} point
 * @param {"left" | "right"} button
 */
async function click(page, point, button = "left") {
  await page.mouse.move(...point);
  await sleep(PACE_MS / 2);
  await page.mouse.down({ button });
  await sleep(PACE_MS);
  const press = await take(page);
  await page.mouse.up({ button });
  await sleep(PACE_MS);
  const release = await take(page);
  const sample = (button === "left" ? release : press).times[0];
  return { sample, written: [...press.written, ...release.written] };
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1].toFixed(1),
  );
  console.log(`${name}: median ${median} ms, 95th percentile ${high} ms, most ${most} ms (${times.length})`);
}

/**
 * Wins one Expert game cell by cell, and starts 19 more. Clicks that open nothing are left out.
 * @param {string} name
 * @param {Display} display
 * @param {Mode} mode
 */
async function expert(name, display, mode) {
  const { page, at, finish } = await open("rows=16&cols=30&mines=99", display, mode);
  /** @type {(row: number, col: number) => [number, number]} */
  const point = (row, col) => (display === PHONE ? at(col, row) : at(row, col));
  const [moves, firsts, restarts] = /** @type {Sample[][]} */ ([[], [], []]);
  for (let game = 0; game < 20; game++) {
    const { sample, written } = await click(page, point(8, 15));
    firsts.push(sample);
    for (const { row, col, mine } of game ? [] : cellsOf(written[0])) {
      if (await isIn(page, "won")) break;
      const move = await click(page, point(row, col), mine ? "right" : "left");
      const said = await page.evaluate(() => document.querySelector("[role=status]")?.textContent);
      if (!said?.includes("Nothing opened")) moves.push(move.sample);
    }
    await page.keyboard.press("n", { delay: PACE_MS });
    restarts.push(...(await take(page)).times);
  }
  const read = await finish();
  report(`Expert, ${name}`, [...moves, ...firsts, ...restarts].map(read));
  report("  first clicks alone", firsts.map(read));
  report("  restarts alone", restarts.map(read));
}

/**
 * @param {string} name
 * @param {Display} display
 * @param {Mode} mode
 */
async function pan(name, display, mode, zoomsOut = 0) {
  const { page, at, finish } = await open(`${HUGE}&mines=60000`, display, mode);
  const [x, y] = at(500, 500);
  await click(page, [x, y]);
  for (let step = 0; step < zoomsOut; step++) await page.keyboard.press("-");
  await page.evaluate(() => Object.assign(window, { panning: true }));
  await page.mouse.down();
  await take(page);
  for (let step = 1; step <= 200; step++) {
    await page.mouse.move(x + 150 * Math.sin(step / 6), y + 150 * Math.cos(step / 6));
    await sleep(PACE_MS / 2);
  }
  const { times } = await take(page);
  report(`Panning 1,000 × 1,000, ${name}`, times.map(await finish()));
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
  const [finish, times] = [await measure(page, mode), /** @type {Sample[]} */ ([])];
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
  const { page, at } = await open("rows=16&cols=30&mines=99");
  for (let game = 1; game <= 500; game++) {
    await page.mouse.click(...at(8, 15));
    await page.waitForFunction(() => document.querySelector("[data-state=playing]"));
    await page.keyboard.press("n");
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
