// Keeps one whole release of the site, and serves only from that. A new one waits until every page of the old is closed.
// The builder puts RELEASE before this: { name, policy, files: { path: { sha256, size, type } } }.

const PREFIX = `afvcards ${registration.scope} `;
const CACHE = PREFIX + RELEASE.name;

class Incomplete extends Error {}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(registration.scope.length) || "index.html";
  if (event.request.url.startsWith(registration.scope) && Object.hasOwn(RELEASE.files, path)) event.respondWith(serve(path));
});

async function install() {
  const total = Object.values(RELEASE.files).reduce((sum, file) => sum + file.size, 0);
  let done = 0;
  const count = (bytes) => {
    const before = Math.floor((100 * done) / total);
    done += bytes;
    if (Math.floor((100 * done) / total) > before) tell({ share: done / total });
  };
  try {
    const paths = Object.keys(RELEASE.files);
    const responses = await Promise.all(paths.map((path) => obtain(path, count)));
    const cache = await caches.open(CACHE); // Nothing is kept until all is here.
    await Promise.all(paths.map((path, place) => cache.put(path, responses[place])));
  } catch (error) {
    await tell({ failed: error instanceof Incomplete ? "incomplete" : "refused" });
    throw error;
  }
}

async function activate() {
  // A newer release may be installing meanwhile. Caches are listed oldest first.
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
  await clients.claim();
}

/** If the browser has cleared the cache, the file is fetched and checked again. */
async function serve(path) {
  const kept = await caches.match(path, { cacheName: CACHE });
  if (kept) return kept;
  const response = await obtain(path, () => {});
  const copy = response.clone();
  caches.open(CACHE).then((cache) => cache.put(path, copy));
  return response;
}

/** A file of this release: from an earlier one that had the same, or else from the site. */
async function obtain(path, count) {
  const { sha256, size, type } = RELEASE.files[path];
  const headers = { "Content-Type": type, "Content-Security-Policy": RELEASE.policy, ETag: sha256 };
  const earlier = await caches.match(path);
  if (earlier?.headers.get("ETag") === sha256) {
    count(size);
    return new Response(await earlier.blob(), { headers });
  }
  const content = await download(path, count);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await content.arrayBuffer()));
  if ([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") !== sha256) throw new Incomplete(path);
  return new Response(content, { headers });
}

async function download(path, count) {
  try {
    const reader = (await fetch(path, { cache: "no-cache" })).body.getReader();
    const pieces = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      pieces.push(next.value);
      count(next.value.length);
    }
    return new Blob(pieces);
  } catch {
    throw new Incomplete(path);
  }
}

async function tell(news) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(registration.scope)) page.postMessage(news);
  }
}
