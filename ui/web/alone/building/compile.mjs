// node compile.mjs FOLDER OPTIMIZE: turns FOLDER/source.zip into FOLDER/compiled.zip, with the Pyodide in FOLDER.
// Bytecode must come from the very Python that will run it.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, optimize] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("source.zip", readFileSync(join(folder, "source.zip")));
pyodide.runPython(`
import importlib.util, marshal, zipfile

HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # Never checked against a source.
with zipfile.ZipFile("source.zip") as source, zipfile.ZipFile("compiled.zip", "w") as compiled:
    for name in source.namelist():
        content = source.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=${Number(optimize)})
            name, content = name + "c", HEADER + marshal.dumps(code)
        compiled.writestr(name, content)
`);
writeFileSync(join(folder, "compiled.zip"), pyodide.FS.readFile("compiled.zip"));
