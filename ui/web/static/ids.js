// getRandomValues is the one source of chance that a page has on an insecure origin.

import { keep, recall } from "./kept.js";

const hexDigits = (count) =>
  [...crypto.getRandomValues(new Uint8Array(count))].map((byte) => (byte % 16).toString(16)).join("");

if (!/^[0-9a-f]{8}$/.test(recall("device"))) keep("device", hexDigits(8));
export const device = recall("device");

export const newTapId = () => device + hexDigits(16);
