// What the size of an order of play costs: previewing it, adding it, reopening the day, and
// previewing a sheet in which every time has changed.
import { launch } from "../tests/support/launch.mjs";
import { serve } from "../tests/support/server.mjs";

const COUNTS = [100, 1000];
const RUNS = 3;

/** @type {(count: number, hour: number) => string} */
const sheet = (count, hour) =>
  [
    "Date;Heure;Court;Catégorie;Épreuve;Équipe 1;Joueur 1;Équipe 2;Joueur 2;Format;Points;Arbitre",
    ...Array.from({ length: count }, (_, k) => {
      const sides = ["A", "B"].map((side) => `Équipe ${side}${Math.floor(k / 5)};Joueuse ${side}${k}`);
      return `14/01/2027;${hour + (k % 5)}h30;${1 + (k % 12)};Dames;Simple ${1 + (k % 5)};${sides.join(";")};2;1;Arbitre ${k}`;
    }),
  ]
    .join("\n")
    .replaceAll(";", "\t");

/** Runs in the page. `untilSaid` gives the time just after the frame whose status first holds `text`. */
function install() {
  /** @type {(text: string) => Promise<number>} */
  const untilSaid = (text) =>
    new Promise((done) => {
      const look = () =>
        document.querySelector("[role=status]")?.textContent.includes(text)
          ? setTimeout(() => done(performance.now()))
          : requestAnimationFrame(look);
      requestAnimationFrame(look);
    });
  Object.assign(window, { untilSaid, listed: untilSaid("to play") });
}

/** @param {string} text */
const paste = (text) => `{
  const box = document.querySelector("#order-text");
  box.value = ${JSON.stringify(text)};
  box.dispatchEvent(new Event("input", { bubbles: true }));
}`;

const site = await serve();
const browser = await launch();

/** @param {number} count */
async function run(count) {
  const page = await browser.newPage({ locale: "en-GB", viewport: { width: 1180, height: 820 } });
  await page.addInitScript(install);
  /** @type {(action: string, text: string) => Promise<number>} */
  const time = (action, text) =>
    page.evaluate(`(async () => {
      const start = performance.now();
      ${action};
      return (await untilSaid("${text}")) - start;
    })()`);
  await page.goto(`${site.url}#/tennis/desk`);
  await page.evaluate(`untilSaid("no match yet")`);
  const preview = await time(paste(sheet(count, 9)), `${count} matches to add`);
  const adding = await time(`document.querySelector("#loader").requestSubmit()`, `${count} to play`);
  // Reads follow writes, so the list of days comes once this one is stored.
  await page.evaluate(`document.querySelector("#list-days").click()`);
  await page.locator("#days-dialog").waitFor();
  await page.reload();
  const reload = Number(await page.evaluate("listed"));
  const corrected = await time(paste(sheet(count, 10)), `${count} to update`);
  await page.close();
  return { preview, adding, reload, corrected };
}

let last = 0;
for (const count of COUNTS) {
  /** @type {Awaited<ReturnType<typeof run>>[]} */
  const runs = [];
  while (runs.length < RUNS) runs.push(await run(count));
  /** @param {keyof (typeof runs)[0]} step */
  const median = (step) => Math.round(runs.map((times) => times[step]).sort((a, b) => a - b)[RUNS >> 1]);
  const ratio = last ? `, ${(median("preview") / last).toFixed(1)} times the previous` : "";
  last = median("preview");
  console.log(`${count} rows`);
  console.log(`  preview: ${last} ms${ratio}; adding them: ${median("adding")} ms`);
  console.log(`  reload to the list: ${median("reload")} ms; a corrected sheet: ${median("corrected")} ms`);
}

await browser.close();
site.close();
