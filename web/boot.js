// Starts the app, or says why it cannot.

import * as adapters from "./adapters.js";
import init, { mountPage } from "./flip-set-mine.js";
import { stayOffline } from "./offline.js";

const { body } = document;

function inlineModule() {
  const base64 = document.getElementById("module")?.textContent ?? "";
  return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
}

/** @param {ReadableStream<Uint8Array>} download */
async function showProgress(download) {
  const bar = document.querySelector("#loading progress");
  const reader = download.getReader();
  let received = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    received += part.value.length;
    bar?.setAttribute("value", String(received / BUILD.moduleBytes));
  }
}

async function downloadModule() {
  // With any other options, Safari would not use the page's preload, and would download twice.
  const response = await fetch("flip-set-mine_bg.wasm", { mode: "no-cors", credentials: "include" });
  // The offline copy arrives at once, so counting its bytes would only slow the start.
  if (navigator.serviceWorker?.controller) return response;
  // The browser compiles the original as it arrives, and a broken download is reported from there.
  const copy = response.clone().body;
  if (copy) showProgress(copy).catch(() => {});
  return response;
}

async function start() {
  body.dataset.offline = BUILD.oneFile ? "file" : "preparing";
  Object.assign(globalThis, { adapters });
  try {
    await init({ module_or_path: BUILD.oneFile ? inlineModule() : downloadModule() });
    await mountPage();
  } catch (error) {
    body.dataset.failure = "start";
    document.getElementById("cause")?.replaceChildren(String(error));
  }
  if (!BUILD.oneFile) stayOffline();
}

// early.js may have turned this browser away.
if (!body.dataset.failure) start();
