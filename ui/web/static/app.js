// The page draws what the host sends, and sends back what was tapped. It knows no rules.
//
// A key's action has one or more of:
//   go       change some fields of this tablet's place
//   open     open a chooser or a dice pad; `close` closes it
//   do       send a command, and close the chooser unless `stay`
//   dice     how many dice the command wants. `die` is the one tapped; without it, all are thrown
//   reverse  undo or redo the step named
//   ask      have text typed, for a command or for the place
//   fetch    download a file
//   tell     show some lines; `tip` shows how to keep the screen on

import { die } from "./chance.js";
import { draw, foldRows, placePanel } from "./draw.js";
import { keep, recall } from "./kept.js";
import { Link, device } from "./link.js";
import { ask, dismiss, isAsking, isWarning, tell, tellHowToStayAwake, warn } from "./notice.js";

const PLACE = `${location.pathname} place`;
const REGIONS = ["bar", "rail", "page", "strip"];
const byId = (id) => document.getElementById(id);
const veil = byId("panel");

let place = recall(PLACE) ?? {};
let opened = null; // The panel: { what, anchor, turned, basis, dice }.
let basis = null; // The game and its newest step, as drawn.
let looks = 0;
let shown = 0; // The last look that was answered.
let drawnPlace = "";
let away = "";
let hostWarning = "";
let pressed = null;

const link = new Link({ look, hear, showState });

function look() {
  document.body.dataset.busy = true;
  return { say: "look", number: ++looks, device, place, panel: opened?.what ?? null };
}

function hear(message, tap) {
  shown = message.number ?? shown;
  if (message.away) leave(message.away);
  if (message.regions) show(message);
  if (tap) answered(message.answer, tap);
  if (message.fault) {
    shown = looks;
    warn(message.fault);
    if (opened || Object.keys(place).length) startAfresh();
  }
}

function startAfresh() {
  keep(PLACE, (place = {}));
  close();
  link.send(look());
}

function leave(why) {
  away = why;
  document.body.classList.add("away");
  close();
}

function show(view) {
  basis = { game: view.game, seen: view.seen };
  away = "";
  hostWarning = view.warning;
  document.body.classList.remove("away");
  document.title = view.title;
  for (const [name, node] of Object.entries(view.regions)) draw(byId(name), node ? [node] : []);
  foldRows();
  for (const field of document.querySelectorAll("[data-place]")) field.value = place[field.dataset.place] ?? "";
  if (view.number === looks) {
    showPlace();
    if (opened && view.panel) showPanel(view.panel);
    else if (opened && veil.hidden) close();
  }
  if (view.news.length && !isWarning()) tell(view.news, "unasked");
  if (!recall("told of auto-lock")) {
    keep("told of auto-lock", true);
    tellHowToStayAwake();
  }
}

