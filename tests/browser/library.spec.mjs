// What docs/api.md tells other people's pages.
import { readFileSync } from "node:fs";
import { core } from "../support/core.mjs";
import { expect, test } from "./fixtures.mjs";
import { built } from "./hosting.mjs";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");

test("the manual's ten-line page works", async ({ page }) => {
  const [, body] = manual.match(/```html\r?\n(.*?)```/s);
  expect(body.trim().split("\n").length).toBeLessThanOrEqual(10);
  await page.route("**/ten-lines.html", (route) => route.fulfill({ body, contentType: "text/html" }));
  await page.goto("./ten-lines.html");
  await expect(page.locator("body")).toHaveText("1,5,7\n15,0\n*10", { useInnerText: true });
});

test("the manual names every export and every method", () => {
  const members = [core.Minefield, core.TennisMatch].flatMap((type) => [type, type.prototype]);
  const names = [core, ...members].flatMap(Object.getOwnPropertyNames);
  const builtIn = /^(__.*|default|constructor|length|name|prototype)$/;
  expect(names.filter((name) => !builtIn.test(name) && !new RegExp(`\\b${name}[(.]`).test(manual))).toEqual(
    [],
  );
});

test("the site and the one file credit the crates and the packages that they hold", async () => {
  const { dependencies } = JSON.parse(readFileSync(new URL("../../web/package.json", import.meta.url)));
  for (const file of ["licences.txt", "flip-set-mine.html"]) {
    const credits = String(await built(file));
    for (const name of ["wasm-bindgen", "rand_core", ...Object.keys(dependencies)])
      expect(credits.match(new RegExp(`^${name} [\\d.]+: \\S`, "m")), name).not.toBeNull();
    expect(credits.includes("Permission is hereby granted")).toBe(true);
  }
});
