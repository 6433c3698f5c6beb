// The page as a whole: a first and a return visit on a slow link, an idle scoreboard, and memory over long use.
import { launch } from "../tests/support/launch.mjs";
import { serve } from "../tests/support/server.mjs";
import { WORK, wear } from "../tests/support/wear.mjs";

const LOADS = 5;
const IDLE_SECONDS = 10;

const [site, browser] = await Promise.all([serve(), launch()]);

/**
 * Opens `route` in a new tab, on a slow link and a slow processor. Gives the milliseconds until its
 * first paint, and until the frame after the module has filled the screen.
 * @param {Awaited<ReturnType<typeof browser.newContext>>} context
 * @param {string} route
 * @returns {Promise<{ painted: number, usable: number }>}
 */
async function load(context, route) {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const painted = new Promise((done) =>
      new PerformanceObserver((paints) => {
        for (const { startTime } of paints.getEntriesByName("first-contentful-paint")) done(startTime);
      }).observe({ type: "paint" }),
    );
    const usable = new Promise((done) =>
      new MutationObserver(() => {
        if (document.querySelector("body[data-screen] [role=status]")?.textContent)
          requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      }).observe(document, { childList: true, subtree: true }),
    );
    Object.assign(window, { times: Promise.all([painted, usable]) });
  });
  await page.goto(site.url + route, { waitUntil: "commit" });
  /** @type {number[]} */
  const [painted, usable] = await page.evaluate("times");
  await page.locator("body[data-offline=ready]").waitFor({ state: "attached" });
  await page.close();
  return { painted, usable };
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `${sorted[sorted.length >> 1]} (${sorted.at(-1)})`;
}

async function idleFrames() {
  const page = await browser.newPage({ locale: "en-GB" });
  await page.goto(`${site.url}#/tennis`);
  await page.getByRole("button", { name: "Start the match" }).click();
  await page.keyboard.press("1");
  await page.waitForTimeout(2000);
  const frames = await page.evaluate(async (seconds) => {
    let frames = 0;
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (draw) => ++frames && requestAnimationFrame(draw);
    await new Promise((done) => setTimeout(done, 1000 * seconds));
    return frames;
  }, IDLE_SECONDS);
  await page.close();
  return frames;
}

// The server compresses each file on its first request, which must not be timed.
const warmUp = await browser.newContext();
await load(warmUp, "#/");
await warmUp.close();

console.log(`At 1.6 Mbit/s, 150 ms of latency and a CPU slowed 4 times: median (slowest) of ${LOADS}, in ms`);
for (const route of ["#/", "#/pancakes", "#/tennis", "#/mines"]) {
  const visits = [];
  for (let round = 0; round < LOADS; round++) {
    const context = await browser.newContext();
    const first = await load(context, route);
    visits.push({ first, again: await load(context, route) });
    await context.close();
  }
  console.log(
    `  ${route.padEnd(11)} first paint ${summary(visits.map(({ first }) => first.painted))},`,
    `usable ${summary(visits.map(({ first }) => first.usable))};`,
    `a return visit usable ${summary(visits.map(({ again }) => again.usable))}`,
  );
}

console.log(`Idle scoreboard: ${await idleFrames()} frames in ${IDLE_SECONDS} s`);

for (const [name, work] of Object.entries(WORK)) {
  const page = await browser.newPage({ locale: "en-GB" });
  const { before, after } = await wear(page, site.url, work);
  /** @param {keyof typeof before} part */
  const change = (part, unit = 1) =>
    [before, after].map((held) => +(held[part] / unit).toFixed(2)).join(" → ");
  console.log(
    `${work.count} ${name}: wasm ${change("wasm", 2 ** 20)} MiB, JS heap ${change("heap", 2 ** 20)} MiB,`,
    `${change("nodes")} DOM nodes, ${change("listeners")} listeners`,
  );
  await page.close();
}

await browser.close();
site.close();
