// Starts the app, or says why it cannot.

import * as adapters from "./adapters.js";
import init, { mountPage } from "./flip-set-mine.js";
import { stayOffline } from "./offline.js";

const { body } = document;

/**
 * @param {"unsupported" | "start"} kind
 * @param {unknown} cause
 */
function showFailure(kind, cause) {
  body.dataset.failure = kind;
  document.getElementById("cause")?.replaceChildren(String(cause));
}

function inlineModule() {
  const base64 = document.getElementById("module")?.textContent ?? "";
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

// With any other options, Safari would not use the page's preload, and would download twice.
const downloadModule = () => fetch("flip-set-mine_bg.wasm", { mode: "no-cors", credentials: "include" });

async function start() {
  Object.assign(globalThis, { adapters });
  await init({ module_or_path: BUILD.oneFile ? inlineModule() : downloadModule() });
  await mountPage();
}

document.getElementById("reload")?.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  body.dataset.offline = BUILD.oneFile ? "file" : "preparing";
  start()
    .catch((error) => showFailure("start", error))
    .then(() => (BUILD.oneFile ? undefined : stayOffline()))
    // Plain http and some private windows have no service worker.
    .catch(() => (body.dataset.offline = "none"));
} else showFailure("unsupported", "");
