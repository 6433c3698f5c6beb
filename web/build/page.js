// Reads and edits the page as a document.

import { parseHTML } from "linkedom";

/** @param {string} markup */
export const parse = (markup) => /** @type {Document} */ (parseHTML(markup).document);

/**
 * The element that `selector` must match.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function element(parent, selector) {
  const found = parent.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/**
 * Adds an element at the end of `parent`.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function append(parent, tag, attributes, text = "") {
  const child = parent.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  parent.append(child);
}
