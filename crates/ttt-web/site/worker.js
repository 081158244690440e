// Keeps one whole build for offline play. scripts/build-web fills in the two values below, so a new
// build changes this file, and that makes the browser install it.

const BUILD = "@BUILD@";
/** The build's files, each as a name, a colon and a digest. */
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may be served from another path of the same host.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** A request for each file. If a build is half uploaded, a digest fails and no file is cached. */
const REQUESTS = FILES.map((file) => {
  const [name, digest] = file.split(":");
  return new Request(name, { cache: "reload", integrity: `sha256-${digest}` });
});

async function keepBuild() {
  await (await caches.open(CACHE)).addAll(REQUESTS);
}

/** @param {FetchEvent} event */
async function answer(event) {
  // Not every file server answers for a folder, so the page is cached as index.html.
  const url = new URL(event.request.url);
  url.pathname = url.pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  const kept = await cache.match(url, { ignoreSearch: true });
  // The response is copied, since a browser refuses a cached page that came through a redirect.
  if (kept) return new Response(kept.body, kept);
  // The browser may clear the cache but keep the worker, so a visit fills the cache again.
  if (event.request.mode === "navigate") event.waitUntil(keepBuild().catch(console.warn));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => {
  event.waitUntil(keepBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const removed = caches.keys().then((names) => {
    const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    return Promise.all(old.map((name) => caches.delete(name)));
  });
  event.waitUntil(removed.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