function showPlace() {
  const now = [place.page, place.over, place.tab, place.search, place.nation, place.group].join("\n");
  if (now !== drawnPlace) {
    byId("page").scrollTop = 0;
    document.querySelector("#rail [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  drawnPlace = now;
}

function showPanel(node) {
  const title = () => veil.querySelector("h2")?.textContent;
  const before = veil.hidden ? null : title();
  opened.basis = opened.basis ?? basis;
  draw(veil, [node]);
  veil.hidden = false;
  veil.firstChild.toggleAttribute("data-turned", opened.turned);
  // It keeps its top edge for as long as it is the same panel, so that no key moves from under a finger.
  placePanel(veil.firstChild, opened.anchor, title() === before);
  showDice();
}

function showDice() {
  for (const face of veil.querySelectorAll(".die")) {
    const [which, number] = face.drawn.tap.die;
    const chosen = opened.dice[which];
    chosen ? face.setAttribute("aria-pressed", chosen === number) : face.removeAttribute("aria-pressed");
  }
}

function close() {
  opened = null;
  veil.hidden = true;
  draw(veil, []);
}

function showState() {
  const count = link.waiting.length;
  const taps = count === 1 ? "1 tap" : `${count} taps`;
  if (link.state === "revoked") {
    for (const name of REGIONS) draw(byId(name), []);
    close();
    dismiss();
  }
  byId("trouble").textContent = {
    joining: "Joining the game…",
    joined: away || hostWarning,
    lost: `No connection to the host. Trying again…${count ? ` ${taps} will be sent then.` : ""}`,
    revoked: `This address has been revoked. Ask the host for a new one.${count ? ` ${taps} could not be sent.` : ""}`,
  }[link.state];
  document.body.dataset.state = link.state;
  document.body.dataset.busy = count > 0 || shown !== looks;
}

function answered(answer, tap) {
  if (answer.refused) {
    if (opened) opened.basis = basis;
    if (tap.question && !isAsking()) askFor(tap.question, basis, answer.refused);
    else warn(answer.refused);
  } else if (answer.story?.length && !isWarning()) {
    tell(answer.story);
  }
  if (answer.open && !opened) {
    const { game, seen } = tap.message; // A shot that wants more dice goes on from where it began.
    opened = { what: answer.open, anchor: tap.anchor, turned: false, basis: { game, seen }, dice: [] };
  }
  if (answer.go && place.over) move(answer.go);
  if (answer.open || answer.go) link.send(look());
}

function move(change) {
  keep(PLACE, (place = { ...place, ...change }));
}

function askFor(question, from, refusal) {
  const accept = (text) => {
    if (question.go) {
      move({ ...question.go, typed: text });
      link.send(look());
    } else {
      const typed = { field: question.field, number: question.number, text };
      link.tap({ ...from, command: question.command, typed }, { question: { ...question, text } });
    }
  };
  ask(question, accept, refusal);
}

async function download(address) {
  tell(["", "The host is making the file…"]);
  try {
    const response = await fetch(address);
    if (!response.ok) return warn(await response.text());
    const saving = document.createElement("a");
    saving.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
    saving.href = URL.createObjectURL(await response.blob());
    saving.click();
    setTimeout(() => URL.revokeObjectURL(saving.href), 60000);
    tell(["", `${saving.download} is among this device's downloads.`]);
  } catch {
    warn("The file could not be fetched, as there is no connection to the host.");
  }
}

/** The command with its dice, or nothing while one is still to be tapped. */
function withDice(action) {
  const dice = Array.from({ length: action.dice }, (_, which) => (action.die ? opened.dice[which] : die()));
  if (action.die) dice[action.die[0]] = action.die[1];
  opened.dice = dice;
  showDice();
  return dice.every(Boolean) ? { ...action.do, dice: [...action.do.dice, ...dice] } : null;
}

function perform({ action, key, from }) {
  if (action.tell) return tell(action.tell, "over");
  const command = action.dice ? withDice(action) : action.do;
  if (action.dice && !command) return;
  const wasOpen = opened;
  if (command) link.tap({ ...from, command }, { anchor: opened?.anchor });
  if (action.reverse) link.tap({ ...from, reverse: action.reverse });
  if (action.go) move(action.go);
  if (action.open) {
    const fresh = { anchor: key.getBoundingClientRect().toJSON(), turned: Boolean(key.closest(".turned")), dice: [] };
    opened = { ...(veil.hidden ? fresh : opened), what: action.open };
  } else if (!action.stay) {
    close();
  }
  if (action.ask) askFor(action.ask, from);
  if (action.fetch) download(action.fetch);
  if (action.tip) tellHowToStayAwake();
  if (action.go || opened !== wasOpen) link.send(look());
}

function press(target) {
  const key = target.closest("button");
  if (target === veil) return { key: veil, action: { close: true } };
  return key?.drawn?.tap ? { key, action: key.drawn.tap, from: opened?.basis ?? basis } : null;
}

// A key does what it said when the finger came down, even if it has been redrawn since.
document.addEventListener("pointerdown", (event) => (pressed = press(event.target)));
document.addEventListener("pointercancel", () => (pressed = null));
document.addEventListener("click", (event) => {
  const tapped = event.detail ? pressed : press(event.target);
  const slipped = !tapped || (tapped.key.isConnected && !tapped.key.contains(event.target));
  const chosen = slipped ? press(event.target) : tapped;
  pressed = null;
  if (chosen && !(chosen.action.dice && !opened)) {
    dismiss();
    perform(chosen);
  }
});
document.addEventListener("input", ({ target }) => {
  if (!target.dataset.place) return;
  move({ [target.dataset.place]: target.value });
  link.send(look());
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && opened) perform({ action: { close: true } });
});
addEventListener("resize", () => {
  foldRows();
  if (!veil.hidden) placePanel(veil.firstChild, (opened.anchor = null), false);
});
// Without a listener for touches, Safari does not show that a key is pressed.
document.body.addEventListener("touchstart", () => {}, { passive: true });
