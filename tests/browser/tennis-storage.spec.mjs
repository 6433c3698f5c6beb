// Nothing is lost, whatever happens to the page, the browser or its storage.
import { blockStorage, button, expect, inStore, SIZES, setHidden, status } from "./fixtures.mjs";
import { download, listed, saved, start, TABLET, tap, testOnDisk as test, type } from "./umpire.mjs";

test.use(TABLET);

const storedLines = (page) => inStore(page, "logs", (store) => store.getAll());

/** Keeps every write waiting behind one of its own, until `release()` is called in the page. */
const holdWrites = (page) =>
  page.evaluate(
    () =>
      new Promise((holding) => {
        indexedDB.open("flip-set-mine").onsuccess = ({ target }) => {
          const store = target.result.transaction("logs", "readwrite").objectStore("logs");
          let held = true;
          window.release = () => (held = false);
          const spin = () => held && Object.assign(store.get(0), { onsuccess: spin });
          spin();
          holding();
        };
      }),
  );

/** A second tab that does not hear the first one, as when it was frozen in the background. */
async function deafTab(context) {
  const tab = await context.newPage();
  await tab.addInitScript(() => delete window.BroadcastChannel);
  await tab.goto("./#/tennis");
  await saved(tab);
  return tab;
}

test("a browser killed right after “saved” has every point", async ({ onDisk }) => {
  const first = await onDisk();
  await start(first.page);
  await type(first.page, "ABABA");
  await tap(first.page, "121");
  await saved(first.page);
  await first.kill();

  const { page } = await onDisk();
  await page.goto("./#/tennis");
  await expect(status(page)).toContainText("Ann against Bob. Games: 3-2. Points: 30 - 15.");
});

test("“saved” shows only once the write has committed, with strict durability", async ({ page }) => {
  await start(page);
  await saved(page);
  await holdWrites(page);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (...line) {
      window.durability = this.transaction.durability;
      return add.apply(this, line);
    };
  });
  await type(page, "11");
  await page.waitForTimeout(500);
  await expect(page.locator("#saving")).toHaveText("Saving…");
  await page.evaluate("release()");
  await saved(page);
  expect(await storedLines(page)).toHaveLength(3);
  expect(await page.evaluate("durability")).toBe("strict");
});

test("a back gesture, a rotation and a pull-down lose nothing", async ({ page }) => {
  await page.goto("./");
  await start(page);
  await type(page, "A 12");
  await page.goBack();
  await page.getByText("Resume the match").click();
  await page.setViewportSize(SIZES.upright);
  await type(page, "1");
  for (const scroller of ["html", "#screen"])
    await expect(page.locator(scroller)).toHaveCSS("overscroll-behavior-y", "none");
  await page.reload();
  await expect(status(page)).toContainText("Games: 1-0. Points: 30 - 15.");
});

test("the screen is kept awake during a match, and again after it was hidden", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { released: false, release: () => (lock.released = true) };
      window.locks.push(lock);
      return lock;
    };
  });
  const expectLocks = (held) =>
    expect.poll(() => page.evaluate("locks.map((l) => !l.released)")).toEqual(held);
  await start(page);
  await type(page, "11");
  await expectLocks([true]);
  await setHidden(page, true);
  await page.evaluate("locks[0].release()");
  await setHidden(page, false);
  await expectLocks([false, true]);
  await page.goto("./#/");
  await expectLocks([false, false]);
});

test("with storage blocked, scoring goes on with a warning and export at hand", async ({ page }) => {
  await blockStorage(page);
  await start(page);
  await type(page, "A 1");
  await expect(page.getByRole("alert")).toContainText("this browser refuses to store data");
  await expect(page.locator("#saving")).toHaveText("Not saved");
  await page.getByRole("link", { name: "Matches" }).click();
  await page.goto("./#/");
  await page.getByText("Resume the match").click();
  await expect(status(page)).toContainText("Games: 1-0. Points: 15 - 0.");
  expect(JSON.parse(await download(page, "Export this match")).matches[0].log).toHaveLength(5);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.reload()]);
  expect(question.type()).toBe("beforeunload");
});

