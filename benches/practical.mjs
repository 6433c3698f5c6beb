// How long Python takes to start, and a test run once it has.
import { launch } from "../tests/support/launch.mjs";
import {
  fromPractical,
  openProgram,
  PRACTICAL,
  pythonIsReady,
  SOLUTION,
} from "../tests/support/practical.mjs";
import { serve } from "../tests/support/server.mjs";

const RUNS = 7;
const AIM_MS = 1000;

const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ locale: "en-GB" });

/** From the press on Test to the verdict. */
function timeTest() {
  const status = /** @type {Element} */ (document.querySelector("[role=status]"));
  const start = performance.now();
  document.getElementById("test")?.click();
  return new Promise((done) => {
    const observer = new MutationObserver(() => {
      if (/\d \/ 3$/.test(status.textContent ?? "")) done(performance.now() - start);
    });
    observer.observe(status, { childList: true, subtree: true });
  });
}

await page.goto(site.url + PRACTICAL);
await pythonIsReady(page);
await page.reload();
await page.waitForFunction(() => document.querySelector("[role=status]")?.textContent === "Python is ready.");
const startMs = await page.evaluate(() => performance.now());
console.log(`From a reload to Python being ready, with its files kept: ${startMs.toFixed(0)} ms`);

const bodies = SOLUTION.split("\n\n\n").map((text) => `${text.slice(text.indexOf("\n") + 1)}\n`);
const solution = bodies.reduce(
  (text, body) => text.replace("    ...\n", body),
  fromPractical("python/blank_en.py"),
);

for (const [name, program] of Object.entries({
  "The solution, with its doctests": solution,
  "A reversal that never ends": solution.replace("for k in range((i + 1) // 2):", "k = 0\n    while True:"),
})) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    await openProgram(page, program);
    times.push(await page.evaluate(timeTest));
    // The call that illustrates the verdict is recorded after it.
    await page.locator("#run").waitFor();
  }
  const [first] = times;
  const median = times.sort((a, b) => a - b)[(RUNS - 1) / 2];
  console.log(
    `${name}: ${first.toFixed(0)} ms the first time, a median of ${median.toFixed(0)} ms, ${(median / AIM_MS).toFixed(2)} times the aim`,
  );
}

await browser.close();
site.close();
