// The `test` that every spec uses: it serves the build, and fails on any console error.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { launchOnDisk } from "../support/launch.mjs";
import { pauseBeforeNewControls } from "../support/pause.mjs";
import { serve } from "../support/server.mjs";

export { expect };

export const SIZES = {
  projector: { width: 1024, height: 768 },
  tablet: { width: 1180, height: 820 },
  upright: { width: 820, height: 1180 },
  desktop: { width: 1920, height: 1080 },
  phone: { width: 390, height: 844 },
};

function watch(context, problems) {
  context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  context.on("weberror", (error) => problems.push(String(error.error().stack)));
  context.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") problems.push(`${dialog.type()}: ${dialog.message()}`);
    return dialog.accept();
  });
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await serve();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],

  baseURL: ({ site }, use) => use(site.url),

  // A test that causes an error on purpose takes it out of this list.
  // biome-ignore lint/correctness/noEmptyPattern: as above
  problems: async ({}, use) => {
    const problems = [];
    await use(problems);
    expect(problems, "console errors").toEqual([]);
  },

  context: async ({ context, problems }, use) => {
    watch(context, problems);
    await pauseBeforeNewControls(context);
    await use(context);
  },

  // Each call starts a browser on the same profile unless it names another, and gives { page, kill }.
  onDisk: async ({ baseURL, viewport, hasTouch, problems }, use, info) => {
    const started = [];
    await use(async ({ profile = "profile", ...options } = {}) => {
      const browser = await launchOnDisk(info.outputPath(profile), {
        baseURL,
        viewport,
        hasTouch,
        ...options,
      });
      watch(browser.context, problems);
      await pauseBeforeNewControls(browser.context);
      started.push(browser.context);
      return browser;
    });
    await Promise.all(started.map((context) => context.close()));
  },
});

export const status = (page) => page.getByRole("status");

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until what was asked for is drawn. */
export const drawn = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

/** Nothing scrolls, and every control is in view and large enough to hit. */
export async function expectFits(page) {
  await drawn(page);
  const faults = await page.evaluate(() => {
    const faults = [];
    for (const box of [document.documentElement, document.getElementById("screen")])
      if (box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
        faults.push(`${box.tagName} scrolls: ${box.scrollWidth} × ${box.scrollHeight}`);
    for (const control of document.querySelectorAll("a, button, input, select")) {
      if (!control.checkVisibility() || control.closest("dialog, .spoken")) continue;
      const { left, top, right, bottom, width, height } = (
        control.closest("label") ?? control
      ).getBoundingClientRect();
      const name = control.id || control.textContent.trim() || control.name;
      if (left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1)
        faults.push(`${name} is cut off`);
      if (Math.min(width, height) < 43.5) faults.push(`${name} is ${width} × ${height}`);
      if (control.matches("button") && control.scrollWidth > control.clientWidth + 1)
        faults.push(`${name} overflows`);
    }
    return faults;
  });
  expect(faults).toEqual([]);
}

/** axe-core finds no fault in what is on the screen. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`)).toEqual(
    [],
  );
}

/** Runs `request(store)` on the app's database, and gives its result once committed. */
export const inStore = (page, name, request, argument) =>
  page.evaluate(
    `new Promise((done, fail) => {
      const opening = indexedDB.open("flip-set-mine");
      opening.onsuccess = () => {
        const transaction = opening.result.transaction(${JSON.stringify(name)}, "readwrite");
        const asked = (${request})(transaction.objectStore(${JSON.stringify(name)}), ${JSON.stringify(argument)});
        transaction.oncomplete = () => done(asked?.result);
        transaction.onabort = () => fail(transaction.error);
        opening.result.close();
      };
    })`,
  );

/** From the next load on, touching IndexedDB throws, as when the user blocks all site data. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    Object.defineProperty(window, "indexedDB", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });

/** Tells the page that its tab was hidden or shown, which a headless browser never does. */
export const setHidden = (page, hidden) =>
  page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
