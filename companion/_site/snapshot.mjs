// node snapshot.mjs PYODIDE_URL ARCHIVE ENTRY: writes the snapshot of Python to standard output.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { prepare } from "./web/python.mjs";

const [runtime, archive, entry] = process.argv.slice(2);
try {
  process.stdout.write(await prepare(runtime, gunzipSync(readFileSync(archive)), entry));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
