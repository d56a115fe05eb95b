// node compile.mjs PYODIDE_URL ENTRY ARCHIVE: loads the app in the browser's Python, and writes a tar of the
// bytecode of each module that this took to standard output.
import { readFileSync } from "node:fs";
import { load } from "./web/python.mjs";

const [runtime, entry, archive] = process.argv.slice(2);
const BYTECODE = `
import io, marshal, tarfile
from importlib.util import MAGIC_NUMBER

def bytecode():
    whole = io.BytesIO()
    with tarfile.open(fileobj=whole, mode="w") as tar:
        for spec in specs:
            if spec and spec.has_location and spec.origin.endswith(".py"):
                # The rest of the header dates a source, which is not shipped.
                content = MAGIC_NUMBER + bytes(12) + marshal.dumps(spec.loader.get_code(spec.name))
                member = tarfile.TarInfo(spec.origin.removeprefix("/app/").split(".zip/")[-1])
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
    return whole.getvalue()

bytecode()
`;
try {
  const python = await load({ runtime, archives: [readFileSync(archive)] });
  python.runPython(`
sys.dont_write_bytecode = False
import ${entry}, flet.app, flet.messaging.session
${entry}.load()
specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
`);
  process.stdout.write(python.runPython(BYTECODE).toJs());
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
