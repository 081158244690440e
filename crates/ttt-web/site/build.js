// Installs the service worker for offline play, and moves to a newer build when a link needs one.

// A service worker needs HTTPS or localhost. Without one, only offline play is lost.
const registration = navigator.serviceWorker?.register("worker.js").catch(console.warn);

/** Whether a worker controls the page. Only a worker that replaces another means a newer build. */
let hasWorker = Boolean(navigator.serviceWorker?.controller);
let hasNewerBuild = false;
/** The address to open once a newer build has arrived, or an empty text. */
let pendingAddress = "";

navigator.serviceWorker?.addEventListener("controllerchange", () => {
  hasNewerBuild = hasWorker;
  hasWorker = true;
  reloadIfReady();
});

/** Fetches a newer build, and opens an address in it. With no address, a new build waits for the
 * next visit, so that it never interrupts a game.
 * @param {string} address The link that needs a newer build, or an empty text. */
export function upgradeToOpen(address) {
  if (address === pendingAddress) return;
  pendingAddress = address;
  if (address) registration?.then((it) => it?.update()).catch(console.warn);
  reloadIfReady();
}

function reloadIfReady() {
  if (!pendingAddress || !hasNewerBuild) return;
  history.replaceState(null, "", pendingAddress);
  location.reload();
}
