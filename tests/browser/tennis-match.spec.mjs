// Whole matches, by touch, at tablet size.
import { button, expect, status, test } from "./fixtures.mjs";
import { choose, menu, pointButton, start, TABLET, THREE_SETS, tap } from "./umpire.mjs";

test.use(TABLET);

test("one set goes through a deuce to 7-5, with a reload in the middle", async ({ page }) => {
  await page.goto("./");
  await page.getByRole("link", { name: /Tennis scoreboard/ }).tap();
  await button(page, "Start the match").tap();
  await expect(status(page)).toContainText("Player 1 to serve. Play.");

  await tap(page, "111222");
  await expect(status(page)).toContainText(/Deuce\..*40 - 40/);
  await tap(page, "2");
  await expect(status(page)).toContainText(/Advantage Player 2\..*40 - A.*Break point · Player 2/);
  await tap(page, "111 BABABABAB 112");
  await page.reload();
  await expect(status(page)).toContainText("Games: 5-5. Points: 30 - 15. Player 1 to serve.");

  await tap(page, "11 111");
  await expect(page.locator("#badges")).toHaveText("Match point · Player 1");
  await tap(page, "1");
  await expect(page.getByRole("heading", { name: "Player 1 wins the match." })).toBeVisible();
  await expect(status(page)).toContainText("Game, set and match Player 1, 7-5.");

  await page.reload();
  await button(page, "Undo: point Player 1").tap();
  await expect(status(page)).toContainText("Games: 6-5. Points: 40 - 0.");
  await button(page, "Redo: point Player 1").tap();
  await expect(page.locator("#final-score")).toHaveText("7-5");
});

test("a three-set doubles match with a tie-break, a violation and a correction", async ({ page }) => {
  test.slow();
  await start(page, { format: "SET3-S:3NOAD/TB7@2-F:TB10", names: ["Ann", "Amy", "Bob", "Ben"] });
  await button(page, "Amy serves instead").tap();
  await button(page, "Ben receives instead").tap();
  await expect(pointButton(page, 1)).toContainText("Amy serves from the deuce side");
  await expect(pointButton(page, 2)).toContainText("Ben receives");
  await tap(page, "1");
  await expect(pointButton(page, 2)).toContainText("Bob receives");
  await tap(page, "11222");
  await expect(status(page)).toContainText("Deuce. Deciding point, receiver’s choice.");
  await tap(page, "1 B");
  await expect(pointButton(page, 1)).toContainText("Ann serves");
  await expect(button(page, /instead/)).toHaveCount(0);

  await tap(page, "AB");
  await expect(status(page)).toContainText("Two games all. Tie-break.");
  await tap(page, "121212");
  await expect(page.locator("#badges li")).toHaveText(["Change ends", "Tie-break"]);
  await tap(page, "1111");
  await expect(status(page)).toContainText("Game and first set Ann and Amy, three games to two.");

  for (const penalty of ["Warning", "Point penalty"]) {
    await menu(page, "Code violation");
    await choose(page, "Amy");
    await page.getByLabel("Offence").selectOption("Racket abuse");
    await expect(page.getByRole("radio", { name: penalty })).toBeChecked();
    await button(page, "Apply").tap();
  }
  await expect(status(page)).toContainText("Code violation, racket abuse, point penalty, Amy. Fifteen-love.");

  await menu(page, "Server");
  await choose(page, "Ben");
  await button(page, "Apply").tap();
  await expect(status(page)).toContainText("Points: 0 - 15. Ben to serve.");

  await tap(page, "222 BB");
  await expect(status(page)).toContainText("One set all. Match tie-break.");
  await tap(page, "11 2222222222");
  await expect(page.locator("#verdict")).toHaveText("Bob and Ben win the match.");

  await page.getByRole("link", { name: "Scorecard" }).tap();
  await expect(page.locator("#sheet-result")).toHaveText("Bob / Ben d. Ann / Amy 2-3(3) 3-0 [10-2]");
  await expect(page.locator("#sheet-incidents tbody tr")).toContainText([
    "AmyCode violation, racket abuse, warning",
    "AmyCode violation, racket abuse, point penalty",
    "→ Ben",
  ]);
  await expect(page.getByRole("row", { name: /^Points won/ }).getByRole("cell")).toHaveText(["36", "17"]);
});

test("a match is joined under way, and ends by a retirement", async ({ page }) => {
  await start(page, { format: THREE_SETS });
  await menu(page, "Set the score");
  const enter = async (fields) => {
    for (const [label, value] of Object.entries(fields)) await page.getByLabel(label).fill(value);
    await button(page, "Apply").tap();
  };
  await enter({ "Ann: games in set 1": "6", "Bob: games in set 1": "5", "Bob: games in set 2": "3" });
  await expect(page.getByRole("alert")).toHaveText("Set 1 is not over, so no set can follow it.");
  for (const question of [/^Who serves/, /^Who is on your left/])
    await page.getByRole("group", { name: question }).getByLabel("Bob").check();
  await enter({ "Ann: games in set 1": "7", "Ann: points": "40", "Bob: points": "ad" });
  await expect(status(page)).toContainText("Games: 7-5 0-3. Points: 40 - A. Bob to serve.");
  await expect(page.locator("#left")).toContainText("Bob");

  await tap(page, "2");
  await menu(page, "End the match");
  await expect(page.getByRole("radio", { name: "Walkover" })).toBeHidden();
  await choose(page, "Ann");
  await button(page, "Apply").tap();
  await page.getByRole("link", { name: "Scorecard" }).tap();
  await expect(page.locator("#sheet-result")).toHaveText("Bob d. Ann 5-7 4-0 ret.");
  await expect(page.getByText("Partial: the score was set by hand.")).toBeVisible();
});
