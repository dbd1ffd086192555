// Asks the player for files.

import { freshTap } from "./fresh_tap.js";

let giveUp = () => {}; // Not every browser says when its picker is closed with nothing chosen.

/** Resolves to the files, which may be none. */
export async function pick({ title, kind, many }) {
  giveUp();
  if (!(await freshTap(title, "Choose"))) return [];
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: many, hidden: true });
  if (kind === "picture") input.accept = "image/*"; // With any other `accept`, iOS greys out the files that it does not know.
  document.body.append(input); // iOS forgets an input that is not in the page.
  const files = await new Promise((resolve) => {
    input.onchange = () => resolve([...input.files]);
    input.oncancel = giveUp = () => resolve([]);
    input.click();
  });
  input.remove();
  return files;
}
