// Loads the built wasm exports in Node.
import { readFileSync } from "node:fs";

/** @param {string} name */
const built = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

// By its content, since Node would take a .js file outside a module package for CommonJS.
const glue = `data:text/javascript;base64,${built("flip-set-mine.js").toString("base64")}`;

/** @type {typeof import("../../dist/flip-set-mine.js")} */
export const core = await import(glue);
core.initSync({ module: built("flip-set-mine_bg.wasm") });
