// Keeps the app available offline and up to date, with the service worker (sw.js).
// Updates are handled here, not in the module, so that a release that cannot start is still replaced.

const { body } = document;

/** The style sheets show the state from `data-offline`. */
export async function stayOffline() {
  const workers = navigator.serviceWorker;
  /** @param {"state" | "update"} question */
  const ask = (question) => workers.ready.then(({ active }) => active?.postMessage(question));
  let untouched = true;
  // A reload goes unnoticed before the first input, and on the home screen.
  const mayUpdate = () =>
    body.dataset.failure || (!("playing" in body.dataset) && (untouched || !body.dataset.screen));

  workers.onmessage = ({ data: state }) => {
    if (state === "updated") return location.reload();
    body.dataset.offline = state;
    if (state === "update" && mayUpdate()) ask("update");
  };
  workers.oncontrollerchange = () => ask("state");
  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (untouched = false), true);
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.matches("[data-update]") && ask("update"),
  );

  // An installed app can stay open for weeks.
  const lookForRelease = () => {
    if (document.hidden || body.dataset.screen) return;
    ask("state");
    if (navigator.onLine) workers.ready.then((registration) => registration.update()).catch(() => {});
  };
  addEventListener("hashchange", lookForRelease);
  document.addEventListener("visibilitychange", lookForRelease);

  ask("state");
  await workers.register("sw.js");
}
