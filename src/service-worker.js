// Caches each version of the site whole, and serves it offline. A new version waits until the player accepts it.

// The build fills in these three.
const VERSION = "$VERSION";
/** The text of index.html. It comes with this script, since hosts differ on its address, redirect it and add to it. */
const PAGE = "$PAGE";
/**
 * Every other file that the page needs but relays.txt, with its hash.
 * @type {Map<string, string>}
 */
const FILES = new Map([["$FILE", "$HASH"]]);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const HOME = worker.registration.scope;
// Caches belong to the whole host, which may hold other copies of the game.
const FAMILY = `reversi ${new URL(HOME).pathname} `;
const CACHE = FAMILY + VERSION;
const RELAYS = `${HOME}relays.txt`;
const RELAYS_PATIENCE_MS = 3000;
const MANIFEST = `${HOME}manifest.webmanifest`;
/** The system posts a form to it, and the page then fetches that form from it. */
const SHARED = `${HOME}shared`;
const SHARED_TYPES = [
  "text/plain",
  "text/csv",
  "text/comma-separated-values",
  "application/json",
  "application/gzip",
  "application/octet-stream",
  "application/x-chess-pgn",
  "application/vnd.chess-pgn",
  "application/x-go-sgf",
];
const SHARED_EXTENSIONS = [".txt", ".csv", ".json", ".gz", ".pgn", ".sgf", ".ggf", ".obf", ".wtb", ".jou", ".trn"];
const SHARED_CACHE = `reversi-shared ${new URL(HOME).pathname}`;

/** @param {string} file */
const isNamedByContent = (file) => /^\w+-[0-9a-f]{12}\//.test(file);

/**
 * Fetches a file, and fails unless it has the right hash: some hosts answer for a missing file with a page of HTML.
 * @param {string} file
 * @param {RequestInit} options
 */
const fetchVerified = (file, options) => fetch(HOME + file, { ...options, integrity: FILES.get(file) });

/** A host may edit its list of relays at any time, so the cached copy serves only while the host is out of reach. */
async function relayList() {
  const cache = await caches.open(CACHE);
  const fresh = await fetch(RELAYS, { cache: "no-cache", signal: AbortSignal.timeout(RELAYS_PATIENCE_MS) }).catch(() => undefined);
  if (fresh && fresh.status < 500) await cache.put(RELAYS, fresh).catch(() => {});
  return (await cache.match(RELAYS)) ?? fetch(RELAYS);
}

/**
 * With no service worker to answer, what is shared would be posted to the host. So the host's manifest has no share
 * target, and only this one has.
 * @param {Response} manifest
 */
async function withShareTarget(manifest) {
  const params = { text: "text", url: "url", files: [{ name: "files", accept: [...SHARED_TYPES, ...SHARED_EXTENSIONS] }] };
  const target = { action: SHARED, method: "POST", enctype: "multipart/form-data", params };
  const text = JSON.stringify({ ...(await manifest.json()), share_target: target });
  return new Response(text, { headers: { "Content-Type": "application/manifest+json" } });
}

/**
 * Keeps what another app has shared, and opens the page to take it.
 * @param {Request} request
 */
async function keepShared(request) {
  try {
    await caches.delete(SHARED_CACHE);
    const form = new Response(await request.formData());
    await (await caches.open(SHARED_CACHE)).put(SHARED, form);
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(`${HOME}index.html#/shared`, 303);
}

/** Gives up what was shared, once. */
async function takeShared() {
  const form = await caches.match(SHARED, { cacheName: SHARED_CACHE });
  await caches.delete(SHARED_CACHE);
  return form ?? new Response(null, { status: 204 });
}

/** Fetches all of this version, or fails and leaves the last one in charge. */
async function install() {
  const cache = await caches.open(CACHE);
  // One at a time, since a game is under way and its engine must not queue behind megabytes that can wait.
  for (const file of FILES.keys()) {
    /** @param {RequestCache} mode */
    const get = (mode) => fetchVerified(file, { cache: mode, priority: "low" });
    // The browser's own cache may hold an older version, or a host's wrong answer.
    await cache.put(HOME + file, await get("default").catch(() => get("reload")));
  }
  await relayList().catch(() => {});
  await cache.put(HOME, new Response(PAGE, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @param {unknown} error */
async function abandon(error) {
  await caches.delete(CACHE);
  throw error;
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

async function activate() {
  await worker.clients.claim();
  // Another tab may still be running an older version. Its files then stay until the next update.
  if ((await worker.clients.matchAll()).length > 1) return;
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
}

/** @param {string} address */
async function cached(address) {
  const own = await caches.match(address, { cacheName: CACHE });
  if (own || !isNamedByContent(address.slice(HOME.length))) return own;
  return caches.match(address);
}

/** @param {Request} request */
async function respond(request) {
  const [path, query] = request.url.split("#")[0].split("?");
  const address = path === `${HOME}index.html` ? HOME : path;
  const file = address.slice(HOME.length);
  if (address === RELAYS) return relayList();
  if (address === SHARED) return takeShared();

  // The engine asks this way when it finds its copy of a file damaged.
  if (request.cache === "reload" && isNamedByContent(file) && FILES.has(file)) {
    const fresh = await fetchVerified(file, { cache: "reload" }).catch(() => undefined);
    if (fresh) {
      await (await caches.open(CACHE)).put(address, fresh.clone());
      return fresh;
    }
  }
  const response = await cached(address);
  if (!response) return fetch(request);
  if (address === MANIFEST) return withShareTarget(response);
  // A worker takes its address from the response, and a copy has none to hide the query.
  return query ? new Response(response.body, response) : response;
}

worker.addEventListener("install", (event) => event.waitUntil(install().catch(abandon)));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  if (event.data === "take-over") worker.skipWaiting();
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "POST" && request.url === SHARED) event.respondWith(keepShared(request));
  if (request.method === "GET" && request.url.startsWith(HOME)) event.respondWith(respond(request));
});
