// Decides which touches are taps. It follows each pointer itself, since a browser makes no click while another
// finger rests on the screen. All times come from performance.now().

import { topLayer } from "./layers.js";

const STILL_MS = 300; // A key must have been in its place, with its meaning, for so long.
const DOUBLE_MS = 300; // From one tap's end to the start of the next.
const RESTING_MS = 1500; // A finger that stays down for longer is resting.
const SLIP = 12;
const WORDS = "td, th, .figure, .key, .about, h1, h2, p, small, b, span";

const presses = new Map(); // By pointer.
let earlier = []; // The screens of the last moments: { until, keys, notice, basis, byOthers }.
let lastTaps = []; // Those of the last moments: { name, x, y, at }.

const within = (box, { x, y }, margin = 0) =>
  x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;

function meaningOf({ drawn }) {
  return drawn.navigates || drawn.repeats ? drawn.name : `${drawn.name} ${JSON.stringify(drawn.tap)}`;
}

/** Call it just before the page changes. `byOthers` says that another device's step is changing it. */
export function rememberScreen(basis, byOthers = false) {
  const now = performance.now();
  const layer = topLayer();
  const keys = [...(layer ?? document).querySelectorAll("button")]
    .filter((key) => key.drawn?.tap && key.checkVisibility?.({ contentVisibilityAuto: true }) !== false)
    .map((key) => ({ drawn: key.drawn, box: key.getBoundingClientRect() }));
  if (layer) {
    const except = layer.firstChild.getBoundingClientRect();
    keys.push({ drawn: layer.drawn, box: layer.getBoundingClientRect(), except });
  }
  const notice = document.querySelector(".notice")?.textContent;
  earlier = [...recentScreens(now), { until: now, keys, notice, basis, byOthers }];
}

const recentScreens = (now) => earlier.filter((screen) => now - screen.until < STILL_MS);

function hasBeenStill(key, point, now) {
  const meaning = meaningOf(key);
  const isIt = (old) => within(old.box, point, 1) && !(old.except && within(old.except, point)) && meaningOf(old) === meaning;
  return recentScreens(now).every((screen) => screen.keys.some(isIt));
}

/** The key that lay at this point until another device's step, a moment ago. */
function changedByOthers(point, now) {
  const screen = recentScreens(now).find((each) => each.byOthers);
  return screen?.keys.find((old) => !old.except && within(old.box, point))?.drawn;
}

/** What a touch has landed on. A notice that has only just come lets through a tap that was already on its way. */
function touched(event, now) {
  const notice = event.target.closest(".notice");
  if (!notice) return event.target;
  if (recentScreens(now).every((screen) => screen.notice === notice.textContent)) return notice;
  return document.elementsFromPoint(event.clientX, event.clientY).find((each) => !notice.contains(each));
}

const keyAt = (target) => (target.matches(".veil, .notice") && target.drawn.tap ? target : target.closest("button"));

function isSecondTap(name, point, now) {
  const isNear = (tap) => Math.hypot(tap.x - point.x, tap.y - point.y) < 2 * SLIP;
  return lastTaps.some((tap) => now - tap.at < DOUBLE_MS && ((name && tap.name === name) || isNear(tap)));
}

/**
 * `page.pressed(key)` says what a key would do now, and `page.tapped` is given that if the touch becomes a tap: a key
 * does what it said when the finger came down. `page.tappedWords(text)` is for a tap on anything else, and
 * `page.missed(drawn)` for one that came too soon after another device had changed its key.
 */
export function watchFingers(page) {
  document.addEventListener("pointerdown", (event) => {
    if (event.button || event.target.closest("input, textarea")) return;
    const now = performance.now();
    const point = { x: event.clientX, y: event.clientY };
    const target = touched(event, now);
    const key = keyAt(target);
    const name = key?.drawn.name;
    const press = { name, point, since: now };
    const isFirst = key?.drawn.repeats || !isSecondTap(name, point, now);
    if (key && isFirst && (key.matches(".notice") || hasBeenStill(key, point, now))) {
      const meant = page.pressed(key, recentScreens(now)[0]?.basis);
      press.box = key.matches("button") ? key.getBoundingClientRect() : null;
      press.act = () => page.tapped(meant);
    } else if (isFirst && changedByOthers(point, now)) {
      const aimedAt = changedByOthers(point, now);
      press.act = () => page.missed(aimedAt);
    } else if (!key && isFirst && !recentScreens(now).length) {
      const text = target.closest(WORDS)?.innerText ?? "";
      press.act = () => page.tappedWords(text);
    }
    presses.set(event.pointerId, press);
  });

  document.addEventListener("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press) return;
    const now = performance.now();
    const end = { x: event.clientX, y: event.clientY };
    const stayed = press.box ? within(press.box, end, SLIP) : Math.hypot(end.x - press.point.x, end.y - press.point.y) < SLIP;
    if (!stayed || (event.pointerType === "touch" && now - press.since > RESTING_MS)) return;
    lastTaps = [...lastTaps.filter((tap) => now - tap.at < DOUBLE_MS), { name: press.name, ...end, at: now }];
    press.act?.();
  });

  document.addEventListener("pointercancel", (event) => presses.delete(event.pointerId));

  // A click that no pointer made comes from the keyboard or a screen reader.
  document.addEventListener("click", (event) => {
    const key = !event.detail && event.target.closest("button");
    if (key) page.tapped(page.pressed(key));
  });
  // The mouse events that follow a touch must not take the focus from a question that the touch has opened.
  document.addEventListener("mousedown", (event) => {
    if (event.target.closest("button, .veil") && !event.target.closest("input, textarea")) event.preventDefault();
  });
  // Without a listener for touches, Safari does not show that a key is pressed.
  document.body.addEventListener("touchstart", () => {}, { passive: true });
}
