// Live scores through a real Mosquitto. The rules are tested natively; here are the real client,
// the real broker with the configuration that ships, and the screens.
import { pathToFileURL } from "node:url";
import * as live from "../support/live.mjs";
import { pauseBeforeNewControls } from "../support/pause.mjs";
import { DIST } from "../support/server.mjs";
import { test as base, button, expect, expectAccessible, expectFits, status } from "./fixtures.mjs";
import { start, type } from "./umpire.mjs";

const SHEET = `Court,Event,Team 1,Player 1,Team 2,Player 2,Format
1,Singles 1,Lyon,Ann,Lille,<b>Bea,SET1-S:TB7
2,Singles 2,Lyon,Cleo,Lille,Dora,SET1-S:TB7`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  broker: async ({}, use) => {
    const broker = await live.startBroker();
    await use(broker);
    await broker.stop();
  },

  // Each call opens an address on a device of its own, whose signal can be cut.
  device: async ({ browser, baseURL, problems }, use) => {
    const contexts = [];
    await use(async (address) => {
      const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
      contexts.push(context);
      context.on("weberror", (error) => problems.push(String(error.error().stack)));
      context.on("console", (message) => {
        // The browser itself reports each attempt on a broker that is down.
        const isExpected = message.text().startsWith("WebSocket connection to");
        if (message.type() === "error" && !isExpected) problems.push(message.text());
      });
      await pauseBeforeNewControls(context);
      await context.addInitScript(watchSockets);
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

test.skip(!live.hasMosquitto && !process.env.CI, "Mosquitto is not installed.");

function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.sockets.push(this);
      if (window.hasNoSignal) this.close();
    }
  };
}

const setSignal = (page, hasSignal) =>
  page.evaluate((hasSignal) => {
    window.hasNoSignal = !hasSignal;
    if (!hasSignal) for (const socket of window.sockets) socket.close();
  }, hasSignal);

const indicator = (page) => page.locator(".live-state");
const panel = (board, player) => board.locator("#board-courts > li", { hasText: player });

async function agree(board, broker) {
  const agreement = button(board, `Connect to ${new URL(broker.url).host}`);
  await expect(agreement).toBeVisible();
  expect(await board.evaluate("sockets.length")).toBe(0);
  await agreement.click();
}

/** The topics that the broker keeps under `prefix` and lets `user` read, without their ids. */
async function kept(broker, user, prefix) {
  const [client, officials] = await Promise.all([broker.connect(user), broker.connect("officials")]);
  const last = "flip-set-mine/last/end";
  const kinds = new Set();
  const allHeard = new Promise((done) =>
    client.on("message", (topic) => (topic === last ? done() : kinds.add(topic.split("/")[2]))),
  );
  await client.subscribeAsync([`${prefix}/#`, last]);
  await officials.publishAsync(last, "last");
  await allHeard;
  return [...kinds].sort();
}

