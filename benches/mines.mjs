// The Minesweeper screen in Chromium, unslowed: huge boards, memory and storage.
import { held } from "../tests/support/wear.mjs";
import { take, time } from "./lib/latency.mjs";
import { browser, click, EXPERT, HUGE, open, site } from "./lib/player.mjs";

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
  const [setup] = (await click(hand, at(500, 500))).written;
  await page.waitForTimeout(500);
  const move = (await click(hand, at(500, 500))).written.join("");
  console.log(`1,000 × 1,000, stored: ${setup.length} bytes once, then ${move.length} for a move`);
  await page.waitForTimeout(1000);
  await take(page);
  await page.waitForTimeout(3000);
  console.log(`Frames drawn in 3 s of thought, the clock running: ${(await take(page)).frames}`);
  await page.close();
}

async function manyGames() {
  const { page, at } = await open(EXPERT);
  for (let game = 1; game <= 500; game++) {
    await page.mouse.click(...at(8, 15));
    await page.waitForFunction(() => document.querySelector("[data-state=playing]"));
    await page.keyboard.press("n");
    await page.waitForFunction(() => document.querySelector("[data-state=ready]"));
    if (game !== 50 && game !== 500) continue;
    await page.waitForTimeout(1000);
    await take(page);
    const { wasm, heap, nodes, listeners } = await held(page);
    const lines = await page
      .evaluate(`new Promise((done) => {
      indexedDB.open("flip-set-mine").onsuccess = ({ target }) =>
        target.result.transaction("logs").objectStore("logs").getAll().onsuccess = ({ target }) => done(target.result);
    })`)
      .then((lines) => /** @type {string[]} */ (lines));
    console.log(
      `After ${game} games: wasm ${(wasm / 2 ** 20).toFixed(2)} MB, JS heap ${(heap / 2 ** 20).toFixed(2)} MB,`,
      `${nodes} nodes, ${listeners} listeners, ${lines.length} stored lines of ${lines.join("").length} bytes`,
    );
  }
  await page.close();
}

console.log("Unslowed, from the click to the frame:");
await huge("dealt by count", "mines=160000");
await huge("dealt by 1/p", "p=6");
await huge("flooded whole", "mines=0", true);
await huge("dealt and flooded whole", "mines=0");
await atRest();
await manyGames();
await browser.close();
site.close();
