// The link, its QR code and the printed sheets.
import { printedPages } from "../support/pdf.mjs";
import { button, expect, test } from "./fixtures.mjs";
import { after, expectStack, open, pick, press, TAB } from "./pancakes.mjs";

async function fromMenu(page, name) {
  await button(page, "Menu").click();
  await button(page, name).click();
}

const printedRows = (page) =>
  page
    .locator("#sheet tbody tr")
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((c) => c.textContent)));

test("the link reopens this stack, mode and step, with the answer hidden", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await pick(page, "Predict");
  await press(page, "PageDown", 7);
  await fromMenu(page, "Link and QR code");
  await button(page, "Copy").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const pupil = await context.newPage();
  await pupil.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectStack(pupil, after(3));
  await expect(button(pupil, "Show the answer")).toBeVisible();

  // It is a pupils' link, which stays one through another mode and a reload.
  await pick(pupil, "Watch");
  await pupil.reload();
  await expectStack(pupil, TAB);
  await expect(pupil.locator("#bar a:visible")).toHaveCount(0);
  await button(pupil, "Menu").click();
  await expect(button(pupil, "Print the worksheet")).toBeVisible();
  await expect(pupil.getByText(/solution|answer key/).filter({ visible: true })).toHaveCount(0);
  await expect(pupil.getByRole("link", { name: "the practical" })).toHaveAttribute("href", /pupil=1/);

  await page.getByLabel("For pupils").uncheck();
  await expect(page.getByLabel("Link to this stack")).toHaveValue(page.url());
  await expect(page.locator("#bar a:visible")).toHaveCount(4);
});

test("the QR code is large, and holds even the longest link", async ({ page }) => {
  const [stack, flips] = [Array.from({ length: 100 }, (_, k) => k - 999_999), Array(499).fill(99)];
  const modules = [];
  for (const query of ["step=1", `mode=play&stack=${stack}&flips=${flips},98`]) {
    await open(page, query);
    await fromMenu(page, "Link and QR code");
    const code = page.getByRole("img", { name: "QR code" });
    expect((await code.boundingBox()).width).toBeGreaterThan(450);
    modules.push(await code.locator("path").evaluate((path) => path.getBBox().width));
  }
  // Versions 5 and 36, the smallest that hold so many bytes.
  expect(modules).toEqual([37, 161]);
});

test("a link that cannot work elsewhere says so, and a public one does not", async ({ page, site }) => {
  const warning = page.getByText("will not open on other devices");
  await open(page);
  await fromMenu(page, "Link and QR code");
  await expect(warning).toBeVisible();

  await page.route("http://school.test/**", async (route) => {
    const url = new URL(new URL(route.request().url()).pathname.slice(1), site.url).href;
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto("http://school.test/#/pancakes");
  await fromMenu(page, "Link and QR code");
  await expect(page.getByLabel("Link to this stack")).toHaveValue(/^http:\/\/school\.test\/#\/pancakes\?/);
  await expect(warning).toBeHidden();
});

test("the key fills in the worksheet, and the browser's Print never gives it", async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event("beforeprint"));
  });
  await open(page, "step=5");
  await fromMenu(page, "Print the answer key");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Answer key" })).toBeVisible();
  await expect(page.getByText("At i = 4, the largest value appears more than once")).toBeVisible();
  await expect(page.locator("#pile")).toBeHidden();
  const arrays = (await printedRows(page)).map((row) => row.slice(3).map(Number));
  expect(arrays).toEqual(Array.from({ length: 19 }, (_, flips) => after(flips)));

  await page.evaluate(() => dispatchEvent(new Event("afterprint")));
  const pdf = await page.pdf({ format: "A4", margin: { top: "15mm", bottom: "15mm" } });
  expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  const [start, ...rest] = await printedRows(page);
  expect(start.slice(3).map(Number)).toEqual(TAB);
  expect(rest.map((row) => row[1] + row.slice(3).join(""))).toEqual(Array(18).fill(""));
  await expect(page.getByText("Name:")).toBeVisible();
});

test("a long worksheet and its key print every value, on about as many pages as announced", async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.print = () => {};
  });
  const stack = Array.from({ length: 100 }, (_, k) => 49 - k);
  await open(page, `stack=${stack}`);
  await button(page, "Menu").click();
  const announced = (await page.locator("#paper").textContent()).match(/\d+/g).map(Number);
  await button(page, "Print the answer key").click();
  // Each of the 199 rows of the key holds the whole stack, and only the first of the worksheet.
  for (const [rows, pages] of [
    [199, announced[1]],
    [1, announced[0]],
  ]) {
    const printed = await printedPages(page, {
      margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" },
    });
    const words = printed.join(" ").split(/\s+/);
    for (const value of stack.filter((value) => value < 0))
      expect(
        words.filter((word) => word === `${value}`),
        `${value}`,
      ).toHaveLength(rows);
    expect(Math.abs(printed.length / pages - 1)).toBeLessThan(0.25);
  }
});

test("on a phone on its side, the whole QR code and the chooser's button are in view", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await open(page);
  await fromMenu(page, "Link and QR code");
  await expect(page.locator("#qr")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await page.locator("#choose").click();
  await expect(page.locator("#chooser [type=submit]")).toBeInViewport({ ratio: 1 });
});
