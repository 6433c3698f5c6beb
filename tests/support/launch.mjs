// Starts Chromium outside the test runner's care: for benchmarks, and for tests that kill it.
import { chromium } from "@playwright/test";

/** @param {string[]} args Chromium's own switches. */
export const launch = (args = []) => chromium.launch({ executablePath: process.env.CHROMIUM, args });

/**
 * A browser whose storage is on the disk, in `profile`.
 * @param {string} profile
 * @param {import("@playwright/test").BrowserContextOptions} options
 */
export async function launchOnDisk(profile, options = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    locale: "en-GB",
    ...options,
  });

  /** Ends every process of the browser at once, with no chance to write anything more. */
  async function kill() {
    const session = await context.browser()?.newBrowserCDPSession();
    const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
    const main = processInfo.find(({ type }) => type === "browser");
    if (!main) throw new Error("the browser's process was not found");
    const closed = context.waitForEvent("close");
    // Playwright makes the browser the leader of its own process group.
    process.kill(-main.id, "SIGKILL");
    await closed;
  }

  return { context, page: context.pages()[0], kill };
}
