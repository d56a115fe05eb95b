// Starts Flet's Flutter client from this folder, wherever that is.

import { unpacked, unpackOnFetch } from "./packed.js";
import { HOME } from "./releases.js";

/** The client asks a CDN for an animation player that the app does not use, and does not mind the silence. */
function dropForeignScripts() {
  const { get, set } = Object.getOwnPropertyDescriptor(HTMLScriptElement.prototype, "src");
  Object.defineProperty(HTMLScriptElement.prototype, "src", {
    get,
    set(url) {
      if (new URL(url, HOME).origin === location.origin) set.call(this, url);
    },
  });
}

/** The quick renderer runs only in Chromium, and its build for older ones is left out of the site. */
function suitsSkwasm() {
  const hasGarbageCollection = WebAssembly.validate(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]));
  const isChromium = navigator.vendor === "Google Inc." && Intl.v8BreakIterator && Intl.Segmenter;
  return isChromium && window.ImageDecoder && hasGarbageCollection && document.createElement("canvas").getContext("webgl2");
}

async function build() {
  if (suitsSkwasm()) {
    const paths = { mainWasmPath: "main.dart.wasm", jsSupportRuntimePath: "main.dart.mjs" };
    return { compileTarget: "dart2wasm", renderer: "skwasm", ...paths };
  }
  const script = await (await unpacked("main.dart.js", "text/javascript")).blob();
  return { compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: URL.createObjectURL(script) };
}

export async function startClient() {
  dropForeignScripts();
  unpackOnFetch();
  // Routes follow a "#", so a reload asks the host for nothing but this folder.
  window.flet = { pyodide: true, multiView: false, noCdn: true, routeUrlStrategy: "hash" };
  _flutter.buildConfig = { builds: [await build()] };
  const config = {
    assetBase: HOME,
    canvasKitBaseUrl: `${HOME}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: `${HOME}assets/fonts/`,
    // A host's headers may allow a second thread, which can freeze the tab.
    forceSingleThreadedSkwasm: true,
  };
  await new Promise((resolve, reject) => {
    const onEntrypointLoaded = (loader) => resolve(loader.initializeEngine(config).then((engine) => engine.runApp()));
    _flutter.loader.load({ config, onEntrypointLoaded }).catch(reject);
  });
}
