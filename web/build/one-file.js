// The edition that holds the whole app in one HTML file, which works from file://.

import { append, element, parse } from "./page.js";
import { digest, MODULE, read } from "./site.js";

/**
 * The site's policy, with the digests of what is inline in place of the site's own address.
 * @param {string} policy
 * @param {Record<string, string[]>} inline The texts that each directive must allow.
 */
function allowInline(policy, inline) {
  const directives = policy.split(";").map((directive) => {
    const [name, ...sources] = directive.trim().split(" ");
    const digests = (inline[name] ?? []).map((text) => `'${digest(text)}'`);
    const allowed = [...digests, ...sources.filter((source) => source !== "'self'")];
    return `${name} ${allowed.join(" ") || "'none'"}`;
  });
  return directives.join("; ");
}

/**
 * @param {string} markup The site's page.
 * @param {{ early: string, boot: string, style: string, licences: string }} parts
 */
export function oneFile(markup, { early, boot, style, licences }) {
  const page = parse(markup);
  const { head, body } = page;
  const earlyScript = element(body, "script[src='early.js']");
  earlyScript.removeAttribute("src");
  earlyScript.textContent = early;
  for (const reference of page.querySelectorAll("link, script[src]")) reference.remove();

  const policy = element(head, "[http-equiv=Content-Security-Policy]");
  const inline = { "script-src": [early, boot], "style-src": [style] };
  policy.setAttribute("content", allowInline(policy.getAttribute("content") ?? "", inline));

  append(head, "link", {
    rel: "icon",
    href: `data:image/svg+xml;base64,${read("icon.svg").toString("base64")}`,
  });
  append(head, "style", {}, style);
  append(body, "pre", { id: "licences", hidden: "" }, licences);
  append(body, "script", { id: "module", type: "application/wasm" }, read(MODULE).toString("base64"));
  // The module knows this edition by the script's id.
  append(body, "script", { id: "boot" }, boot);
  return String(page);
}
