// Starts the worker's Go program and gives it globalThis.tileprintHost.
"use strict";

importScripts("wasm_exec.js", "loader.js");

const loader = new TileprintLoader(new URL(".", location.href).href);

const waiting = [];
let deliver = (data) => waiting.push(data);
onmessage = (event) => deliver(event.data);

globalThis.tileprintHost = {
  asset: (path) => loader.asset(path),
  // listen passes callback the data of each message, from the first ever sent.
  // It begins after it returns, so that Go is not re-entered from its own call.
  listen(callback) {
    queueMicrotask(() => {
      deliver = callback;
      for (const data of waiting.splice(0)) callback(data);
    });
  },
};

loader
  .compile("worker")
  .then((module) => loader.run(module))
  .catch((error) => {
    // An exception raises "error" on the page's Worker; a rejection does not.
    setTimeout(() => {
      throw error;
    });
  });
