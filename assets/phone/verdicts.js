// The GM's verdicts on claims. Each is shown on the hand briefly, since a neighbour may glance at it.

const SHOWN_MS = 15000;

export class Verdicts {
  constructor(redraw) {
    Object.assign(this, { redraw, seen: [], showing: null });
    try {
      this.seen = JSON.parse(sessionStorage.verdicts);
    } catch {
      // None has been seen, or storage is blocked.
    }
    document.addEventListener("visibilitychange", () => this.showing && this.startClock());
  }

  /** Those not yet put away. They come newest first. */
  fresh(verdicts) {
    const texts = verdicts.map(({ text }) => text);
    const old = texts.findIndex((_, from) => texts.slice(from).every((text, at) => text === this.seen[at]));
    const fresh = old < 0 ? verdicts : verdicts.slice(0, old);
    if (fresh.length && `${texts}` !== `${this.showing}`) {
      this.showing = texts;
      this.startClock();
    }
    return fresh;
  }

  startClock() {
    clearTimeout(this.clock);
    if (!document.hidden) this.clock = setTimeout(() => this.putAway(), SHOWN_MS);
  }

  putAway() {
    clearTimeout(this.clock);
    [this.seen, this.showing] = [this.showing ?? this.seen, null];
    try {
      sessionStorage.verdicts = JSON.stringify(this.seen);
    } catch {
      // They show once more after a reload.
    }
    this.redraw();
  }
}
