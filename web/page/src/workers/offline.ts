// The service worker, which keeps the page's files. A new version waits until every tab of the old one is closed, so
// that no visit mixes two.

const worker = self as unknown as ServiceWorkerGlobalScope;
/** Other copies of the page may share the host. */
const PREFIX = `cubelens ${worker.registration.scope} `;

async function install(): Promise<void> {
  const cache = await caches.open(PREFIX + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + VERSION) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = request.url.replace(/(index\.html)?([?#].*)?$/, "");
  return (await caches.match(address, { cacheName: PREFIX + VERSION, ignoreVary: true })) ?? fetch(request);
}

worker.oninstall = (event) => {
  event.waitUntil(install());
};
worker.onactivate = (event) => {
  event.waitUntil(activate());
};
worker.onfetch = (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
};
