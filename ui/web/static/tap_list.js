// The state of the link, and the taps that wait or were refused. A sign over the page's title says so in short, where
// it covers no key, and opens their list. The page draws both itself, since the host may be out of reach.

import { draw } from "./draw.js";
import { topLayer } from "./layers.js";

const sign = document.getElementById("trouble");
const list = document.body.appendChild(Object.assign(document.createElement("div"), { id: "tap-list" }));

let isOpen = false;
let drawn = "";

const element = (tag, look, children, more) => ({ tag, look, children: children.filter(Boolean), ...more });
const words = (tag, text) => text && element(tag, "", [text]);
const key = (label, name, tap) => element("button", "key", [words("b", label)], { name, tap: { is: "List", ...tap } });
const counted = (count) => (count === 1 ? "1 tap" : `${count} taps`);

export function openList() {
  isOpen = true;
}

/** Does what a key of the sign or the list asks. */
export function listTapped(link, { wish, id }) {
  if (wish === "withdraw") link.withdraw(id);
  else if (wish === "dismiss") link.dismiss((tap) => !id || tap.message.id === id);
  else isOpen = wish === "open";
}

/** `beforeChange` is called if keys are about to come or go. */
export function showTaps(link, fault, beforeChange) {
  const waiting = link.waiting.filter((tap) => !tap.navigates && !tap.message.withdrawn);
  if (!waiting.length && !link.refused.length) isOpen = false;
  const said = signWords(link, waiting, fault);
  const listed = isOpen ? [listOf(link, waiting)] : [];
  const changed = drawn !== JSON.stringify(listed);
  if (changed) {
    beforeChange();
    drawn = JSON.stringify(listed);
    draw(list, listed);
  }
  const lines = said ? [words("b", said[0]), words("small", said[1])] : [];
  const opens = { name: "Waiting and refused taps", tap: { is: "List", wish: "open" } };
  const hasList = waiting.length || link.refused.length;
  draw(sign, said ? [element(hasList ? "button" : "div", "", lines, hasList ? opens : {})] : []);
  sign.className = link.state === "joined" && !fault && !link.refused.length ? "sending" : "";
  if (said) placeSign();
  markKeys(waiting);
  return changed;
}

function signWords({ state, refused }, waiting, fault) {
  const notDone = refused.length ? `${counted(refused.length)} not done` : "";
  if (state === "joining") return ["Joining the game…"];
  if (state === "revoked") return ["This address has been revoked. Ask the host for a new one.", notDone];
  if (state === "lost") {
    const held = waiting.length ? `${counted(waiting.length)} waiting` : "";
    return ["No connection", [held, notDone].filter(Boolean).join(", ") || "Trying again…"];
  }
  if (refused.length) return [notDone, refused.map((tap) => tap.name).join(" · ")];
  if (fault) return [fault];
  return waiting.length ? [`${counted(waiting.length)} waiting`, waiting.map((tap) => tap.name).join(" · ")] : null;
}

function listOf(link, waiting) {
  const row = (tap, detail, label, wish) =>
    element("div", "listed-tap", [
      element("div", "", [words("b", tap.name), words("small", detail)]),
      key(label, `${label} ${tap.name}`, { wish, id: tap.message.id }),
    ]);
  const rows = [
    ...link.refused.map((tap) => row(tap, tap.reason, "Dismiss", "dismiss")),
    ...waiting.map((tap) => row(tap, "Waiting for the host", "Withdraw", "withdraw")),
    link.refused.length > 1 && key("Dismiss all", "Dismiss all", { wish: "dismiss" }),
  ];
  const close = { is: "List", wish: "close" };
  const corner = element("div", "corner", [element("button", "", [words("b", "×")], { name: "Close", tap: close })]);
  const head = element("div", "panel-head", [words("h2", waiting.length ? "Taps not yet done" : "Taps not done"), corner]);
  const panel = element("div", "panel", [head, element("div", "body stack", rows)], { attributes: { tabindex: "-1" } });
  return element("div", "veil", [panel], { tap: close, attributes: { role: "dialog", "aria-modal": "true" } });
}

/** Over the bar's title, or over the title of a panel that hides that. With no bar it lies along the foot. */
function placeSign() {
  const title = document.querySelector(".bar-title")?.getBoundingClientRect();
  const head = isOpen ? null : topLayer()?.querySelector(".panel-head");
  let place = title && { left: title.left, top: title.top + title.height / 2 - 24, width: title.width };
  const panel = head?.parentElement.getBoundingClientRect();
  const hidden = Boolean(place && panel && panel.top < place.top + 48 && panel.left < title.right && panel.right > title.left);
  if (hidden) {
    const [whole, corner] = [head, head.querySelector(".corner")].map((each) => each.getBoundingClientRect());
    place = { left: corner.left < whole.left + 8 ? corner.right : whole.left, top: whole.top, width: whole.width - corner.width };
  }
  sign.dataset.over = hidden ? "panel" : place ? "bar" : "nothing";
  for (const side of ["left", "top", "width"]) sign.style[side] = place ? `${place[side]}px` : "";
}

function markKeys(waiting) {
  for (const marked of document.querySelectorAll("[data-waiting]")) delete marked.dataset.waiting;
  for (const { keyName } of waiting) {
    const marked = keyName && document.querySelector(`#root button[aria-label="${CSS.escape(keyName)}"]`);
    if (marked) marked.dataset.waiting = Number(marked.dataset.waiting ?? 0) + 1;
  }
}

addEventListener("resize", placeSign);
