// Keeps the screen awake. A browser lets go whenever the page is hidden, and Safari agrees only just after a tap.

export class Awake {
  /** `report(sleeps)` is told when the browser begins or ceases to refuse. */
  constructor(report) {
    this.report = report;
    this.wanted = this.refused = false;
    this.lock = null; // A promise, from asking until it is let go.
    document.addEventListener("visibilitychange", () => this.hold());
    document.addEventListener("pointerup", () => this.hold());
  }

  want(on) {
    this.wanted = on;
    if (on) this.hold();
    else this.lock?.then((held) => held.release()).catch(() => {});
  }

  async hold() {
    if (!this.wanted || this.lock || document.hidden) return;
    try {
      this.lock = navigator.wakeLock.request("screen");
      (await this.lock).onrelease = () => (this.lock = null);
    } catch {
      this.lock = null;
    }
    if (this.refused !== !this.lock) this.report((this.refused = !this.lock));
  }
}
