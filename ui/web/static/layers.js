// What lies over the page: where a panel or a dock goes, and the keyboard's focus while one is open.

const EDGE = 6;
const ROOM_BESIDE = 900; // On a narrower screen a dock is a sheet along the top or the foot.

let anchor = null; // The box of the key that was last tapped on the page itself.
let keyBox = null; // The same, or of one in a dock.
let opener = null; // What had the focus before.
let lastLayer = null;
let lastTitle = null;
let lastDice = null; // The top edge of the open panel's grid of dice.

/** The veil of the open question or panel, if there is one. */
export const topLayer = () => [...document.querySelectorAll(".veil")].filter((veil) => veil.offsetWidth).pop() ?? null;

export function noteTap(key) {
  if (key.closest(".veil, .notice")) return;
  keyBox = key.getBoundingClientRect();
  if (!key.closest(".pane.width-dock")) anchor = keyBox;
}

/** Call it after every change to the page. */
export function arrangeLayers() {
  const panel = document.querySelector(".panel-place .panel");
  const title = panel?.querySelector("h2").textContent;
  if (panel?.matches(".width-dock")) placeDock(panel);
  else if (panel) placePanel(panel, title === lastTitle);
  lastTitle = title;
  lastDice = panel?.querySelector(".dice")?.getBoundingClientRect().top ?? null;
  for (const pane of document.querySelectorAll(".pane")) {
    if (pane.matches(".width-dock.open")) placeDock(pane);
    else delete pane.dataset.edge;
  }
  holdFocus();
}

/** Below the key that opened it, or else above. The same panel keeps its top edge, so that no key moves. */
function placePanel(panel, keepTop) {
  delete panel.dataset.edge;
  const dice = panel.querySelector(".dice")?.getBoundingClientRect();
  if (dice && lastDice !== null && keepDiceStill(panel, dice, keepTop)) return;
  panel.style.maxHeight = "";
  const { offsetWidth: width, offsetHeight: height } = panel;
  const { clientWidth: across, clientHeight: down } = panel.parentElement;
  let top = (down - height) / 2;
  if (keepTop && panel.style.top) top = parseFloat(panel.style.top);
  else if (keyBox && keyBox.bottom + height + 2 * EDGE <= down) top = keyBox.bottom + EDGE;
  else if (keyBox && keyBox.top - height - 2 * EDGE >= 0) top = keyBox.top - height - EDGE;
  const middle = keyBox ? keyBox.left + keyBox.width / 2 : across / 2;
  panel.style.top = `${Math.max(EDGE, Math.min(top, down - height - EDGE))}px`;
  panel.style.left = `${Math.max(EDGE, Math.min(middle - width / 2, across - width - EDGE))}px`;
}

/** A grid that follows another lies where that did, if there is room for it and a line of keys. The rest scrolls. */
function keepDiceStill(panel, dice, isSame) {
  const top = panel.getBoundingClientRect().top + (isSame ? 0 : lastDice - dice.top);
  const down = panel.parentElement.clientHeight;
  if (!isSame && (top < EDGE || lastDice + dice.height + 76 > down)) return false;
  panel.style.top = `${top}px`;
  panel.style.maxHeight = `${down - top - EDGE}px`;
  return true;
}

/** Along the edge that is farthest from the finger, where it stays until it is closed. */
function placeDock(dock) {
  if (dock.dataset.edge) return;
  const { left, right, top, bottom } = anchor ?? { left: 0, right: 0, top: 0, bottom: 60 };
  dock.style.top = dock.style.left = "";
  if (innerWidth >= ROOM_BESIDE || innerWidth > innerHeight) {
    dock.dataset.edge = left > innerWidth - right ? "left" : "right";
  } else {
    dock.dataset.edge = top > innerHeight - bottom ? "top" : "bottom";
    dock.style.setProperty("--room", `${Math.max(top, innerHeight - bottom) - EDGE}px`);
  }
}

function holdFocus() {
  const layer = topLayer();
  if (layer && !lastLayer && document.activeElement.matches("button")) opener = document.activeElement;
  for (const part of document.querySelectorAll(".screen > :not(.notice-place)")) {
    part.toggleAttribute("inert", Boolean(layer) && !part.contains(layer));
  }
  if (layer && !layer.contains(document.activeElement)) {
    const field = layer.querySelector(".question input, .question textarea");
    (field ?? layer.firstChild).focus({ preventScroll: true });
    if (field?.matches("input")) field.select();
  } else if (!layer && lastLayer) {
    opener?.focus({ preventScroll: true });
    opener = null;
  }
  lastLayer = layer;
}

document.addEventListener("keydown", (event) => {
  const layer = event.key === "Tab" && topLayer();
  if (!layer) return;
  const stops = [...layer.querySelectorAll("button, input, textarea")];
  if (event.shiftKey) stops.reverse();
  stops[(stops.indexOf(document.activeElement) + 1) % stops.length].focus();
  event.preventDefault();
});

let lastWidth = innerWidth;
addEventListener("resize", () => {
  if (innerWidth !== lastWidth) {
    anchor = keyBox = lastTitle = lastDice = null;
    for (const dock of document.querySelectorAll("[data-edge]")) delete dock.dataset.edge;
  }
  lastWidth = innerWidth;
  arrangeLayers();
});
