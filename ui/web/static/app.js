// The page draws what the application sends, and sends back the action of what was tapped. It knows no game.

import { matchHistory, setWaysBack, watchBack } from "./back.js";
import { download } from "./download.js";
import { draw, pictures, spliced } from "./draw.js";
import { rememberScreen, watchFingers } from "./fingers.js";
import { arrangeLayers, noteTap, topLayer } from "./layers.js";
import { Link } from "./link.js";

const root = document.getElementById("root");

let link;
let elements = [];
let basis = { game: "", seen: "" }; // The game and its newest step, as drawn.
let opened = null; // The basis when the open panel or question was last used. It must not overwrite what came after.
let fault = "";
let repeats = []; // Taps on a repeating key, which wait to see what the key does after the tap before them.

/** `connect(link)` makes the transport. */
export function start(connect) {
  link = new Link({ hear, showState }, connect);
  watchFingers({ pressed, tapped, tappedWords });
  watchBack(navigate);
  addEventListener("pagehide", () => repeats.splice(0).forEach(send)); // The link keeps them over a reload.
  document.addEventListener("input", ({ target }) => {
    if (target.drawn?.tap) link.tap({ ...target.drawn.tap, text: target.value }, basis, { navigates: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && topLayer()) navigate({ is: "Close" });
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.target.matches(".question input")) tapped(pressed(root.querySelector(".question .ok")));
    if (event.target.matches(".search input")) event.target.blur();
  });
}

function hear(message, tap) {
  fault = message.fault ?? (message.splices ? "" : fault);
  if (message.splices || message.basis) rememberScreen(basis);
  basis = message.basis ?? basis;
  if (message.back) setWaysBack(message.back);
  for (const [id, url] of Object.entries(message.pictures ?? {})) pictures.set(id, url);
  if (message.splices) show(message.splices.reduce(spliced, message.whole ? [] : elements));
  if (!root.querySelector(".veil")) opened = null;
  else if (!opened || (tap && (message.answer.refused || !root.querySelector(".question")))) opened = basis;
  const answerField = root.querySelector(".question input, .question textarea");
  if (answerField && message.answer?.refused && tap?.message.action.is === "Fill") {
    answerField.value = tap.message.action.text; // The page may have been reloaded since it was typed.
  }
  if (link.waiting.length) return;
  matchHistory();
  for (const field of root.querySelectorAll(".search input")) {
    if (field.value !== (field.drawn.value ?? "")) field.value = field.drawn.value ?? "";
  }
}

function show(next) {
  const current = () => root.querySelector(".rail [aria-current]");
  const before = current()?.drawn.name;
  draw(root, (elements = next));
  arrangeLayers();
  if (current()?.drawn.name !== before) current()?.scrollIntoView({ block: "nearest", inline: "nearest" });
  document.title = root.querySelector(".bar-title b")?.textContent ?? "afvcards";
}

function showState() {
  if (link.state === "revoked") show([]);
  sendRepeats();
  const count = link.waiting.filter((tap) => !tap.navigates).length;
  const taps = count === 1 ? "1 tap" : `${count} taps`;
  document.getElementById("trouble").textContent = {
    joining: "Joining the game…",
    joined: fault,
    lost: `No connection to the host. Trying again…${count ? ` ${taps} will be sent then.` : ""}`,
    revoked: `This address has been revoked. Ask the host for a new one.${count ? ` ${taps} could not be sent.` : ""}`,
  }[link.state];
  document.body.dataset.state = link.state;
  document.body.dataset.busy = link.state === "joining" || link.waiting.length > 0;
  const closedAhead = link.state === "lost" && isClosing();
  if (closedAhead !== root.classList.contains("closed-ahead")) {
    rememberScreen(basis);
    root.classList.toggle("closed-ahead", closedAhead);
    arrangeLayers();
  }
}

/** Whether the open panel has had the tap that closes it. */
const isClosing = () => link.waiting.some((tap) => tap.closes);

function navigate(action) {
  link.tap(action, basis, { navigates: true, closes: Boolean(topLayer()) });
}

const tell = (line) => ({ is: "Tell", lines: ["", line] });

/** `seen` is the basis of a moment ago, if the page has changed too lately for the player to have noticed. */
function pressed(key, seen = basis) {
  const inLayer = Boolean(key.closest(".veil"));
  return { key, drawn: key.drawn, basis: inLayer ? opened : seen, inLayer };
}

function tapped(press) {
  const { key, drawn, inLayer } = press;
  if (key.isConnected) noteTap(key);
  if (drawn.repeats) {
    repeats.push(press);
    sendRepeats();
  } else if (inLayer && isClosing()) {
    return;
  } else if (key.matches(".question .ok")) {
    const text = root.querySelector(".question input, .question textarea").value;
    link.tap({ ...drawn.tap, text }, press.basis, { navigates: drawn.navigates, closes: true });
  } else if (drawn.tap.is === "Download") {
    navigate(tell("The host is making the file…"));
    download(drawn.tap.address).then((line) => link.tap({ is: "Stay", action: tell(line) }, basis, { navigates: true }));
  } else {
    // iOS shows its keyboard only for a field that takes the focus during a tap, and the question comes later.
    if (drawn.tap.is === "Ask") document.getElementById("keyboard-holder").focus();
    send(press);
  }
}

function send({ drawn, basis, inLayer }) {
  const closes = inLayer && !drawn.repeats && !["Stay", "Explain"].includes(drawn.tap.is);
  link.tap(drawn.tap, basis, { navigates: drawn.navigates, closes, repeats: drawn.repeats });
}

/** A key such as + names the next value, so each tap must use the action that the one before it has led to. */
function sendRepeats() {
  if (!repeats.length || (link.state === "joined" && link.waiting.some((tap) => tap.repeats))) return;
  const press = repeats.shift();
  const key = [...root.querySelectorAll("button")].find((each) => each.drawn.name === press.drawn.name);
  if (key) send(pressed(key));
  else sendRepeats();
}

function tappedWords(text) {
  if (link.state !== "joined" || link.waiting.length) return;
  if (text) link.tap({ is: "Explain", text: text.slice(0, 2000) }, basis, { navigates: true });
  else if (root.querySelector(".notice")) link.tap({ is: "Dismiss" }, basis, { navigates: true });
}
