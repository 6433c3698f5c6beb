// The processor time that Chromium's processes use.
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {Awaited<ReturnType<typeof import("../../tests/support/launch.mjs").launch>>} Browser */

/**
 * The browser's processes, with the processor time that each has used, in seconds.
 * @param {Browser} browser
 */
export async function processes(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo;
}

/**
 * In milliseconds, over all of the browser's processes.
 * @param {Browser} browser
 */
export const processorTime = async (browser) =>
  1000 * (await processes(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);

/**
 * A new window keeps a core busy for a second or more, loading Chromium's own interface.
 * @param {Browser} browser
 */
export async function untilIdle(browser) {
  for (let tries = 0; tries < 20; tries++) {
    const before = await processorTime(browser);
    await sleep(500);
    if (Math.abs((await processorTime(browser)) - before) < 25) break;
  }
}
