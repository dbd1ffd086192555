// Runs the application. Events are taken one at a time, and the page hears of one only when its writes are stored.

import { asPixels, asPng } from "./pictures.js";
import { startPython } from "./python.js";
import { Storage } from "./storage.js";

const NAME = `afvcards ${new URL("..", import.meta.url).pathname}`;
const LIBRARY = "/library";
const RETRY_MS = 3000;
const SAY_WAITING_MS = 700; // After a reload, the old page holds the lock for a moment.
const NEWER = "Your games were saved by a newer afvcards, and have been left as they are.";
const HOW_TO_UPDATE = "Connect to a network, and close and open afvcards twice.";
const START = `
import gc, os, sys
gc.disable()
sys.path.remove("")
os.chdir("${LIBRARY}")
from ui.web.alone.standalone import start
start
`;

const storage = new Storage(NAME, () => take({}));
let FS, app, timer;
let storageFault = "";
let queue;

class Refusal extends Error {}

/** The page's first message describes the device, and each later one is an event. */
onmessage = ({ data: device }) => {
  onmessage = ({ data }) => (data.order ? answer(data) : take(data));
  queue = begin(device).catch(stop);
};

/** No later event is taken, since Python may be in any state. */
function stop(error) {
  console.error(error);
  const lastLine = String(error.message).trim().split("\n").pop();
  postMessage(error instanceof Refusal ? { stopped: "refused", reason: error.message } : { stopped: "failed", reason: `(${lastLine})` });
  return new Promise(() => {});
}

/** The lock is held until the worker ends. A browser that stores nothing refuses it, and then needs none. */
async function waitForTurn() {
  const saying = setTimeout(() => postMessage({ stopped: "waiting" }), SAY_WAITING_MS);
  await new Promise((resolve) => navigator.locks.request(NAME, () => new Promise(() => resolve())).catch(resolve));
  clearTimeout(saying);
}

async function begin(device) {
  await waitForTurn();
  postMessage({ progress: 0.1, loading: true });
  const [readable, pyodide] = await Promise.all([storage.load(), startPython(device.apple)]);
  if (!readable) throw new Refusal(`${NEWER} ${HOW_TO_UPDATE}`);
  postMessage({ progress: 0.6 });
  FS = pyodide.FS;
  storage.mount(FS, LIBRARY);
  app = pyodide.runPython(START)(JSON.stringify(device));
  if (typeof app === "string") throw new Refusal(`${app} ${HOW_TO_UPDATE}`);
  setTimeout(() => (queue = queue.then(() => pyodide.runPython("gc.freeze(); gc.enable()"))), 1000);
  postMessage({ ready: true });
}

function take(event) {
  queue = queue.then(() => turn(event)).catch(stop);
}

function hear(event) {
  const outcome = JSON.parse(app.hear(JSON.stringify(event)));
  for (const order of outcome.orders) {
    if (order.path) Object.assign(order, { name: order.path.split("/").pop(), content: FS.readFile(order.path) });
  }
  return outcome;
}

async function turn(event) {
  const outcomes = [hear(event)];
  // Storage that does not answer would hold up every tap, so it is tried again only by the timer.
  const fault = storageFault && !event.retry ? storageFault : await storage.save();
  if (fault && fault !== "refused" && (event.retry || !storageFault)) setTimeout(() => take({ retry: true }), RETRY_MS);
  if (fault !== storageFault) outcomes.push(hear({ storage: (storageFault = fault) }));
  const { wait, secret } = outcomes.at(-1);
  clearTimeout(timer);
  if (wait !== null) timer = setTimeout(() => take({ ring: true }), 1000 * wait);
  const replies = outcomes.flatMap((each) => each.replies);
  const orders = outcomes.flatMap((each) => each.orders);
  const forThePage = orders.filter((order) => !OWN_ORDERS[order.do]);
  if (replies.length || forThePage.length) postMessage({ replies, orders: forThePage, secret });
  for (const order of orders) OWN_ORDERS[order.do]?.(order).then((done) => take({ number: order.number, answer: done }));
}

const succeeds = (promise) => promise.then(() => true, () => false);

const OWN_ORDERS = {
  scale: ({ content, to }) => succeeds(asPng(content).then((png) => FS.writeFile(to, png))),
  async decode({ pairs }) {
    for (const [path, to] of pairs) await succeeds(asPixels(FS.readFile(path)).then((pixels) => FS.writeFile(to, pixels)));
    return true;
  },
};

async function answer({ order, answer }) {
  take({ number: order.number, answer: order.do === "pick" ? await copyIn(answer, order) : (answer ?? null) });
}

/** Each file gets a folder of its own, since two may have one name. */
async function copyIn(files, { folder, largest }) {
  const paths = [];
  for (const file of files) {
    if (file.size > largest) return { fault: `${file.name} is too large: the limit is ${largest / 1e6} MB.` };
    try {
      FS.mkdirTree(`${folder}/${paths.length}`);
      paths.push(`${folder}/${paths.length}/${file.name.replaceAll("/", "-")}`);
      FS.writeFile(paths.at(-1), new Uint8Array(await file.arrayBuffer()), { canOwn: true });
    } catch {
      return { fault: `Cannot read ${file.name}. If it is in cloud storage, download it first.` };
    }
  }
  return { paths };
}
