// The connection to the application. A tap is kept until it has been answered, and sent again after every break;
// the application knows it by its id, and so applies it once. ui/web/connection.py lists the messages.
//
// A transport has `send(text)`, and later calls its link's `opened()`, `heard(text)`, `lost()` and `revoked()`.

import { device, newTapId } from "./ids.js";
import { forget, keep, namesFrom, recall } from "./kept.js";

const TAPS = `${location.pathname} waiting `;
const NAVIGATION = `${location.pathname} navigation`;
const TOLD = "told of auto-lock";

export class Link {
  /** `page` has `hear(message, tap)` and `showState()`. `connect(link)` makes the transport. */
  constructor(page, connect) {
    this.page = page;
    this.state = "joining"; // Then "joined", "lost" or "revoked".
    this.navigation = recall(NAVIGATION);
    this.waiting = namesFrom(TAPS).map(recall).filter(Boolean).sort((one, other) => one.order - other.order);
    this.transport = connect(this);
  }

  /** `more` comes back with the answer. `more.navigates` says that the tap changes only what this page shows. */
  tap(action, basis, more) {
    const last = this.waiting[this.waiting.length - 1];
    // With no connection the page does not move, so of several tries to move it only the last is meant.
    if (this.state === "lost" && more.navigates && last?.navigates) this.finish(last);
    const message = { say: "tap", id: newTapId(), ...basis, action };
    const tap = { ...more, message, order: Math.max(Date.now(), (last?.order ?? 0) + 1) };
    keep(TAPS + message.id, tap);
    this.waiting.push(tap);
    this.send(message);
    this.page.showState();
  }

  opened() {
    this.send({ say: "join", device, navigation: this.navigation, first_time: !recall(TOLD) });
    for (const tap of this.waiting) this.send(tap.message);
  }

  heard(text) {
    const message = JSON.parse(text);
    const tap = this.waiting.find((each) => each.message.id === message.answer?.id);
    if (tap) this.finish(tap);
    if (message.navigation) keep(NAVIGATION, (this.navigation = message.navigation));
    if (message.whole) keep(TOLD, true);
    this.state = "joined";
    this.page.hear(message, tap);
    this.page.showState();
  }

  lost() {
    this.state = "lost";
    this.page.showState();
  }

  revoked() {
    this.state = "revoked";
    this.page.showState();
    for (const name of namesFrom(location.pathname)) forget(name);
  }

  send(message) {
    this.transport.send(JSON.stringify(message));
  }

  finish(tap) {
    forget(TAPS + tap.message.id);
    this.waiting = this.waiting.filter((each) => each !== tap);
  }
}
