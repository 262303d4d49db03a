import { type Tap, TapFilter } from "./doubleTaps";

const filter = new TapFilter();
const REPEATABLE = "[data-repeatable=true], textarea, [type=text], [type=password], [type=range]";
const CONTROL = "a, button, input, label, select, summary, textarea";
const CAPTURE = { capture: true };

/**
 * Drops the second tap of a double tap, or the second Enter, before any control hears of it.
 * A control that is meant to be tapped quickly, such as a replay's step, has `data-repeatable`.
 */
export function dropStrayTaps() {
  let pressed: Tap | null = null;
  let isStray = false;

  function onPointerDown(event: PointerEvent) {
    pressed = tapOf(event, { x: event.clientX, y: event.clientY });
    isStray = !filter.isAimed(pressed);
  }
  function onPointerUp(event: PointerEvent) {
    if (pressed) filter.record(pressed, !isStray, event.timeStamp);
  }
  function onMouseDown(event: MouseEvent) {
    // It would still move the focus, or open a list. On plain text, it selects a word.
    if (isStray && (event.target as Element).closest(CONTROL)) event.preventDefault();
  }
  function onClick(event: MouseEvent) {
    if (isStray) swallow(event);
    isStray = false;
  }
  function onKeyDown(event: KeyboardEvent) {
    isStray = false;
    const isPress = event.key === "Enter" || event.key === " ";
    if (!isPress || !(event.target as Element).closest("button, a")) return filter.forget();
    const tap = tapOf(event, null);
    const isAimed = filter.isAimed(tap) && !event.repeat;
    filter.record(tap, isAimed);
    if (!isAimed) swallow(event);
    // Firefox clicks when Space is let go, whatever became of the press.
    isStray = !isAimed && event.key === " ";
  }

  addEventListener("pointerdown", onPointerDown, CAPTURE);
  addEventListener("pointerup", onPointerUp, CAPTURE);
  addEventListener("mousedown", onMouseDown, CAPTURE);
  addEventListener("click", onClick, CAPTURE);
  addEventListener("keydown", onKeyDown, CAPTURE);
  // A touch that became a scroll, or a key that has been let go, leaves no click to come.
  for (const type of ["pointercancel", "keyup"]) {
    addEventListener(type, () => setTimeout(() => (isStray = false)), CAPTURE);
  }
}

/** For something that opens by itself: a tap that is already on its way was meant for the table. */
export function ignoreTapsBriefly() {
  filter.quietFrom(performance.now());
}

function tapOf(event: Event, point: Tap["point"]): Tap {
  const repeatable = (event.target as Element).closest(REPEATABLE);
  return { at: event.timeStamp, point, repeatable };
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
