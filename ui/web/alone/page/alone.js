// The page of the stand-alone app. Its link's transport is a worker, whose orders to the device it also carries out.

import { start } from "./app.js";
import { Awake } from "./awake.js";
import { handOver } from "./download.js";
import { install, watchForUpdates } from "./installing.js";
import { keepDisplay, keepScreen } from "./last_screen.js";
import { launch, launchedEarly } from "./launch.js";
import { showPdf } from "./pdf_page.js";
import { pick } from "./picking.js";
import { showProgress, showStop, showTheApp } from "./starting.js";

const TYPES = { pdf: "application/pdf", csv: "text/csv" };
const STOPS = {
  waiting: "afvcards is open in another tab or window. Close that one, and it carries on here.",
  incomplete: "afvcards could not be fetched whole. The network may have failed, or the site is being updated. Try again in a few minutes.",
  failed: "afvcards has stopped. Close it and open it again: every tap that was saved is still there.",
};

let worker;
let link;

const post = (event) => worker.postMessage(event);
const awake = new Awake((sleeps) => post({ device: { sleeps } }));

const ORDERS = {
  display: ({ theme, text }) => keepDisplay({ theme, text }),
  keepAwake: ({ on }) => awake.want(on),
  copy: ({ text }) => navigator.clipboard.writeText(text),
  preview: ({ pdf, content }) => showPdf(pdf, content),
  pick,
  handOver: ({ name, content }) =>
    handOver(new File([content], name, { type: TYPES[name.split(".").pop()] ?? "application/octet-stream" })),
};

function hear({ data }) {
  if (data.stopped) return showStop(`${STOPS[data.stopped] ?? ""} ${data.reason ?? ""}`.trim());
  if (data.progress) return showProgress("Starting…", data.progress);
  if (data.ready) return link.opened();
  if (data.replies.length) {
    showTheApp();
    for (const reply of data.replies) link.heard(reply);
    keepScreen(data.secret);
  }
  for (const order of data.orders) carryOut(order);
}

async function carryOut(order) {
  const answer = await ORDERS[order.do](order);
  if (order.number) post({ order: { ...order, content: null }, answer });
}

function connect(opening) {
  link = opening;
  // A tap that an earlier run left unanswered never showed as done. It may have been saved, so it is not sent again.
  for (const tap of [...link.waiting]) link.finish(tap);
  return { send: (message) => post({ message }) };
}

async function askToPersist() {
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  post({ device: { persistent: Boolean(persistent) } });
}

async function main() {
  const copy = await install((share) => showProgress(`Fetching afvcards, to work offline: ${Math.floor(100 * share)}%`, share));
  if (copy === "incomplete") return showStop(STOPS.incomplete);
  const launched = launchedEarly ?? launch(copy === "kept");
  worker = launched.worker;
  worker.onmessage = hear;
  start(connect);
  launched.unheard.forEach(hear);
  askToPersist();
  if (copy === "kept") watchForUpdates(() => post({ device: { update_ready: true } }));
  document.addEventListener("pointerdown", () => post({ touched: true }));
}

main();
