// What the number of stored matches costs: importing, listing, opening and scoring them, and
// refusing a file that is past a limit. Each match has 128 points, and the profile is on disk.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOnDisk } from "../tests/support/launch.mjs";
import { fileOf, manyMatches, match, WHOLE_SET } from "../tests/support/matches.mjs";
import { serve } from "../tests/support/server.mjs";

/** @typedef {import("../tests/support/minefield.mjs").Page} Page */

const COUNTS = [50, 500, 5000];
/** So many of these matches fit under the limit of 20 MB. */
const MATCHES_A_FILE = 2500;
const RUNS = 3;

const site = await serve();
const folder = await mkdtemp(join(tmpdir(), "tennis-bench-"));
const LIST = `${site.url}#/tennis?view=matches`;

/** Runs in the page. `untilShown` gives the time of the frame that first shows such an element. */
function install() {
  /** @type {(selector: string, text?: string) => Promise<number>} */
  const untilShown = (selector, text = "") =>
    new Promise((done) => {
      const look = () => {
        const found = document.querySelector(selector);
        if (found?.checkVisibility() && found.textContent.includes(text)) done(performance.now());
        else requestAnimationFrame(look);
      };
      look();
    });
  const longest = { ms: 0 };
  new PerformanceObserver((tasks) => {
    longest.ms = Math.max(longest.ms, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  Object.assign(window, { untilShown, longest, firstRow: untilShown("#matches li") });
}

/** @param {Page} page */
const wasmMegabytes = async (page) =>
  Math.round(
    await page.evaluate(
      `import("./flip-set-mine.js").then((app) => app.default()).then(({ memory }) => memory.buffer.byteLength / 1e6)`,
    ),
  );

/** @param {() => Promise<number>} measure */
async function median(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return Math.round(times.sort((a, b) => a - b)[RUNS >> 1]);
}

/**
 * Milliseconds from picking a file until an element shows `text`.
 * @param {Page} page
 * @param {string} file
 * @param {string} selector
 * @param {string} text
 */
async function pick(page, file, selector, text) {
  const path = join(folder, "matches.json");
  await writeFile(path, file);
  await page.goto(LIST);
  await page.reload();
  await page.evaluate(`untilShown("#match-count", "device")`);
  const start = Number(await page.evaluate("longest.ms = 0, performance.now()"));
  await page.locator("#import").setInputFiles(path);
  return Number(await page.evaluate(`untilShown("${selector}", "${text}")`)) - start;
}

/**
 * Milliseconds from the start of a reload until the first matches are listed.
 * @param {Page} page
 */
async function list(page) {
  await page.goto(LIST);
  await page.reload();
  return Number(await page.evaluate("firstRow"));
}

/**
 * Milliseconds from an action in the page until an element shows `text`.
 * @param {Page} page
 * @param {string} action
 * @param {string} selector
 * @param {string} text
 * @returns {Promise<number>}
 */
const time = (page, action, selector, text) =>
  page.evaluate(`(async () => {
    const start = performance.now();
    ${action};
    return (await untilShown("${selector}", "${text}")) - start;
  })()`);

/** @param {string} name */
async function device(name) {
  const { context, page } = await launchOnDisk(join(folder, name));
  await context.addInitScript(install);
  return { context, page };
}

let lastImport = 0;
for (const count of COUNTS) {
  const { context, page } = await device(`profile-${count}`);
  let [importing, longest] = [0, 0];
  for (let first = 0; first < count; first += MATCHES_A_FILE) {
    const file = manyMatches(Math.min(count, MATCHES_A_FILE), WHOLE_SET, first);
    importing += await pick(page, file, "#notice", "added");
    longest = Math.max(longest, await page.evaluate("longest.ms"));
  }
  const ratio = lastImport ? `, ${(importing / lastImport).toFixed(1)} times the previous` : "";
  lastImport = importing;
  console.log(`${count} matches`);
  console.log(
    `  import: ${Math.round(importing)} ms${ratio}; longest task ${longest} ms; wasm ${await wasmMegabytes(page)} MB`,
  );

  const listing = await median(() => list(page));
  console.log(`  reload to list: ${listing} ms; wasm ${await wasmMegabytes(page)} MB`);

  let row = 0;
  const opening = await median(async () => {
    await list(page);
    return time(page, `document.querySelectorAll("[data-act=open]")[${row++}].click()`, "#saving", "Saved");
  });
  const move = `document.querySelector("#undo").click()`;
  const scoring = await median(() => time(page, move, "#saving", "Saved"));
  console.log(`  open a match: ${opening} ms; a move until “Saved”: ${scoring} ms`);

  await page.evaluate(`new Promise((done) => {
    indexedDB.open("flip-set-mine").onsuccess = ({ target }) => {
      const transaction = target.result.transaction("logs", "readwrite");
      transaction.objectStore("logs").delete(IDBKeyRange.bound(["tennis.summaries"], ["tennis.summaries", []]));
      transaction.oncomplete = done;
    };
  })`);
  await page.goto("about:blank");
  await page.goto(LIST);
  console.log(`  load to list, with no summaries: ${Math.round(await page.evaluate("firstRow"))} ms`);
  await context.close();
}

const { context, page } = await device("profile-limits");
const { setup, log } = match(0, "1");
const undoAndRedo = Array.from({ length: 800_000 }, (_, k) => [log[0][0], k % 2 ? "redo" : "undo"]);
for (const [name, file, limit] of [
  ["21 MB", " ".repeat(21 << 20), "20 MB"],
  ["18 MB of undo and redo", fileOf([{ setup, log: [...log, ...undoAndRedo] }]), "50,000"],
]) {
  const ms = Math.round(await pick(page, file, "#import-error", limit));
  console.log(`Refusing ${name}: ${ms} ms; wasm ${await wasmMegabytes(page)} MB`);
}

await context.close();
site.close();
await rm(folder, { recursive: true });
