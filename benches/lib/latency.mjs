// Times inputs in a Chromium page, each up to the end of the frame that answers it.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {Awaited<ReturnType<typeof import("../../tests/support/launch.mjs").launch>>} Browser */
/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ id: number, ms: number, inPage: number }} Sample `inPage` starts when the page hears of it. */
/** @typedef {"slowed" | "processor" | "plain"} Mode */
/** @typedef {{ times: Sample[], counted: number[], written: string[], frames: number, settled: Promise<unknown> }} Probe */

export const SLOWDOWN = 4;

/** Runs in the page: times each input up to the end of its frame, and of the counter's; notes the writes. */
export function installProbe() {
  /** @type {Probe} */
  const probe = { times: [], counted: [], written: [], frames: 0, settled: Promise.resolve() };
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
  const { postMessage, terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    questions = 0;
    terminate.call(this);
  };
  Worker.prototype.postMessage = function (/** @type {unknown} */ question) {
    questions++;
    this.addEventListener("message", () => questions--, { once: true });
    postMessage.call(this, question);
  };
  // An urgent task posted from a frame's callback runs once that frame is painted.
  /** @param {() => void} task */
  const oncePainted = (task) =>
    Reflect.get(window, "scheduler").postTask(task, { priority: "user-blocking" });
  let [inputs, pressed] = [0, 0];
  const counter = new MutationObserver(() =>
    requestAnimationFrame(() => oncePainted(() => probe.counted.push(performance.now() - pressed))),
  );
  /** @param {Event} event */
  function time(event) {
    const [id, heard] = [inputs++, performance.now()];
    console.timeStamp(`start ${id}`);
    if (event.type === "pointerdown") pressed = event.timeStamp;
    const left = id === 0 && document.querySelector("#m-left");
    if (left) counter.observe(left, { childList: true });
    probe.settled = new Promise((done) => {
      const end = () => {
        const now = performance.now();
        probe.times.push({ id, ms: now - event.timeStamp, inPage: now - heard });
        done(console.timeStamp(`end ${id}`));
      };
      // A frame drawn before the worker has dealt does not answer a release yet.
      const frame = () =>
        questions && event.type !== "pointerdown" ? requestAnimationFrame(frame) : oncePainted(end);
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
export const take = (page) =>
  page.evaluate(async () => {
    /** @type {Probe} */
    const probe = Reflect.get(window, "probe");
    await probe.settled;
    const [times, counted, written] = [
      probe.times.splice(0),
      probe.counted.splice(0),
      probe.written.splice(0),
    ];
    const taken = { times, counted, written, frames: probe.frames };
    probe.frames = 0;
    return taken;
  });

/**
 * A new window keeps a core busy for a second or more, loading Chromium's own interface.
 * @param {Browser} browser
 */
async function untilIdle(browser) {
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
 * @param {Browser} browser
 * @param {Page} page
 * @param {Mode} mode
 * @returns {Promise<() => Promise<(sample: Sample) => number>>}
 */
export async function measure(browser, page, mode) {
  await untilIdle(browser);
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
 * @param {string} name
 * @param {number[]} times
 */
export function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, most] = [0.5, 0.95, 1].map((share) =>
    sorted[Math.ceil(share * sorted.length) - 1].toFixed(1),
  );
  console.log(`${name}: median ${median} ms, 95th percentile ${high} ms, most ${most} ms (${times.length})`);
}
