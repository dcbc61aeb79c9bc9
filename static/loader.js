// The loader, shared by the page (boot.js) and its workers (worker.js): it
// fetches the files of one release and runs its Go programs.
"use strict";

globalThis.TileprintLoader = class {
  // Responses by path, for offline.js to cache without downloading them again.
  // Null when nobody wants them.
  kept = null;

  // folder is the URL of the release folder.
  constructor(folder) {
    this.folder = folder;
  }

  url(path) {
    return new URL(path, this.folder).href;
  }

  async fetch(path, options) {
    const response = await fetch(this.url(path), options);
    if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
    this.kept?.set(path, response.clone());
    return response;
  }

  async asset(path) {
    const response = await this.fetch(path);
    return new Uint8Array(await response.arrayBuffer());
  }

  // compile downloads, inflates and compiles a program, all at the same time.
  // onProgress hears the fraction downloaded, if the host gives a length.
  async compile(program, onProgress) {
    const response = await this.fetch(`${program}-wasm.bin`);
    const length = Number(response.headers.get("Content-Length"));
    let received = 0;
    const meter = new TransformStream({
      transform(chunk, output) {
        received += chunk.length;
        if (length) onProgress?.(Math.min(received / length, 1));
        output.enqueue(chunk);
      },
    });
    const wasm = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.compileStreaming(new Response(wasm, { headers: { "Content-Type": "application/wasm" } }));
  }

  // run starts a compiled program, through wrap if given, once wasm_exec.js has
  // loaded. Programs never end, so the promise settles only by rejecting.
  async run(module, wrap = (start) => start()) {
    const go = new Go();
    const instance = await WebAssembly.instantiate(module, go.importObject);
    await wrap(() => go.run(instance));
    throw new Error("the program stopped");
  }
};
