// The last screen, which shows at once while Python starts. One with a side's secrets is never kept.

import { showDisplay } from "./display.js";
import { draw, pictures } from "./draw.js";
import { forget, keep, recall } from "./kept.js";

const FOLDER = new URL("..", import.meta.url).pathname;
const SCREEN = `${FOLDER} last screen`;
const DISPLAY = `${FOLDER} display`;
const PAUSE_MS = 500;
const LARGEST_PICTURE = 200000;
const PASSING = /(panel|question|notice|banner)-place/;
const NO_PICTURE = "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>";
const root = document.getElementById("root");

let due = null;

export function showLastScreen() {
  showDisplay(recall(DISPLAY) ?? { theme: "light", text: 100 });
  const last = recall(SCREEN);
  if (!last) return;
  for (const [id, url] of last.pictures) pictures.set(id, url);
  draw(root, [last.screen]);
  pictures.clear();
}

export function keepDisplay(display) {
  showDisplay(display);
  keep(DISPLAY, display);
}

/** Call it after each change. It is written once the taps pause. */
export function keepScreen(secret) {
  clearTimeout(due);
  due = secret ? null : setTimeout(write, PAUSE_MS);
  if (secret) forget(SCREEN);
}

function write() {
  due = null;
  const { drawn } = root.firstChild;
  const children = drawn.children.map((part) => (PASSING.test(part.look) ? { ...part, children: [] } : part));
  const used = [...root.querySelectorAll("img")].map((image) => [
    image.drawn.picture,
    image.src.length > LARGEST_PICTURE ? NO_PICTURE : image.src,
  ]);
  forget(SCREEN); // If the new one does not fit, none is better than an old one.
  keep(SCREEN, { screen: { ...drawn, children }, pictures: [...new Map(used)] });
}

document.addEventListener("visibilitychange", () => document.hidden && due && write());
