// Starts the page's Go program and gives it globalThis.tileprintHost.
"use strict";

(() => {
  const folder = new URL(".", document.currentScript.src).href;

  // offline.js spares the cache of a release while any page holds this lock.
  navigator.locks?.request(folder, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  function loadScript(name) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = folder + name;
      script.onload = resolve;
      script.onerror = () => reject(new Error(`${name} did not load`));
      document.head.append(script);
    });
  }

  // Ebitengine asks for animation frames for ever, which costs CPU on a still
  // page. It keeps the requestAnimationFrame that it finds when it starts, so
  // it is shown one that parks the request until wake allows two more frames.
  function frameGate() {
    const requestFrame = window.requestAnimationFrame;
    let allowed = 2;
    let parked = null;
    function request(callback) {
      parked = allowed > 0 ? null : callback;
      if (parked) return;
      allowed--;
      requestFrame(callback);
    }
    return {
      wake() {
        allowed = 2;
        if (parked) request(parked);
      },
      during(start) {
        window.requestAnimationFrame = request;
        try {
          return start();
        } finally {
          window.requestAnimationFrame = requestFrame;
        }
      },
    };
  }

  // earlyAssets starts the downloads that the first verdict needs, and returns
  // an asset function that hands each of them over once.
  function earlyAssets(loader) {
    const paths = document.querySelector('meta[name="first-assets"]')?.content.match(/\S+/g) ?? [];
    const early = new Map(paths.map((path) => [path, loader.asset(path)]));
    for (const download of early.values()) download.catch(() => {}); // whoever asks hears of a failure
    return (path) => {
      const download = early.get(path) ?? loader.asset(path);
      early.delete(path);
      return download;
    };
  }

  async function start(progress) {
    // offline.js comes now, so that caching can begin the moment the page is ready.
    const scripts = Promise.all([loadScript("wasm_exec.js"), loadScript("offline.js")]);
    scripts.catch(() => {}); // awaited below
    await loadScript("loader.js");
    const loader = new TileprintLoader(folder);
    loader.kept = new Map();
    const compiling = loader.compile("page", (fraction) => (progress.value = fraction * progress.max));
    const frames = frameGate();
    let offline;
    globalThis.tileprintHost = {
      asset: earlyAssets(loader),
      wake: frames.wake,
      startWorker: () => new Worker(loader.url("worker.js")),
      ready() {
        progress.hidden = true;
        offline ??= tileprintKeepOffline(loader);
      },
    };
    const [module] = await Promise.all([compiling, scripts]);
    await loader.run(module, frames.during);
  }

  function boot() {
    const progress = document.getElementById("boot-progress");
    const failure = document.getElementById("boot-failure");
    start(progress).catch((error) => {
      console.error(error);
      progress.hidden = true;
      failure.append(` (${error.message})`);
      failure.hidden = false;
    });
  }

  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", boot);
  else boot();
})();
