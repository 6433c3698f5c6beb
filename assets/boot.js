// Starts the app, or says why it cannot.

/**
 * @param {"unsupported" | "start"} kind
 * @param {unknown} cause
 */
function showFailure(kind, cause) {
  document.body.dataset.failure = kind;
  document.getElementById("cause")?.replaceChildren(String(cause));
}

async function start() {
  // The two downloads run side by side.
  const [app, wasm] = await Promise.all([import("./flip-set-mine.js"), fetch("flip-set-mine_bg.wasm")]);
  await app.default({ module_or_path: wasm });
  await app.mountPage();
}

document.getElementById("reload")?.addEventListener("click", () => location.reload());

if (typeof WebAssembly === "object") start().catch((error) => showFailure("start", error));
else showFailure("unsupported", "");
