// What outlasts a reload. A browser that refuses to store it keeps it for as long as the page is open.

const spare = new Map();

export function recall(name) {
  try {
    return spare.has(name) ? spare.get(name) : JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    localStorage.setItem(name, JSON.stringify(value));
  } catch {
    spare.set(name, value);
  }
}

export function forget(name) {
  spare.delete(name);
  try {
    localStorage.removeItem(name);
  } catch {
    // It was never stored.
  }
}

export function namesFrom(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
  } catch {
    return [];
  }
}
