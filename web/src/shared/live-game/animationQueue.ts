import { batch, signal } from "@preact/signals";
import type { AnimationStep } from "./animationSteps";

const AFTER_A_WAIT_MS = 3000;

/** Shows steps one after another, and speeds up as needed to finish by a deadline. */
export class AnimationQueue {
  readonly current = signal<AnimationStep | null>(null);
  private waiting: AnimationStep[] = [];
  private shownAt = 0;
  private deadline = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `onShown` is not called for the steps that `catchUp` skips. */
  constructor(private readonly onShown: (current: AnimationStep) => void) {}

  jumpTo(current: AnimationStep | null) {
    clearTimeout(this.timer);
    this.waiting = [];
    this.current.value = current;
  }

  add(steps: AnimationStep[], deadline: number) {
    this.waiting.push(...steps);
    this.deadline = deadline;
    batch(() => this.schedule());
  }

  /** Shows the next step now. */
  skip() {
    const next = this.waiting.shift();
    if (!next) return;
    this.shownAt = performance.now();
    if (this.current.peek()?.waits) this.deadline = this.shownAt + AFTER_A_WAIT_MS;
    this.current.value = next;
    this.onShown(next);
    this.schedule();
  }

  catchUp() {
    this.waiting = this.waiting.slice(-1);
    this.skip();
  }

  private schedule() {
    clearTimeout(this.timer);
    if (this.waiting.length === 0 || this.current.peek()?.waits) return;
    const holdMs = this.current.peek()?.holdMs ?? 0;
    const backlogMs = this.waiting.reduce((sum, current) => sum + current.holdMs, holdMs);
    const pace = Math.min(1, (this.deadline - this.shownAt) / (backlogMs || 1));
    const leftMs = this.shownAt + holdMs * pace - performance.now();
    if (holdMs > 0 && leftMs > 0) this.timer = setTimeout(() => batch(() => this.skip()), leftMs);
    else this.skip();
  }
}
