// What the offline specs share: a host whose files can change.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST, serve } from "../support/server.mjs";
import { expect, test } from "./fixtures.mjs";

export const built = (name) => readFile(join(DIST, name));

export const ready = (page) => expect(page.getByText("Ready offline", { exact: true })).toBeVisible();

export const release = (page) => page.locator("meta[name=release]");

export const NEXT = "b".repeat(16);

/**
 * A host that serves this build. After `publish` it serves the same under another release's name,
 * and after `offer` whatever that is given.
 */
export const hosting = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const [first] = String(await built("index.html")).match(/\b[0-9a-f]{16}\b/);
    let read = built;
    const asked = [];
    const host = await serve((name) => asked.push(name) && read(name));
    const offer = (files = built) => {
      read = files;
    };
    const publish = (alter = (_name, content) => content) =>
      offer(async (name) => {
        const content = await built(name);
        return alter(
          name,
          /html|sw\.js/.test(name) ? Buffer.from(String(content).replaceAll(first, NEXT)) : content,
        );
      });
    await use({ ...host, first, asked, offer, publish });
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
});

/** Makes the browser look for a release now, and gives the state in which its worker ends up. */
export const lookForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state))
      await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
    return worker.state;
  });
