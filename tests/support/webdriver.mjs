// The few W3C WebDriver commands that the journey needs. The established clients require Node 22.
import { expect } from "@playwright/test";

/** @typedef {Awaited<ReturnType<typeof openSession>>} Session */

/**
 * @param {string} driver The driver's address.
 * @param {object} capabilities
 */
export async function openSession(driver, capabilities) {
  const { sessionId } = await command(`${driver}/session`, { capabilities: { alwaysMatch: capabilities } });
  /** @type {(path: string, body?: object) => Promise<any>} */
  const send = (path, body) => command(`${driver}/session/${sessionId}/${path}`, body);
  /** @type {(script: (argument: string) => unknown, argument?: string) => Promise<any>} */
  const evaluate = (script, argument = "") =>
    send("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] });
  /** @param {object} source */
  const act = (source) => send("actions", { actions: [source] });

  return {
    evaluate,
    /** @param {string} url */
    goto: (url) => send("url", { url }),
    reload: () => send("refresh", {}),
    /** @param {{ width: number, height: number }} size */
    resize: (size) => send("window/rect", size),
    screenshot: async () => Buffer.from(await send("screenshot"), "base64"),

    /**
     * Empty while nothing matches.
     * @param {string} selector
     * @returns {Promise<string>}
     */
    text: (selector) => evaluate((css) => document.querySelector(css)?.textContent ?? "", selector),

    /**
     * A real click on whatever is on top at the element's centre, once it is shown.
     * @param {string} selector
     */
    async click(selector) {
      await expect.poll(() => evaluate(centre, selector), `${selector} is shown`).toBeTruthy();
      const move = { type: "pointerMove", ...(await evaluate(centre, selector)) };
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      await act({ type: "pointer", id: "mouse", actions: [move, ...press] });
    },

    /** @param {string} keys */
    async type(keys) {
      const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      await act({ type: "key", id: "keyboard", actions });
    },
  };
}

/**
 * Runs in the page.
 * @param {string} selector
 */
function centre(selector) {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box?.width && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

/**
 * @param {string} url
 * @param {object} [body]
 */
async function command(url, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await fetch(url, body && { method: "POST", headers, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}
