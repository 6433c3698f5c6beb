// An offline copy that is damaged, or that could not be made.
import { button, expect } from "./fixtures.mjs";
import { built, hosting, lookForRelease, NEXT, ready, release } from "./hosting.mjs";
import { saved, start, type } from "./umpire.mjs";

const MODULE = "flip-set-mine_bg.wasm";

/** Cuts a file of the oldest cache to a tenth, or deletes it. */
const damage = (page, name, how = "truncated") =>
  page.evaluate(
    async ([name, how]) => {
      const cache = await caches.open((await caches.keys())[0]);
      const whole = await cache.match(name);
      const bytes = await whole.arrayBuffer();
      if (how === "lost") await cache.delete(name);
      else await cache.put(name, new Response(bytes.slice(0, bytes.byteLength / 10), whole));
    },
    [name, how],
  );

const started = (page) => expect(page.locator("#bar")).toBeVisible();

const expectOnlyFailedDownloads = (problems) =>
  expect(problems.splice(0).filter((problem) => !/integrity|fetch|Failed to load/i.test(problem))).toEqual(
    [],
  );

const nothing = () => Promise.reject();

for (const [name, how] of [
  [MODULE, "truncated"],
  [MODULE, "lost"],
  ["boot.js", "truncated"],
  ["./", "truncated"],
])
  hosting(`a copy whose ${name} is ${how} is repaired by a reload`, async ({ onDisk, host }) => {
    const { page, context } = await onDisk();
    await page.goto("./");
    await ready(page);
    await damage(page, name, how);
    await page.reload();
    await ready(page);

    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.close();
    await page.reload();
    await started(page);
    await ready(page);
  });

hosting("a damaged older release gives way to the one that waits", async ({ page, host }) => {
  await start(page);
  await type(page, "1");
  await saved(page);
  await page.goto("./#/");
  await ready(page);
  host.publish();
  await lookForRelease(page);
  await damage(page, "./");
  await page.reload();
  await expect(release(page)).toHaveAttribute("content", NEXT);
  await expect(page.getByText("Resume the match")).toBeVisible();
});

hosting(
  "a copy that cannot be repaired yet is not called ready",
  async ({ page, context, host, problems }) => {
    await page.goto("./");
    await ready(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    await damage(page, "app.webmanifest");
    host.offer(nothing);
    await page.reload();
    await expect(page.getByText("Not ready offline")).toBeVisible();
    await page.goto("./#/tennis");
    await expect(button(page, "Start the match")).toBeVisible();
    await expect(page.locator("#screen .if-ready")).toBeHidden();

    host.offer();
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await ready(page);
    expectOnlyFailedDownloads(problems);
  },
);

for (const missing of ["sw.js", "app.webmanifest"])
  hosting(`a first visit without ${missing} says so, and tries again`, async ({ page, host, problems }) => {
    // With the timers still, only the button can start the second try.
    await page.addInitScript(() => {
      const { setTimeout } = window;
      window.setTimeout = (run, ms) => (ms >= 5000 ? 0 : setTimeout(run, ms));
    });
    host.offer((name) => (name === missing ? nothing() : built(name)));
    await page.goto("./");
    await expect(page.getByText("Not ready offline")).toBeVisible();
    host.offer();
    await button(page, "Try again").click();
    await ready(page);
    expectOnlyFailedDownloads(problems);
  });

hosting("a failed first copy is tried again with no one asking", async ({ page, host, problems }) => {
  host.offer((name) => (name === "app.webmanifest" ? nothing() : built(name)));
  await page.goto("./");
  await expect(page.getByText("Not ready offline")).toBeVisible();
  host.offer();
  await ready(page);
  expectOnlyFailedDownloads(problems);
});

hosting(
  "a script that fails to load gives a message, and Reload recovers",
  async ({ page, host, problems }) => {
    host.offer((name) => (name === "flip-set-mine.js" ? nothing() : built(name)));
    await page.goto("./");
    await expect(page.getByText("The app could not start")).toBeVisible();
    host.offer();
    await button(page, /Reload/).click();
    await ready(page);
    expectOnlyFailedDownloads(problems);
  },
);

hosting("with no network, the one file's link says what it needs", async ({ page, host, problems }) => {
  await page.goto("./");
  await ready(page);
  host.close();
  await page.getByText("Download as one file").click();
  await expect(page.getByRole("alert")).toHaveText("This download needs the network.");
  expectOnlyFailedDownloads(problems);
});
