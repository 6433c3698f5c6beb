// What shows before the module arrives.
import { button, expect, expectAccessible, SIZES, test } from "./fixtures.mjs";

test.use({ serviceWorkers: "block" });

/** Keeps the module from arriving until the result is called. */
async function holdModule(page) {
  let release;
  const released = new Promise((done) => {
    release = done;
  });
  await page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  return release;
}

const open = (page, address) => page.goto(address, { waitUntil: "domcontentloaded" });

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

for (const [name, viewport] of Object.entries({ projector: SIZES.projector, phone: SIZES.phone }))
  test(`on a ${name}, the home screen shows with its progress, and keeps its place and focus`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const release = await holdModule(page);
    await open(page, "./");
    await expect(page.getByRole("progressbar", { name: "Loading…" })).toBeVisible();
    await expect(page.getByText("Resume the match")).toBeHidden();
    await expectAccessible(page);
    const place = await heading(page, "Pancake sort").boundingBox();
    await page.keyboard.press("Tab");

    release();
    await expect(page.locator("#bar")).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden();
    expect(await heading(page, "Pancake sort").boundingBox()).toEqual(place);
    await expect(page.getByRole("link", { name: "Pancake sort" }).last()).toBeFocused();
  });

test("an activity that is chosen early opens when the module arrives", async ({ page }) => {
  const release = await holdModule(page);
  await open(page, "./");
  await heading(page, "Tennis scoreboard").click();
  await expect(heading(page, "Minesweeper")).toBeHidden();
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await expect(button(page, "Start the match")).toBeVisible();
});

test("a link to a screen shows the progress, and not the home screen", async ({ page }) => {
  await holdModule(page);
  await open(page, "./#/mines");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(heading(page, "Pancake sort")).toBeHidden();
});

test("the progress follows the download to its end", async ({ page }) => {
  await page.goto("./");
  await expect(page.locator("#loading progress")).toHaveAttribute("value", "1");
});

test.describe("in a French browser", () => {
  test.use({ locale: "fr-FR" });

  test("the first paint is in French, or in the language last chosen", async ({ page }) => {
    const release = await holdModule(page);
    await open(page, "./");
    await expect(heading(page, "Tri de crêpes")).toBeVisible();
    await expect(page.getByRole("progressbar", { name: "Chargement…" })).toBeVisible();
    release();
    await button(page, /English/).click();
    await expect(heading(page, "Pancake sort")).toBeVisible();

    await holdModule(page);
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(heading(page, "Pancake sort")).toBeVisible();
    await expect(page.locator("#bar")).toBeHidden();
  });
});