test("with storage full, the points wait and are all written once there is room", async ({ page }) => {
  await start(page);
  await saved(page);
  await page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { add });
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await type(page, "121");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await page.evaluate("void makeRoom()");
  await type(page, "1");
  await saved(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(status(page)).toContainText("40 - 15");
});

test("a match whose storage is cleared under it is written anew", async ({ page }) => {
  await start(page);
  await type(page, "12");
  await saved(page);
  await page.evaluate(
    () => new Promise((done) => (indexedDB.deleteDatabase("flip-set-mine").onsuccess = done)),
  );
  await type(page, "1");
  await saved(page);
  await page.reload();
  await expect(status(page)).toContainText("30 - 15");
});

for (const [kind, spoil, cause] of [
  ["an unreadable", (line) => line.slice(0, 50), "damaged or cut short"],
  ["a newer", (line) => line.replace(/"version":\d+/, '"version":99'), "newer version"],
])
  test(`${kind} record is reported, kept and never overwritten`, async ({ page }) => {
    await start(page);
    await type(page, "12");
    await saved(page);
    const [key] = await inStore(page, "logs", (store) => store.getAllKeys());
    const spoilt = (await storedLines(page)).map((line, k) => (k ? line : spoil(line)));
    await inStore(page, "logs", (store, [line, key]) => store.put(line, key), [spoilt[0], key]);
    await page.reload();
    await expect(page.getByRole("alert")).toContainText(cause);

    await start(page);
    await type(page, "2");
    await saved(page);
    await page.getByRole("link", { name: "Matches" }).click();
    expect(await download(page, "Save a copy")).toBe(spoilt.join("\n"));
    expect((await storedLines(page)).slice(0, 3)).toEqual(spoilt);
  });

test("a database of a later release is left alone", async ({ page }) => {
  await page.goto("./#/tennis");
  await expect(status(page)).toHaveText("Set up a new match.");
  await page.evaluate(
    () => new Promise((done) => (indexedDB.open("flip-set-mine", 99).onsuccess = () => done())),
  );
  await start(page);
  await expect(page.getByRole("alert")).toContainText("a newer version of this app holds the stored data");
});

test("two tabs on one match follow each other", async ({ page, context }) => {
  await start(page);
  await saved(page);
  const other = await context.newPage();
  await other.goto("./#/tennis");
  await saved(other);
  await type(page, "11");
  await expect(status(other)).toContainText("30 - 0");
  await type(other, "2");
  await expect(status(page)).toContainText("30 - 15");
});

test("a stale tab's point goes after the other tab's, and it says so", async ({ page, context }) => {
  await start(page);
  await saved(page);
  const stale = await deafTab(context);
  await type(page, "11");
  await saved(page);
  await type(stale, "2");
  await expect(stale.getByRole("alert")).toContainText("The entries of both are kept");
  await saved(stale);
  await page.reload();
  for (const tab of [page, stale]) await expect(status(tab)).toContainText("30 - 15");
});

test("a stale tab's undo never takes back the other tab's point", async ({ page, context }) => {
  await start(page);
  await type(page, "1");
  await saved(page);
  const stale = await deafTab(context);
  await type(page, "2");
  await saved(page);
  await button(stale, "Undo: point Ann").click();
  await expect(stale.getByRole("alert")).toContainText("Both versions are kept");
  await stale.getByRole("link", { name: "Matches" }).click();
  await expect(listed(stale)).toHaveCount(2);
  await expect(listed(stale).filter({ hasText: "(15-15)" })).toHaveCount(1);
});

test("a list that was left open exports and restores what another tab has played since", async ({
  page,
  context,
}) => {
  await start(page);
  await start(page, { names: ["Cleo", "Dan"] });
  await saved(page);
  await page.getByRole("link", { name: "Matches" }).click();
  await page.reload();
  await expect(listed(page)).toHaveCount(2);
  const other = await context.newPage();
  await other.goto("./#/tennis?view=matches");
  await listed(other).filter({ hasText: "Ann" }).getByText("Resume").click();
  await saved(other);
  await type(other, "AAA");
  await saved(other);
  await other.close();

  await button(page, /^Delete: Ann/).click();
  await button(page, "Undo").click();
  await expect(listed(page).last()).toContainText("Ann – Bob 3-0");
  expect(JSON.parse(await download(page, "Export all (JSON)")).matches[0].log).toHaveLength(12);
});
