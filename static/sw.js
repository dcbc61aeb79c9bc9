// Tileprint's service worker. It serves what offline.js has cached.
//
// It belongs to no release: a page names its files by their release folder, so
// a new worker can take over at once, and open pages keep their own files.
"use strict";

const scope = registration.scope;
const prefix = `tileprint ${scope} `;

// How long a visit waits for the host's start page before taking the cached
// one, in ms: usually, and when the host is known to have a new release.
const patience = 1500;
const patienceForNewRelease = 15000;

addEventListener("install", () => skipWaiting());
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const release = /^([0-9a-f]{16})\//.exec(path)?.[1];
  if (release) event.respondWith(releaseFile(request, release));
  else if (request.mode === "navigate" && (path === "" || path === "index.html")) event.respondWith(startPage(event));
  // Anything else belongs to another site in or below this folder.
});

function cached(url, name) {
  return caches.match(url, { cacheName: prefix + name, ignoreVary: true }).catch(() => undefined);
}

async function releaseFile(request, release) {
  return (await cached(request.url, release)) ?? fetch(request);
}

// startPage prefers the host's page, so that a visit opens the newest release.
async function startPage(event) {
  const saved = await cached(scope, "start");
  if (!saved) return fetch(event.request);
  const savedText = await saved.clone().text();
  const notes = await caches.open(prefix + "start");
  const outdated = scope + "?outdated";
  const wait = (await notes.delete(outdated)) ? patienceForNewRelease : patience;

  let late = false;
  async function fromHost() {
    const response = await fetch(event.request, { cache: "no-cache" });
    if (response.type === "opaqueredirect") return response;
    if (!response.ok) return saved;
    const text = await response.clone().text();
    // Without this note, a line that is always slow would never see a new release.
    if (late && text !== savedText) await notes.put(outdated, new Response());
    return response;
  }
  const answer = fromHost().catch(() => saved);
  event.waitUntil(answer);
  const deadline = new Promise((resolve) => setTimeout(resolve, wait, saved));
  return Promise.race([answer, deadline]).finally(() => (late = true));
}
