// Trunk runs this once it has built the module. It adds the scripts and the style sheet, then derives
// the service worker and the one-file edition from the final bytes.

import { createHash } from "node:crypto";
import * as bundle from "./bundle.js";
import { addHomeScreen } from "./home.js";
import { licences } from "./licences.js";
import { oneFile } from "./one-file.js";
import { append, element, parse } from "./page.js";
import { addPython } from "./python.js";
import { digest, GLUE, MODULE, read, write } from "./site.js";

const moduleBytes = read(MODULE).length;
const [worker, python] = await Promise.all([bundle.worker(), addPython()]);
const [early, modules, boot, glue, style] = await Promise.all([
  bundle.earlyScript(),
  bundle.bootModules({ moduleBytes, worker: worker.name, python }),
  bundle.bootScript({ moduleBytes, worker: worker.text }),
  bundle.glueModule(),
  bundle.styleSheet(),
]);
const bundled = [
  ...modules,
  worker,
  { name: "early.js", text: early },
  { name: GLUE, text: glue },
  { name: "app.css", text: style },
];
for (const { name, text } of bundled) write(name, text);

const page = parse(String(read("index.html")));
// With its own loader turned off, trunk leaves its instruction in the page.
element(page, "[data-trunk]").remove();
await addHomeScreen(page);
for (const href of modules.find(({ name }) => name === "boot.js")?.imports ?? [])
  append(page.head, "link", { rel: "modulepreload", href });

const kept = [...bundled.map(({ name }) => name), MODULE, "icon.svg", "app.webmanifest"];
const digests = Object.fromEntries(kept.map((name) => [name, digest(read(name))]));
// A change to the page, to the service worker or to any file that it keeps makes another release.
const release = createHash("sha256")
  .update(String(page))
  .update(await bundle.serviceWorker({ name: "", digests, python }))
  .digest("hex")
  .slice(0, 16);
element(page, "meta[name=release]").setAttribute("content", release);
write("index.html", String(page));
write("sw.js", await bundle.serviceWorker({ name: release, digests, python }));

const credits = licences(bundle.sources);
// The byte order mark names the encoding where a host does not.
write("licences.txt", `\ufeff${credits}\n`);
write("flip-set-mine.html", oneFile(String(page), { early, boot, style, licences: credits }));
