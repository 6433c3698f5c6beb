import { button, expect, expectFits, SIZES, test } from "./fixtures.mjs";

test("the home screen offers the three activities at every size", async ({ page }) => {
  await page.goto("./");
  const entries = page.getByRole("main").getByRole("link");
  await expect(entries).toContainText(["Pancake sort", "Tennis scoreboard", "Minesweeper"]);
  for (const size of Object.values(SIZES)) {
    await page.setViewportSize(size);
    await expectFits(page);
  }
});

test("a link to no screen says so, as text", async ({ page }) => {
  await page.goto("./#/<b>nowhere");
  await expect(page.getByRole("alert")).toContainText("no screen called “<b>nowhere”");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-CA" });

  test("the page speaks French, and remembers a switch to English", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "Tri de crêpes" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await button(page, /English/).click();
    await expect(page.getByRole("heading", { name: "Pancake sort" })).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: "Pancake sort" })).toBeVisible();
  });
});

test("a browser without WebAssembly is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("./");
  await expect(page.getByText("This browser cannot run WebAssembly")).toBeVisible();
  await expect(page.getByText("Ce navigateur ne peut pas exécuter")).toBeVisible();
});

test("a damaged download gives a message and its cause", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: "oops" }));
  await page.goto("./");
  await expect(page.getByText("The app could not start")).toBeVisible();
  await expect(page.locator("#cause")).toContainText("CompileError");
});

test("a panic gives a message, and a reload recovers", async ({ page, problems }) => {
  await page.goto("./#/tennis");
  await expect(button(page, "Start the match")).toBeVisible();
  await page.evaluate(() => {
    const { querySelector } = Element.prototype;
    Element.prototype.querySelector = function (selector) {
      return selector === "#lost" ? null : querySelector.call(this, selector);
    };
    location.hash = "#/";
  });
  await expect(page.getByText("the app has stopped on an error")).toBeVisible();
  await expect(page.locator("#cause")).toContainText("the markup has no #lost");
  await button(page, /Reload/).click();
  await expect(page.locator(".entry")).toHaveCount(3);
  expect(problems.splice(0)[0]).toContain("panicked");
});
