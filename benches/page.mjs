// The page as a whole: its first load on a slow link, an idle scoreboard, and memory over long use.
import { launch } from "../tests/support/launch.mjs";
import { serve } from "../tests/support/server.mjs";
import { WORK, wear } from "../tests/support/wear.mjs";

const LOADS = 5;
const IDLE_SECONDS = 10;

const [site, browser] = await Promise.all([serve(), launch()]);

/**
 * Milliseconds from the start of a first visit until the frame after the screen can be used.
 * @param {string} route
 */
async function firstLoad(route) {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 150,
    downloadThroughput: 1_600_000 / 8,
    uploadThroughput: 750_000 / 8,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const usable = new Promise((done) =>
      new MutationObserver(() => {
        if (document.querySelector("[role=status]")?.textContent)
          requestAnimationFrame(() => setTimeout(() => done(performance.now())));
      }).observe(document, { childList: true, subtree: true }),
    );
    Object.assign(window, { usable });
  });
  await page.goto(site.url + route, { waitUntil: "commit" });
  /** @type {number} */
  const ms = await page.evaluate("usable");
  await page.close();
  return ms;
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

console.log(`First visit at 1.6 Mbit/s, 150 ms of latency and a CPU slowed 4 times; ${LOADS} loads`);
for (const route of ["#/", "#/pancakes", "#/tennis", "#/mines"]) {
  const times = [];
  for (let load = 0; load < LOADS; load++) times.push(Math.round(await firstLoad(route)));
  times.sort((a, b) => a - b);
  console.log(`  ${route.padEnd(11)} median ${times[LOADS >> 1]} ms, slowest ${times.at(-1)} ms`);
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
