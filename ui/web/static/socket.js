// A link's transport over a WebSocket, which it opens again after every break.

const PULSE_MS = 400;
const SILENCE_MS = 1100; // Then the player is told: within two seconds, with a pulse before it and one after.
const PATIENCE_MS = 5000; // Then the socket is given up.
const RETRY_MS = [200, 500, 1000, 2000];

export class Socket {
  constructor(link) {
    this.link = link;
    this.failures = 0;
    setInterval(() => this.feelPulse(), PULSE_MS);
    addEventListener("online", () => this.wake());
    addEventListener("offline", () => this.feelPulse());
    addEventListener("pageshow", () => this.wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    this.connect();
  }

  send(text) {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.asked = this.asked ?? Date.now();
    this.socket.send(text);
  }

  connect() {
    this.drop();
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}socket`));
    this.asked = Date.now();
    socket.onopen = () => this.link.opened();
    socket.onmessage = (event) => {
      this.asked = null;
      this.failures = 0;
      this.link.heard(event.data);
    };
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
    if (this.link.state === "revoked") return;
    this.link.lost();
    this.retry = setTimeout(() => this.connect(), RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)]);
    // A browser does not say why a WebSocket was refused.
    fetch(location.pathname, { method: "HEAD" }).then(
      (response) => response.status === 404 && this.revoke(),
      () => {},
    );
  }

  revoke() {
    this.drop();
    this.link.revoked();
  }

  /** A socket that has died in its sleep, or with the Wi-Fi, looks open. Only silence gives it away. */
  feelPulse() {
    const silence = this.asked ? Date.now() - this.asked : 0;
    if (silence >= PATIENCE_MS) this.lose();
    else if (!this.asked) this.send("?");
    else if (silence >= SILENCE_MS && this.link.state === "joined") this.link.lost();
  }

  wake() {
    if (this.link.state === "lost" && !this.socket) this.connect();
    else this.feelPulse();
  }
}
