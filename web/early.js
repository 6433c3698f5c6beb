// Runs before the first paint: it turns away a browser that is too old, and tells the style sheets
// what to show until the module starts. It is written in ES5, so that any browser can parse it.

var body = document.body;
var root = document.documentElement;

/** The module's choice is in IndexedDB, which answers too late for the first paint: this is a copy. */
var LAST_LANGUAGE = "flip-set-mine.language";

function lastLanguage() {
  try {
    return localStorage.getItem(LAST_LANGUAGE);
  } catch (_blocked) {
    return null;
  }
}

function rememberLanguage() {
  try {
    localStorage.setItem(LAST_LANGUAGE, root.lang);
  } catch (_blocked) {
    // The next first paint then follows the browser's languages.
  }
}

function firstLanguage() {
  var tags = [lastLanguage()].concat(navigator.languages);
  var spoken = /(?:^|,)(en|fr)\b/i.exec(tags.join());
  return spoken ? spoken[1].toLowerCase() : "en";
}

/** Safari 16.0, Chrome 105 and Firefox 121 are the first versions that have both. */
function isRecentEnough() {
  return (
    typeof CSS !== "undefined" && CSS.supports("selector(:has(a))") && CSS.supports("container-type: size")
  );
}

function markDestination() {
  body.setAttribute("data-destination", /^#?\/*(\?|$)/.test(location.hash) ? "home" : "screen");
}

/** boot.js has run by now, unless it or one of its imports could not be loaded. */
function checkBoot() {
  if (!body.hasAttribute("data-offline")) body.setAttribute("data-failure", "start");
}

addEventListener("click", function (event) {
  if (event.target instanceof Element && event.target.closest("#reload")) location.reload();
});

if (!isRecentEnough()) body.setAttribute("data-failure", "old");
else if (typeof WebAssembly !== "object") body.setAttribute("data-failure", "unsupported");
else {
  root.lang = firstLanguage();
  new MutationObserver(rememberLanguage).observe(root, { attributeFilter: ["lang"] });
  markDestination();
  addEventListener("hashchange", markDestination);
  addEventListener("DOMContentLoaded", checkBoot);
}
