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
