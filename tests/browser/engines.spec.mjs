// One journey through the three screens, in the engines that the other specs do not use.
import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { ENGINES, missingPrograms, withBrowser } from "../support/engines.mjs";
import { PATIENCE, PRACTICAL, SOLUTION } from "../support/practical.mjs";
import { DIST, serve } from "../support/server.mjs";

const STATUS = "[role=status]";
const ESCAPE = "\uE00C";
const PAGE_DOWN = "\uE00F";
const ARROW_RIGHT = "\uE014";

// A browser's first start on a new machine is slow.
test.describe.configure({ timeout: 300_000 });

for (const [name, engine] of Object.entries(ENGINES))
  test.describe(name, () => {
    const missing = missingPrograms(engine);
    test.skip(missing.length > 0 && process.env.CI !== "true", `needs ${missing.join(" and ")}`);

    const travel = (url) =>
      withBrowser(engine, test.info().outputPath("home"), (browser) => journey(browser, url));

    test("the site works from end to end", async () => {
      const folder = await watchedCopy("index.html");
      const site = await serve((file) => readFile(join(folder, file)));
      await travel(site.url).finally(site.close);
    });

    test("Python runs a pupil's program, in a worker that is confined", async () => {
      const folder = await watchedCopy("index.html");
      const site = await serve((file) => readFile(join(folder, file)));
      const home = test.info().outputPath("home");
      await withBrowser(engine, home, (browser) => writePython(browser, site.url)).finally(site.close);
    });

    test("the one-file edition works from file://", async () => {
      const file = "flip-set-mine.html";
      await travel(pathToFileURL(join(await watchedCopy(file), file)).href);
    });
  });

/** A copy of the build, where `page` starts with the watcher, ahead of its Content-Security-Policy. */
async function watchedCopy(page) {
  const folder = test.info().outputPath("site");
  await cp(DIST, folder, { recursive: true });
  await cp(new URL("../support/watcher.js", import.meta.url), join(folder, "watcher.js"));
  const markup = await readFile(join(folder, page), "utf8");
  await writeFile(
    join(folder, page),
    markup.replace(/<meta charset[^>]*>/, '$&<script src="watcher.js"></script>'),
  );
  return folder;
}

async function journey(browser, url) {
  await browser.resize({ width: 1180, height: 900 });
  await browser.goto(url);
  await browser.click('main a[href="#/pancakes"]');
  await sortPancakes(browser);
  await openMenu(browser);
  await scorePoints(browser);
  const board = await playMinesweeper(browser);

  await expectNoProblem(browser);
  await browser.reload();
  await expect.poll(() => cells(browser)).toEqual(board);
  await visit(browser, "tennis");
  await expectText(browser, STATUS, "30 - 15");
  await expectNoProblem(browser);
}

async function writePython(browser, url) {
  const expectStatus = (text) => expect.poll(() => browser.text(STATUS), PATIENCE).toMatch(text);
  await browser.resize({ width: 1180, height: 900 });
  await browser.goto(url + PRACTICAL);
  await expectStatus("Python is ready.");
  const evaluation = "from pyodide.ffi import to_js\nevaluate = to_js([]).constructor.constructor";
  await browser.evaluate(pickProgram, `${SOLUTION}\n${evaluation}\n\n`);
  await expectText(browser, "#saving", "Saved");
  await browser.click("#editor");
  await browser.type(`${PAGE_DOWN.repeat(3)}print(6 * 7); evaluate(str(1))`);
  await browser.click("#test");
  // The page's Content-Security-Policy holds in the worker.
  await expectStatus(/EvalError.*3 \/ 3$/s);
  await expectText(browser, "#output", "42");
  await browser.click("#animate");
  await expectStatus("tri_crepes runs on");
  await expectPainted(browser, ".player canvas");
  await expectNoProblem(browser);
}

