// A real Mosquitto on loopback, started by scripts/broker, and the steps that put a day on it.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import mqtt from "../../web/node_modules/mqtt/build/index.js";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Awaited<ReturnType<typeof startBroker>>} Broker */
/** @typedef {"officials" | "spectators"} User */

const SCRIPT = fileURLToPath(new URL("../../scripts/broker", import.meta.url));

/** scripts/test and scripts/bench put it on the PATH where they can. */
export const hasMosquitto = !spawnSync("mosquitto", ["-h"]).error;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Gives the process once it listens, and what the script has printed.
 * @param {number} port
 * @param {string} folder
 */
async function run(port, folder) {
  const child = spawn(SCRIPT, ["--port", String(port), "--folder", folder]);
  let printed = "";
  await new Promise((listening, fail) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (text) => {
        printed += text;
        if (/version \S+ running/.test(printed) && printed.includes("Ctrl+C")) listening(undefined);
      });
    child.on("close", () => fail(new Error(printed)));
  });
  return { child, printed };
}

export async function startBroker() {
  const folder = await mkdtemp(join(tmpdir(), "broker-"));
  const port = await freePort();
  let { child, printed } = await run(port, folder);
  /** @param {string} name */
  const printedFor = (name) => printed.match(new RegExp(`^  ${name} .* (\\S+)$`, "m"))?.[1] ?? "";
  const url = printedFor("Broker");
  const passwords = { officials: printedFor("Officials"), spectators: printedFor("Spectators") };
  const acl = await readFile(join(folder, "acl"), "utf8");
  /** @type {mqtt.MqttClient[]} */
  const clients = [];

  async function kill() {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  return {
    url,
    passwords,
    kill,

    async restart() {
      ({ child } = await run(port, folder));
    },

    /** @param {boolean} isAllowed */
    async letOfficialsPublish(isAllowed) {
      await writeFile(join(folder, "acl"), isAllowed ? acl : acl.replace("readwrite", "read"));
      child.kill("SIGHUP");
    },

    /** @param {User} username */
    async connect(username) {
      const options = { username, password: passwords[username], reconnectPeriod: 0 };
      const client = await mqtt.connectAsync(url, { ...options, protocolVersion: 5 });
      clients.push(client);
      return client;
    },

    async stop() {
      await Promise.all(clients.map((client) => client.endAsync(true)));
      await kill();
      await rm(folder, { recursive: true });
    },
  };
}

/**
 * @param {Page} desk
 * @param {string} sheet
 */
export async function loadSheet(desk, sheet) {
  await desk.locator("#order-text").fill(sheet);
  await desk.locator("#preview [type=submit]").click();
  await desk.locator("#day-list").waitFor();
}

/** @param {Page} page */
export async function openLiveDialog(page) {
  await page.locator("[data-open$='-menu']:visible").click();
  await page.locator("#open-live").click();
}

/**
 * @param {Page} page
 * @param {Pick<Broker, "url" | "passwords">} broker
 */
export async function submitBroker(page, { url, passwords }) {
  await page.locator("#live-address").fill(url);
  for (const [user, password] of Object.entries(passwords))
    await page.locator(`#live-${user} [name=secret]`).fill(password);
  await page.locator("#live-dialog [type=submit]").click();
}

/**
 * Gives the spectators' link, once the test has passed, and closes the dialog.
 * @param {Page} page
 */
export async function spectatorsLink(page) {
  await page.locator("#live-sharing").waitFor();
  const link = await page.locator("#live-link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/**
 * @param {Page} desk
 * @param {string} player
 */
export const rowOf = (desk, player) => desk.locator("#day-list tr", { hasText: player });

/**
 * The link that hands over that player's match.
 * @param {Page} desk
 * @param {string} player
 */
export async function slipOf(desk, player) {
  await rowOf(desk, player).locator("[data-act=menu]:visible").click();
  await desk.locator("#row-menu [data-act=hand-over]").click();
  const link = await desk.locator("#handover-link").inputValue();
  await desk.keyboard.press("Escape");
  return link;
}
