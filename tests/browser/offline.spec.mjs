// Offline use, updates, the one-file edition, and plain http.
import { pathToFileURL } from "node:url";
import { button, expect, status, test } from "./fixtures.mjs";
import { hosting, lookForRelease, NEXT, ready, release } from "./hosting.mjs";
import { saved, start, type } from "./umpire.mjs";

async function visitEveryScreen(page, address) {
  await page.goto(`${address}#/pancakes?mode=compare`);
  await expect(page.getByRole("main")).toContainText(/18.*14.*\b9\b/s);
  await page.goto(`${address}#/mines?rows=9&cols=9&mines=10`);
  await expect(page.getByRole("grid")).toBeAttached();
  await page.goto(`${address}#/tennis`);
  await button(page, "Start the match").click();
  await type(page, "112");
  await saved(page);
  await page.reload();
  await expect(status(page)).toContainText("30 - 15");
}

hosting("after one visit, a cold start works with the network off", async ({ onDisk, host }) => {
  const first = await onDisk();
  await first.page.goto("./");
  await ready(first.page);
  expect(host.asked.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  const session = await first.context.newCDPSession(first.page);
  expect(await session.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await session.send("Network.clearBrowserCache");
  await first.context.close();

  host.close();
  const { page, context } = await onDisk();
  await context.setOffline(true);
  await visitEveryScreen(page, "./index.html?from=school");
});

hosting("a new release waits for the end of the match, even through a restart", async ({ onDisk, host }) => {
  const first = await onDisk();
  await first.page.goto("./");
  await ready(first.page);
  await start(first.page);
  await type(first.page, "AAAAA 11");
  await saved(first.page);
  host.publish();
  expect(await lookForRelease(first.page)).toBe("activated");
  await first.context.close();

  const { page } = await onDisk();
  await page.goto("./");
  await expect(button(page, "Install the new version")).toBeVisible();
  await page.getByText("Resume the match").click();
  await type(page, "11");
  await saved(page);
  await expect(release(page)).toHaveAttribute("content", host.first);

  await page.goto("./#/");
  await expect(release(page)).toHaveAttribute("content", NEXT);
  expect(await page.evaluate("caches.keys()")).toEqual([expect.stringContaining(NEXT)]);
  await page.goto("./#/tennis?view=matches");
  await expect(page.getByText("Ann d. Bob 6-0")).toBeVisible();
});

hosting(
  "a release can be taken on request, but not from under another tab",
  async ({ page, context, host }) => {
    await start(page);
    await type(page, "1");
    await page.goto("./#/");
    await ready(page);
    const other = await context.newPage();
    await other.goto("./#/tennis");
    host.publish();
    await lookForRelease(page);
    await button(page, "Install the new version").click();
    await expect(page.getByText("close this app’s other tabs")).toBeVisible();

    await other.close();
    await expect(async () => {
      if (await button(page, "Install the new version").isVisible())
        await button(page, "Install the new version").click();
      await expect(release(page)).toHaveAttribute("content", NEXT, { timeout: 3000 });
    }).toPass();
    await page.getByText("Resume the match").click();
    await expect(status(page)).toContainText("15 - 0");
  },
);

hosting(
  "a release is offered even if requests come just as its worker takes over",
  async ({ page, host }) => {
    await start(page);
    await type(page, "1");
    await page.goto("./#/");
    await ready(page);
    await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      registration.onupdatefound = () => {
        const worker = registration.installing;
        worker.onstatechange = () => {
          if (worker.state === "installed")
            for (const ms of [0, 2, 5, 10, 20]) setTimeout(fetch, ms, "icon.svg");
        };
      };
    });
    host.publish();
    await page.evaluate("navigator.serviceWorker.ready.then((registration) => registration.update())");
    await expect(button(page, "Install the new version")).toBeVisible();
  },
);

hosting(
  "a half-downloaded release never replaces a working one",
  async ({ page, context, host, problems }) => {
    await page.goto("./");
    await ready(page);
    await (await context.newCDPSession(page)).send("Network.clearBrowserCache");
    host.publish((name, content) => (name.endsWith(".wasm") ? content.subarray(0, 9999) : content));
    expect(await lookForRelease(page)).toBe("redundant");
    await page.reload();
    await ready(page);
    await expect(release(page)).toHaveAttribute("content", host.first);
    expect(problems.splice(0).filter((problem) => !/integrity|fetch/i.test(problem))).toEqual([]);
  },
);

test("the one file is offered, and works from file:// with no request", async ({ page, context }, info) => {
  await page.goto("./");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download as one file").click(),
  ]);
  const path = info.outputPath("clé usb", download.suggestedFilename());
  await download.saveAs(path);

  await context.setOffline(true);
  const [file, requests, workers] = [await context.newPage(), [], []];
  file.on("request", (request) => requests.push(request.url()));
  file.on("worker", (worker) => workers.push(worker));
  const address = String(pathToFileURL(path));
  await visitEveryScreen(file, address);
  expect(workers).not.toEqual([]);
  expect(requests.filter((url) => !url.startsWith(address) && !url.startsWith("blob:"))).toEqual([]);
  await file.goto(`${address}#/`);
  await ready(file);
  await expect(file.getByText("Download as one file")).toBeHidden();
});

test("no request leaves the origin, and the page's policy allows only WebSockets to", async ({
  page,
  site,
}) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await visitEveryScreen(page, "./");
  expect(requests.filter((url) => !url.startsWith(site.url) && !url.startsWith("blob:"))).toEqual([]);
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sources = new Set(policy.split(";").flatMap((directive) => directive.trim().split(" ").slice(1)));
  expect([...sources].sort().join(" ")).toBe("'none' 'self' 'wasm-unsafe-eval' blob: data: ws: wss:");
});

test("starting a match asks for persistent storage", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Object.assign(window, { asked: true });
  });
  await start(page);
  expect(await page.evaluate("window.asked")).toBe(true);
});

test("over plain http everything else works, and the tennis screen says what is missing", async ({
  page,
  site,
}) => {
  // The test's own server, under a name that the browser does not trust as it does localhost.
  const school = "http://school.test/";
  await page.route(`${school}**`, async (route) =>
    route.fulfill({ response: await route.fetch({ url: route.request().url().replace(school, site.url) }) }),
  );
  await page.goto(school);
  await expect(page.getByText("Needs the network to open from this address.")).toBeVisible();
  await page.goto(`${school}#/tennis`);
  await expect(page.locator("#setup")).toContainText(
    "This address is not https, so the screen may go to sleep",
  );
  await visitEveryScreen(page, school);
  await type(page, "11 AAAAA");
  await button(page, "Copy the result").click();
  await expect(page.getByRole("alert")).toHaveText("Copied.");
});
