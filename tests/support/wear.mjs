// Long use of the page, and what it holds on to afterwards: for a test and for a benchmark.

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @typedef {object} Work
 * @property {string} route
 * @property {number} count
 * @property {string[]} inputs One is made at each step, in turn: a key, or a route to go to.
 * @property {number} [steps] How many steps one of `count` takes.
 */

/** @type {Record<string, Work>} */
export const WORK = {
  points: { route: "#/tennis", count: 5000, inputs: ["1", "2"] },
  games: { route: "#/mines?rows=9&cols=9&p=6", count: 500, inputs: ["Enter", "n"], steps: 2 },
  "changes of screen": {
    route: "#/",
    count: 500,
    inputs: ["#/pancakes", "#/tennis", "#/mines", "#/tennis?view=matches", "#/tennis/display", "#/"],
  },
};

/**
 * What the page holds once its garbage is collected.
 * @param {Page} page
 */
export async function held(page) {
  const session = await page.context().newCDPSession(page);
  // Rust's closures and their DOM nodes go in two rounds.
  for (let round = 0; round < 3; round++) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  /** @type {number} */
  const wasm = await page.evaluate(
    `import("./flip-set-mine.js").then((app) => app.default()).then(({ memory }) => memory.buffer.byteLength)`,
  );
  await session.detach();
  return { wasm, heap: usedSize, nodes, listeners: jsEventListeners };
}

/**
 * Does `work`, after a tenth as much to warm up, and gives what was held before and after.
 * @param {Page} page
 * @param {string} site
 * @param {Work} work
 */
export async function wear(page, site, { route, count, inputs, steps = 1 }) {
  await page.goto(site + route);
  await page.getByRole("status").waitFor({ state: "attached" });
  if (route === "#/tennis") await page.getByRole("button", { name: "Start the match" }).click();
  if (route.startsWith("#/mines")) await page.locator("[role=grid] [tabindex='0']").focus();

  /** @param {number} times */
  const run = (times) =>
    page.evaluate(
      async ({ inputs, rounds }) => {
        for (let round = 0; round < rounds; round++) {
          for (const input of inputs) {
            if (input.startsWith("#")) location.replace(input);
            else
              document.activeElement?.dispatchEvent(
                new KeyboardEvent("keydown", { key: input, bubbles: true }),
              );
            await new Promise((next) => setTimeout(next));
          }
        }
        await new Promise((settled) => setTimeout(settled, 1500));
      },
      { inputs, rounds: Math.ceil((times * steps) / inputs.length) },
    );
  await run(count / 10);
  const before = await held(page);
  await run(count);
  return { before, after: await held(page) };
}
