// What a pupil's program cannot do: run for ever, take all the memory, or leave its worker.
import { once } from "node:events";
import { createServer } from "node:http";
import { runInNewContext } from "node:vm";
import {
  file,
  openProgram,
  PATIENCE,
  PRACTICAL,
  pythonIsReady,
  SOLUTION,
  verdictOn,
} from "../support/practical.mjs";
import { button, expect, status, test } from "./fixtures.mjs";

test.describe.configure({ timeout: 300_000 });

/** It runs none of the program's lines, so no budget of steps ends it. */
const HANG = "sum(range(10 ** 15))";

const JAVASCRIPT = "from pyodide.ffi import to_js\nFunction = to_js([]).constructor.constructor\n";

const output = (page) => page.locator("#output");

test("each limit ends with a plain message, and the program stays", async ({ page }) => {
  await page.goto(PRACTICAL);
  const main = (code) => verdictOn(page, `${SOLUTION}\n${code}\n`);

  await main(
    "import random, time, copy, datetime\ntime.sleep(0.01)\nprint(random.randint(4, 4), datetime.date.today().year > 2000)",
  );
  await expect(output(page)).toHaveText("4 True");
  await main("print('x' * 1_000_000)");
  await expect(output(page)).toHaveText(`${"x".repeat(10_000)} Only the first 10,000 characters are shown.`);
  expect(await main("t = [0]\nwhile True:\n    t = t + t")).toMatch(/more memory than it may have.*3 \/ 3$/);
  expect(await main("t = bytes(300_000_000)")).toContain("more memory than it may have");
  expect(await main("with open('a', 'w') as f: f.write('a')")).toContain("No space left");
  expect(await main(`${JAVASCRIPT}Function('return 1')`)).toContain("EvalError");

  await page.locator("input[type=file]").setInputFiles(file("long.py", "#".repeat(102_401)));
  await expect(page.locator("#notice")).toContainText("the limit is 100 KB");
  await page.locator(".cm-content").focus();
  await page.keyboard.insertText("#".repeat(102_401));
  await expect(page.locator(".cm-line").first()).toHaveText(SOLUTION.split("\n")[0]);

  await openProgram(page, "def tri_crepes(tab):\n    while True:\n        tab.reverse()\n");
  await button(page, "Animate").click();
  await expect(status(page)).toContainText("The animation stops after 10,000 steps", PATIENCE);
  await expect(page.locator("#step-count")).toContainText("/ 10000");

  expect(await main(`def renverser_jusqu_a(tab, i):\n    ${HANG}`)).toMatch(/took too long.*2 \/ 3$/);
  expect(await main("import os\nos._exit(1)")).toMatch(/Python broke down.*3 \/ 3$/);

  await openProgram(page, `${SOLUTION}\n${HANG}\n`);
  await pythonIsReady(page);
  await button(page, "Test").click();
  await button(page, "Stop").click();
  await expect(status(page)).toHaveText("Stopped.");
  await expect(page.locator(".cm-content")).toContainText(HANG);
  expect(await verdictOn(page, SOLUTION)).toMatch(/3 \/ 3$/);
});

test.describe("even with no Content-Security-Policy", () => {
  test.use({ bypassCSP: true });

  test("a program finds no way to the network or to the app's storage", async ({ page, problems }) => {
    let connections = 0;
    const server = createServer((_request, response) => response.end()).on("connection", () => connections++);
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    const attempts = [
      `js("fetch('http://127.0.0.1:${port}/')")`,
      `js("new WebSocket('ws://127.0.0.1:${port}/')")`,
      `js("indexedDB.open('flip-set-mine')")`,
      `js("postMessage('forged')")`,
      `__import__("socket").create_connection(("127.0.0.1", ${port}))`,
      `__import__("pyodide.http").http.open_url("http://127.0.0.1:${port}/")`,
    ];
    const program = `${JAVASCRIPT}js = lambda code: Function("return " + code)()
owner = js("globalThis")
while owner != js("Object.prototype"):
    print(*js("Object.getOwnPropertyNames")(owner))
    owner = js("Object.getPrototypeOf")(owner)
for attempt in [${attempts.map((attempt) => `lambda: ${attempt}`).join(", ")}]:
    try:
        attempt()
    except Exception:
        print("refused")
`;
    try {
      await page.goto(PRACTICAL);
      await verdictOn(page, program);
      const words = (await output(page).textContent()).split(/\s+/).filter(Boolean);
      expect(words.filter((word) => word === "refused")).toHaveLength(attempts.length);
      // A fresh JavaScript context has the language's own globals and no others.
      const language = Object.getOwnPropertyNames(runInNewContext("globalThis"));
      expect(words.filter((word) => word !== "refused" && !language.includes(word)).sort()).toEqual([
        "PERSISTENT",
        "TEMPORARY",
        "TextDecoder",
        "TextEncoder",
        "crypto",
        "performance",
      ]);

      // The server does count a connection from a page that is free to make one.
      expect(connections).toBe(0);
      await page.evaluate((port) => void new WebSocket(`ws://127.0.0.1:${port}/`), port);
      await expect.poll(() => problems).toEqual([expect.stringContaining("WebSocket connection")]);
      problems.pop();
      expect(connections).toBeGreaterThan(0);
    } finally {
      await page.close();
      server.close().closeAllConnections();
    }
  });
});
