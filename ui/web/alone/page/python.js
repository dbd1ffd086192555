// Starts Pyodide on the site's own files.

const SITE = new URL("..", import.meta.url);
const SMALL_MODULE = 1000;
const READ_EACH_MODULE_ONCE = `
import zipimport

def get_filename(self, name):
    """zipimport's own reads and unmarshals the whole module to say this, before it does so again to run it."""
    ending = "/__init__.pyc" if self.is_package(name) else ".pyc"
    return f"{self.archive}/{self.prefix}{name.rpartition('.')[2]}{ending}"

zipimport.zipimporter.get_filename = get_filename
`;

/**
 * Pyodide has two small modules that use WebAssembly's garbage collection, which crashed it on iOS and iPadOS 18.
 * If they fail to compile it uses JavaScript in their place. Both have the instruction ref.test, FB 14.
 */
function refuseWasmGc() {
  const check = (source) => {
    const bytes = source.byteLength < SMALL_MODULE ? new Uint8Array(source) : [];
    if (bytes.some((byte, place) => byte === 0xfb && bytes[place + 1] === 0x14)) {
      console.info("A wasm-gc module was refused.");
      throw new WebAssembly.CompileError("wasm-gc is turned off.");
    }
    return source;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => compile(check(source));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(check(source)) });
}

/** Pyodide only logs such a failure, and then waits for ever. */
function failureToInstantiate() {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = instantiateStreaming(...given);
      instance.catch(reject);
      return instance;
    };
  });
}

async function fetched(address) {
  const response = await fetch(new URL(address, SITE));
  if (!response.ok) throw new Error(`${address} is missing.`);
  return address.endsWith(".pack") ? new Response(response.body.pipeThrough(new DecompressionStream("gzip"))) : response;
}

/** Resolves to Pyodide, with the application and its libraries on the import path. */
export async function startPython(apple) {
  if (apple) refuseWasmGc();
  const standard = fetched("python/standard.pack").then((response) => response.blob());
  const layout = await (await fetched("python/layout.json")).json();
  const files = Object.entries(layout.files).map(async ([path, address]) => [path, await (await fetched(address)).arrayBuffer()]);
  const { loadPyodide } = await import("../pyodide/pyodide.mjs");
  const env = { PYTHONPATH: layout.path.join(":"), PYDANTIC_DISABLE_PLUGINS: "__all__" };
  const fsInit = async (FS) => {
    for (const [path, content] of await Promise.all(files)) {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, new Uint8Array(content), { canOwn: true });
    }
  };
  const indexURL = new URL("pyodide/", SITE).href;
  const stdLibURL = URL.createObjectURL(await standard);
  const pyodide = await Promise.race([failureToInstantiate(), loadPyodide({ indexURL, stdLibURL, env, fsInit })]);
  URL.revokeObjectURL(stdLibURL);
  pyodide.runPython(READ_EACH_MODULE_ONCE);
  return pyodide;
}
