// Keeps a folder of Python's file system, which is in memory, in IndexedDB. Each save is one strict transaction with
// the blocks that have changed, so what is stored is always the folder as it was between two events.
//
//   blocks   [path, number] -> bytes
//   index    "files" -> { path: { size, mtime } }

const VERSION = 1;
const BLOCK = 16384;
const PATIENCE_MS = 10000;
const LOAD_TRIES = 3;
const isKept = (name) => !name.endsWith("-shm"); // SQLite makes it again from its log.

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** After time in the background, iOS may never answer. */
function inTime(promise, milliseconds = PATIENCE_MS) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The storage does not answer.")), milliseconds);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Storage {
  /** `lost()` is called if the browser closes the database. */
  constructor(name, lost) {
    this.name = name;
    this.lost = lost;
    this.db = null;
    this.stored = null; // What `load` found. If it failed, nothing is ever written over what may be there.
    this.saved = new Map(); // By path: { node, size }.
    this.written = new Map(); // By node: the numbers of its blocks that were written since the last save.
  }

  async open() {
    const request = indexedDB.open(this.name, VERSION);
    request.onupgradeneeded = () => ["blocks", "index"].forEach((name) => request.result.createObjectStore(name));
    this.db = await inTime(result(request));
    this.db.onclose = this.db.onversionchange = () => {
      this.close();
      this.lost();
    };
  }

  close() {
    this.db?.close();
    this.db = null;
  }

  /** Resolves to false if what is stored is from a newer afvcards. */
  async load() {
    for (let tries = 0; tries < LOAD_TRIES && !this.stored; tries++) {
      try {
        await this.open();
        const reading = this.db.transaction(["blocks", "index"]);
        const blocks = reading.objectStore("blocks");
        const requests = [reading.objectStore("index").get("files"), blocks.getAllKeys(), blocks.getAll()];
        const [files = {}, keys, contents] = await inTime(Promise.all(requests.map(result)), 3 * PATIENCE_MS);
        this.stored = { files, keys, contents };
      } catch (error) {
        this.close();
        if (error.name === "VersionError") return false;
      }
    }
    return true;
  }

  /** Put what was loaded into `folder`, and from now on note what is written. */
  mount(FS, folder) {
    Object.assign(this, { FS, folder, refused: !this.stored });
    const { files = {}, keys = [], contents } = this.stored ?? {};
    this.stored = null;
    FS.mkdirTree(folder);
    const whole = new Map(Object.entries(files).map(([path, { size }]) => [path, new Uint8Array(size)]));
    keys.forEach(([path, number], place) => {
      const target = whole.get(path)?.subarray(number * BLOCK);
      target?.set(contents[place].subarray(0, target.length));
    });
    for (const [path, content] of whole) {
      const full = `${folder}/${path}`;
      FS.mkdirTree(full.slice(0, full.lastIndexOf("/")));
      FS.writeFile(full, content, { canOwn: true });
      FS.utime(full, files[path].mtime, files[path].mtime);
      this.saved.set(path, { node: FS.lookupPath(full).node, size: content.length });
    }
    const { write } = FS;
    FS.write = (stream, buffer, offset, length, position, canOwn) => {
      const count = write(stream, buffer, offset, length, position, canOwn);
      const start = position ?? stream.position - count;
      if (stream.path.startsWith(`${folder}/`) && !this.refused) this.note(stream.node, start, start + count);
      return count;
    };
  }

  note(node, start, end) {
    if (!this.written.has(node)) this.written.set(node, new Set());
    for (let number = Math.floor(start / BLOCK); number * BLOCK < end; number++) this.written.get(node).add(number);
  }

  *files(folder = this.FS.lookupPath(this.folder).node, prefix = "") {
    for (const [name, node] of Object.entries(folder.contents)) {
      if (this.FS.isDir(node.mode)) yield* this.files(node, `${prefix}${name}/`);
      else if (isKept(name)) yield [prefix + name, { node, size: node.usedBytes }];
    }
  }

  /** Resolves to "" once all is stored, or to "refused", "full" or "disconnected". Run no Python meanwhile. */
  async save() {
    if (this.refused) return "refused";
    try {
      if (this.db) await this.commit().catch(() => this.close());
      if (!this.db) {
        await this.open();
        const index = this.db.transaction("index").objectStore("index");
        if (!(await inTime(result(index.count())))) this.saved.clear(); // The browser has wiped it.
        await this.commit();
      }
      return "";
    } catch (error) {
      this.close();
      return error?.name === "QuotaExceededError" ? "full" : "disconnected";
    }
  }

  async commit() {
    const now = new Map(this.files());
    const isSame = ([path, { node, size }]) =>
      this.saved.get(path)?.node === node && this.saved.get(path).size === size && !this.written.has(node);
    if (now.size !== this.saved.size || ![...now].every(isSame)) {
      const writing = this.db.transaction(["blocks", "index"], "readwrite", { durability: "strict" });
      const complete = new Promise((resolve, reject) => {
        writing.oncomplete = resolve;
        writing.onabort = () => reject(writing.error);
      });
      try {
        this.putChanges(writing, now);
      } catch (error) {
        complete.catch(() => {});
        writing.abort(); // Else the browser would commit the part that it has.
        throw error;
      }
      await inTime(complete);
    }
    this.saved = now;
    this.written.clear();
  }

  putChanges(writing, now) {
    const blocks = writing.objectStore("blocks");
    const dropFrom = (path, number) => blocks.delete(IDBKeyRange.bound([path, number], [path, Infinity]));
    for (const path of this.saved.keys()) if (!now.has(path)) dropFrom(path, 0);
    const index = {};
    for (const [path, { node, size }] of now) {
      const before = this.saved.get(path);
      const kept = before?.node === node ? before.size : 0;
      if (size > kept) this.note(node, kept, size);
      if (size < before?.size) dropFrom(path, Math.ceil(size / BLOCK));
      for (const number of this.written.get(node) ?? []) {
        const [start, end] = [number * BLOCK, Math.min(size, (number + 1) * BLOCK)];
        if (start < end) blocks.put(new Uint8Array(node.contents.subarray(start, end)), [path, number]);
      }
      index[path] = { size, mtime: node.mtime };
    }
    writing.objectStore("index").put(index, "files");
  }
}
