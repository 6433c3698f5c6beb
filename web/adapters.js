// What the module needs from JavaScript libraries and from the bundler. boot.js publishes these
// functions as `globalThis.adapters`.
//
// A library that is loaded with `import()` becomes a chunk: a file of its own, run on first use.

/** @type {string | undefined} */
let workerAddress;

/** Starts worker.js. From file://, only a classic script in a blob can be a worker. */
export function startWorker() {
  workerAddress ??= BUILD.oneFile
    ? URL.createObjectURL(new Blob([BUILD.worker], { type: "text/javascript" }))
    : BUILD.worker;
  return new Worker(workerAddress);
}

/**
 * The text of a file, in whichever encoding it was saved.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export async function decodeText(bytes) {
  const { default: detect } = await import("detect-file-encoding-and-language");
  const { encoding } = await detect(new Blob([bytes]));
  // The library names no encoding for a list of names that is not Unicode, as Excel saves them.
  return new TextDecoder(encoding ?? "windows-1252").decode(bytes);
}

/**
 * Shows the camera in `video` and reports the QR codes that it sees. Returns what stops it.
 * @param {HTMLVideoElement} video
 * @param {(text: string) => void} onCode
 * @param {(name: string) => void} onFailure Gets the name of the browser's error.
 */
export function scanCodes(video, onCode, onFailure) {
  const scanning = new AbortController();
  import("./scanner.js")
    .then(({ scan }) => scan(video, onCode, scanning.signal))
    .catch((error) => scanning.signal.aborted || onFailure(error.name));
  return () => scanning.abort();
}

let deskAttempts = 0;

/**
 * The editor and the interpreter of the pancake practical. They are no chunk, since the app's offline
 * copy leaves them out.
 * @param {HTMLElement} host
 * @param {(text: string) => void} onEdit
 * @param {(event: import("./python/interpreter.js").InterpreterEvent) => void} onEvent
 */
export async function openPythonDesk(host, onEdit, onEvent) {
  if (!BUILD.oneFile) {
    // A browser never tries an address again once its import has failed.
    const address = new URL(`${BUILD.python.desk.name}#${deskAttempts++}`, location.href);
    /** @type {typeof import("./python/desk.js")} */
    const { openDesk } = await import(address.href);
    return openDesk(BUILD.python, host, onEdit, onEvent);
  }
  throw new Error("the one file has no Python");
}

/**
 * Keeps a connection to an MQTT broker. Nothing is reported once it is closed.
 * @param {import("./broker.js").Session} session
 * @param {(report: import("./broker.js").Report) => void} onReport
 */
export function connectBroker(session, onReport) {
  let isClosed = false;
  /** @type {typeof onReport} */
  const report = (news) => isClosed || onReport(news);
  const opening = import("./broker.js")
    .then(({ connect }) => connect(session, report))
    .catch(() => void report("failed"));
  return {
    /** @type {(topic: string, payload: string) => void} */
    publish: (topic, payload) => void opening.then((client) => client?.publish(topic, payload)),
    close() {
      isClosed = true;
      opening.then((client) => client?.close());
    },
  };
}
