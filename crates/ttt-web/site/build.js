// Installs the worker that keeps a build for offline play, and takes up a newer build when a link needs it.

// Browsers offer a worker only over HTTPS or from this machine. Without one, only offline play is lost.
const registration = navigator.serviceWorker?.register("worker.js").catch(console.warn);

/** A worker controls the page. The first one to do so brings no newer build. */
let hasWorker = Boolean(navigator.serviceWorker?.controller);
let hasNewerBuild = false;
/** The address that is to be opened in a newer build, while the page that says so is in view. */
let waiting = "";

navigator.serviceWorker?.addEventListener("controllerchange", () => {
  hasNewerBuild = hasWorker;
  hasWorker = true;
  reloadIfReady();
});

/** Fetches a newer build, and opens an address in it. Otherwise a new build waits for the next visit, so
 * that it never interrupts a game.
 * @param {string} address The link that needs a newer build, or an empty text. */
export function updateFor(address) {
  if (address === waiting) return;
  waiting = address;
  if (address) registration?.then((it) => it?.update()).catch(console.warn);
  reloadIfReady();
}

function reloadIfReady() {
  if (!waiting || !hasNewerBuild) return;
  history.replaceState(null, "", waiting);
  location.reload();
}
