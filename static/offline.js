// Fills the caches that sw.js serves from. Each release has its own, and one
// more holds the start page of the latest release that is able to start.
//
// <html data-offline> tells how far it has got: "partial" once the first view
// works offline, "ready" once everything does, "unavailable" if nothing can.
"use strict";

globalThis.tileprintKeepOffline = async (loader) => {
  const scope = loader.url("..");
  const prefix = `tileprint ${scope} `; // the last space keeps out sites in folders below
  const release = loader.folder.slice(scope.length, -1);
  const state = document.documentElement.dataset;
  const kept = loader.kept;
  loader.kept = null;

  async function register() {
    const registration = await navigator.serviceWorker.register(scope + "sw.js");
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (worker.state !== "activated") {
      if (worker.state === "redundant") throw new Error("the service worker did not install");
      await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
    }
  }

  // store caches a file unless an earlier visit did. A cache takes a response
  // whole or not at all, so leaving at any moment does no harm.
  async function store(cache, path, options) {
    const url = loader.url(path);
    const response = kept.get(path);
    kept.delete(path);
    if (await cache.match(url)) return;
    await cache.put(url, response ?? (await loader.fetch(path, options)));
  }

  // storeFirstView caches what this page has needed so far, and returns the manifest.
  async function storeFirstView(cache) {
    const used = Promise.all([...kept.keys()].map((path) => store(cache, path)));
    used.catch(() => {}); // awaited below
    const url = loader.url("release.json");
    const response = (await cache.match(url)) ?? (await loader.fetch("release.json"));
    const manifest = await response.clone().json();
    const shell = manifest.files.filter((file) => file.shell);
    await Promise.all([
      used,
      cache.put(url, response),
      ...shell.map((file) => store(cache, file.path, { cache: "force-cache" })),
    ]);
    const start = await caches.open(prefix + "start");
    await start.put(scope, new Response(manifest.page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    return manifest;
  }

  // storeRest goes one file at a time, to leave the line free for the visitor.
  // The checksum keeps out an error page that a host sends as a success.
  async function storeRest(cache, files) {
    let failure;
    for (const { path, integrity } of files) {
      await store(cache, path, { integrity, priority: "low" }).catch((error) => (failure = error));
    }
    if (failure) throw failure;
  }

  // dropOldReleases spares those that an open page or the start page uses.
  async function dropOldReleases() {
    const { held } = await navigator.locks.query();
    const start = await caches.match(scope, { cacheName: prefix + "start" });
    const page = await start.text();
    for (const name of await caches.keys()) {
      if (!name.startsWith(prefix) || name === prefix + "start") continue;
      const folder = name.slice(prefix.length) + "/";
      if (!page.includes(folder) && !held.some((lock) => lock.name === scope + folder)) await caches.delete(name);
    }
  }

  async function attempt(retrySeconds) {
    try {
      const cache = await caches.open(prefix + release);
      const [manifest] = await Promise.all([storeFirstView(cache), register()]);
      state.offline = "partial";
      await storeRest(cache, manifest.files);
      await dropOldReleases();
      state.offline = "ready";
    } catch (error) {
      console.warn("Not yet saved for offline use:", error);
      state.offline ??= "unavailable";
      // A lost connection may come back; storage that is full or denied will not.
      if (error instanceof DOMException && error.name !== "NetworkError" && error.name !== "AbortError") return;
      setTimeout(attempt, 1000 * retrySeconds, Math.min(2 * retrySeconds, 300));
    }
  }

  if ("serviceWorker" in navigator) await attempt(2);
  else state.offline = "unavailable";
};
