// A browser opens its share sheet or its file picker only just after a tap, and making a file can take longer.

const OWN_EVENTS = ["pointerdown", "pointerup", "mousedown", "click", "keydown"];

/** Resolves to true once a tap is fresh, asking for another if need be, and to false if the player declines. */
export function freshTap(question, label) {
  if (navigator.userActivation?.isActive ?? true) return Promise.resolve(true);
  const make = (tag, className, textContent = "") => Object.assign(document.createElement(tag), { className, textContent });
  const dialog = make("dialog", "fresh-tap");
  const keys = make("div", "keys");
  keys.append(make("button", "key", "Cancel"), make("button", "key as-primary", label));
  dialog.append(make("h2", "", question), keys);
  for (const kind of OWN_EVENTS) dialog.addEventListener(kind, (event) => event.stopPropagation());
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = (agreed) => () => {
      dialog.remove();
      resolve(agreed);
    };
    dialog.onclose = keys.firstChild.onclick = answer(false);
    keys.lastChild.onclick = answer(true);
  });
}
