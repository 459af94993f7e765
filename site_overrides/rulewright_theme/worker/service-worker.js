// Keeps one version of a site. Every version's files share a cache, keyed by path and content, so an update
// fetches only what is new, resumes where it stopped, and cannot disturb the version in use.

/** @typedef {{version: string, askAbove: number, files: Record<string, [hash: string, bytes: number]>}} Contents */

/** Written by the generator. @type {Contents} */
const CONTENTS = JSON.parse("__CONTENTS__");
const FILES = new Map(Object.entries(CONTENTS.files));
const LANES = 4; // Of a browser's six connections to a host, two are left for the reader.
const DATA_SAVER_ASKS_ABOVE = 200_000;
const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
// These names are shared with scripts/offline-copy.js.
const cacheName = `rulewright ${root}`;
const PERMISSION = `${root}?permission`;
const WHOLE = `${root}?whole=${CONTENTS.version}`;
const pages = new BroadcastChannel(cacheName);

worker.addEventListener("install", (event) => event.waitUntil(save()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data === "save") event.waitUntil(save());
  if (event.data === "describe") event.waitUntil(describe(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path && event.request.method === "GET") event.respondWith(answer(event, path));
});

/**
 * The file that a static host would give for an address, if this version has it.
 * @param {string} address
 */
function pathOf(address) {
  if (!address.startsWith(root)) return undefined;
  try {
    const path = decodeURIComponent(address.slice(root.length).split(/[?#]/)[0]);
    return [path, `${path}index.html`, `${path}.html`, `${path}/index.html`].find((name) => FILES.has(name));
  } catch {
    return undefined;
  }
}

/** @param {string} path */
function keyOf(path) {
  return `${root}${path.split("/").map(encodeURIComponent).join("/")}?v=${CONTENTS.files[path][0]}`;
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer({ request, clientId }, path) {
  if (request.mode === "navigate") {
    if (await gaveWayToAuthor()) return fetch(request);
    const address = new URL(request.url);
    if (path.endsWith("/index.html") && !/\/(index(\.html)?)?$/.test(address.pathname)) {
      address.pathname += "/"; // The page's relative links depend on it.
      return Response.redirect(address);
    }
  } else {
    // A page that only a later version has came from the network, and so must its data.
    const page = await worker.clients.get(clientId);
    if (page && !pathOf(page.url)) return fetch(request);
  }
  return (await caches.match(keyOf(path), { cacheName })) ?? fetch(request);
}

/** An author's live server may now be at the address that this copy was saved from. */
async function gaveWayToAuthor() {
  if (!LOOPBACK.includes(location.hostname)) return false;
  const summary = await fetch("offline.json", { cache: "no-store", signal: AbortSignal.timeout(2000) })
    .then((response) => response.json())
    .catch(() => ({}));
  if (summary.serving) await Promise.all([caches.delete(cacheName), worker.registration.unregister()]);
  return summary.serving;
}

/** Fails unless every file is kept, and the browser then leaves the previous version in charge. */
function save() {
  return navigator.locks.request(cacheName, async () => {
    const cache = await caches.open(cacheName);
    const kept = new Set((await cache.keys()).map((request) => request.url));
    const missing = [...FILES.keys()].filter((path) => !kept.has(new URL(keyOf(path)).href));
    const bytes = missing.reduce((sum, path) => sum + CONTENTS.files[path][1], 0);
    const { connection } = /** @type {{connection?: {saveData: boolean}}} */ (navigator);
    if (bytes > (connection?.saveData ? DATA_SAVER_ASKS_ABOVE : CONTENTS.askAbove) && !kept.has(PERMISSION)) {
      pages.postMessage({ state: "asking", bytes });
      throw new Error("This download needs the reader's permission.");
    }
    try {
      await download(cache, missing, bytes);
      await cache.put(WHOLE, new Response());
      await cache.delete(PERMISSION);
      pages.postMessage({ state: "saved" });
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      pages.postMessage({ state: full ? "full" : "failed", bytes, reason: String(error) });
      throw error;
    }
  });
}

/**
 * @param {Cache} cache
 * @param {string[]} paths
 * @param {number} bytes
 */
async function download(cache, paths, bytes) {
  let done = 0;
  const report = () => pages.postMessage({ state: "saving", bytes, done: Math.min(done, bytes) });
  const reports = setInterval(report, 250);
  report();
  const queue = paths.values();
  /** @type {unknown} */
  let failure;
  const lane = async () => {
    for (const path of queue) {
      if (failure) return;
      await keep(cache, path, (length) => (done += length)).catch((error) => (failure = error));
    }
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  clearInterval(reports);
  if (failure) throw failure;
}

/**
 * Keeps a file only if it is this version's. The browser's own cache is tried first, since the page may have
 * just fetched the runtime; then an address that no cache on the way can have an old answer to.
 * @param {Cache} cache
 * @param {string} path
 * @param {(length: number) => void} count
 */
async function keep(cache, path, count) {
  const key = keyOf(path);
  for (const [address, mode] of /** @type {[string, RequestCache][]} */ ([
    [key.split("?")[0], /\/python\//.test(path) ? "force-cache" : "no-cache"],
    [key, "reload"],
  ])) {
    const response = await fetch(address, { cache: mode, priority: "low" });
    const counter = new TransformStream({
      transform(chunk, stream) {
        count(chunk.length);
        stream.enqueue(chunk);
      },
    });
    const content = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    const digest = new DataView(await crypto.subtle.digest("SHA-256", content));
    if (digest.getBigUint64(0) === BigInt(`0x${CONTENTS.files[path][0]}`)) {
      const headers = new Headers(response.headers);
      for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
      headers.set("Cache-Control", "no-cache"); // A page must come here each time, or it could miss an update.
      return cache.put(key, new Response(content, { headers }));
    }
    count(-content.byteLength);
  }
  throw new Error(`${path} is missing from the server, or is not the file that was built`);
}

/** @param {MessagePort} port */
async function describe(port) {
  const whole = Boolean(await caches.match(WHOLE, { cacheName }));
  const bytes = [...FILES.values()].reduce((sum, [, length]) => sum + length, 0);
  port.postMessage({ version: CONTENTS.version, bytes, whole });
  if (whole) await navigator.locks.request(cacheName, { ifAvailable: true }, (lock) => lock && tidy());
}

/** Drops other versions' files, once: after that, they may be the first part of an interrupted update. */
async function tidy() {
  const { installing, waiting } = worker.registration;
  const tidied = `${WHOLE}&tidied`;
  if (installing || waiting || (await caches.match(tidied, { cacheName }))) return;
  const cache = await caches.open(cacheName);
  const wanted = new Set([WHOLE, ...[...FILES.keys()].map((path) => new URL(keyOf(path)).href)]);
  const unwanted = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  await cache.put(tidied, new Response());
}
