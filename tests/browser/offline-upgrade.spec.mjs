// A page that runs the first release moves to this build. first-release/ holds that release's own
// boot script and service worker, and must never change.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.mjs";
import { hosting, lookForRelease, ready, release } from "./hosting.mjs";

const FIRST = "a".repeat(16);

const frozen = (name) => readFileSync(new URL(`first-release/${name}`, import.meta.url), "utf8");

/** The two scripts around a module that does nothing, since only they take part in an update. */
function firstRelease({ playing }) {
  const files = {
    "boot.js": frozen("boot.js"),
    "flip-set-mine.js": "export default async function () {}; export async function mountPage() {}",
    "flip-set-mine_bg.wasm": "unused",
  };
  const digests = Object.entries(files).map(
    ([name, text]) => `"${name}": "sha256-${createHash("sha256").update(text).digest("base64")}"`,
  );
  files["sw.js"] = frozen("sw.js").replace("UNBUILT", FIRST).replace("FILES = {", `$&${digests}`);
  files["index.html"] =
    `<!doctype html><meta name="release" content="${FIRST}"><link rel="icon" href="data:,">
    <script defer src="boot.js"></script><body ${playing ? "data-playing" : ""}><button data-update>Update</button>`;
  return async (name) => Buffer.from(files[name]);
}

const expectState = (page, state) => expect(page.locator("body")).toHaveAttribute("data-offline", state);

async function expectThisBuildOffline(page, host) {
  await expect(release(page)).toHaveAttribute("content", host.first);
  await ready(page);
  expect(await page.evaluate("caches.keys()")).toEqual([`flip-set-mine ${host.url} ${host.first}`]);
  host.close();
  await page.reload();
  await ready(page);
}

hosting("an idle page of the first release moves by itself", async ({ page, host }) => {
  host.offer(firstRelease({ playing: false }));
  await page.goto("./");
  await expectState(page, "ready");
  host.offer();
  await page.evaluate(() => dispatchEvent(new Event("hashchange")));
  await expectThisBuildOffline(page, host);
});

hosting("one with a match in play stays, through a restart, until it asks", async ({ onDisk, host }) => {
  host.offer(firstRelease({ playing: true }));
  const before = await onDisk();
  await before.page.goto("./");
  await expectState(before.page, "ready");
  host.offer();
  expect(await lookForRelease(before.page)).toBe("activated");
  await before.context.close();

  const { page } = await onDisk();
  await page.goto("./");
  await expectState(page, "update");
  await expect(release(page)).toHaveAttribute("content", FIRST);
  await page.getByText("Update").click();
  await expectThisBuildOffline(page, host);
});
