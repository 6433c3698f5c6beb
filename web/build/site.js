// The folder in which trunk prepares the site, before it becomes dist/.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const { TRUNK_STAGING_DIR } = process.env;
if (!TRUNK_STAGING_DIR) throw new Error("Trunk runs this script: use scripts/build.");

export const SITE = TRUNK_STAGING_DIR;
export const GLUE = "flip-set-mine.js";
export const MODULE = "flip-set-mine_bg.wasm";

/** @param {string} name */
export const read = (name) => readFileSync(join(SITE, name));

/**
 * @param {string} name
 * @param {string | Uint8Array} content
 */
export function write(name, content) {
  const path = join(SITE, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/**
 * In the form that both `fetch` and a Content-Security-Policy take.
 * @param {string | Uint8Array} content
 */
export const digest = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;
