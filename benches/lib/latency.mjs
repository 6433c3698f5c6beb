// Times inputs in a Chromium page, each up to the end of the frame that answers it.

/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */
/** @typedef {{ ms: number, inPage: number }} Sample For a move, `inPage` starts when the page hears of it. */
/** @typedef {{ times: Sample[], counted: number[], written: string[], frames: number, waiting: number }} Probe */

/**
 * Runs in the page, once the app listens: times each input up to the end of its frame, and of the
 * counter's, and notes the writes. Its own work is timed too, so it does little on each input.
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
  // An urgent task posted from a frame's callback runs once that frame is painted.
  /** @param {() => void} task */
  const oncePainted = (task) =>
    Reflect.get(window, "scheduler").postTask(task, { priority: "user-blocking" });
  let [heard, pressed] = [0, 0];
  const counter = document.querySelector("#m-left");
  const count = () => oncePainted(() => probe.counted.push(performance.now() - pressed));
  if (counter) new MutationObserver(() => requestAnimationFrame(count)).observe(counter, { childList: true });

  /** @param {Event} event */
  function time({ type, timeStamp }) {
    if (type === "pointermove" && !("panning" in window)) return;
    if (type === "pointerdown") pressed = timeStamp;
    const start = heard;
    const end = () => {
      const now = performance.now();
      probe.times.push({ ms: now - timeStamp, inPage: now - start });
      probe.waiting--;
    };
    // A frame drawn before the worker has dealt does not answer a release yet.
    const frame = () =>
      questions && type !== "pointerdown" ? requestAnimationFrame(frame) : oncePainted(end);
    probe.waiting++;
    requestAnimationFrame(frame);
  }
  const hear = () => {
    heard = performance.now();
  };
  addEventListener("pointermove", hear, true);
  // After the app's own handlers, which would otherwise get their frame sooner.
  for (const type of ["pointerdown", "pointerup", "pointermove", "keydown"]) addEventListener(type, time);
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
