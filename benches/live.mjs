// Live scores on loopback, with a real Mosquitto: the delay from a tap to another browser's board,
// then a full day's load. Every court is the real page, in a profile of its own.
//
// LIVE_SECONDS, LIVE_COURTS and LIVE_SUBSCRIBERS set the size of the load.
import { setTimeout as sleep } from "node:timers/promises";
import { launch } from "../tests/support/launch.mjs";
import * as live from "../tests/support/live.mjs";
import { pauseBeforeNewControls } from "../tests/support/pause.mjs";
import { serve } from "../tests/support/server.mjs";

/** @typedef {import("../tests/support/live.mjs").Page} Page */

const SECONDS = Number(process.env.LIVE_SECONDS ?? 120);
const COURTS = Number(process.env.LIVE_COURTS ?? 32);
const SUBSCRIBERS = Number(process.env.LIVE_SUBSCRIBERS ?? 300);
const TAPS = 21;
/** About ten times the pace of real tennis. */
const SECONDS_A_POINT = 3;

if (!live.hasMosquitto) process.exit(0);

/** @param {number} court */
const player = (court) => `Player ${court}.`;
/** @param {number} court */
const gamesLost = (court) => court % 3;

/**
 * The points of a set that player 1 wins, with as many deuces in its last game as time allows.
 * @param {number} court
 */
function script(court) {
  const games = "2222".repeat(gamesLost(court)) + "1111".repeat(5);
  const deuces = Math.max(2, Math.round((SECONDS / SECONDS_A_POINT - games.length - 2) / 2));
  return [...`${games}${"12".repeat(deuces)}11`];
}

/** @type {(times: number[], share: number) => number} */
const quantile = (times, share) =>
  Math.round(times.toSorted((a, b) => a - b)[Math.floor((times.length - 1) * share)]);

/** Runs in a page. Both browsers read the same clock of this computer. */
function install() {
  const now = () => performance.timeOrigin + performance.now();
  const times = { tapped: 0 };
  addEventListener(
    "pointerup",
    (event) => {
      times.tapped = performance.timeOrigin + event.timeStamp;
    },
    true,
  );
  /** The time of the frame that follows the next change in the points. */
  const nextPoints = () => {
    const read = () => [...document.querySelectorAll(".points")].map((cell) => cell.textContent).join();
    const before = read();
    return new Promise((done) => {
      const look = () => (read() === before ? requestAnimationFrame(look) : done(now()));
      look();
    });
  };
  Object.assign(window, { times, nextPoints });
}

const site = await serve();
const broker = await live.startBroker();
const browsers = [await launch(), await launch()];

/** @type {(address: string, browser?: (typeof browsers)[0]) => Promise<Page>} */
async function open(address, browser = browsers[0]) {
  const context = await browser.newContext({ locale: "en-GB", serviceWorkers: "block" });
  await pauseBeforeNewControls(context);
  await context.addInitScript(install);
  const page = await context.newPage();
  await page.goto(address);
  return page;
}

/** @type {(desk: Page, court: number) => Promise<Page>} */
async function takeMatch(desk, court) {
  const page = await open(await live.slipOf(desk, player(court)));
  await page.locator("#offer-open").click();
  await page.locator(".live-state[data-live]").waitFor();
  return page;
}

/** @type {(court: Page, board: Page) => Promise<number[]>} */
async function delays(court, board) {
  const times = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await sleep(700);
    await board.evaluate("void (window.shown = nextPoints())");
    await court.locator(`.point[data-player="${1 + (tap % 2)}"]`).click();
    times.push(Number(await board.evaluate("shown")) - Number(await court.evaluate("times.tapped")));
  }
  return times;
}

