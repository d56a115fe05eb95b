// Runs Python beside the page. Bytes in either direction are Flet's protocol; objects are for page.js.

import { unpacked, unpackOnFetch } from "./packed.js";
import { prepare, resume } from "./python.mjs";
import { Store } from "./store.js";

const FOLDER = "/data";
const RUNTIME = new URL("pyodide/", location).href;
const RETRY_MS = 3000;
const PATIENCE_MS = 3000;

const flet = {};
let app, store, causes, retry, giveUp;
let failure = null;
let queued = false;
let saving = Promise.resolve();
let held = Promise.resolve();

const bytesOf = async (name) => (await unpacked(name)).arrayBuffer();
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const causeOf = ({ name }) => (name === "QuotaExceededError" ? causes.full : `${causes.refused} (${name})`);

/** Calls `late` if the work takes too long, and waits no longer. */
async function patiently(work, late) {
  if (await Promise.race([work.then(() => false), pause(PATIENCE_MS).then(() => true)])) late();
}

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

function report(cause) {
  if (cause === failure) return;
  failure = cause;
  app.stored?.(failure ?? undefined);
  postMessage({ kind: "stored", failure });
}

/** Tries until the store can be read, or the user goes on without it. Whether it was read. */
async function load() {
  const givenUp = new Promise((resolve) => (giveUp = () => resolve(false)));
  const tell = (cause) => postMessage({ kind: "unread", cause });
  for (;;) {
    const reading = store.read().catch((error) => (tell(error.name), pause(RETRY_MS)));
    const silence = setTimeout(tell, PATIENCE_MS + RETRY_MS, causes.slow);
    const files = await Promise.race([reading, givenUp]);
    clearTimeout(silence);
    if (files) store.load(files);
    if (files !== undefined) return Boolean(files);
  }
}

async function save() {
  queued = false;
  clearTimeout(retry);
  let written;
  try {
    written = await store.save();
  } catch (error) {
    retry = setTimeout(flush, RETRY_MS);
    return report(causeOf(error));
  }
  // What has changed meanwhile may be on the screen already, so the warning stays until that is stored too.
  if (!queued) report(null);
  if (written.includes("settings.json")) tellStatus();
}

function flush() {
  if (queued) return;
  queued = true;
  saving = saving.then(save).catch(console.error);
  // The screen waits for the store or warns, so whatever a player has seen without a warning is stored.
  if (!failure) held = Promise.all([held, patiently(saving, () => report(causes.slow))]);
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
  unpackOnFetch();
  const [archive, ready] = await Promise.all([bytesOf("app.tar"), bytesOf("python.snapshot").catch(() => null)]);
  const python = await resume(RUNTIME, archive, ready ?? (await makeSnapshot(archive, entry, cacheName)));
  python.registerJsModule("flet_js", flet);
  flet.documentUrl = home;
  app = python.pyimport(entry);
  store = new Store(`kingsburg ${new URL(home).pathname}`, python.FS, FOLDER);
  const loaded = await load();
  python.globals.set("flush", loaded ? flush : undefined);
  if (!loaded) report(causes.unread);
  // Flet wants a running event loop.
  await python.runPythonAsync(`${entry}.start("${FOLDER}", flush)`);
  await flet.start_connection(send);
  postMessage({ kind: "started", loaded });
  tellStatus();
}

onmessage = async ({ data }) => {
  if (data instanceof Uint8Array) flet.send(data);
  else if (data.kind === "start") start(data).catch((error) => postMessage({ kind: "failed", cause: `${error}` }));
  else if (data.kind === "status") tellStatus();
  else if (data.kind === "giveUp") giveUp();
  else if (data.kind === "settle") held.then(() => postMessage({ kind: "settled", failure }));
};
