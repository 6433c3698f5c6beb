// Runs the harness in Pyodide. The first message brings Python's files, and is answered with whether it
// has started. Each later one is a request to the harness, answered with its reply or else `null`.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { confine } from "./confine.js";

const send = postMessage.bind(globalThis);

/**
 * @param {{ wasm: Blob, library: Blob }} files
 * @returns {Promise<(request: string) => string>}
 */
async function start({ wasm, library }) {
  // Pyodide asks for its two files by address, and the page has already fetched them.
  globalThis.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? null : library);
  // WebKit cannot stream a module from a blob, and Pyodide waits for ever on one that fails.
  WebAssembly.instantiateStreaming = async (_response, imports) =>
    WebAssembly.instantiate(await wasm.arrayBuffer(), imports).catch((error) => {
      send(null);
      throw error;
    });
  const python = await loadPyodide({
    createPyodideModule,
    indexURL: `${location.origin}/`,
    lockFileContents: PYTHON.lockFile,
    jsglobals: Object.create(null),
    stdout() {},
    stderr() {},
  });
  const answer = python.runPython(`${PYTHON.harness}\nwarm_up()\nanswer`, { globals: python.toPy({}) });
  confine(python);
  return answer;
}

/** @type {((request: string) => string) | undefined} */
let answer;

addEventListener("message", async ({ data }) => {
  try {
    if (answer) return send(answer(data));
    answer = await start(data);
    send(true);
  } catch {
    send(null);
  }
});
