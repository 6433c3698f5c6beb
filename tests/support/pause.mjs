// The page ignores a tap on what the last tap has just put under the pointer. A user takes longer
// than that to see what has appeared, and so must a test's locators. `page.mouse` and
// `page.touchscreen` do not wait, which lets a test tap twice on purpose.
import { setTimeout } from "node:timers/promises";

const GUARD_MS = 550;
const REACH = 34;

/** @typedef {import("@playwright/test").Locator} Locator */

/** @type {WeakSet<object>} */
const patched = new WeakSet();

/** Runs in the page. */
function rememberTaps() {
  addEventListener("pointerup", (event) => Reflect.set(window, "lastTap", event), true);
}

/**
 * Runs in the page. Gives whether the last tap fell on something else where `element` now is.
 * @param {Element} element
 * @param {number} reach
 */
function isUnderLastTap(element, reach) {
  /** @type {PointerEvent | undefined} */
  const tap = Reflect.get(window, "lastTap");
  if (!tap || element.contains(/** @type {Node} */ (tap.target))) return false;
  const { x, y, width, height } = element.getBoundingClientRect();
  // What is not laid out yet may come up anywhere.
  return width === 0 || Math.hypot(x + width / 2 - tap.clientX, y + height / 2 - tap.clientY) < reach;
}

/** @param {Locator} prototype */
function patch(prototype) {
  for (const name of /** @type {const} */ (["click", "tap", "check", "uncheck"])) {
    const act = prototype[name];
    /** @this {Locator} */
    prototype[name] = async function (/** @type {{}} */ options) {
      if (await this.evaluate(isUnderLastTap, REACH)) await setTimeout(GUARD_MS);
      return act.call(this, options);
    };
  }
}

/** @param {import("@playwright/test").BrowserContext} context */
export async function pauseBeforeNewControls(context) {
  await context.addInitScript(rememberTaps);
  /** @param {import("@playwright/test").Page} page */
  const patchOnce = (page) => {
    const prototype = Object.getPrototypeOf(page.locator("html"));
    if (!patched.has(prototype)) patch(prototype);
    patched.add(prototype);
  };
  context.pages().forEach(patchOnce);
  context.on("page", patchOnce);
}
