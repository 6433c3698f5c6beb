// Serves the built site as a strict host would: under a sub-folder, gzipped, with a tight policy.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const FOLDER = "/school/apps/";
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; worker-src 'self' blob:; connect-src 'self' ws: wss:";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** @type {Map<string, Buffer>} */
const compressed = new Map();

/**
 * Once for each content, as a static host does, so that no load waits for it again.
 * @param {Buffer} content
 */
function gzipped(content) {
  const key = content.toString("latin1");
  if (!compressed.has(key)) compressed.set(key, gzipSync(content, { level: 9 }));
  return compressed.get(key);
}

/**
 * @param {(name: string) => Promise<Buffer>} read Gives a file's content, or rejects for a 404.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(read = (name) => readFile(join(DIST, name))) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const content = path.startsWith(FOLDER) ? await read(name).catch(() => null) : null;
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
      "Content-Encoding": "gzip",
      "Content-Security-Policy": POLICY,
    });
    return response.end(gzipped(content));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}${FOLDER}`, close: () => server.close().closeAllConnections() };
}
