// Runs Python beside the page. Bytes in either direction are Flet's protocol; objects are for page.js.

import { unpacked, unpackWebAssembly } from "./packed.js";
import { prepare, resume } from "./python.mjs";
import { Store } from "./store.js";

const FOLDER = "/data";
const RUNTIME = new URL("pyodide/", location).href;
const RETRY_MS = 3000;
const LONGEST_HOLD_MS = 1000;

const flet = {};
let app, store, causes, retry;
let failure = null;
let queued = false;
let saving = Promise.resolve();
let held = Promise.resolve();

const bytesOf = async (name) => (await unpacked(name)).arrayBuffer();

async function makeSnapshot(archive, entry, cacheName) {
  postMessage({ kind: "preparing" });
  const snapshot = await prepare(RUNTIME, archive, entry);
  try {
    const packed = new Response(snapshot).body.pipeThrough(new CompressionStream("gzip"));
    if (cacheName) await (await caches.open(cacheName)).put("python.snapshot.z", new Response(packed));
  } catch (error) {
    console.warn("The next start will be as slow as this one:", error);
  }
  return snapshot;
}

function report(error) {
  const before = failure;
  failure = error && (error.name === "QuotaExceededError" ? causes.full : `${causes.refused} (${error.name})`);
  if (failure) retry = setTimeout(flush, RETRY_MS);
  if (failure === before) return;
  app.stored?.(failure ?? undefined);
  postMessage({ kind: "stored", failure });
}

async function save() {
  queued = false;
  clearTimeout(retry);
  const written = await store.save().catch(report);
  if (!written) return;
  report(null);
  if (written.includes("settings.json")) tellStatus();
}

function flush() {
  if (queued) return;
  queued = true;
  saving = saving.then(save).catch(console.error);
  // The screen waits for the store, so whatever a player has seen outlasts the browser.
  const done = Promise.race([saving, new Promise((resolve) => setTimeout(resolve, LONGEST_HOLD_MS))]);
  held = held.then(() => done);
}

function send(packet) {
  const bytes = packet.toJs();
  held = held.then(() => postMessage(bytes, [bytes.buffer]));
}

function tellStatus() {
  postMessage({ kind: "status", ...JSON.parse(app?.status?.(FOLDER) ?? "{}") });
}

async function start({ entry, home, cacheName, words }) {
  causes = words;
  unpackWebAssembly();
  const [archive, ready] = await Promise.all([bytesOf("app.tar"), bytesOf("python.snapshot").catch(() => null)]);
  const python = await resume(RUNTIME, archive, ready ?? (await makeSnapshot(archive, entry, cacheName)));
  python.registerJsModule("flet_js", flet);
  flet.documentUrl = home;
  app = python.pyimport(entry);
  store = new Store(`kingsburg ${new URL(home).pathname}`, python.FS, FOLDER);
  await store.load().catch(report);
  python.globals.set("flush", flush);
  // Flet wants a running event loop.
  await python.runPythonAsync(`${entry}.start("${FOLDER}", flush)`);
  await flet.start_connection(send);
  postMessage({ kind: "started" });
  tellStatus();
}

onmessage = async ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.kind === "start") start(data).catch((error) => postMessage({ kind: "failed", cause: `${error}` }));
  else if (data.kind === "status") tellStatus();
  else if (data.kind === "settle") saving.then(() => postMessage({ kind: "settled", failure }));
};
