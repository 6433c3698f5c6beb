// Runs the page's long searches, in a second instance of the module.

import * as glue from "./flip-set-mine.js";

/** `__work` is private to the page, so the module's declarations leave it out. */
const { initSync, __work } = /** @type {typeof glue & { __work(kind: string, request: string): unknown }} */ (
  glue
);

/** @param {MessageEvent<[WebAssembly.Module, string, string]>} event */
self.onmessage = ({ data: [module, kind, request] }) => {
  // Only the first call does anything. If it throws, the page gets an `error` event.
  initSync({ module });
  try {
    self.postMessage(__work(kind, request));
  } catch {
    self.postMessage(null);
  }
};
