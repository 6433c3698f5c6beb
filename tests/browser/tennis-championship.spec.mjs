// A tie on three devices with no network: the desk, and two tablets that see only through a camera.
import { cameraSwitches, filmCodes } from "../support/camera.mjs";
import { printedPages } from "../support/pdf.mjs";
import { button, expect, expectAccessible, expectFits, SIZES, status, test } from "./fixtures.mjs";
import { choose, menu, saved, TABLET, type } from "./umpire.mjs";

const NOTE =
  "Left ankle, turned while chasing a wide forehand. The physiotherapist arrived after two minutes, strapped it, and judged her fit to go on. Both captains were told; Lille may withdraw her from the doubles.";

const SHEET = [
  "Date|Heure|Court|Catégorie|Épreuve|Équipe 1|Joueur 1|Équipe 2|Joueur 2|Format|Points",
  "14/01/2027|9h30|1|Dames|Simple 1|Lyon 2|Inès Chevalier|Lille|Zoé Roussel|2|",
  "14/01/2027|9h30|2|Dames|Simple 2|Lille|Manon Girard|Lyon 2|Léa Wu|SET1-S:TB5|",
  "14/01/2027|11h|1|Dames|Double|Lyon 2|Inès Chevalier / Léa Wu|Lille|Zoé Roussel / Manon Girard|SET1-S:TB5|2",
]
  .join("\n")
  .replaceAll("|", "\t");

/** Games that go to deuce, and to those winners. */
const games = (winners) => [...winners].map((winner) => `12121212${winner}${winner}`).join("");

const handover = (page) => page.locator("#handover");
const offer = (page) => page.locator("#offer");
const rowOf = (desk, event) => desk.getByRole("row").filter({ hasText: event });

