/** Calls `listener` during each tap or key press. Safari grants some things only then. */
export function onUserGesture(listener: () => void) {
  // `change` comes after a switch has taken its new value.
  for (const type of ["click", "touchend", "keyup", "change"]) addEventListener(type, listener);
}
