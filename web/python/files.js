// The files under python/, which only the pancake practical needs. They have a cache of their own, so
// that a new release of the app does not download them again. Each name ends with the start of the
// digest of its content, so a file can be checked whichever release it belongs to.

/** The page and the service worker are in the same folder. */
const CACHE = `flip-set-mine-python ${new URL(".", location.href)}`;

/** Plain http and some private windows have no cache. */
const openCache = async () => globalThis.caches?.open(CACHE).catch(() => undefined);

/**
 * @param {string} name
 * @param {Blob} content
 */
async function isIntact(name, content) {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  const digits = Array.from(hash.subarray(0, 8), (byte) => byte.toString(16).padStart(2, "0"));
  return name.includes(digits.join(""));
}

/**
 * The kept copy of a file, unless it is damaged.
 * @param {string} name
 */
export async function kept(name) {
  try {
    const content = await (await caches.match(name, { cacheName: CACHE }))?.blob();
    return content && (await isIntact(name, content)) ? content : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {PythonFile} file
 * @param {(bytes: number) => void} onPart
 */
async function download({ name, type }, onPart) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    onPart(part.value.length);
  }
  return new Blob(parts, { type });
}

/**
 * A file's content, from the cache or else from the network. The page keeps it itself, since no
 * service worker sees the requests of a first visit.
 * @param {PythonFile} file
 * @param {(bytes: number) => void} onPart Told the size of each part that arrives.
 */
export async function obtain(file, onPart = () => {}) {
  const copy = await kept(file.name);
  if (copy) {
    onPart(copy.size);
    return copy;
  }
  const [content, cache] = await Promise.all([download(file, onPart), openCache()]);
  if (cache) {
    if (!(await isIntact(file.name, content))) throw new Error(`${file.name} arrived damaged`);
    // A full disk only costs the offline use.
    await cache.put(file.name, new Response(content)).catch(() => {});
  }
  return content;
}

/**
 * Brings a release's files to a device that has used the practical, so that it stays usable offline.
 * @param {PythonFiles} files
 */
export async function obtainIfUsed(files) {
  if (await caches.has(CACHE)) await Promise.all(Object.values(files).map((file) => obtain(file)));
}

/** @param {PythonFiles} files */
export async function forgetAllBut(files) {
  if (!(await caches.has(CACHE))) return;
  const cache = await caches.open(CACHE);
  for (const request of await cache.keys())
    if (!Object.values(files).some(({ name }) => request.url.endsWith(name))) await cache.delete(request);
}
