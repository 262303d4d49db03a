/** Longer than a double tap, and shorter than reading something new and choosing it. */
const DOUBLE_TAP_MS = 450;
const FINGER_PX = 32;

export interface Tap {
  at: number;
  /** Null for a key, which acts on whatever has the focus. */
  point: { x: number; y: number } | null;
  /** The control that was hit, if it is one that is meant to be tapped again and again. */
  repeatable: object | null;
}

/** Tells a tap that was aimed from one that lands on whatever has just appeared under it. */
export class TapFilter {
  private last: Tap | null = null;
  private quietUntil = Number.NEGATIVE_INFINITY;

  isAimed(tap: Tap): boolean {
    const { last } = this;
    if (tap.at < this.quietUntil) return false;
    if (!last || tap.at - last.at > DOUBLE_TAP_MS || !isSamePlace(tap, last)) return true;
    return tap.repeatable !== null && tap.repeatable === last.repeatable;
  }

  /** A stray tap prolongs the wait, so that drumming on one spot does nothing more. */
  record(tap: Tap, wasAimed: boolean) {
    this.last = wasAimed ? tap : { ...tap, repeatable: null };
  }

  forget() {
    this.last = null;
  }

  quietFrom(now: number) {
    this.quietUntil = now + DOUBLE_TAP_MS;
  }
}

function isSamePlace({ point: a }: Tap, { point: b }: Tap): boolean {
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= FINGER_PX : a === b;
}
