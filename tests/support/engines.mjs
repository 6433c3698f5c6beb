// Starts the system's WebKit or Firefox under its WebDriver server. Playwright drives only its own
// patched builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { openSession } from "./webdriver.mjs";

/**
 * @typedef {object} Engine
 * @property {string[]} programs The driver first.
 * @property {(port: number) => string[]} driverArguments
 * @property {object} capabilities
 */

const FIREFOX = onPath("firefox-esr") ? "firefox-esr" : "firefox";

/** @type {Record<string, Engine>} */
export const ENGINES = {
  WebKit: {
    programs: ["WebKitWebDriver", "Xvfb"],
    driverArguments: (port) => [`--port=${port}`],
    capabilities: {},
  },
  Firefox: {
    programs: ["geckodriver", FIREFOX],
    driverArguments: (port) => [`--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: onPath(FIREFOX),
        args: ["-headless"],
        prefs: {
          "intl.accept_languages": "en-GB",
          // Firefox calls its maker's services as it starts. The tests' server needs no name.
          "network.dns.disabled": true,
          "network.proxy.type": 0,
        },
      },
    },
  },
};

const START_MS = 60_000;

/** @param {Engine} engine */
export const missingPrograms = ({ programs }) => programs.filter((name) => !onPath(name));

/**
 * Lends `use` a browser that keeps all its files in `home`, then ends every process it took.
 * @param {Engine} engine
 * @param {string} home
 * @param {(browser: import("./webdriver.mjs").Session) => Promise<void>} use
 */
export async function withBrowser(engine, home, use) {
  expect(missingPrograms(engine), "missing programs").toEqual([]);
  mkdirSync(home, { recursive: true });
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" };
  const group = processes();
  try {
    const DISPLAY = engine.programs.includes("Xvfb") ? await startDisplay(group, env) : undefined;
    const port = await freePort();
    group.start(engine.programs[0], engine.driverArguments(port), { ...env, DISPLAY });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`), "the driver answers").toPass({ timeout: START_MS });
    await use(await openSession(address, engine.capabilities));
  } catch (error) {
    console.error(group.printed());
    throw error;
  } finally {
    group.end();
  }
}

/** Programs that end together with all that they started, even if the test runner leaves first. */
function processes() {
  /** @type {number[]} */
  const leaders = [];
  let printed = "";

  /**
   * @param {string} program
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} env
   */
  function start(program, args, env) {
    const child = spawn(program, args, { env, detached: true });
    if (child.pid) leaders.push(child.pid);
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  }

  function end() {
    process.off("exit", end);
    for (const leader of leaders) {
      try {
        process.kill(-leader, "SIGTERM");
      } catch {
        // The whole group has ended already.
      }
    }
  }

  process.on("exit", end);
  return { start, end, printed: () => printed };
}

/**
 * Xvfb picks a free display, and prints its number once it is ready.
 * @param {ReturnType<typeof processes>} group
 * @param {NodeJS.ProcessEnv} env
 */
async function startDisplay(group, env) {
  group.start("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1100x24"], env);
  const number = /^\d+(?=\n)/m;
  await expect.poll(group.printed, { timeout: START_MS }).toMatch(number);
  return `:${group.printed().match(number)}`;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/** @param {string} name */
function onPath(name) {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}
