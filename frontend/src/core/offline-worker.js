// Shows the offline page when the site cannot be reached. It keeps nothing else: every game needs the server.

/** @typedef {Event & { request: Request, waitUntil: (work: Promise<unknown>) => void, respondWith: (response: Promise<Response>) => void }} WorkerEvent */

const PAGE = '/offline';

async function keepOfflinePage() {
  const page = await fetch(PAGE);
  const files = (await page.clone().text()).match(/\/assets\/[^"]+\.(css|svg)/g) ?? [];
  await caches.delete(PAGE);
  const cache = await caches.open(PAGE);
  await Promise.all([cache.put(PAGE, page), cache.addAll([...new Set(files)])]);
}

/** @type {(request: Request, kept: RequestInfo) => Promise<Response>} */
const orKept = (request, kept) =>
  fetch(request).catch(async () => (await caches.match(kept, { ignoreVary: true })) ?? Response.error());

self.addEventListener('install', (event) => /** @type {WorkerEvent} */ (event).waitUntil(keepOfflinePage()));

self.addEventListener('fetch', (anyEvent) => {
  const event = /** @type {WorkerEvent} */ (anyEvent);
  const { request } = event;
  if (request.mode === 'navigate') event.respondWith(orKept(request, PAGE));
  else if (/\/(styles|art)\/[^/]+\.(css|svg)$/.test(request.url)) event.respondWith(orKept(request, request));
});
