// Takes from a worker all that a pupil's program has no use for. Python can reach JavaScript's objects,
// so what matters is that none of them leads to the network or to the app's storage.

/** What Pyodide needs once it has started: the language itself, and text codecs. */
const ALLOWED = new Set(
  `globalThis undefined NaN Infinity isFinite isNaN parseFloat parseInt
  Object Function Array Boolean Number BigInt String Symbol Date RegExp Promise Proxy Reflect JSON Math
  Map Set WeakMap WeakSet Error RangeError ReferenceError SyntaxError TypeError
  ArrayBuffer DataView Int8Array Int16Array Int32Array BigInt64Array Float32Array Float64Array
  Uint8Array Uint8ClampedArray Uint16Array Uint32Array BigUint64Array
  WebAssembly TextDecoder TextEncoder`.split(/\s+/),
);

const MAX_MEMORY_BYTES = 256 * 2 ** 20;
const WASM_PAGE_BYTES = 2 ** 16;
/** In Emscripten's numbering. */
const NO_SPACE_LEFT = 51;

/** Throws if anything that is not allowed stays, so that no program runs beside it. */
function removeGlobals() {
  const { crypto, performance } = globalThis;
  // Much of a worker's interface is on the prototypes of its global object.
  for (let owner = globalThis; owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const name of Object.getOwnPropertyNames(owner)) {
      if (ALLOWED.has(name) || Reflect.deleteProperty(owner, name)) continue;
      // Chromium has constants here, which cannot be deleted.
      if (typeof Reflect.get(owner, name) !== "number") throw new Error(`${name} cannot be removed`);
    }
  // It also needs randomness and a clock, but not the rest of these two objects.
  Object.defineProperties(globalThis, {
    crypto: { value: { getRandomValues: crypto.getRandomValues.bind(crypto) } },
    performance: { value: { now: performance.now.bind(performance), timeOrigin: performance.timeOrigin } },
  });
}

/** Python raises a MemoryError when its memory cannot grow. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}

/** @param {import("pyodide").PyodideAPI} python */
export function confine({ FS }) {
  // Python's files are held outside its memory, where the limit would not count them.
  FS.write = () => {
    throw new FS.ErrnoError(NO_SPACE_LEFT);
  };
  limitMemory();
  removeGlobals();
}
