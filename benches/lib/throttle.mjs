// Slows a page's main thread with Chromium's own throttle, and checks by how much.
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {Awaited<ReturnType<typeof import("../../tests/support/launch.mjs").launch>>} Browser */
/** @typedef {import("../../tests/support/minefield.mjs").Page} Page */

export const SLOWDOWN = 4;
const LAST_CORE = availableParallelism() - 1;

/** @param {(string | number)[]} args */
const taskset = (...args) => spawnSync("taskset", args.map(String)).status === 0;

/**
 * The browser's processes, with the processor time that each has used, in seconds.
 * @param {Browser} browser
 */
async function processes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo;
}

/**
 * A new window keeps a core busy for a second or more, loading Chromium's own interface.
 * @param {Browser} browser
 */
export async function untilIdle(browser) {
  const spent = async () => (await processes(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  for (let tries = 0; tries < 20; tries++) {
    const before = await spent();
    await sleep(500);
    if (Math.abs((await spent()) - before) < 0.025) break;
  }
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

  /** @param {number} last */
  const confine = (last, ids = after.map(({ id }) => id)) =>
    [...ids, process.pid].map((id) => taskset("-apc", `0-${last}`, id)).some(Boolean);
  const pinned = LAST_CORE > 0 && confine(LAST_CORE - 1) && taskset("-pc", LAST_CORE, renderer);
  const release = async () =>
    confine(
      LAST_CORE,
      (await processes(browser)).map(({ id }) => id),
    );
  return { slowdown: (await timeSum(page)) / plain, pinned, release };
}
