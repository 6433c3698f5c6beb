// Starts the app or says why it cannot, and keeps it available offline and up to date.
// Updates are handled here, not in the module, so that a release that cannot start is still replaced.

const { body } = document;

/** The module in base64, in the one-file edition. */
const inlineModule = document.getElementById("module")?.textContent;

/**
 * @param {"unsupported" | "start"} kind
 * @param {unknown} cause
 */
function showFailure(kind, cause) {
  body.dataset.failure = kind;
  document.getElementById("cause")?.replaceChildren(String(cause));
}

/** @returns {Promise<[typeof import("./flip-set-mine.js"), Response | BufferSource]>} */
function download() {
  if (!inlineModule) {
    // With any other options, Safari would not use the page's preload, and would download twice.
    const wasm = fetch("flip-set-mine_bg.wasm", { mode: "no-cors", credentials: "include" });
    return Promise.all([import("./flip-set-mine.js"), wasm]);
  }
  const bytes = Uint8Array.from(atob(inlineModule), (character) => character.charCodeAt(0));
  return Promise.resolve([Reflect.get(globalThis, "inlineApp"), bytes]);
}

async function start() {
  const [app, wasm] = await download();
  await app.default({ module_or_path: wasm });
  await app.mountPage();
}

/** The style sheets show the state from `data-offline`. */
async function stayOffline() {
  const workers = navigator.serviceWorker;
  /** @param {"state" | "update"} question */
  const ask = (question) => workers.ready.then(({ active }) => active?.postMessage(question));
  let untouched = true;
  // A reload goes unnoticed before the first input, and on the home screen.
  const mayUpdate = () =>
    body.dataset.failure || (!("playing" in body.dataset) && (untouched || !body.dataset.screen));

  workers.onmessage = ({ data: state }) => {
    if (state === "updated") return location.reload();
    body.dataset.offline = state;
    if (state === "update" && mayUpdate()) ask("update");
  };
  workers.oncontrollerchange = () => ask("state");
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (untouched = false), true);
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.matches("[data-update]") && ask("update"),
  );

  // An installed app can stay open for weeks.
  const lookForRelease = () => {
    if (document.hidden || body.dataset.screen) return;
    ask("state");
    if (navigator.onLine) workers.ready.then((registration) => registration.update()).catch(() => {});
  };
  addEventListener("hashchange", lookForRelease);
  document.addEventListener("visibilitychange", lookForRelease);

  ask("state");
  await workers.register("sw.js");
}

document.getElementById("reload")?.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") {
  body.dataset.offline = inlineModule ? "file" : "preparing";
  start()
    .catch((error) => showFailure("start", error))
    .then(() => (inlineModule ? undefined : stayOffline()))
    // Plain http and some private windows have no service worker.
    .catch(() => (body.dataset.offline = "none"));
} else showFailure("unsupported", "");