/** @param {string} prefix */
async function subscriber(prefix) {
  const client = await broker.connect("spectators");
  /** @type {Map<string, string>} The last sets of each court. */
  const sets = new Map();
  const heard = { sets, bytes: 0 };
  client.stream.on("data", (bytes) => {
    heard.bytes += bytes.length;
  });
  client.on("message", (topic, payload) => {
    if (!topic.includes("/score/")) return;
    const score = JSON.parse(payload.toString());
    if (score.winner === 1) sets.set(score.court, score.sets.flat().join("-"));
  });
  await client.subscribeAsync(
    ["online/#", "score/#", "day", "end"].map((filter) => `${prefix}/${filter}`),
    { qos: 1 },
  );
  return heard;
}

try {
  const numbers = Array.from({ length: COURTS }, (_, index) => index + 1);
  const rows = [0, ...numbers].map((court) => `${court},Lyon,${player(court)},Lille,Opponent,SET1-S:6/TB7`);
  const desk = await open(`${site.url}#/tennis/desk`, browsers[1]);
  await live.loadSheet(desk, ["Court,Team 1,Player 1,Team 2,Player 2,Format", ...rows].join("\n"));
  await live.openLiveDialog(desk);
  await live.submitBroker(desk, broker);
  const link = await live.spectatorsLink(desk);
  const board = await open(link, browsers[1]);
  await board.locator("#board-agree").click();

  const times = await delays(await takeMatch(desk, 0), board);
  console.log(`From a tap to another browser's board, ${TAPS} taps:`);
  console.log(`  median ${quantile(times, 0.5)} ms, longest ${quantile(times, 1)} ms`);

  const courts = [];
  for (const court of numbers) courts.push(await takeMatch(desk, court));
  /** @type {Awaited<ReturnType<typeof subscriber>>[]} */
  const audience = [];
  while (audience.length < SUBSCRIBERS)
    audience.push(await subscriber(`flip-set-mine/${link.match(/day=(\w+)/)?.[1]}`));
  await desk.evaluate(`window.lags = [];
    (function measure(due = performance.now()) {
      lags.push(performance.now() - due);
      setTimeout(measure, 50, performance.now() + 50);
    })()`);

  const [start, bytesBefore] = [Date.now(), audience[0].bytes];
  await Promise.all(
    courts.map(async (page, index) => {
      const keys = script(index + 1);
      for (const [place, key] of keys.entries()) {
        await sleep(
          Math.max(0, start + ((place + index / COURTS) * SECONDS * 1000) / keys.length - Date.now()),
        );
        await page.keyboard.press(key);
      }
    }),
  );
  const seconds = Math.round((Date.now() - start) / 1000);
  await sleep(3000);

  const points = numbers.flatMap(script).length;
  const lags = /** @type {number[]} */ (await desk.evaluate("lags"));
  /** @type {(cells: ReturnType<Page["locator"]>) => Promise<string>} */
  const joined = async (cells) => (await cells.allTextContents()).join("-");
  const right = { desk: 0, board: 0, subscribers: 0 };
  for (const court of numbers) {
    const result = `6-${gamesLost(court)}`;
    const panel = board.locator("#board-courts > li", { hasText: player(court) });
    right.desk += Number((await joined(live.rowOf(desk, player(court)).locator(".sets b"))) === result);
    right.board += Number((await joined(panel.locator(".sets span"))) === result);
    right.subscribers += Number(audience.every(({ sets }) => sets.get(String(court)) === result));
  }
  console.log(`${COURTS} courts, ${SUBSCRIBERS} subscribers, ${points} points in ${seconds} s:`);
  console.log(
    `  right results: ${right.desk} at the desk, ${right.board} on the board, ${right.subscribers} for every subscriber`,
  );
  console.log(
    `  the desk is late by ${quantile(lags, 0.5)} ms at the median, ${quantile(lags, 0.99)} ms at the 99th centile, ${quantile(lags, 1)} ms at most`,
  );
  console.log(
    `  a spectator receives ${Math.round((audience[0].bytes - bytesBefore) / points)} bytes a point`,
  );
  if (Object.values(right).some((count) => count !== COURTS)) process.exitCode = 1;
} finally {
  await Promise.all(browsers.map((browser) => browser.close()));
  await broker.stop();
  site.close();
}