function pickProgram(text) {
  const [input, picked] = [document.querySelector("#files"), new DataTransfer()];
  picked.items.add(new File([text], "a.py"));
  input.files = picked.files;
  input.dispatchEvent(new Event("change"));
}

async function sortPancakes(browser) {
  await expectText(browser, STATUS, "5, 7, 1, 4, 9, 8, 3, 4, 0, 6");
  await browser.click("#forward");
  await expectText(browser, STATUS, "9, 4, 1, 7, 5, 8, 3, 4, 0, 6");
  await expectPainted(browser, "#pile");
  // Only the worker knows the shortest solution.
  await browser.click("label:has([name=mode][value=compare])");
  await expectText(browser, "#lanes", /\b9\b/);
}

async function openMenu(browser) {
  await browser.click("[data-open='#menu']");
  const shareOfWindow = () =>
    (document.querySelector("dialog[open]")?.offsetHeight ?? innerHeight) / innerHeight;
  await expect.poll(() => browser.evaluate(shareOfWindow), "the menu is not stretched").toBeLessThan(0.9);
  await browser.type(ESCAPE);
}

async function scorePoints(browser) {
  await visit(browser, "tennis");
  await browser.click("#setup [type=submit]");
  await expectText(browser, STATUS, "0 - 0");
  await browser.click('.point[data-player="1"]');
  await expectText(browser, STATUS, "15 - 0");
  await browser.type("21");
  await expectText(browser, STATUS, "30 - 15");
  await expectText(browser, "#saving", "Saved");
  await expectPainted(browser, "#scoreboard");
}

/** Digs the middle of a new board, and gives its cells once the game is stored. */
async function playMinesweeper(browser) {
  await visit(browser, "mines?rows=9&cols=9&mines=16");
  await expect.poll(() => cells(browser)).toHaveLength(9 * 9);
  await browser.click("[role=row][aria-rowindex='5'] [aria-colindex='5']");
  await expect.poll(async () => (await cells(browser))[4 * 9 + 4]).not.toContain("hidden");
  await expectPainted(browser, "#m-canvas");
  await browser.type(ARROW_RIGHT);
  await expect.poll(() => browser.evaluate(ringedColumn), "the keys' focus shows after a click").toBe("6");
  // The set-up and the move.
  await expect.poll(() => browser.evaluate(countStored, "mines")).toBeGreaterThan(1);
  return cells(browser);
}

const visit = (browser, route) => browser.evaluate((hash) => location.assign(hash), `#/${route}`);

const cells = (browser) =>
  browser.evaluate(() => [...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel));

const expectText = (browser, selector, text) => expect.poll(() => browser.text(selector)).toMatch(text);

const expectNoProblem = async (browser) =>
  expect(await browser.evaluate(() => window.problems), "page errors").toEqual([]);

const expectPainted = (browser, canvas) =>
  expect.poll(() => browser.evaluate(countColours, canvas)).toBeGreaterThan(10);

/** The column of the focused cell, if its top edge is painted in the colour of the focus. */
function ringedColumn() {
  const [canvas, cell] = [document.querySelector("#m-canvas"), document.activeElement];
  const [board, box] = [canvas, cell].map((element) => element.getBoundingClientRect());
  const [x, y] = [box.x + box.width / 2 - board.x, box.y + 2 - board.y].map((at) => at * devicePixelRatio);
  const [r, g, b] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
  const focus = getComputedStyle(canvas).getPropertyValue("--focus").trim();
  return focus === `#${((r << 16) | (g << 8) | b).toString(16)}` && cell.ariaColIndex;
}

function countColours(selector) {
  const canvas = document.querySelector(selector);
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

function countStored(shelf) {
  return new Promise((done) => {
    indexedDB.open("flip-set-mine").onsuccess = ({ target: { result: database } }) => {
      const logs = database.transaction("logs").objectStore("logs");
      logs.count(IDBKeyRange.bound([shelf], [shelf, []])).onsuccess = ({ target }) => done(target.result);
      database.close();
    };
  });
}
