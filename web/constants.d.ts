/** What the bundler writes into the page's scripts: see build/bundle.js. */
declare const BUILD: {
  /** Whether this is the edition that holds everything in one HTML file. */
  oneFile: boolean;
  /** The size of the wasm module, before any compression. */
  moduleBytes: number;
  /** worker.js, bundled with the module's glue: its text in the one file, else its address. */
  worker: string;
  /** The one file has none. */
  python: PythonFiles;
};

/** What the bundler writes into the service worker. */
declare const RELEASE: {
  name: string;
  /** The digest of each file to keep, by its address relative to the page. */
  digests: Record<string, string>;
  python: PythonFiles;
};

/** What the bundler writes into Python's worker. */
declare const PYTHON: { harness: string; lockFile: string };

/** `name` is the file's address relative to the page. */
type PythonFile = { name: string; type: string; bytes: number };
type PythonFiles = Record<"desk" | "worker" | "wasm" | "library", PythonFile>;

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
