// Shows the offline page when the site cannot be reached. It keeps nothing else: every game needs the server.
// It also shows what the site pushes.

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

/** @typedef {{ url: string, focus: () => Promise<unknown> }} Tab */
/** @typedef {{ matchAll: (which: object) => Promise<Tab[]>, openWindow: (url: string) => Promise<unknown> }} Tabs */
/** @typedef {{ title: string, body: string, url: string, tag: string, badge: number }} Push */

const worker = /** @type {{ registration: ServiceWorkerRegistration, clients: Tabs }} */ (
  /** @type {unknown} */ (self)
);

self.addEventListener('push', (anyEvent) => {
  const event = /** @type {WorkerEvent & { data: { json: () => Push } }} */ (anyEvent);
  const { title, body, url, tag, badge } = event.data.json();
  navigator.setAppBadge?.(badge).catch(() => {});
  // Without renotify, one that replaces an older message of its room would come in silence.
  const options = { body, tag, data: url, renotify: true };
  event.waitUntil(worker.registration.showNotification(title, options));
});

/** @param {string} path */
async function openOrFocus(path) {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const open = tabs.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : worker.clients.openWindow(path));
}

self.addEventListener('notificationclick', (anyEvent) => {
  const event = /** @type {WorkerEvent & { notification: Notification }} */ (anyEvent);
  event.notification.close();
  event.waitUntil(openOrFocus(event.notification.data));
});
