// getRandomValues is the one source of chance that a page has on an insecure origin.

const bytes = (count) => [...crypto.getRandomValues(new Uint8Array(count))];

export const hexDigits = (count) => bytes(count).map((byte) => (byte % 16).toString(16)).join("");

export function die() {
  const [byte] = bytes(1);
  return byte < 252 ? (byte % 6) + 1 : die(); // The last four values would favour the low faces.
}
