// The connection to the application. A tap is kept until it has been answered, and sent again after every break;
// the application knows it by its id, and so applies it once. One that is refused is kept until it is dismissed.
// ui/web/connection.py lists the messages.
//
// A transport has `send(text)`, and later calls its link's `opened()`, `heard(text)`, `lost()` and `revoked()`.

import { device, newTapId } from "./ids.js";
import { forget, keep, namesFrom, recall } from "./kept.js";

const TAPS = `${location.pathname} waiting `;
const REFUSED = `${location.pathname} refused `;
const SEEN = `${location.pathname} seen`;
const NAVIGATION = `${location.pathname} navigation`;
const TOLD = "told of auto-lock";

const recalled = (prefix) => namesFrom(prefix).map(recall).filter(Boolean).sort((one, other) => one.order - other.order);

export class Link {
  /** `page` has `hear(message, tap)` and `showState()`. `connect(link)` makes the transport. */
  constructor(page, connect) {
    this.page = page;
    this.state = "joining"; // Then "joined", "lost" or "revoked".
    this.navigation = recall(NAVIGATION);
    this.waiting = recalled(TAPS);
    this.refused = recalled(REFUSED); // Each has a `reason`.
    this.transport = connect(this);
  }

  /**
   * `more` comes back with the answer. It has the `name` to list the tap under and its `keyName`, and says whether the
   * tap `navigates`, changing only what this page shows, and whether its key `repeats`.
   */
  tap(action, basis, more) {
    const last = this.waiting[this.waiting.length - 1];
    // With no connection the page does not move, so of several tries to move it only the last is meant.
    const isMove = (tap) => tap?.navigates && !tap.repeats;
    if (this.state === "lost" && isMove(more) && isMove(last)) this.finish(last);
    const message = { say: "tap", id: newTapId(), ...basis, action };
    if (this.buildsOnWaiting(action, more)) message.key = more.keyName?.slice(0, 200);
    const tap = { ...more, message, order: Math.max(Date.now(), (last?.order ?? 0) + 1) };
    keep(TAPS + message.id, tap);
    this.waiting.push(tap);
    this.send(message);
    this.page.showState();
  }

  /** Whether the tap is meant to go on from those that wait: a second +, the dice after a +, or a page's next choice. */
  buildsOnWaiting(action, more) {
    if (!this.waiting.length) return false;
    const choosesOnThePage = action.is === "Go" && this.waiting.every((tap) => tap.message.action.route?.is === action.route.is);
    return more.repeats || choosesOnThePage || this.waiting.every((tap) => tap.repeats && tap.navigates);
  }

  /** The tap may be on its way already, so the host is told, and says if it was too late. */
  withdraw(id) {
    const tap = this.waiting.find((each) => each.message.id === id);
    if (!tap) return;
    tap.message.withdrawn = true;
    tap.closes = false;
    keep(TAPS + id, tap);
    this.send(tap.message);
  }

  refuse(tap, reason) {
    this.refused.push({ ...tap, name: tap.name ?? "A tap", reason });
    keep(REFUSED + tap.message.id, this.refused[this.refused.length - 1]);
  }

  dismiss(isMeant) {
    for (const tap of this.refused.filter(isMeant)) forget(REFUSED + tap.message.id);
    this.refused = this.refused.filter((tap) => !isMeant(tap));
  }

  opened() {
    this.send({ say: "join", device, navigation: this.navigation, first_time: !recall(TOLD), seen: recall(SEEN) });
    for (const tap of this.waiting) this.send(tap.message);
  }

  heard(text) {
    const message = JSON.parse(text);
    const tap = this.waiting.find((each) => each.message.id === message.answer?.id);
    if (tap) this.finish(tap);
    if (tap?.message.withdrawn) {
      if (!message.answer.refused) this.refuse(tap, "Not withdrawn: it had already reached the host. Undo takes it back.");
    } else if (tap && message.answer.refused && !tap.navigates && this.navigation) {
      this.refuse(tap, message.answer.refused); // Only a guest's taps can be late, and only a guest is sent his place.
    }
    if (message.basis?.game) keep(SEEN, message.basis.seen);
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
    for (const tap of this.waiting.splice(0)) {
      if (!tap.navigates && !tap.message.withdrawn) this.refuse(tap, "The address was revoked before the host answered.");
    }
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
