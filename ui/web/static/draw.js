// Puts the application's elements on the page. Only what differs is touched, so that focus and scrolling stay put.
// A string always becomes a text node: nothing here parses markup.

/** Data URLs, by the ids that elements name. */
export const pictures = new Map();

/** A copy of the elements with one splice applied. What it does not touch stays the same object. */
export function spliced(elements, [path, start, count, added]) {
  if (!path.length) return [...elements.slice(0, start), ...added, ...elements.slice(start + count)];
  const [place, ...rest] = path;
  const children = spliced(elements[place].children ?? [], [rest, start, count, added]);
  return elements.map((each, index) => (index === place ? { ...each, children } : each));
}

export function draw(parent, elements) {
  const unchanged = new Map([...parent.children].map((child) => [child.drawn, child]));
  const wanted = new Set(elements);
  elements.forEach((element, place) => {
    const here = parent.childNodes[place] ?? null;
    const spare = wanted.has(here?.drawn) ? null : here;
    const made = unchanged.get(element) ?? patch(spare, element);
    if (made === here) return;
    if (spare) spare.replaceWith(made);
    else parent.insertBefore(made, here);
  });
  while (parent.childNodes.length > elements.length) parent.lastChild.remove();
}

function patch(old, element) {
  if (typeof element === "string") {
    return old?.nodeType === Node.TEXT_NODE && old.data === element ? old : document.createTextNode(element);
  }
  const alike = ["tag", "key", "picture"].every((field) => old?.drawn?.[field] === element[field]);
  const made = alike ? old : document.createElement(element.tag);
  const before = made.drawn ?? {};
  mend(attributesOf(before), attributesOf(element), (name, value) =>
    value === undefined ? made.removeAttribute(name) : made.setAttribute(name, value),
  );
  mend(before.style, element.style, (name, value) => made.style.setProperty(name, value ?? ""));
  if (!alike && element.picture) made.src = pictures.get(element.picture);
  if (!alike && element.value) made.value = element.value;
  made.drawn = element;
  draw(made, element.children ?? []);
  return made;
}

function attributesOf(element) {
  return { class: element.look, "aria-label": element.name, ...element.attributes };
}

function mend(before = {}, after = {}, set) {
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] !== after[name]) set(name, after[name]);
  }
}
