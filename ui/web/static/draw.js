// Turns the host's nodes into elements. Only what differs is touched, so that focus and scrolling stay put.
// A string always becomes a text node: nothing here parses markup.

export function draw(parent, nodes) {
  nodes.forEach((node, place) => {
    const old = parent.childNodes[place];
    const element = patch(old, node);
    if (element !== old) old ? old.replaceWith(element) : parent.append(element);
  });
  while (parent.childNodes.length > nodes.length) parent.lastChild.remove();
}

function patch(old, node) {
  if (typeof node === "string") {
    return old?.nodeType === Node.TEXT_NODE && old.data === node ? old : document.createTextNode(node);
  }
  const alike = old?.drawn?.tag === node.tag && old.drawn.attributes?.src === node.attributes?.src;
  const element = alike ? old : document.createElement(node.tag);
  const before = element.drawn ?? {};
  mend(attributesOf(before), attributesOf(node), (name, value) =>
    value ? element.setAttribute(name, value) : element.removeAttribute(name),
  );
  mend(before.style, node.style, (name, value) => element.style.setProperty(name, value ?? ""));
  element.drawn = node;
  draw(element, node.children ?? []);
  return element;
}

function attributesOf(node) {
  return { class: node.look, "aria-label": node.name, ...node.attributes };
}

function mend(before = {}, after = {}, set) {
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] !== after[name]) set(name, after[name]);
  }
}

/** A card's rows go on several lines each where one line is too narrow for their boxes. */
export function foldRows() {
  for (const rows of document.querySelectorAll(".rows")) {
    const wanted = [...rows.querySelectorAll(".heads .cells > *")].map((head) => parseFloat(head.drawn.style["--width"]));
    const letter = 60, gap = 3;
    rows.toggleAttribute("data-folded", wanted.reduce((sum, width) => sum + width + gap, letter) > rows.clientWidth);
  }
}

/** Lay a panel below the key that opened it, or else above, so that the vehicle's own row stays in sight. */
export function placePanel(panel, anchor, keepTop) {
  const { offsetWidth: width, offsetHeight: height } = panel;
  const { clientWidth: across, clientHeight: down } = panel.parentElement;
  const edge = 6;
  let top = (down - height) / 2;
  if (keepTop) top = parseFloat(panel.style.top);
  else if (anchor && anchor.bottom + height + 2 * edge <= down) top = anchor.bottom + edge;
  else if (anchor && anchor.top - height - 2 * edge >= 0) top = anchor.top - height - edge;
  const middle = anchor ? anchor.left + anchor.width / 2 : across / 2;
  panel.style.top = `${Math.max(edge, Math.min(top, down - height - edge))}px`;
  panel.style.left = `${Math.max(edge, Math.min(middle - width / 2, across - width - edge))}px`;
}
