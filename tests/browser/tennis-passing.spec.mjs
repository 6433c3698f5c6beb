// Passing a match where something is missing: the camera, the network and the site, or room.
import { readFile, writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { cameraSwitches, filmCodes } from "../support/camera.mjs";
import { button, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { built } from "./hosting.mjs";
import { TABLET } from "./umpire.mjs";

const fixture = await readFile(new URL("../fixtures/tennis-pass-v1.txt", import.meta.url), "utf8");
const [SLIP, RESULT] = fixture.split("\n").map((code) => `#/tennis?match=${code}`);

const SMALL = [
  { width: 390, height: 664 },
  { width: 844, height: 340 },
];

test("with the camera refused, a link is pasted, and a damaged one is explained", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto("./#/tennis");
  await button(page, "Scan a code").click();
  const dialog = page.getByRole("dialog");
  await expect(dialog).toContainText("The camera is not allowed");
  await page.getByLabel("Or paste a link").fill(site.url + SLIP.slice(0, -20));
  await button(page, "Read").click();
  await expect(dialog).toContainText("This link is cut short or altered");
  await expectAccessible(page);

  await page.getByLabel("Or paste a link").fill(`Court 3: <${site.url}${SLIP}>`);
  await button(page, "Read").click();
  await expect(dialog).toContainText("10:30 · Court 3 · Dames · Simple 2");
  await button(page, "Umpire this match").click();
  await expect(status(page)).toContainText("Juliette Fontaine against Inès Chevalier");
});

test("a result's code fits every screen, and the one file scans it", async ({ page, onDisk }, info) => {
  const [film, file] = [info.outputPath("camera.y4m"), info.outputPath("app.html")];
  await page.goto(`./${RESULT}`);
  await button(page, "See the result").click();
  for (const size of [...SMALL, SIZES.upright, SIZES.projector]) {
    await page.setViewportSize(size);
    await expectFits(page);
    await button(page, "Code for the desk").click();
    await expect(page.locator("#handover figure svg")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
  }
  await filmCodes(page.locator("#result figure"), film);
  await page.close();

  await writeFile(file, await built("flip-set-mine.html"));
  const { context, page: tablet } = await onDisk({ ...TABLET, args: cameraSwitches(film) });
  await context.setOffline(true);
  await tablet.goto(`${pathToFileURL(file)}#/tennis`);
  await button(tablet, "Scan a code").click();
  await expect(tablet.locator("#offer[open]")).toContainText("7-5 6-4", { timeout: 60_000 });
  const camera = () => tablet.locator("video").evaluate((video) => video.srcObject.active);
  await expect.poll(camera, { message: "the camera is switched off" }).toBe(false);
});
