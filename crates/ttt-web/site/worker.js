// Keeps one whole build for offline play. scripts/build-web fills in the two values below, so a new
// build changes this file, and that makes the browser install it.

const BUILD = "@BUILD@";
/** Each is a name, a colon and a digest. */
const FILES = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Another copy of the site may be served from another path of the same host.
const PREFIX = `${worker.registration.scope} `;
const CACHE = PREFIX + BUILD;

/** While a build is being uploaded some digest is wrong, and then its request fails. */
const REQUESTS = FILES.map((file) => {
  const [name, digest] = file.split(":");
  return new Request(name, { cache: "reload", integrity: `sha256-${digest}` });
});

/** @param {Request} request */
const isLanguage = (request) => request.url.startsWith(`${worker.registration.scope}lang/`);

/** A language is kept once it has been used, and from then on with each new build. */
async function install() {
  const used = await Promise.all(REQUESTS.map((request) => caches.match(request)));
  const wanted = REQUESTS.filter((request, index) => used[index] || !isLanguage(request));
  await (await caches.open(CACHE)).addAll(wanted);
  await worker.skipWaiting();
}

/** @param {Request} asked */
async function answer(asked) {
  // Not every file server answers for a folder, so the page is kept under its own name.
  const url = new URL(asked.url);
  url.pathname = url.pathname.replace(/\/$/, "/index.html");
  const cache = await caches.open(CACHE);
  const language = REQUESTS.find((request) => isLanguage(request) && request.url === url.href);
  if (language && !(await cache.match(language))) await cache.add(language).catch(console.warn);
  const kept = await cache.match(url, { ignoreSearch: true });
  // A copy, since a browser refuses to show a page that was kept from behind a redirect.
  return kept ? new Response(kept.body, kept) : fetch(asked);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => {
  const removed = caches.keys().then((names) => {
    const old = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE);
    return Promise.all(old.map((name) => caches.delete(name)));
  });
  event.waitUntil(removed.then(() => worker.clients.claim()));
});

worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
