// How long a match takes to pass through a camera of 1280 × 720: from the tap on "Scan a code"
// until it is on offer. A slip, which is one code, is the baseline for a long three-set match.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cameraSwitches, filmCodes } from "../tests/support/camera.mjs";
import { launch } from "../tests/support/launch.mjs";
import { match } from "../tests/support/matches.mjs";
import { serve } from "../tests/support/server.mjs";

const RUNS = 5;

/** Games of six points, and tie-breaks of twelve. */
const WINS = { A: "121211", B: "212122", a: "121212121211", b: "212121212122" };
const THREE_SETS = `${"AB".repeat(6)}a${"AB".repeat(6)}b${"AB".repeat(5)}AA`;

/**
 * The file of a match with a first fault on every third point, and uneven times to the millisecond.
 * @param {string} games
 */
function fileAfter(games) {
  const { setup } = match(0, "");
  const points = [...games].flatMap((game) => [...WINS[/** @type {keyof typeof WINS} */ (game)]]);
  const events = points.flatMap((point, k) => (k % 3 ? [{ point }] : ["fault", { point }]));
  let [time, seed] = [setup.created, 1];
  const log = events.map((event) => {
    seed = (seed * 48_271) % 2_147_483_647;
    time += 5000 + (seed % 50_000);
    return [time, event];
  });
  const matches = [{ setup: { id: randomUUID(), ...setup, format: "SET3-S:6/TB7" }, log }];
  const text = JSON.stringify({ kind: "flip-set-mine/tennis", version: 2, matches });
  return { events: log.length, file: { name: "match.json", mimeType: "", buffer: Buffer.from(text) } };
}

const site = await serve();
const folder = await mkdtemp(join(tmpdir(), "scanning-bench-"));
const film = join(folder, "camera.y4m");
const browser = await launch(cameraSwitches(film));

async function device() {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1180, height: 820 } });
  await page.goto(`${site.url}#/tennis`);
  await page.locator("#setup").waitFor();
  return page;
}

/** Films the codes of a match, and returns how many they are. @param {string} games */
async function show(games) {
  const page = await device();
  const { events, file } = fileAfter(games);
  await page.locator("#setup [data-scan]").dispatchEvent("click");
  await page.locator("#receiver-file").setInputFiles(file);
  await page.locator("#offer").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("#court").waitFor();
  await page.locator("[data-pass]").first().dispatchEvent("click");
  const codes = await filmCodes(page.locator("#handover figure"), film);
  await page.close();
  return { events, codes };
}

async function scan() {
  const page = await device();
  const ms = await page.evaluate(`new Promise((done) => {
    const start = performance.now();
    new MutationObserver(() => done(performance.now() - start))
      .observe(document.querySelector("#offer"), { attributeFilter: ["open"] });
    document.querySelector("#setup [data-scan]").click();
  })`);
  await page.close();
  return Math.round(Number(ms));
}

let baseline = 0;
for (const [name, games] of Object.entries({ "A slip": "", "Three sets": THREE_SETS })) {
  // Otherwise the camera would offer the last match while the next one is being opened.
  await rm(film, { force: true });
  const { events, codes } = await show(games);
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await scan());
  times.sort((a, b) => a - b);
  const median = times[RUNS >> 1];
  baseline ||= median;
  const ratio = (median / baseline).toFixed(1);
  console.log(`${name}, ${events} events in ${codes} code(s): ${median} ms, ${ratio} times a slip`);
  console.log(`  slowest of ${RUNS}: ${times.at(-1)} ms`);
}

await browser.close();
site.close();
await rm(folder, { recursive: true });
