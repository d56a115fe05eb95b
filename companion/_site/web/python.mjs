// Starts Python. Compiling and importing Flet and the app takes many seconds, so it is done once, and Python's
// memory is kept as a snapshot. The build does that under Node.js, or else each phone at its first start.

const HOME = "/app";

function untar(fs, buffer) {
  const bytes = new Uint8Array(buffer);
  const decoder = new TextDecoder();
  const field = (at, length) => decoder.decode(bytes.subarray(at, at + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const path = [HOME, field(at + 345, 155), field(at, 100)].filter(Boolean).join("/");
    const size = parseInt(field(at + 124, 12), 8);
    fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    fs.writeFile(path, bytes.subarray(at + 512, at + 512 + size), { canOwn: true });
    at += 512 + Math.ceil(size / 512) * 512;
  }
}

/** The snapshot of a Python that has imported the module `entry` and called its `prepare`. */
export async function prepare(runtime, archive, entry) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const python = await loadPyodide({ _makeSnapshot: true, _sysExecutable: "python", stdout: console.error });
  untar(python.FS, archive);
  python.runPython(`
import gc, random, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "${HOME}")
import ${entry}, flet.app, flet.messaging.session
${entry}.prepare()
gc.collect()
generators = [each for each in gc.get_objects() if type(each) is random.Random]
gc.freeze()
`);
  return python.makeMemorySnapshot();
}

function readyFor(snapshot, module) {
  // Pyodide does not grow its memory to fit. The snapshot overwrites this allocation with all the rest.
  module._malloc(snapshot.byteLength);
  // One pointer in Python's memory depends on the browser: it leads to a helper that iPhones do not get.
  const helper = (module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4]) / 4;
  const [ours, restore] = [module.HEAP32[helper], module.API.restoreSnapshot];
  module.API.restoreSnapshot = (bytes) => {
    const rest = restore(bytes);
    module.HEAP32[helper] = ours;
    return rest;
  };
  return module;
}

/** That Python again. A snapshot holds no files, so they are unpacked anew. */
export async function resume(runtime, archive, snapshot) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const { default: create } = await import(`${runtime}pyodide.asm.mjs`);
  const python = await loadPyodide({
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      return readyFor(snapshot, await create(settings));
    },
  });
  untar(python.FS, archive);
  // Otherwise every start would roll the same dice.
  python.runPython("for generator in generators: generator.seed()");
  return python;
}
