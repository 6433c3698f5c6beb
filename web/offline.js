// Keeps the app available offline and up to date, with the service worker (sw.js). The style sheets
// show the state from `data-offline` on the body.
//
// Updates are handled here, not in the module, so that a release that cannot start is still replaced.

const { body } = document;
/** Plain http and some private windows have none. */
const workers = navigator.serviceWorker;

const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 300_000;

let retryMs = FIRST_RETRY_MS;
let retryTimer = 0;
let untouched = true;

/** @param {"state" | "update"} question */
const ask = (question) => workers.ready.then(({ active }) => active?.postMessage(question));

/** A reload goes unnoticed after a failure, before the first input, and on the home screen. */
const mayUpdate = () =>
  body.dataset.failure || (!("playing" in body.dataset) && (untouched || !body.dataset.screen));

/**
 * @param {string} selector
 * @param {(element: Element, event: Event) => void} handler
 */
function onClick(selector, handler) {
  addEventListener("click", (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element) handler(element, event);
  });
}

function retry() {
  if (body.dataset.offline === "failed") prepare();
}

function failAndRetryLater() {
  body.dataset.offline = "failed";
  clearTimeout(retryTimer);
  retryTimer = window.setTimeout(retry, retryMs);
  retryMs = Math.min(2 * retryMs, LAST_RETRY_MS);
}

/** Starts the service worker, which keeps the files and then answers with its state. */
async function prepare() {
  body.dataset.offline = "preparing";
  ask("state");
  try {
    const registration = await workers.register("sw.js");
    const { installing } = registration;
    installing?.addEventListener("statechange", () => {
      if (installing.state === "redundant" && !registration.active) failAndRetryLater();
    });
  } catch (error) {
    if (workers.controller) return;
    // A TypeError is a failed download. Any other error is the browser's refusal.
    if (error instanceof TypeError) failAndRetryLater();
    else body.dataset.offline = "none";
  }
}

/** @param {MessageEvent<string>} event */
function showState({ data: state }) {
  if (state === "updated") location.reload();
  else if (state === "none") failAndRetryLater();
  else body.dataset.offline = state;
  if (state === "update" && mayUpdate()) ask("update");
}

/** An installed app can stay open for weeks, so it looks again whenever the home screen shows. */
function lookForRelease() {
  if (document.hidden || body.dataset.screen) return;
  ask("state");
  if (navigator.onLine) workers.ready.then((registration) => registration.update()).catch(() => {});
}

/**
 * The one file is too large to keep as well, and a link that fails to download says nothing.
 * @param {Element} link
 * @param {Event} event
 */
async function downloadIfReachable(link, event) {
  event.preventDefault();
  const href = link.getAttribute("href") ?? "";
  const reachable = await fetch(href, { method: "HEAD", cache: "no-store" }).then(
    () => true,
    () => false,
  );
  body.toggleAttribute("data-download-failed", !reachable);
  if (reachable) Object.assign(document.createElement("a"), { href, download: "" }).click();
}

export function stayOffline() {
  onClick("[data-one-file]", downloadIfReachable);
  addEventListener("online", () => body.removeAttribute("data-download-failed"));
  if (!workers) {
    body.dataset.offline = "none";
    return;
  }
  workers.onmessage = showState;
  workers.oncontrollerchange = () => ask("state");
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (untouched = false), true);
  onClick("[data-update]", () => ask("update"));
  onClick("[data-retry]", retry);
  addEventListener("online", retry);
  addEventListener("hashchange", lookForRelease);
  document.addEventListener("visibilitychange", lookForRelease);
  prepare();
}
