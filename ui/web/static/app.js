// The page draws what the application sends, and sends back the action of what was tapped. It knows no game.

import { matchHistory, setWaysBack, watchBack } from "./back.js";
import { download } from "./download.js";
import { draw, pictures, spliced } from "./draw.js";
import { rememberScreen, watchFingers } from "./fingers.js";
import { newTapId } from "./ids.js";
import { arrangeLayers, noteTap, topLayer } from "./layers.js";
import { Link } from "./link.js";
import { listTapped, openList, showTaps } from "./tap_list.js";

const root = document.getElementById("root");

let link;
let elements = [];
let basis = { game: "", seen: "" }; // The game and its newest step, as drawn.
let opened = null; // The basis when the open panel or question was last used. It must not overwrite what came after.
let fault = "";
let listed = 0; // How many refused taps the player has been shown.

/** `connect(link)` makes the transport. */
export function start(connect) {
  // The browser would fetch a typeface only for the first screen, whose keys would jump when it came.
  for (const face of document.fonts) face.load().catch(() => {});
  link = new Link({ hear, showState }, connect);
  listed = link.refused.length;
  watchFingers({ pressed, tapped, tappedWords, missed });
  watchBack(navigate);
  document.addEventListener("input", ({ target }) => {
    if (target.drawn?.tap) link.tap({ ...target.drawn.tap, text: target.value }, basis, { navigates: true });
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && topLayer()?.closest("#tap-list")) tapped(pressed(topLayer()));
    else if (event.key === "Escape" && topLayer()) navigate({ is: "Close" });
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.target.matches(".question input")) tapped(pressed(root.querySelector(".question .ok")));
    if (event.target.matches(".search input")) event.target.blur();
  });
}

function hear(message, tap) {
  fault = message.fault ?? (message.splices ? "" : fault);
  if (message.splices || message.basis) rememberScreen(basis, !tap && !message.whole && Boolean(message.basis));
  basis = message.basis ?? basis;
  if (message.back) setWaysBack(message.back);
  for (const [id, url] of Object.entries(message.pictures ?? {})) pictures.set(id, url);
  if (message.splices) show(message.splices.reduce(spliced, message.whole ? [] : elements));
  if (!root.querySelector(".veil")) opened = null;
  else if (!opened || (tap && (message.answer.refused || !root.querySelector(".question")))) opened = basis;
  const answerField = root.querySelector(".question input, .question textarea");
  if (answerField && message.answer?.refused && tap?.message.action.is === "Fill") {
    answerField.value = tap.message.action.text; // The page may have been reloaded since it was typed.
    link.dismiss((each) => each.message.id === tap.message.id); // The question is still open, and says why.
  }
  if (link.waiting.length) return;
  listNewRefusals();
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
  document.body.dataset.state = link.state;
  document.body.dataset.busy = link.state === "joining" || link.waiting.length > 0;
  const closedAhead = link.state === "lost" && isClosing();
  if (closedAhead !== root.classList.contains("closed-ahead")) {
    rememberScreen(basis);
    root.classList.toggle("closed-ahead", closedAhead);
    arrangeLayers();
  }
  listed = Math.min(listed, link.refused.length);
  if (showTaps(link, fault, () => rememberScreen(basis))) arrangeLayers();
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
  return { key, drawn: key.drawn, name: nameOf(key), basis: inLayer ? opened : seen, inLayer };
}

function tapped(press) {
  const { key, drawn, inLayer } = press;
  if (drawn.tap.is === "List") {
    listTapped(link, drawn.tap);
    showState();
    return;
  }
  if (key.isConnected) noteTap(key);
  if (key.matches(".notice")) link.dismiss((tap) => tap === link.refused[listed - 1] && key.textContent.includes(tap.reason));
  if (drawn.repeats) {
    send(press, drawn.tap, false);
  } else if (inLayer && isClosing()) {
    return;
  } else if (isWaitingAlready(drawn)) {
    notDone(press.name, "Not done twice: the same tap was still waiting for the host.");
  } else if (key.matches(".question .ok")) {
    const text = root.querySelector(".question input, .question textarea").value;
    send({ ...press, name: press.name.replace(/OK$/, () => text.slice(0, 80)) }, { ...drawn.tap, text }, true);
  } else if (drawn.tap.is === "Download") {
    navigate(tell("The host is making the file…"));
    download(drawn.tap.address).then((line) => link.tap({ is: "Stay", action: tell(line) }, basis, { navigates: true }));
  } else {
    // iOS shows its keyboard only for a field that takes the focus during a tap, and the question comes later.
    if (drawn.tap.is === "Ask") document.getElementById("keyboard-holder").focus();
    send(press, drawn.tap, inLayer && !["Stay", "Explain"].includes(drawn.tap.is));
  }
}

function missed({ name, navigates }) {
  if (!navigates) notDone(name, "Not done: that key had just been changed on another device. Look, and tap again.");
}

/** A key that acts and moves the page on, such as a roll or a battle's result, is stale until the host has answered. */
function isWaitingAlready({ tap, navigates }) {
  const isSame = ({ message }) => !message.withdrawn && JSON.stringify(message.action) === JSON.stringify(tap);
  return tap.is === "Then" && !navigates && link.waiting.some(isSame);
}

function notDone(name, reason) {
  link.refuse({ name, message: { id: newTapId() }, order: Date.now() }, reason);
  listed += 1;
  showState();
}

function send(press, action, closes) {
  const { navigates, repeats, name } = press.drawn;
  link.tap(action, press.basis, { navigates, repeats, closes, name: press.name, keyName: name });
}

/** What to list a tap under: its key's name, after the title of any panel that it lay in. */
function nameOf(key) {
  const heading = key.closest(".panel, .pane.open")?.querySelector("h1, h2");
  const [title, name] = [heading?.textContent, key.drawn.name];
  return title && !name?.includes(title) ? `${title} · ${name}` : name;
}

/** The notice gives the reason for one refusal. The list opens by itself for any that it does not give. */
function listNewRefusals() {
  const notice = root.querySelector(".notice")?.textContent ?? "";
  const fresh = link.refused.slice(listed);
  if (fresh.length > 1 || fresh.some((tap) => !notice.includes(tap.reason))) openList();
  listed = link.refused.length;
}

function tappedWords(text) {
  if (link.state !== "joined" || link.waiting.length) return;
  if (text) link.tap({ is: "Explain", text: text.slice(0, 2000) }, basis, { navigates: true });
  else if (root.querySelector(".notice")) link.tap({ is: "Dismiss" }, basis, { navigates: true });
}
