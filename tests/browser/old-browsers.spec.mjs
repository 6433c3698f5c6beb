// The oldest supported browsers cannot be run here, so the build is checked against MDN's tables.
import { createRequire } from "node:module";
import postcss from "postcss";
import { expect, test } from "./fixtures.mjs";
import { built } from "./hosting.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari: 16, safari_ios: 16, chrome: 105, firefox: 121 };

const OPTIONAL = new Set([
  // These are cosmetic, or stand beside a prefixed twin.
  ...["cursor", "resize", "text-wrap", "user-select", "-webkit-tap-highlight-color", "-webkit-touch-callout"],
  // Without these, a printed sheet has the browser's own margins, breaks and shading.
  ...["@page", "page", "break-after", "print-color-adjust", "-webkit-print-color-adjust"],
  // These only save time.
  ...["content-visibility", "contain-intrinsic-block-size"],
  // The page uses these only where they exist.
  ...["share", "vibrate", "released"],
  ...["exitFullscreen", "fullscreenElement", "fullscreenEnabled", "requestFullscreen"],
  // This is a listener's option, which the tables know only as a recent member of another object.
  "capture",
]);

/** Whether one of the oldest browsers lacks this feature of the tables. */
const isTooNew = (feature) =>
  feature?.__compat !== undefined &&
  Object.entries(OLDEST).some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(({ version_added, prefix, flags }) => !prefix && !flags && versionOf(version_added) <= oldest),
  );

const versionOf = (text) => Number.parseFloat(String(text).replace("≤", ""));

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

function tooNewInStyle(text) {
  const found = new Set();
  const check = (name, feature) => isTooNew(feature) && found.add(name);
  const sheet = postcss.parse(text);
  sheet.walkAtRules(({ name, params }) => {
    if (OPTIONAL.has(`@${name}`)) return;
    check(`@${name}`, css["at-rules"][name]);
    // esbuild rewrites ranges in @media, but not in @container.
    if (/[<>=]/.test(params)) found.add(`a range in @${name}`);
  });
  sheet.walkRules(({ selector }) => {
    for (const name of matches(selector, /:([a-z-]+)/g)) check(`:${name}`, css.selectors[name]);
  });
  sheet.walkDecls(({ prop, value }) => {
    if (OPTIONAL.has(prop)) return;
    check(prop, css.properties[prop]);
    for (const word of value.split(" ")) check(`${prop}: ${word}`, css.properties[prop]?.[word]);
    for (const name of matches(value, /([a-z-]+)\(/g))
      check(`${name}()`, css.types[name] ?? css.types.color[name]);
    for (const unit of matches(value, /\d([a-z]+)\b/g)) check(unit, css.types.length[unit]);
  });
  return [...found];
}

/** A script does not say whose member it uses, so a name passes if any object has long had it. */
function tooNewInScript(text) {
  const objects = [api, ...Object.values(api), ...Object.values(javascript.builtins)];
  return [...new Set([...matches(text, /\)\.([a-z]\w+)/g), ...matches(text, /\.([a-z]\w+)\(/g)])].filter(
    (name) => {
      const members = objects.flatMap((object) => object[name] ?? object[`${name}_static`] ?? []);
      return !OPTIONAL.has(name) && members.length > 0 && members.every(isTooNew);
    },
  );
}

test("the style sheet needs nothing that the oldest browsers lack", async () => {
  expect(tooNewInStyle(String(await built("app.css")))).toEqual([]);
  const sample =
    "@container (width<9em){a:popover-open{color:light-dark(red,tan);field-sizing:content;top:1lh}}";
  expect(tooNewInStyle(sample)).toHaveLength(6);
});

test("the module and the scripts use nothing that the oldest browsers lack", async () => {
  for (const name of ["flip-set-mine.js", "boot.js", "sw.js"])
    expect(tooNewInScript(String(await built(name))), name).toEqual([]);
  expect(tooNewInScript("get(a).showPopover(); get(a).showModal()")).toEqual(["showPopover"]);
});

for (const [browser, lacks] of Object.entries({ "Safari 15.6": "container-type", "Firefox 120": ":has" }))
  test(`a browser like ${browser} is told that it is too old, with no wait for the module`, async ({
    page,
  }) => {
    await page.addInitScript((lacks) => {
      CSS.supports = (condition) => !condition.includes(lacks);
    }, lacks);
    await page.route("**/*.wasm", () => {});
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByText("This browser is too old. The app needs Safari 16")).toBeVisible();
    await expect(page.getByText("Ce navigateur est trop ancien")).toBeVisible();
    await expect(page.getByText("Check the connection")).toBeHidden();
  });
