// Keeps one whole build for offline play. scripts/build-web fills in the two values below, so a new
// build changes this file, and that makes the browser install it.

const BUILD = "@BUILD@";
/** Each is a name, a colon and a digest. */
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may be served from another path of the same host.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

worker.addEventListener("install", (event) => {
  // While a build is being uploaded some digest is wrong, and then nothing of it is kept.
  const requests = FILES.map((file) => {
    const [name, digest] = file.split(":");
    return new Request(name, { cache: "reload", integrity: `sha256-${digest}` });
  });
  const stored = caches.open(CACHE).then((cache) => cache.addAll(requests));
  event.waitUntil(stored.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (event) => {
  const removed = caches.keys().then((names) => {
    const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    return Promise.all(old.map((name) => caches.delete(name)));
  });
  event.waitUntil(removed.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => {
  // Not every file server answers for a folder, so the page is kept under its own name.
  const url = new URL(event.request.url);
  url.pathname = url.pathname.replace(/\/$/, "/index.html");
  const kept = caches.match(url, { cacheName: CACHE, ignoreSearch: true });
  // A copy, since a browser refuses to show a page that was kept from behind a redirect.
  event.respondWith(
    kept.then((response) =>
      response ? new Response(response.body, response) : fetch(event.request),
    ),
  );
});
