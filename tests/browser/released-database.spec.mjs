// What a release has stored opens whole in every later one. The fixture holds every shelf and every
// setting as version 1 wrote them, a line for each value: its store, its key and its text.
import { readFileSync } from "node:fs";
import { button, expect, inStore, status, test } from "./fixtures.mjs";
import { caption, choose, expectCell } from "./mines.mjs";
import { listed } from "./umpire.mjs";

const VALUES = readFileSync(new URL("../fixtures/database-1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** Writes the database from a page that is not the app, then starts the browser again. */
async function openReleased(onDisk) {
  const first = await onDisk();
  await first.page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await first.page.goto("./blank");
  await first.page.evaluate(
    (values) =>
      new Promise((done) => {
        const opening = indexedDB.open("flip-set-mine", 1);
        opening.onupgradeneeded = () => {
          for (const name of ["logs", "settings"]) opening.result.createObjectStore(name);
          for (const [name, key, text] of values) opening.transaction.objectStore(name).put(text, key);
        };
        opening.onsuccess = () => done();
      }),
    VALUES,
  );
  await first.context.close();

  const { page } = await onDisk();
  await page.goto("./");
  for (const badge of ["Reprendre le match", "Reprendre la partie"])
    await expect(page.getByText(badge)).toBeVisible();
  await page.locator("#language").click();
  return page;
}

test("tennis: the matches, the options and what the forms start from", async ({ onDisk }) => {
  const page = await openReleased(onDisk);
  await page.getByText("Resume the match").click();
  await expect(status(page)).toContainText(/Ann.*Cleo against Dan.*Eve\. Games: 1-1\. Points: 15 - 0\./);
  await button(page, "More").click();
  await expect(page.getByLabel(/follow/i)).not.toBeChecked();
  await expect(page.getByLabel("Speak the calls")).toBeChecked();
  await button(page, "Format and rules").click();
  await expect(page.getByRole("radio", { name: "7/9" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "FFT" })).toBeChecked();
  await page.keyboard.press("Escape");
  await page.keyboard.press("2");
  await expect(status(page)).toContainText("Points: 15 - 15.");

  await page.goto("./#/tennis?view=new");
  await expect(page.locator("#preset")).toHaveValue("SET3-S:6/TB7-F:TB10");
  await expect(page.locator("#name-court")).toHaveValue("3");
  await page.goto("./#/tennis?view=matches");
  await expect(listed(page)).toHaveText([/Ann/, /Zoé Lebœuf d\. Bob 6-1/]);

  const lines = await inStore(page, "logs", (store) => store.getAll());
  expect(lines).toEqual(
    expect.arrayContaining(VALUES.filter(([name]) => name === "logs").map((value) => value[2])),
  );
});

test("Minesweeper: both games, the records and the switches", async ({ onDisk }) => {
  const page = await openReleased(onDisk);
  await page.getByText("Resume the game").click();
  await expectCell(page, 0, 0, "flag");
  await expect(page.locator("#m")).toHaveAttribute("data-flagging");
  await button(page, "Resume the other game").click();
  await expectCell(page, 4, 4, "0");
  await page.keyboard.press("n");
  await expect(caption(page)).toContainText(/8 × 12.*no guessing/);
  await button(page, "Beginner").click();
  await expect(caption(page)).toContainText("Beginner · classic");

  await button(page, "Menu").click();
  await expect(page.getByLabel("The first click opens an area")).not.toBeChecked();
  await page.keyboard.press("Escape");
  await choose(page, "Records");
  await expect(page.getByRole("definition")).toHaveText(["1", "0%", "0", "0"]);
  await page.getByRole("radio", { name: "No guessing" }).check();
  await expect(page.getByRole("cell").first()).toHaveText("1.485 s");
});

test("pancakes: the challenges that were won", async ({ onDisk }) => {
  const page = await openReleased(onDisk);
  for (const variant of ["", "&burnt=1"]) {
    await page.goto(`./#/pancakes?mode=play${variant}`);
    await expect(button(page, /, won$/)).toHaveAccessibleName("Challenge 1, won");
  }
});
