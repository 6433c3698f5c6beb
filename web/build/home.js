// Writes the home screen into the page, so that it paints before the module arrives.

import { readFileSync } from "node:fs";
import { append, element } from "./page.js";
import { GLUE, MODULE, read } from "./site.js";

/** @returns {Promise<{ __homeLabel(key: string, lang: string): string }>} */
async function loadModule() {
  // The glue goes by its content, since Node would take a .js file in this folder for CommonJS.
  const app = await import(`data:text/javascript;base64,${read(GLUE).toString("base64")}`);
  app.initSync({ module: read(MODULE) });
  return app;
}

/**
 * Each label stands in both languages, and the style sheet shows the one that early.js has chosen.
 * @param {Document} page
 */
export async function addHomeScreen(page) {
  const app = await loadModule();
  const home = element(page, "#first-paint");
  home.innerHTML = readFileSync(new URL("../../src/page/home/screen.html", import.meta.url), "utf8");
  for (const label of home.querySelectorAll("[data-word]")) {
    const key = label.getAttribute("data-word") ?? "";
    for (const lang of ["en", "fr"]) append(label, "span", { lang }, app.__homeLabel(key, lang));
  }
}
