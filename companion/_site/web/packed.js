// The large files lie gzipped as NAME.z, because many static hosts compress nothing.

const plainFetch = globalThis.fetch.bind(globalThis);

export async function unpacked(name, type = "application/octet-stream") {
  const response = await plainFetch(`${name}.z`);
  if (!response.ok) throw new Error(`${name}.z: HTTP ${response.status}`);
  const body = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Response(body, { headers: { "Content-Type": type } });
}

/** Flutter and Pyodide fetch their WebAssembly and the icon font by the plain name. */
export function unpackOnFetch() {
  const types = { wasm: "application/wasm", otf: "font/otf" };
  globalThis.fetch = (resource, options) => {
    const type = types[String(resource).split(".").pop()];
    return type ? unpacked(resource, type) : plainFetch(resource, options);
  };
}
