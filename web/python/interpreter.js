// Python in a worker, as the page drives it. The time limit, and when to start again, are the module's.

import { obtain } from "./files.js";

/** A longer reply is dropped unread. */
const MAX_REPLY_LENGTH = 2 ** 23;

/**
 * @typedef {{ downloading: number } | { replied: string }
 *   | "starting" | "ready" | "crashed" | "unreachable" | "unsupported"} InterpreterEvent
 */

export class Interpreter {
  #files;
  #tell;
  /** @type {{ script: string, wasm: Blob, library: Blob } | undefined} */
  #runtime;
  #isDownloading = false;
  /** @type {Worker | undefined} */
  #worker;

  /**
   * @param {PythonFiles} files
   * @param {(event: InterpreterEvent) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
  }

  /** Ends the worker, whatever it is doing, and starts a new one. */
  async restart() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.onerror = null;
      this.#worker.terminate();
    }
    if (this.#isDownloading) return;
    this.#isDownloading = true;
    this.#runtime ??= await this.#download().catch(() => this.#fail("unreachable"));
    this.#isDownloading = false;
    try {
      if (this.#runtime) this.#startWorker(this.#runtime);
    } catch {
      this.#fail("unsupported");
    }
  }

  /** @param {string} request */
  ask(request) {
    this.#worker?.postMessage(request);
  }

  async #download() {
    const { desk, worker, wasm, library } = this.#files;
    const files = [worker, wasm, library, desk];
    const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
    let received = 0;
    /** @param {number} bytes */
    const count = (bytes) => {
      received += bytes;
      this.#tell({ downloading: received / total });
    };
    const downloads = files.map((file) => obtain(file, count));
    // A failure is told last, or the progress of the other files would replace it.
    await Promise.allSettled(downloads);
    const [script, module, archive] = await Promise.all(downloads);
    return { script: URL.createObjectURL(script), wasm: module, library: archive };
  }

  /** @param {{ script: string, wasm: Blob, library: Blob }} runtime */
  #startWorker({ script, wasm, library }) {
    this.#tell("starting");
    // A worker from a blob is under the page's Content-Security-Policy. One from an address is not.
    const worker = new Worker(script, { type: "module" });
    this.#worker = worker;
    worker.onerror = () => this.#fail("unsupported");
    worker.onmessage = ({ data: isReady }) => {
      // From here on, whatever the worker sends may come from a pupil's program.
      worker.onmessage = ({ data }) =>
        this.#tell(
          typeof data === "string" && data.length <= MAX_REPLY_LENGTH ? { replied: data } : "crashed",
        );
      worker.onerror = (event) => {
        event.preventDefault();
        this.#tell("crashed");
      };
      this.#tell(isReady ? "ready" : "unsupported");
    };
    worker.postMessage({ wasm, library });
  }

  /**
   * @param {"unreachable" | "unsupported"} cause
   * @returns {undefined}
   */
  #fail(cause) {
    this.#tell(cause);
  }
}
