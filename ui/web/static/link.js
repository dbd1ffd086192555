// The connection to the host. A tap is kept until the host has answered it, and sent again after every break;
// the host knows it by its id, and so applies it once.

import { hexDigits } from "./chance.js";
import { forget, keep, namesFrom, recall } from "./kept.js";

const PULSE_MS = 2500;
const PATIENCE_MS = 5000;
const RETRY_MS = [200, 500, 1000, 2000];
const TAPS = `${location.pathname} tap `;

if (!/^[0-9a-f]{8}$/.test(recall("device"))) keep("device", hexDigits(8));
export const device = recall("device");

export class Link {
  /** `page` has `look()`, which says what to draw, `hear(message, tap)` and `showState()`. */
  constructor(page) {
    this.page = page;
    this.state = "joining"; // Then "joined", "lost" or "revoked".
    this.waiting = namesFrom(TAPS).map(recall).filter(Boolean).sort((one, other) => one.order - other.order);
    this.failures = 0;
    setInterval(() => this.feelPulse(), PULSE_MS);
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.feelPulse());
    addEventListener("pageshow", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.connect();
  }

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket`));
    this.asked = Date.now();
    socket.onopen = () => {
      this.send(this.page.look());
      for (const tap of this.waiting) this.send(tap.message);
    };
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = () => this.lose();
  }

  drop() {
    clearTimeout(this.retry);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = this.asked = null;
  }

  lose() {
    this.drop();
    if (this.state === "revoked") return;
    this.become("lost");
    this.retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    // A browser does not say why a WebSocket was refused.
    fetch(location.pathname, { method: "HEAD" }).then(
      (response) => response.status === 404 && this.revoke(),
      () => {},
    );
  }

  revoke() {
    this.drop();
    this.become("revoked");
    for (const name of namesFrom(location.pathname)) forget(name);
  }

  become(state) {
    this.state = state;
    this.page.showState();
  }

  /** A socket that has died in its sleep, or with the Wi-Fi, looks open. Only silence gives it away. */
  feelPulse() {
    if (this.asked && Date.now() - this.asked >= PATIENCE_MS) this.lose();
    else this.write("?");
  }

  wake() {
    if (this.state === "lost" && !this.socket) this.connect();
    else this.feelPulse();
  }

  write(text) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.asked = this.asked ?? Date.now();
    this.socket.send(text);
  }

  send(message) {
    this.write(JSON.stringify(message));
  }

  /** `more` comes back with the answer. */
  tap(wish, more) {
    const message = { say: "tap", id: device + hexDigits(16), ...wish };
    const order = Math.max(Date.now(), ...this.waiting.map((tap) => tap.order + 1));
    const tap = { ...more, message, order };
    keep(TAPS + message.id, tap);
    this.waiting.push(tap);
    this.send(message);
    this.page.showState();
  }

  hear(message) {
    const tap = this.waiting.find((each) => each.message.id === message.answer?.id);
    if (tap) forget(TAPS + tap.message.id);
    this.waiting = this.waiting.filter((each) => each !== tap);
    this.asked = null;
    this.failures = 0;
    this.state = "joined";
    this.page.hear(message, tap);
    this.page.showState();
  }
}
