// Installs the app, starts its two halves side by side, and looks after other windows and new versions.

import { startClient } from "./client.js";
import * as releases from "./releases.js";
import { ENTRY, VERSION } from "./settings.js";
import { bar, hideSplash, speak, splash, words } from "./splash.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;
const opened = performance.timeOrigin + Math.random();
const windows = new BroadcastChannel(releases.HOME);
const awaited = {};
const dismissed = new Set();
let worker, toClient, update, checking, notInstalled, warningClosedAt;
let state = "starting"; // then "running", "failed" or "stopped"
let offline = false;
let unsaved = null;
let loaded = false;
let unread = false;
let paused = false;
let packets = 0;

const reload = () => location.reload();
const next = (kind) => new Promise((resolve) => (awaited[kind] ??= []).push(resolve));
const ask = (kind, answer = kind) => (worker.postMessage({ kind }), next(answer));
const route = () => location.hash.slice(1).split("?")[0] || "/";

function hear({ data }) {
  if (data instanceof Uint8Array) {
    toClient(data);
    // The first answers the client's greeting, and the second holds a screen.
    if (++packets === 2) requestAnimationFrame(() => requestAnimationFrame(shown));
    return;
  }
  if (data.kind === "failed") fail(data.cause);
  if (data.kind === "status") speak(data.language);
  if (data.kind === "stored") {
    unsaved = data.failure;
    warningClosedAt = undefined;
    review();
  }
  if (data.kind === "unread" && state === "starting") {
    unread = true;
    const choices = { [words.giveUp]: () => worker.postMessage({ kind: "giveUp" }) };
    splash(words.notLoaded, { detail: data.cause, choices });
  }
  if (data.kind === "started") [loaded, unread] = [data.loaded, false];
  awaited[data.kind]?.splice(0).forEach((resolve) => resolve(data));
}

function shown() {
  if (state !== "starting") return;
  state = "running";
  hideSplash();
  askToPersist();
  lookForUpdate();
  setInterval(review, 500);
}

function fail(cause) {
  if (state !== "starting") return;
  state = "failed";
  const detail = `${notInstalled ?? cause}`.trim().split("\n").pop();
  splash(words.failed, { detail, choices: { [words.retry]: reload } });
  console.error(cause);
  // A version that cannot start must not keep its successor out.
  lookForUpdate().then(() => update && state === "failed" && releases.choose(update).then(reload));
}

/** Ends Python, unless it holds something that the store has not taken. */
async function stop() {
  paused = true;
  const failure = state === "running" && (await ask("settle", "settled")).failure;
  paused = false;
  if (failure) return false;
  state = "stopped";
  worker?.terminate();
  return true;
}

async function installUpdate() {
  if (state !== "running" || paused || !(await stop())) return;
  splash(words.updating, { share: 0 });
  await releases.choose(update).finally(reload);
}

function lookForUpdate() {
  if (!offline || state === "starting" || state === "stopped") return Promise.resolve();
  const noteUpdate = async () => {
    const version = await releases.stored();
    update = version === VERSION ? undefined : version;
  };
  checking ??= noteUpdate()
    .then(releases.latest)
    .then((release) => release.version === (update ?? VERSION) || releases.store(release).then(noteUpdate))
    .catch((error) => console.info("No new version for now:", error.message))
    .finally(() => (checking = null));
  return checking;
}

/** Decides what the bar says. The client changes its route without an event, so this is called on a timer. */
async function review() {
  if (state !== "running") return bar();
  const close = (what) => () => (dismissed.add(what), bar());
  const mayUpdate = update && !unsaved && route() === "/";
  if (mayUpdate && !(await ask("status")).playing && route() === "/") return installUpdate();
  // The table says so itself. The bar covers a screen's title, so it can be closed, but only on that screen.
  if (unsaved && warningClosedAt !== route() && !/^\/game\/[^/]+$/.test(route())) {
    const warning = (loaded ? words.unsaved : words.neverSaved).replace("{cause}", unsaved);
    bar(warning, { [words.close]: () => ((warningClosedAt = route()), bar()) });
  } else if (mayUpdate && !dismissed.has("update")) {
    bar(words.update, { [words.install]: installUpdate, [words.later]: close("update") });
  } else if (!offline && !dismissed.has("online") && route() === "/") {
    bar(isSecureContext ? words.notInstalled : words.insecure, { [words.close]: close("online") });
  } else bar();
}

function askToPersist() {
  navigator.storage?.persist?.().catch(console.warn);
}

// Two Pythons would each write their own idea of a game, so only the newest window runs. An older one
// that could not save keeps its place, because it holds the only copy.
windows.onmessage = async ({ data }) => {
  if (state === "stopped" || data < opened) return;
  if (await stop()) splash(words.elsewhere, { choices: { [words.useHere]: reload } });
  else windows.postMessage(Infinity);
};

async function install() {
  const megabytes = (bytes) => Math.round(bytes / 1e6);
  const progress = (done, total) => {
    const detail = words.amount.replace("{done}", megabytes(done)).replace("{total}", megabytes(total));
    if (state === "starting") splash(words.storing, { share: (0.7 * done) / total, detail });
  };
  try {
    const installed = await releases.install(VERSION, progress);
    offline = true;
    return installed;
  } catch (error) {
    console.warn("The app runs from the network:", error);
    // If the start then fails too, a missing or broken file is the likelier cause.
    if (navigator.serviceWorker) notInstalled = error.message;
    return VERSION;
  }
}

async function start() {
  speak();
  splash(words.starting, { share: 0 });
  windows.postMessage(opened);
  if (!window.WebAssembly || !window.DecompressionStream) return fail(words.oldBrowser);
  if ((await install()) !== VERSION) return reload();
  if (state !== "starting") return;

  let [share, message] = [0.7, words.starting];
  const advance = () => state === "starting" && !unread && splash(message, { share: (share += 0.07) });
  advance();
  next("preparing").then(() => {
    message = words.preparing;
    advance();
  });
  worker = new Worker("worker.js", { type: "module" });
  worker.onmessage = hear;
  worker.onerror = (event) => fail(event.message ?? "worker.js");
  const cacheName = offline ? releases.cacheName(VERSION) : null;
  worker.postMessage({ kind: "start", entry: ENTRY, home: releases.HOME, cacheName, words });
  const started = next("started").then(advance);
  // Flet's client calls these three.
  window.jsConnect = (_id, _arguments, receive) => ((toClient = receive), started);
  window.jsSend = async (_id, packet) => paused || worker.postMessage(packet, [packet.buffer]);
  window.jsDisconnect = async () => {};
  await startClient();
  advance();
}

addEventListener("online", lookForUpdate);
addEventListener("appinstalled", askToPersist);
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
// A page that comes back from the browser's history has missed what other windows did, and WebKit's is frozen.
addEventListener("pageshow", (event) => event.persisted && !unsaved && reload());
document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
setInterval(lookForUpdate, CHECK_EVERY_MS);
start().catch(fail);
