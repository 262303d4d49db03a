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
    if (tap.at < this.quietUntil) return false;
    if (!this.followsLast(tap)) return true;
    return tap.repeatable !== null && tap.repeatable === this.last?.repeatable;
  }

  /** A second tap doesn't prolong the wait, or a player who kept tapping would never be heard. */
  record(tap: Tap, wasAimed: boolean, releasedAt = tap.at) {
    if (!wasAimed && this.followsLast(tap)) return;
    this.last = { ...tap, at: releasedAt, repeatable: wasAimed ? tap.repeatable : null };
  }

  forget() {
    this.last = null;
  }

  quietFrom(now: number) {
    this.quietUntil = now + DOUBLE_TAP_MS;
  }

  private followsLast(tap: Tap): boolean {
    const { last } = this;
    return last !== null && tap.at - last.at <= DOUBLE_TAP_MS && isSamePlace(tap, last);
  }
}

function isSamePlace({ point: a }: Tap, { point: b }: Tap): boolean {
  return a && b ? Math.hypot(a.x - b.x, a.y - b.y) <= FINGER_PX : a === b;
}
