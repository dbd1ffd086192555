// What shows until the application does: progress, or why it cannot go on.

const box = document.getElementById("starting");
const bar = box.querySelector("progress");
const root = document.getElementById("root");

function show(words, look) {
  document.getElementById("starting-words").textContent = words;
  box.className = look;
  box.hidden = false;
  root.inert = true;
}

/** `share` is how much is done, from 0 to 1. */
export function showProgress(words, share) {
  show(words, root.firstChild ? "over-last" : "");
  bar.value = share;
}

export const showStop = (words) => show(words, "stopped");

export function showTheApp() {
  box.hidden = true;
  root.inert = false;
}
