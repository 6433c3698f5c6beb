// Slows a page's main thread with Chromium's own throttle, and checks by how much.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { processes } from "./processes.mjs";

/** @typedef {import("./processes.mjs").Browser} Browser */
/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */

export const SLOWDOWN = 4;
const LAST_CORE = availableParallelism() - 1;

/** @param {(string | number)[]} args */
const taskset = (...args) => spawnSync("taskset", args.map(String)).status === 0;

/**
 * Keeps this script and the browser on the cores from 0 to `last`. Returns whether it could.
 * @param {Browser} browser
 * @param {number} last
 */
async function confine(browser, last) {
  const ids = [...(await processes(browser)).map(({ id }) => id), process.pid];
  return ids.map((id) => taskset("-apc", `0-${last}`, id)).some(Boolean);
}

/**
 * The median time of a fixed sum.
 * @param {Page} page
 */
const timeSum = (page) =>
  page.evaluate(() => {
    const times = Array.from({ length: 15 }, () => {
      const start = performance.now();
      for (let [k, sum] = [0, 0]; k < 1e6; k++) sum += Math.sin(sum + k);
      return performance.now() - start;
    });
    return times.sort((a, b) => a - b)[7];
  });

/**
 * The throttle makes the main thread spin even at rest, so the system runs any other thread first.
 * Where `taskset` exists, that thread gets a core to itself, until `release`.
 * @param {Browser} browser
 * @param {Page} page
 */
export async function throttle(browser, page) {
  const [plain, before] = [await timeSum(page), await processes(browser)];
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await timeSum(page);
  const after = await processes(browser);
  const spent = after.map(({ id, cpuTime }) => cpuTime - (before.find((p) => p.id === id)?.cpuTime ?? 0));
  const renderer = after[spent.indexOf(Math.max(...spent))].id;

  const pinned =
    LAST_CORE > 0 && (await confine(browser, LAST_CORE - 1)) && taskset("-pc", LAST_CORE, renderer);
  const release = () => confine(browser, LAST_CORE);
  return { slowdown: (await timeSum(page)) / plain, pinned, release };
}
