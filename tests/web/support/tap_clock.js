// Lets a test say how long after the last tap or key the next one comes, however busy the machine
// is. A test's taps are a second apart, like a person's aimed ones, unless it sets `gapMs`.
window.tapClock = { now: 1e9, gapMs: 1000, point: null };
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(
    type,
    (event) => {
      tapClock.now += tapClock.gapMs;
      tapClock.point = [event.clientX, event.clientY];
    },
    { capture: true },
  );
}
Object.defineProperty(Event.prototype, "timeStamp", { get: () => tapClock.now });
