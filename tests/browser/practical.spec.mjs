// The pancake practical, as a pupil and a teacher use it.
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { printedPages } from "../support/pdf.mjs";
import {
  file,
  fromPractical,
  openProgram,
  PATIENCE,
  PRACTICAL,
  pythonIsReady,
  SOLUTION,
  verdictOn,
} from "../support/practical.mjs";
import { DIST } from "../support/server.mjs";
import { button, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { hosting, lookForRelease, NEXT, ready, release } from "./hosting.mjs";

test.describe.configure({ timeout: 300_000 });

const editor = (page) => page.getByRole("textbox", { name: "Python program" });

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

test("each right answer passes, and each mistake gets its counter-example and its question", async ({
  page,
}) => {
  await page.goto(PRACTICAL);
  const answers = fromPractical("model/tests/answers.txt").split("\n=== ").slice(1);
  expect(answers.filter((answer) => answer.startsWith("Right")).length).toBeGreaterThanOrEqual(10);
  for (const answer of answers) {
    const [title, ...lines] = answer.split("\n");
    const isPhrase = (line) => line.startsWith("> ");
    const said = await verdictOn(page, [SOLUTION, ...lines.filter((line) => !isPhrase(line))].join("\n"));
    for (const phrase of lines.filter(isPhrase)) expect(said, title).toContain(phrase.slice(2));
  }
});

test("a pupil types a wrong swap, sees it duplicate a pancake, and takes the file home", async ({ page }) => {
  await page.goto("#/pancakes?pupil=1");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Write it in Python" }).click();
  await expect(editor(page)).toContainText("Return the index of the maximum", PATIENCE);
  await page.locator("#language").click();
  await expect(page.getByRole("textbox", { name: "Programme Python" })).toContainText("Renvoie l'indice");
  await page.locator("#language").click();

  await editor(page).press("Control+a");
  // The editor indents after a colon, and the space and the b are not the player's keys here.
  await page.keyboard.type(
    "def renverser_jusqu_a(tab, i):\ntab[0] = tab[i]\nprint('b', tab)\ntab[i] = tab[0]",
  );
  await page.keyboard.press("Control+Enter");
  await expect(status(page)).toContainText(/tab ends as \[2, 2\].*0 \/ 3$/, PATIENCE);
  await expect(page.getByRole("img", { name: "The stack: [2, 2]" })).toBeVisible();
  await button(page, "Previous step").click();
  await expect(page.locator("#variables")).toContainText("prints b [2, 2]");
  await expect(page.locator(".cm-line.running")).toHaveText("    print('b', tab)");
  await page.keyboard.press("Home");
  await expect(page.getByRole("img", { name: "The stack: [1, 2]" })).toBeVisible();
  expect(await downloaded(page, "Download the .py")).toBe(
    "def renverser_jusqu_a(tab, i):\n    tab[0] = tab[i]\n    print('b', tab)\n    tab[i] = tab[0]",
  );

  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  for (const size of [
    { width: 390, height: 664 },
    { width: 844, height: 340 },
    ...Object.values(SIZES).reverse(),
  ]) {
    await page.setViewportSize(size);
    await expectFits(page);
  }

  await openProgram(page, Buffer.from(`# Léa\r\n${SOLUTION.replaceAll("\n", "\r\n")}`, "latin1"));
  await expect(editor(page)).toContainText("# Léa");
  await button(page, "Menu").click();
  await expect(page.getByText("For the teacher")).toBeHidden();
  await expect(button(page, "Show the solution")).toBeHidden();
  await page.getByLabel("Stack to animate").fill("3 1 2");
  await button(page, "Animate this stack").click();
  await expect(button(page, "Pause")).toBeVisible(PATIENCE);
  await page.keyboard.press("End");
  await expect(page.getByRole("img", { name: "The stack: [1, 2, 3]" })).toBeVisible();
  await button(page, "Undo").click();
  await expect(editor(page)).toContainText("print('b', tab)");
  await page.getByRole("link", { name: "Back to the lesson" }).click();
  await expect(page).toHaveURL(/mode=watch.*pupil=1/);
});

test("a teacher hands out the practical with the lesson's stack, and none of the teacher's tools", async ({
  page,
}) => {
  await page.goto("./#/pancakes?stack=3,1,2");
  await button(page, "Menu").click();
  await page.getByRole("link", { name: "Write it in Python" }).click();
  await button(page, "Menu").click();
  await button(page, "Link and QR code").click();
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(page);
  const link = await page.getByLabel("Link to this stack").inputValue();
  expect(new URL(link).hash).toBe("#/pancakes?mode=code&stack=3,1,2&pupil=1");
  await page.goto(link);
  await button(page, "Menu").click();
  await expect(page.locator("#stack")).toHaveValue("3,1,2");
  await expect(button(page, "Link and QR code")).toBeHidden();
});

test("a teacher prints the statement, tests a class, and projects a program", async ({ page }) => {
  let workers = 0;
  page.on("worker", () => workers++);
  await page.goto(PRACTICAL);
  await button(page, "Statement").click();
  await expectAccessible(page);
  const sheets = await printedPages(page);
  expect(sheets).toHaveLength(1);
  expect(sheets[0]).toMatch(/Name:.*indice_du_maxi_jusqu_a.*renverser_jusqu_a.*tri_crepes.*loop end/s);
  await page.keyboard.press("Escape");

  await page
    .locator("input[type=file]")
    .setInputFiles([
      file("b.py", `${SOLUTION}\ndef tri_crepes(tab):\n    tab.sort()\n`),
      file("c.py", "#".repeat(500_000)),
      file("<i>a.py", `import builtins\nbuiltins.range = None\n${SOLUTION}`),
    ]);
  await expect(page.locator("#class-summary")).toContainText("Files tested: 3 of 3.", PATIENCE);
  await expect(page.locator("#class tbody tr")).toHaveText([
    /<i>a.py\s*to mend/,
    /b.py\s*passed\s*passed\s*to mend/,
    /c.py\s*This program is too long: the limit is 100 KB/,
  ]);
  expect(workers).toBeGreaterThanOrEqual(2);
  await expectAccessible(page);
  expect(await downloaded(page, "Download as CSV")).toContain('"b.py","passed","passed","to mend","2"');
  await page.setViewportSize(SIZES.phone);
  await expect(button(page, "Project b.py")).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await button(page, "Project b.py").click();
  await expect(status(page)).toContainText("not by flips");
  expect(await page.locator(".tools .segments").evaluate((box) => box.clientWidth)).toBeGreaterThan(140);
  await page.setViewportSize(SIZES.tablet);
  await expect(editor(page)).toContainText("tab.sort()");
  await button(page, "Back to my program").click();
  await expect(editor(page)).toContainText("Return the index of the maximum");
});

hosting(
  "the program outlives a killed browser, and Python an update and the network",
  async ({ onDisk, host }) => {
    const askedForPython = () => host.asked.splice(0).filter((name) => name.startsWith("python/"));
    const first = await onDisk();
    await first.page.goto("./");
    await ready(first.page);
    expect(askedForPython()).toEqual([]);

    await first.page.goto(PRACTICAL);
    await pythonIsReady(first.page);
    expect(new Set(askedForPython()).size).toBe(4);
    await openProgram(first.page, SOLUTION);
    await editor(first.page).pressSequentially("# half a thoug");
    await expect(first.page.locator("#saving")).toHaveText("Saved");
    await first.kill();

    const { page, context } = await onDisk();
    await page.goto("./");
    await ready(page);
    host.publish();
    await lookForRelease(page);
    await expect(release(page)).toHaveAttribute("content", NEXT);
    await ready(page);
    expect(askedForPython()).toEqual([]);

    host.close();
    await context.setOffline(true);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto(`./index.html${PRACTICAL}`);
    await expect(editor(page)).toContainText("# half a thougdef indice");
    expect(await verdictOn(page, SOLUTION)).toMatch(/3 \/ 3$/);
  },
);

hosting("a failed download is said, and a damaged file is never kept", async ({ page, host, problems }) => {
  const offer = (alter) => host.offer(async (name) => alter(name, await readFile(`${DIST}/${name}`)));
  offer((name, content) => (name.startsWith("python/") ? Promise.reject() : content));
  await page.goto(PRACTICAL);
  await expect(status(page)).toContainText("Python could not be downloaded");
  offer((name, content) => (name.endsWith(".zip") ? content.subarray(0, 1000) : content));
  await button(page, "Try again").click();
  await expect(editor(page)).toBeVisible(PATIENCE);
  await expect(status(page)).toContainText("Python could not be downloaded", PATIENCE);
  host.offer();
  await button(page, "Try again").click();
  await pythonIsReady(page);
  expect(problems.splice(0).filter((problem) => !problem.includes("404"))).toEqual([]);
});

test("the one file says that this mode needs the site, and holds none of it", async ({ page }) => {
  const path = `${DIST}/flip-set-mine.html`;
  await page.goto(pathToFileURL(path).href + PRACTICAL);
  await expect(status(page)).toContainText("This mode needs the site");
  await expect(button(page, "Test")).toBeDisabled();
  expect(await readFile(path, "utf8")).not.toMatch(/loadPyodide|cm-content/);
});
