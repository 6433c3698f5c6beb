// Keeps the whole app for use with no network.
//
// Each release has a cache of its own, and the oldest complete one is served. So a new release
// changes nothing, not even after a restart, until a page asks for it (see offline.js). That page may
// belong to any earlier release, so the caches' names and the messages must stay as they are.

import * as python from "./python/files.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PAGE = "./";
/** Each cache lists the digests of its own files, so that a later release's worker can check them. */
const DIGESTS = "digests.json";
// Several copies of the app may share an origin.
const PREFIX = `flip-set-mine ${worker.registration.scope} `;
const LATEST = PREFIX + RELEASE.name;
const TAKE_OVER_AGAIN_MS = 3000;

/** @param {Response} response */
async function digest(response) {
  const hash = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(hash)))}`;
}

/** Downloads this release whole, or fails and leaves things as they were. */
async function download() {
  const files = await Promise.all(
    Object.entries(RELEASE.digests).map(async ([name, integrity]) => {
      // The digest proves the HTTP cache's copy right, which spares a first visit a second download.
      const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
        fetch(name, { integrity, cache: "reload" }),
      );
      return { name, response };
    }),
  );
  // Some hosts add to a page, so it goes by the release that it names rather than by a known digest.
  const answer = await fetch(PAGE, { cache: "reload" });
  const markup = await answer.text();
  if (!markup.includes(RELEASE.name)) throw new Error("the page belongs to another release");
  const page = new Response(markup, { headers: answer.headers });
  const digests = { ...RELEASE.digests, [PAGE]: await digest(page.clone()) };
  // On a first visit, the page may be downloading them itself.
  if (await served()) await python.obtainIfUsed(RELEASE.python);

  const cache = await caches.open(LATEST);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  await cache.put(DIGESTS, new Response(JSON.stringify(digests)));
  // The page comes last, since it marks the cache as complete.
  await cache.put(PAGE, page);
}

/** @type {Promise<void> | undefined} */
let downloading;

/** Requests that find the cache damaged at the same time share one download. */
function store() {
  downloading ??= download().finally(() => {
    downloading = undefined;
  });
  return downloading;
}

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/**
 * @param {string} cacheName
 * @param {string} name
 */
const cached = (cacheName, name) => caches.match(name, { cacheName, ignoreVary: true });

async function served() {
  for (const cacheName of await ourCaches()) if (await cached(cacheName, PAGE)) return cacheName;
  return undefined;
}

/**
 * Whether the cache lists this file, and has lost it or holds other bytes. The first release's cache
 * has no list, so it is trusted: its own page moves to a new release when it cannot start.
 * @param {string} cacheName
 * @param {string} name
 */
async function isDamaged(cacheName, name) {
  try {
    const [digests, actual] = await Promise.all([
      cached(cacheName, DIGESTS).then((list) => list?.json()),
      cached(cacheName, name).then((file) => file && digest(file)),
    ]);
    return digests?.[name] !== undefined && digests[name] !== actual;
  } catch {
    return true;
  }
}

async function isLatestWhole() {
  if (!(await cached(LATEST, PAGE)) || !(await cached(LATEST, DIGESTS))) return false;
  const names = [PAGE, ...Object.keys(RELEASE.digests)];
  return !(await Promise.all(names.map((name) => isDamaged(LATEST, name)))).includes(true);
}

/** @param {(string | undefined)[]} kept */
async function keepOnly(...kept) {
  for (const name of await ourCaches()) if (!kept.includes(name)) await caches.delete(name);
  // An older release that is still served needs its own Python.
  if (kept.every((name) => name === LATEST)) await python.forgetAllBut(RELEASE.python);
}

/** Makes this release whole if the network allows, and says whether it is. */
async function mendLatest() {
  if (await isLatestWhole()) return true;
  return store().then(
    () => true,
    () => false,
  );
}

/** @param {Request} request */
async function answer(request) {
  const { scope } = worker.registration;
  const cacheName = request.url.startsWith(scope) && (await served());
  if (!cacheName) return fetch(request);
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  if (path.startsWith("python/")) {
    const content = await python.kept(path);
    return content ? new Response(content) : fetch(request);
  }
  const name = path === "" || path === "index.html" ? PAGE : path;
  const [damaged, response] = await Promise.all([isDamaged(cacheName, name), cached(cacheName, name)]);
  if (!damaged) return response ?? fetch(request);

  // The host has only the latest release, so that one also replaces a damaged older one.
  if (!(await mendLatest())) return fetch(request);
  await keepOnly(LATEST);
  return (await cached(LATEST, name)) ?? fetch(request);
}

/**
 * @param {"state" | "update"} question
 * @returns {Promise<"ready" | "update" | "shared" | "updated" | "none">}
 */
async function reply(question) {
  // The browser may have evicted or damaged the cache, and kept the worker.
  const whole = await mendLatest();
  const current = await served();
  if (!current || current === LATEST) return whole ? "ready" : "none";
  if (!whole) return "ready";
  if (question === "state") return "update";
  // Another open page still needs its own release's files.
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return "shared";
  await keepOnly(LATEST);
  return "updated";
}

function takeOver() {
  // Chromium leaves this worker waiting for minutes if a request wakes the old one just as it stops.
  setTimeout(() => worker.skipWaiting(), TAKE_OVER_AGAIN_MS);
  return worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(takeOver)));

worker.addEventListener("activate", (event) =>
  event.waitUntil(
    served().then((current) => Promise.all([keepOnly(current, LATEST), worker.clients.claim()])),
  ),
);

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

worker.addEventListener("message", (event) =>
  event.waitUntil(reply(event.data).then((state) => event.source?.postMessage(state))),
);
