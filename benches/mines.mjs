// The Minesweeper screen in Chromium, unslowed: huge boards, memory and storage.
import { held } from "../tests/support/wear.mjs";
import { take, time } from "./lib/latency.mjs";
import { browser, click, HUGE, open, site } from "./lib/player.mjs";

/**
 * The first click of each new game; with `retry`, the same click on the board that it dealt.
 * @param {string} name
 * @param {string} mines
 */
async function huge(name, mines, retry = false) {
  const hand = await open(`${HUGE}&${mines}`);
  const { page, at } = hand;
  if (retry) await click(hand, at(500, 500));
  await time(page, async () => {
    const times = [];
    for (let game = 0; game < 10; game++) {
      await page.keyboard.press(retry ? "r" : "n");
      await page.waitForTimeout(300);
      times.push((await click(hand, at(500, 500))).sample);
    }
    const megabytes = ((await held(page)).wasm / 2 ** 20).toFixed(1);
    return { [`1,000 × 1,000, ${name}, in ${megabytes} MB of wasm memory`]: times };
  });
}

async function atRest() {
  const hand = await open(`${HUGE}&mines=160000`);
  const { page, at } = hand;
  /** @param {string[]} written What was stored by the input's frame. */
  const stored = async (written = []) => {
    await page.waitForTimeout(1000);
    return [...written, ...(await take(page)).written];
  };
  const [setup] = await stored((await click(hand, at(500, 500))).written);
  const move = (await stored((await click(hand, at(500, 500))).written)).join("");
  console.log(`1,000 × 1,000, stored: ${setup.length} bytes once, then ${move.length} for a move`);
  await page.waitForTimeout(3000);
  console.log(`Frames drawn in 3 s of thought, the clock running: ${(await take(page)).frames}`);
  await page.keyboard.press("n");
  console.log(`Left by the game once it is over: ${(await stored()).join("").length} bytes`);
  await page.close();
}

console.log("Unslowed, from the click to the frame:");
await huge("dealt by count", "mines=160000");
await huge("dealt by 1/p", "p=6");
await huge("flooded whole", "mines=0", true);
await huge("dealt and flooded whole", "mines=0");
await atRest();
await browser.close();
site.close();
