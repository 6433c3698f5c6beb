// What the Minesweeper screen spends on a frame, counted rather than timed.
import { locate } from "../support/minefield.mjs";
import { drawn, expect, test } from "./fixtures.mjs";
import { deal, stored } from "./mines.mjs";

/** Deals, and waits a second, by which the move's own frames and writes are over. */
async function settled(page) {
  await page.goto("./#/mines");
  await deal(page);
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
  await drawn(page);
}

/** The slow calls that are made from `act` to the end of its frame. */
async function slowCalls(page, act) {
  await page.evaluate(() => {
    Object.assign(window, { calls: [], draws: [] });
    for (const [owner, name] of [
      [IDBDatabase.prototype, "transaction"],
      [BroadcastChannel.prototype, "close"],
      [CanvasRenderingContext2D.prototype, "createPattern"],
    ]) {
      const call = owner[name];
      owner[name] = function (...args) {
        window.calls.push(name);
        return call.apply(this, args);
      };
    }
    window.requestAnimationFrame = (draw) => window.draws.push(draw);
  });
  await act();
  return page.evaluate(() => {
    window.draws.pop()(0);
    return window.calls.splice(0);
  });
}

test("a first dig and a flag are drawn with ready pictures, and stored afterwards", async ({ page }) => {
  await page.goto("./#/mines?rows=16&cols=16&p=6");
  const at = await locate(page);
  const calls = await slowCalls(page, async () => {
    await page.mouse.click(...at(0, 0), { button: "right" });
    await page.mouse.click(...at(8, 8));
  });
  expect(calls).toEqual([]);
  await expect.poll(async () => (await stored(page)).at(-1)).toBe("0 dig 8,8");
});

test("a restart is drawn before the game that it ends is put away", async ({ page }) => {
  await settled(page);
  expect(await slowCalls(page, () => page.keyboard.press("n"))).toEqual([]);
  await expect.poll(() => stored(page, "mines.records")).toHaveLength(1);
});

test("no frame is asked for while only the clock runs", async ({ page }) => {
  await settled(page);
  await page.evaluate(() => {
    window.requestAnimationFrame = () => console.error("a frame was asked for");
  });
  const time = await page.getByRole("timer").textContent();
  await expect(page.getByRole("timer")).not.toHaveText(time);
});