test("a tie runs offline, from a pasted sheet to the printed tie sheet", async ({ onDisk }, info) => {
  test.setTimeout(360_000);
  const film = info.outputPath("camera.y4m");
  async function offlineDevice(profile, hash) {
    const { context, page } = await onDisk({ profile, ...TABLET, args: cameraSwitches(film) });
    await page.goto(`./${hash}`);
    await expect(page.locator("body")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
    await context.setOffline(true);
    await page.reload();
    return page;
  }
  const scanned = (page, selector) => page.locator(selector).waitFor({ timeout: 60_000 });
  const desk = await offlineDevice("desk", "#/tennis/desk");
  const dying = await offlineDevice("dying", "#/tennis");
  const spare = await offlineDevice("spare", "#/tennis");
  const board = await desk.context().newPage();
  await board.goto("./#/tennis/board");
  await expect(status(board)).toContainText("No match yet");

  await test.step("the desk prints the slips", async () => {
    await desk.getByRole("textbox", { name: "Order of play" }).fill(SHEET);
    await desk.locator("#preview [type=submit]").click();
    await desk.getByRole("link", { name: "Print the slips" }).click();
    await expect(status(desk)).toHaveText("3 slips");
    await expectAccessible(desk);
    const [slips, ...more] = await printedPages(desk);
    expect(more).toEqual([]);
    expect(slips).toMatch(/14 January 2027.*09:30 · Court 1.*Inès Chevalier.*Zoé Roussel/s);
    expect(slips).not.toContain("Print");
    expect(slips.match(/Signature/g)).toHaveLength(3);
    expect(await filmCodes(desk.locator(".slip figure").first(), film)).toBe(1);
    await desk.getByRole("link", { name: "Desk" }).click();
  });

  await test.step("an umpire scans a slip, and passes the match on in the second set", async () => {
    await button(dying, "Scan a code").click();
    await scanned(dying, "#offer");
    await expect(offer(dying)).toContainText("Inès Chevalier (Lyon 2) – Zoé Roussel (Lille)");
    await button(dying, "Umpire this match").click();
    await type(dying, games("1212121211212"));
    // A test's points are so regular that they would fit one code, and this one is to be a cycle.
    await menu(dying, "Medical time-out");
    await choose(dying, "Zoé Roussel");
    await dying.getByRole("textbox", { name: "Note" }).fill(NOTE);
    await button(dying, "Apply").click();
    await type(dying, "112");
    await saved(dying);
    await menu(dying, "Pass this match…");
    await expectAccessible(dying);
    expect(await filmCodes(handover(dying).locator("figure"), film)).toBeGreaterThan(1);

    await button(spare, "Scan a code").click();
    await scanned(spare, "#offer");
    await expect(offer(spare)).toContainText("In progress: 6-4 1-2");
    await button(spare, "Take over this match").click();
    await expect(status(spare)).toHaveText(await status(dying).textContent());
    await button(spare, /^Undo: point Zoé Roussel/).click();
    await expect(status(spare)).toContainText("Points: 30 - 0");
  });
  const staleLink = await dying.getByLabel("Link to the match").inputValue();
  await dying.keyboard.press("Escape");

  await test.step("the result screen's code reaches the desk, and an older one changes nothing", async () => {
    await type(spare, "11 AAAA");
    await expect(spare.locator("#final-score")).toContainText("6-4 6-2");
    await expectFits(spare);
    await filmCodes(spare.locator("#result figure"), film);
    await desk.locator("#scan-result").click();
    await expect(desk.locator("#desk-notice")).toContainText("6-4 6-2", { timeout: 60_000 });
    await expect(status(board)).toContainText("Lyon 2: 1, Lille: 0.");

    await desk.goto(`./${new URL(staleLink).hash}`);
    await button(desk, "Take over this match").click();
    await saved(desk);
    expect(new URL(desk.url()).hash).toBe("#/tennis");
    await desk.goto("./#/tennis/desk");
    await expect(desk.locator("[data-stage=finished]")).toContainText("Inès Chevalier");
  });

  await test.step("a match handed over on screen waits for the umpire to leave the one in play", async () => {
    await rowOf(desk, "Simple 2").locator("[data-act=hand-over]").click();
    expect((await desk.getByLabel("Link to the match").inputValue()).length).toBeLessThanOrEqual(300);
    await filmCodes(handover(desk).locator("figure"), film);
    await desk.keyboard.press("Escape");
    await dying.getByRole("link", { name: "Matches" }).click();
    await button(dying, "Scan a code").click();
    await scanned(dying, "#offer");
    await expect(offer(dying)).toContainText("Another match is in play on this device");
    await button(dying, "Switch to it").click();
    await type(dying, "1121211");
    await button(dying, "Code for the desk").click();
    await filmCodes(handover(dying).locator("figure"), film);
    await desk.locator("#scan-result").click();
    await expect(status(board)).toContainText("Lyon 2: 1, Lille: 1.", { timeout: 60_000 });
  });

  await test.step("the board follows the doubles, which the referee umpires", async () => {
    await rowOf(desk, "Double").locator("[data-act=menu]").click();
    await desk.locator("#row-menu [data-act=umpire-here]").click();
    await button(desk, "Switch to it").click();
    await expect(desk.locator("#court-name")).toContainText("Court 1");
    await expect(status(desk)).toContainText("Léa Wu");
    await type(desk, "1121");
    await expect(board.locator(".points:visible")).toHaveText(["3", "1"]);
    for (const size of [SIZES.projector, SIZES.upright, SIZES.desktop]) {
      await board.setViewportSize(size);
      await expectFits(board);
    }
    await expectAccessible(board);
    await type(desk, "11");
    await expect(status(board)).toContainText("Lyon 2: 3, Lille: 1.");
  });

  await desk.goto("./#/tennis/desk");
  await button(desk, "Menu").click();
  await desk.getByRole("link", { name: "Print the tie sheets" }).click();
  await expect(desk.locator(".tie-sheet")).toContainText("Lyon 2 wins the tie.");
  const [sheet, ...more] = await printedPages(desk);
  expect(more).toEqual([]);
  for (const line of [
    /Lyon 2\s+3 – 1\s+Lille/,
    /Simple 1\s+Inès Chevalier\s+Zoé Roussel\s+6-4 6-2\s+1 – 0/,
    /Simple 2\s+Léa Wu\s+Manon Girard\s+\[2-5\]\s+0 – 1/,
    /Double.*\[5-1\]\s+2 – 0/,
    /Captain, Lyon 2\s+Captain, Lille\s+Referee/,
  ])
    expect(sheet.replaceAll(/ ?– ?/g, " – ")).toMatch(line);
});
