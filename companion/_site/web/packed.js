// The large files lie gzipped as NAME.z, because many static hosts compress nothing.

const plainFetch = globalThis.fetch.bind(globalThis);

export async function unpacked(name, type = "application/octet-stream") {
  const response = await plainFetch(`${name}.z`);
  if (!response.ok) throw new Error(`${name}.z: HTTP ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Flutter and Pyodide fetch their WebAssembly by its plain name. */
export function unpackWebAssembly() {
  globalThis.fetch = (resource, options) =>
    String(resource).endsWith(".wasm") ? unpacked(resource, "application/wasm") : plainFetch(resource, options);
}
