// A few words over the page, and the panel for typing.

import { draw } from "./draw.js";

const notice = document.getElementById("notice");
const asking = document.getElementById("asking");
const form = asking.querySelector("form");
const MOST_LINES = 12;
const REACTION_MS = 500; // For so long, another player's news lets through a tap that was already on its way.

/** A headline and its reasons. They stay until the next tap. */
export function tell([headline, ...reasons], look = "") {
  const more = reasons.length > MOST_LINES ? [`The log has ${reasons.length - MOST_LINES} more.`] : [];
  const lines = [...reasons.slice(0, MOST_LINES), ...more].map((words) => ({ tag: "p", children: [words] }));
  draw(notice, headline ? [{ tag: "h2", children: [headline] }, ...lines] : lines);
  notice.className = look;
  notice.hidden = false;
  setTimeout(() => notice.classList.remove("unasked"), REACTION_MS);
}

/** Nothing but another warning or a tap takes a warning away. */
export const isWarning = () => !notice.hidden && notice.classList.contains("bad");
export const warn = (words) => tell(["", words], "bad over");

export function dismiss() {
  notice.hidden = true;
}

export function tellHowToStayAwake() {
  tell(
    [
      "Keep the screen on",
      "A web page cannot do that here, so turn auto-lock off for the game.",
      "iPad, iPhone: Settings › Display & Brightness › Auto-Lock › Never.",
      "Android: Settings › Display › Screen timeout.",
      "If it does sleep, it catches up when it wakes. Tap to close this.",
    ],
    "over",
  );
}

export const isAsking = () => !asking.hidden;

export function ask(question, accept, refusal = "") {
  const [line, pad] = form.querySelectorAll("input, textarea");
  const field = question.long ? pad : line;
  line.hidden = field !== line;
  pad.hidden = field !== pad;
  form.querySelector("h2").textContent = question.title;
  form.querySelector(".caution").textContent = refusal;
  form.onreset = () => (asking.hidden = true);
  form.onsubmit = (event) => {
    event.preventDefault();
    field.blur();
    asking.hidden = true;
    accept(field.value);
  };
  asking.hidden = false;
  field.value = question.text;
  field.focus();
  if (!question.long) field.select();
}

notice.onclick = dismiss;
