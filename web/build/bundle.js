// Bundles and minifies the scripts and the style sheets, for the oldest browsers that the app supports.

import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { GLUE, SITE } from "./site.js";

const WEB = fileURLToPath(new URL("..", import.meta.url));

const OLDEST_BROWSERS = ["safari16.0", "ios16.0", "chrome105", "firefox121"];

/** Every file that went into a bundle, for the credits. */
export const sources = /** @type {Set<string>} */ (new Set());

/**
 * Points imports of the glue at the one that wasm-bindgen has just written.
 * @param {"inlined" | "imported"} how
 * @returns {import("esbuild").Plugin}
 */
const glue = (how) => ({
  name: "glue",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/flip-set-mine\.js$/ }, () =>
      how === "inlined" ? { path: join(SITE, GLUE) } : { path: `./${GLUE}`, external: true },
    );
  },
});

/**
 * @param {string} name
 * @param {object} values
 */
const constants = (name, values) =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [`${name}.${key}`, JSON.stringify(value)]));

/**
 * Gives each output by its name in the site, with the names that it imports statically.
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options = {}) {
  const { outputFiles, metafile, warnings } = await build({
    absWorkingDir: WEB,
    entryPoints: [entry],
    outdir: WEB,
    bundle: true,
    charset: "utf8",
    minify: process.env.TRUNK_PROFILE === "release",
    target: OLDEST_BROWSERS,
    // The glue reads `import.meta` only when it is not handed the module, which it always is here.
    logOverride: { "empty-import-meta": "silent" },
    ...options,
    metafile: true,
    write: false,
  });
  if (warnings.length > 0) throw new Error(`esbuild has warnings about ${entry}.`);
  for (const input of Object.keys(metafile.inputs)) sources.add(resolve(WEB, input));
  return outputFiles.map(({ path, text }) => {
    const name = relative(WEB, path).replaceAll("\\", "/");
    const imports = metafile.outputs[name].imports.filter(({ kind }) => kind === "import-statement");
    return { name, text, imports: imports.filter(({ external }) => !external).map(({ path }) => path) };
  });
}

/** @type {(...args: Parameters<typeof bundle>) => Promise<string>} */
const bundleAsOne = async (entry, options) => (await bundle(entry, options))[0].text;

export const styleSheet = () => bundleAsOne("app.css");

/** The glue as other programs import it, so its classes keep their names. */
export const glueModule = () => bundleAsOne(join(SITE, GLUE), { format: "esm", keepNames: true });

/** esbuild fails if the source has syntax that ES5 lacks. */
export const earlyScript = () => bundleAsOne("early.js", { target: "es5" });

/** A classic script, named as a chunk since it too is loaded on first use. */
export const worker = async () =>
  (await bundle("worker.js", { entryNames: "chunks/[name]-[hash]", plugins: [glue("inlined")] }))[0];

/**
 * boot.js as a module, and a chunk for each `import()`.
 * @param {Omit<typeof BUILD, "oneFile">} values
 */
export const bootModules = (values) =>
  bundle("boot.js", {
    format: "esm",
    splitting: true,
    chunkNames: "chunks/[name]-[hash]",
    plugins: [glue("imported")],
    define: constants("BUILD", { ...values, oneFile: false }),
  });

/**
 * boot.js with the glue and every chunk, as a classic script, since modules fail from file://.
 * @param {Omit<typeof BUILD, "oneFile" | "python">} values
 */
export const bootScript = (values) =>
  bundleAsOne("boot.js", {
    plugins: [glue("inlined")],
    define: constants("BUILD", { ...values, oneFile: true }),
  });

export const pythonDesk = () => bundleAsOne("python/desk.js", { format: "esm" });

/**
 * Pyodide's scripts with the harness, as one module that imports nothing.
 * @param {typeof PYTHON} values
 */
export const pythonWorker = (values) =>
  bundleAsOne("python/worker.js", {
    format: "esm",
    // Pyodide needs later browsers than the app does, and reads the names of its own classes.
    target: "es2022",
    keepNames: true,
    // `import()` is syntax, so it would be the one way to the network that the worker cannot remove.
    supported: { "dynamic-import": false },
    external: ["node:*", "ws"],
    define: constants("PYTHON", values),
    logLevel: "error",
  });

/** @param {typeof RELEASE} release */
export const serviceWorker = (release) => bundleAsOne("sw.js", { define: constants("RELEASE", release) });
