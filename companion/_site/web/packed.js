// The large files lie gzipped as NAME.z, because many static hosts compress nothing.

import { fetched } from "./failures.js";

export async function unpacked(name, type = "application/octet-stream") {
  const body = (await fetched(`${name}.z`)).body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Flutter and Pyodide fetch their WebAssembly and the icon font by the plain name. */
export function unpackOnFetch() {
  const plainFetch = globalThis.fetch.bind(globalThis);
  const types = { wasm: "application/wasm", otf: "font/otf" };
  globalThis.fetch = (resource, options) => {
    const type = types[String(resource).split(".").pop()];
    return type ? unpacked(resource, type) : plainFetch(resource, options);
  };
}

/** What `python.mjs` starts from. Pyodide waits for ever if its WebAssembly fails, so `fail` is told of that. */
export async function pythonFiles(fail) {
  unpackOnFetch();
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...all) => instantiate(...all).catch((error) => (fail(error), Promise.reject(error)));
  const archives = ["libraries.tar", "app.tar"].map(async (name) => (await unpacked(name)).arrayBuffer());
  return { runtime: new URL("pyodide/", location).href, archives: await Promise.all(archives) };
}
