// The theme and the size of text.

/** The owner's choice. `text` is a percentage. */
export function showDisplay({ theme, text }) {
  document.documentElement.dataset.theme = theme;
  document.documentElement.dataset.text = text;
}

/** A guest has no settings, and takes the device's theme. */
export function followTheSystem() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const show = () => showDisplay({ theme: dark.matches ? "dark" : "light", text: 100 });
  dark.addEventListener("change", show);
  show();
}
