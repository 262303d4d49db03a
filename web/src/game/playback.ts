import { batch, signal } from "@preact/signals";
import type { Scene } from "./scenes";

/** Shows scenes one after another, hurrying as much as it must to be done by a deadline. */
export class Playback {
  readonly scene = signal<Scene | null>(null);
  private waiting: Scene[] = [];
  private shownAt = 0;
  private deadline = 0;
  private timer?: ReturnType<typeof setTimeout>;

  /** `onShown` is not told of scenes that `catchUp` passes over. */
  constructor(private readonly onShown: (scene: Scene) => void) {}

  cutTo(scene: Scene | null) {
    clearTimeout(this.timer);
    this.waiting = [];
    this.scene.value = scene;
  }

  add(scenes: Scene[], deadline: number) {
    this.waiting.push(...scenes);
    this.deadline = deadline;
    batch(() => this.schedule());
  }

  /** Moves on from the scene that is showing. */
  skip() {
    const next = this.waiting.shift();
    if (!next) return;
    this.shownAt = performance.now();
    this.scene.value = next;
    this.onShown(next);
    this.schedule();
  }

  catchUp() {
    this.waiting = this.waiting.slice(-1);
    this.skip();
  }

  private schedule() {
    clearTimeout(this.timer);
    if (this.waiting.length === 0) return;
    const holdMs = this.scene.peek()?.holdMs ?? 0;
    const backlogMs = this.waiting.reduce((sum, scene) => sum + scene.holdMs, holdMs);
    const pace = Math.min(1, (this.deadline - this.shownAt) / (backlogMs || 1));
    const leftMs = this.shownAt + holdMs * pace - performance.now();
    if (holdMs > 0 && leftMs > 0) this.timer = setTimeout(() => batch(() => this.skip()), leftMs);
    else this.skip();
  }
}