test("two courts, a desk and a spectator end with the same results, whatever the network does", async ({
  broker,
  device,
}) => {
  test.slow();
  const desk = await device("./#/tennis/desk");
  await live.loadSheet(desk, SHEET);
  await live.openLiveDialog(desk);
  await live.submitBroker(desk, { ...broker, passwords: { ...broker.passwords, officials: "wrong" } });
  await expect(desk.locator("#live-officials-error")).toHaveText("Wrong user name or password.");
  await expectAccessible(desk);
  await broker.letOfficialsPublish(false);
  await live.submitBroker(desk, broker);
  await expect(desk.locator("#live-officials-error")).toContainText("not allowed to publish");
  await broker.letOfficialsPublish(true);
  await live.submitBroker(desk, broker);
  const link = await live.spectatorsLink(desk);
  expect(link).not.toContain(broker.passwords.officials);
  const prefix = `flip-set-mine/${link.match(/day=(\w+)/)[1]}`;

  await test.step("a printed slip has the code of a hand-over", async () => {
    await live.rowOf(desk, "Ann").locator(".next").click();
    const picture = await desk.locator("#handover figure path").getAttribute("d");
    await desk.keyboard.press("Escape");
    await desk.goto("./#/tennis/desk?print=slips");
    await expect(desk.locator("#slips svg path").first()).toHaveAttribute("d", picture);
    await desk.goto("./#/tennis/desk");
  });

  const board = await device(link);
  await agree(board, broker);
  const takeMatch = async (player) => {
    const slip = await live.slipOf(desk, player);
    expect(slip.length).toBeLessThanOrEqual(500);
    const court = await device(slip);
    await expect(court.getByLabel(`Send the score live to ${new URL(broker.url).host}`)).toBeChecked();
    expect(await court.evaluate("sockets.length")).toBe(0);
    await court.locator("#offer-open").click();
    await expect(indicator(court)).toHaveText("Live");
    return court;
  };
  const expectPoints = async (player, points) => {
    await expect(panel(board, player).locator(".points")).toHaveText(points);
    await expect(live.rowOf(desk, player).locator(".points b")).toHaveText(points);
  };
  const [one, two] = [await takeMatch("Ann"), await takeMatch("Cleo")];
  await type(one, "11");
  await type(two, "2");
  await expectPoints("<b>Bea", ["2", "0"]);
  await expectPoints("Cleo", ["0", "1"]);
  await expectFits(one);

  await test.step("spectators can neither read logs nor publish", async () => {
    expect(await kept(broker, "officials", prefix)).toEqual(["day", "log", "online", "score"]);
    expect(await kept(broker, "spectators", prefix)).toEqual(["day", "online", "score"]);
    const spectator = await broker.connect("spectators");
    await expect(spectator.publishAsync(`${prefix}/day`, "{}", { qos: 1 })).rejects.toThrow("Not authorized");
  });

  await test.step("a dropped connection", async () => {
    await setSignal(one, false);
    await expect(indicator(one)).toHaveText("Not live");
    await type(one, "2");
    await expect(panel(board, "Ann")).toContainText("no signal");
    await expect(live.rowOf(desk, "Ann")).toContainText("no signal");
    await setSignal(one, true);
    await expectPoints("Ann", ["2", "1"]);
    await expect(panel(board, "Ann")).not.toContainText("no signal");
  });

  await test.step("a killed broker, and reloads", async () => {
    await broker.kill();
    await expect(indicator(board)).toHaveText("Not live");
    await type(two, "21");
    await expect(two.locator("#saving")).toHaveText("Saved");
    await Promise.all([two, desk, board].map((page) => page.reload()));
    await broker.restart();
    await expectPoints("Cleo", ["1", "2"]);
    await expectPoints("Ann", ["2", "1"]);
  });

  await setSignal(one, false);
  const spare = await takeMatch("Ann");
  await test.step("a change of tablet, after which the old one comes back", async () => {
    await type(spare, "11");
    await expectPoints("Ann", ["4", "1"]);
    await setSignal(one, true);
    await expect(indicator(one)).toHaveText("Live");
  });

  await test.step("a refused publish", async () => {
    await broker.letOfficialsPublish(false);
    await type(two, "2");
    await indicator(two).click();
    await expect(two.locator("#live-status")).toContainText("not allowed to publish");
    await two.keyboard.press("Escape");
    await broker.letOfficialsPublish(true);
    await expectPoints("Cleo", ["1", "3"]);
    await expect(indicator(two)).toHaveText("Live");
  });

  await test.step("rubbish on the topics", async () => {
    const vandal = await broker.connect("officials");
    const match = "00000000-0000-4000-8000-000000000000/x";
    for (const [topic, payload] of [
      [`score/${match}`, Buffer.from([0xff, 0xfe, 0])],
      [`score/${match}`, "x".repeat(550_000)],
      [`log/${match}`, "1.AAAA"],
      ["day", '{"version":2}'],
      ["end", "stop"],
    ])
      await vandal.publishAsync(`${prefix}/${topic}`, payload, { qos: 1, retain: true });
    await indicator(desk).click();
    // An idle Mosquitto 2.0 sends a long message at about 40 KB a second, and the others wait behind it.
    await expect(desk.locator("#live-dropped")).toContainText("5 unreadable messages", { timeout: 60_000 });
    await expectAccessible(desk);
    await desk.keyboard.press("Escape");
    await expectPoints("Ann", ["4", "1"]);
  });

  await type(spare, "111");
  await type(two, "2222");
  for (const [court, player, score] of [
    [spare, "Ann", ["7", "1"]],
    [two, "Cleo", ["1", "7"]],
  ]) {
    await expect(court.locator("#final-score")).toContainText("7-1");
    await expect(panel(board, player).locator(".sets")).toHaveText(score);
    await expect(live.rowOf(desk, player).locator(".sets b")).toHaveText(score);
  }
  await expect(status(board)).toHaveText("0 matches on court. Lyon: 1, Lille: 1.");
  await expect(desk.locator("#awaiting")).toBeHidden();
  await expectAccessible(board);

  await indicator(desk).click();
  await button(desk, "Stop live scores").click();
  await button(desk, "Stop").click();
  await expect(indicator(board)).toHaveText("Live scores are over");
  for (const page of [desk, one, two, spare]) await expect(indicator(page)).toBeHidden();
  await expect.poll(() => kept(broker, "officials", prefix)).toEqual([]);
});

test("a lone umpire puts a match on a TV that runs the one file", async ({ broker, device, baseURL }) => {
  const court = await device("./");
  const chunks = [];
  court.on("request", (request) => request.url().includes("/broker-") && chunks.push(request.url()));
  await start(court);
  await type(court, "1");
  await live.openLiveDialog(court);
  expect(chunks).toEqual([]);
  await broker.kill();
  await live.submitBroker(court, broker);
  await expect(court.locator("#live-address-error")).toContainText("unreachable");
  await broker.restart();
  await live.submitBroker(court, broker);
  const { hash } = new URL(await live.spectatorsLink(court));
  expect(chunks).toHaveLength(1);

  const board = await device(`${pathToFileURL(`${DIST}/flip-set-mine.html`)}${hash}`);
  await agree(board, broker);
  await type(court, "12");
  await expect(panel(board, "Ann").locator(".points")).toHaveText(["30", "15"]);

  // The same site over https. Chromium lets it reach loopback, so its refusal of other hosts is imitated.
  const secure = await device("about:blank");
  await secure.context().route(/^https:/, async (route) => {
    const response = await fetch(route.request().url().replace("https:", "http:"));
    const body = Buffer.from(await response.arrayBuffer());
    await route.fulfill({ body, contentType: response.headers.get("Content-Type") });
  });
  await secure.context().addInitScript(() => {
    window.WebSocket = function refuse() {
      throw new DOMException("insecure", "SecurityError");
    };
  });
  await secure.goto(baseURL.replace("http:", "https:") + hash);
  await secure.locator("#board-agree").click();
  await expect(status(secure)).toContainText("An https page cannot connect to a ws:// address");
});
