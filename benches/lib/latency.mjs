// Times inputs in a Chromium page, each up to the end of the frame that answers it.

/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ from: number, heard: number, frame: number }} Sample
 * On the page's clock: the input, the page's first sight of a move, and a moment within the frame. */
/** @typedef {{ times: Sample[], counted: Sample[], written: string[], frames: number, waiting: number }} Probe */
/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur: number }} TraceEvent In microseconds. */

/**
 * Runs in the page, once the app listens: notes each input with its frame and the counter's, and the
 * writes. Its own work is timed too, so it does little on each input.
 */
export function installProbe() {
  /** @type {Probe} */
  const probe = { times: [], counted: [], written: [], frames: 0, waiting: 0 };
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
  let [heard, pressed] = [0, 0];
  const counter = document.querySelector("#m-left");
  const count = () => probe.counted.push({ from: pressed, heard: pressed, frame: performance.now() });
  if (counter) new MutationObserver(() => requestAnimationFrame(count)).observe(counter, { childList: true });

  /** @param {Event} event */
  function note({ type, timeStamp }) {
    if (type === "pointermove" && !("panning" in window)) return;
    if (type === "pointerdown") pressed = timeStamp;
    const sample = { from: timeStamp, heard, frame: 0 };
    function frame() {
      // A frame drawn before the worker has dealt does not answer a release yet.
      if (questions && type !== "pointerdown") return void requestAnimationFrame(frame);
      sample.frame = performance.now();
      probe.times.push(sample);
      probe.waiting--;
    }
    probe.waiting++;
    requestAnimationFrame(frame);
  }
  const hear = () => {
    heard = performance.now();
  };
  addEventListener("pointermove", hear, true);
  // After the app's own handlers, which would otherwise get their frame sooner.
  for (const type of ["pointerdown", "pointerup", "pointermove", "keydown"]) addEventListener(type, note);
}

/**
 * Takes what the probe has noted since the last call.
 * @param {Page} page
 */
export const take = (page) =>
  page.evaluate(async () => {
    /** @type {Probe} */
    const probe = Reflect.get(window, "probe");
    while (probe.waiting) await new Promise((done) => setTimeout(done, 10));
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
 * Runs `play`, closes the page, and prints how long each row of samples took. A frame ends with the
 * main thread's task that painted and committed it. No script sees that moment, so a trace gives it.
 * @param {Page} page
 * @param {() => Promise<Record<string, Sample[]>>} play
 */
export async function time(page, play) {
  const browser = page.context().browser();
  await browser?.startTracing(page, { categories: ["toplevel", "blink.user_timing"] });
  const zero = await page.evaluate(() => performance.mark("zero").startTime);
  const rows = await play();
  /** @type {TraceEvent[]} */
  const events = JSON.parse(String(await browser?.stopTracing())).traceEvents;
  await page.close();
  const mark = events.find(({ name }) => name === "zero");
  if (!mark) throw new Error("the trace has lost its start");
  const tasks = events
    .filter(({ name, pid, tid }) => name.endsWith("::RunTask") && pid === mark.pid && tid === mark.tid)
    .map(({ ts, dur }) => [ts, ts + dur].map((us) => zero + (us - mark.ts) / 1000));
  /** @param {Sample} sample */
  function took({ from, frame }) {
    // The page's clock is blurred by a tenth of a millisecond.
    const ends = tasks
      .filter(([start, end]) => start - 0.2 < frame && frame < end + 0.2)
      .map(([, end]) => end);
    if (!ends.length) throw new Error("the trace has lost a frame");
    return Math.max(...ends) - from;
  }
  for (const [name, samples] of Object.entries(rows))
    if (samples.length) report(`  ${name}`, samples.map(took));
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
