// Keeps the whole app for use with no network.
//
// Each release has a cache of its own, and the oldest complete one is served. So a new release
// changes nothing, not even after a restart, until a page asks for it (see boot.js).

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills in both.
const RELEASE = "UNBUILT";
/** @type {Record<string, string>} The digest of each file. */
const FILES = {};

const PAGE = "./";
// Several copies of the app may share an origin.
const PREFIX = `flip-set-mine ${worker.registration.scope} `;
const LATEST = PREFIX + RELEASE;

/** Downloads this release whole, or fails and leaves things as they were. */
async function store() {
  const files = await Promise.all(
    Object.entries(FILES).map(async ([name, integrity]) => {
      // The digest proves the HTTP cache's copy right, which spares a first visit a second download.
      const response = await fetch(name, { integrity, cache: "force-cache" }).catch(() =>
        fetch(name, { integrity, cache: "reload" }),
      );
      return { name, response };
    }),
  );
  // Some hosts add to a page, so it goes by the release that it names rather than by a digest.
  const page = await fetch(PAGE, { cache: "reload" });
  const markup = await page.text();
  if (!markup.includes(RELEASE)) throw new Error("the page belongs to another release");

  const cache = await caches.open(LATEST);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
  // Last, since it marks the cache as complete.
  await cache.put(PAGE, new Response(markup, { headers: page.headers }));
}

const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** @param {string} cacheName */
const isComplete = async (cacheName) => !!(await caches.match(PAGE, { cacheName }));

async function served() {
  for (const name of await ourCaches()) if (await isComplete(name)) return name;
  return undefined;
}

/** @param {(string | undefined)[]} kept */
async function keepOnly(...kept) {
  for (const name of await ourCaches()) if (!kept.includes(name)) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  const cacheName = await served();
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (cacheName && (await caches.match(url, { cacheName, ignoreVary: true }))) || fetch(request);
}

/**
 * @param {"state" | "update"} question
 * @returns {Promise<"ready" | "update" | "shared" | "updated" | "none">}
 */
async function reply(question) {
  // The browser may have evicted the cache and kept the worker.
  if (!(await isComplete(LATEST))) await store().catch(() => {});
  const current = await served();
  if (!current) return "none";
  if (current === LATEST || !(await isComplete(LATEST))) return "ready";
  if (question === "state") return "update";
  // Another open page still needs its own release's files.
  if ((await worker.clients.matchAll({ type: "window" })).length > 1) return "shared";
  await keepOnly(LATEST);
  return "updated";
}

worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));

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
