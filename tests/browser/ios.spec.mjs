// What only an iPhone or an iPad does, simulated in Chromium.
import { button, expect, test } from "./fixtures.mjs";
import { download, menu, start, TABLET, type } from "./umpire.mjs";

test.use(TABLET);

/** An installed app, whose share sheet records its files and then fails with `error`, if any. */
const install = (page, error) =>
  page.addInitScript((error) => {
    window.shared = [];
    navigator.standalone = true;
    navigator.share = async ({ files: [file] }) => {
      window.shared.push([file.name, await file.text()]);
      if (error) throw new DOMException("", error);
    };
  }, error);

for (const error of [undefined, "AbortError"])
  test(`an installed app offers a file through the share sheet alone (${error ?? "taken"})`, async ({
    page,
  }) => {
    await install(page, error);
    await page.addInitScript(() => {
      URL.createObjectURL = () => console.error("the file was also downloaded");
    });
    await start(page);
    await type(page, "12");
    await menu(page, "Export this match");
    await expect.poll(() => page.evaluate("shared.length")).toBe(1);
    const [[name, text]] = await page.evaluate("shared");
    expect(name).toMatch(/^tennis-.*\.json$/);
    expect(JSON.parse(text).matches[0].log).toHaveLength(2);
  });

test("a file that the share sheet refuses is downloaded", async ({ page }) => {
  await install(page, "NotAllowedError");
  await start(page);
  await button(page, "More").click();
  expect(JSON.parse(await download(page, "Export this match")).matches).toHaveLength(1);
});

test("a call that cuts another short is still spoken", async ({ page }) => {
  await page.addInitScript(() => {
    // Like Safari, this voice drops what comes in the same task as a cancel.
    let deaf = false;
    window.said = [];
    Object.defineProperty(speechSynthesis, "speaking", { get: () => window.said.length > 0 });
    speechSynthesis.speak = ({ text }) => deaf || window.said.push(text);
    speechSynthesis.cancel = () => {
      deaf = true;
      setTimeout(() => (deaf = false));
    };
  });
  await start(page);
  await menu(page, "Speak the calls");
  await page.keyboard.press("Escape");
  await type(page, "11");
  await expect.poll(() => page.evaluate("said.at(-1)")).toMatch(/^Thirty/i);
});

test("no button offers full screen where there is none", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  const offers = page.getByRole("button", { name: "Full screen" });
  await start(page);
  await button(page, "More").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(offers).toHaveCount(0);
  await page.goto("./#/tennis/display");
  await expect(page.locator("#headline")).toBeAttached();
  await expect(offers).toHaveCount(0);
});
