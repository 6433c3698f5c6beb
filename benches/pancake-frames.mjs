// What a frame of a flip costs the whole browser, with 10 pancakes and with 100.
import { launch } from "../tests/support/launch.mjs";
import { serve } from "../tests/support/server.mjs";
import { processorTime } from "./lib/processes.mjs";

const FLIPS = 6;

const [site, browser] = await Promise.all([serve(), launch()]);

/** Steps forward, and gives the time between the frames of that flip. */
async function flip() {
  dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
  const times = [await new Promise(requestAnimationFrame)];
  while (times[times.length - 1] < times[0] + 900) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, k) => time - times[k]);
}

/** @type {[string, number, number, number][]} */
const CASES = [
  ["watch", 10, 1024, 768],
  ["watch", 100, 1024, 768],
  ["compare", 100, 1024, 768],
  ["watch", 100, 1920, 1080],
];

for (const [mode, pancakes, width, height] of CASES) {
  const page = await browser.newPage({ viewport: { width, height } });
  const stack = Array.from({ length: pancakes }, (_, k) => (k * 37 + 11) % 101);
  await page.goto(`${site.url}#/pancakes?mode=${mode}&stack=${stack}`);
  // Long enough for the worker to be done.
  await page.waitForTimeout(mode === "compare" ? 8000 : 1000);
  const before = await processorTime(browser);
  const intervals = [];
  for (let k = 0; k < FLIPS; k++) intervals.push(...(await page.evaluate(flip)));
  const cost = ((await processorTime(browser)) - before) / intervals.length;
  const rate = (1000 * intervals.length) / intervals.reduce((sum, interval) => sum + interval);
  console.log(
    `${mode}, ${pancakes} pancakes, ${width} × ${height}: ${rate.toFixed(0)} frames a second, ${cost.toFixed(1)} ms of processor time each`,
  );
  await page.close();
}

await browser.close();
site.close();
