// Writes python/: the editor and the interpreter of the pancake practical, which load only there.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as bundle from "./bundle.js";
import { write } from "./site.js";

const HARNESS = new URL("../../src/page/pancake/practical/python/harness.py", import.meta.url);

/** @param {string} name */
const fromPyodide = (name) => readFileSync(fileURLToPath(import.meta.resolve(`pyodide/${name}`)));

/**
 * Names the file after its content, as python/files.js expects.
 * @param {string} pattern
 * @param {string} type
 * @param {string | Uint8Array} content
 * @returns {PythonFile}
 */
function add(pattern, type, content) {
  const name = `python/${pattern.replace("*", createHash("sha256").update(content).digest("hex").slice(0, 16))}`;
  write(name, content);
  return { name, type, bytes: Buffer.byteLength(content) };
}

/** @returns {Promise<PythonFiles>} */
export async function addPython() {
  // The lock file lists packages that are not shipped.
  const lockFile = JSON.stringify({ ...JSON.parse(String(fromPyodide("pyodide-lock.json"))), packages: {} });
  const [desk, worker] = await Promise.all([
    bundle.pythonDesk(),
    bundle.pythonWorker({ harness: readFileSync(HARNESS, "utf8"), lockFile }),
  ]);
  return {
    desk: add("desk-*.js", "text/javascript", desk),
    worker: add("worker-*.js", "text/javascript", worker),
    wasm: add("pyodide-*.wasm", "application/wasm", fromPyodide("pyodide.asm.wasm")),
    library: add("library-*.zip", "application/zip", fromPyodide("python_stdlib.zip")),
  };
}
