// Times a tap from the lifting of the finger to the moment at which Chromium presents the app's answer.
// A ripple also repaints, so the frame that counts is the first that Flutter began after Python's last message.

(() => {
  const PATIENCE_MS = 60000;
  let lap = {};
  let marks = 0;
  let lastActive = 0;
  let collected = 0;
  const now = () => (lastActive = performance.now());

  function before(owner, name, note) {
    const original = owner[name];
    owner[name] = function (...values) {
      note(...values);
      return original.apply(this, values);
    };
  }

  function answered({ data }) {
    // The third byte is the kind of message: 1 is a whole page, 2 a change to it. The others draw nothing.
    const bytes = data instanceof ArrayBuffer ? new Uint8Array(data) : data;
    if ([1, 2].includes(bytes?.[2])) lap = { lifted: lap.lifted, answered: now() };
  }
  for (const name of ["WebSocket", "Worker"]) {
    window[name] = class extends window[name] {
      constructor(...values) {
        super(...values);
        this.addEventListener("message", answered);
      }
    };
  }
  addEventListener("pointerup", (event) => (lap = { lifted: event.timeStamp }), true);

  const requestFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    requestFrame((time) => {
      if (lap.answered) lap.begun ??= now();
      draw(time);
      if (lap.begun) lap.built ??= now();
    });

  // Flutter renders one frame at a time.
  before(OffscreenCanvas.prototype, "transferToImageBitmap", () => (lap.rendering ||= Boolean(lap.begun)));

  // A speck of text goes out with that frame, since Chromium tells when a text has reached the screen.
  before(ImageBitmapRenderingContext.prototype, "transferFromImageBitmap", () => {
    now();
    if (!lap.rendering || lap.mark) return;
    const speck = Object.assign(document.createElement("p"), { textContent: "." });
    speck.style = "position: fixed; top: 0; z-index: 9; margin: 0; pointer-events: none";
    speck.setAttribute("elementtiming", (lap.mark = `${++marks}`));
    document.body.append(speck);
  });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.identifier === lap.mark) lap.shown = entry.renderTime;
      entry.element?.remove();
    }
  }).observe({ type: "element" });

  async function until(done) {
    const start = performance.now();
    while (!done()) {
      if (performance.now() - start > PATIENCE_MS) throw new Error(`Waited in vain at ${JSON.stringify(lap)}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }

  /** The last tap's times, once its answer has been shown. */
  window.lapTimes = async () => {
    await until(() => lap.shown && lap.answered > collected);
    collected = performance.now();
    return lap;
  };
  window.still = (ms) => until(() => performance.now() - lastActive > ms);
})();
